"""The middle of the window: the game on its table, unless a mode has the table or the home screen is up."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fivecard.desktop.controller import Controller
from fivecard.desktop.modes.base import Mode
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.registry import table_class
from fivecard.desktop.widgets.banner import Banner
from fivecard.desktop.widgets.layouts import column
from fivecard.desktop.widgets.notices import Notices
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View, news
from fivecard.engine.log import Setup
from fivecard.engine.rules import Seat
from fivecard.errors import FivecardError
from fivecard.session.room import Room
from fivecard.session.session import Session


class TableArea(QWidget):
    changed = Signal()
    happened = Signal(object)
    """The events that the table has just shown."""
    asked = Signal(str)
    """For the menu command with this name."""
    _warned = Signal(str)

    table: BaseTable[View]

    def __init__(self, room: Room, session: Session[View]) -> None:
        super().__init__()
        self._room = room
        self.mode: Mode | None = None
        self.notices = Notices()
        self.banners: list[Banner] = []
        self._column = column(self.notices)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setLayout(self._column)
        self._was_over = True
        self._shown: View | None = None
        self.controller = Controller(room, session, self)
        self.controller.changed.connect(self._show_game)
        self.controller.advised.connect(lambda advice: self.table.show_advice(advice))
        self.controller.refused.connect(lambda reason: self.table.refuse(reason))
        self.controller.failed.connect(self.notices.add)
        self._remarks, self._scores = Worker(self), Worker(self)
        for worker in (self._remarks, self._scores):
            worker.failed.connect(self._fail)
        self._warned.connect(self.notices.add)
        room.listen(self._warned.emit)

    @property
    def session(self) -> Session[View]:
        return self.controller.session

    def add_banner(self, banner: Banner) -> None:
        self.banners.append(banner)
        self._column.insertWidget(1, banner)

    def sit(self, session: Session[View]) -> None:
        """Put a game on the table."""
        self._leave_mode()
        self.lay_table(session.setup, session.view(), playable=True)
        self.table.moved.connect(self.controller.play)
        self.table.asked.connect(self._answer)
        self.table.revealed.connect(self.changed)
        self._was_over, self._shown = bool(session.outcome), session.view() if session.can_undo else None
        self.controller.take_over(session)
        self.table.take_focus()

    def enter(self, mode: Mode) -> None:
        """Set the game aside for a mode, until `take_back` or `sit`."""
        self.halt()
        self.mode = mode
        self._column.insertWidget(self._column.indexOf(self.table), mode, int(mode.hides_table))
        self.table.setVisible(not mode.hides_table)
        mode.show()
        mode.begin(self.lay_table)
        self.changed.emit()

    def take_back(self) -> None:
        self.sit(self.session)

    def halt(self) -> None:
        self.controller.halt()
        self._remarks.drop()
        self._scores.drop()
        self._leave_mode()

    def adopt_settings(self) -> None:
        self.table.adopt(self._room.settings.current)
        if not self.mode:
            self._remark()
        self.changed.emit()

    def lay_table(self, setup: Setup, view: View, playable: bool) -> BaseTable[View]:
        if old := getattr(self, "table", None):
            old.hide()
            old.deleteLater()
        self.table = table_class(setup.game)(setup, view, self._room.settings.current, self, playable)
        self._column.addWidget(self.table, 1)
        self.table.resize(old.size() if old else self.size())
        self.table.show()
        return self.table

    def _leave_mode(self) -> None:
        if self.mode:
            self.mode.end()
        self.mode = None

    def _answer(self, request: str) -> None:
        if request != "round":
            self.asked.emit(request)
        elif self.session.between_rounds and not self.session.in_demo:
            self.controller.act(Session.deal)

    def _show_game(self) -> None:
        session, view = self.session, self.session.view()
        self.table.show_view(view)
        if view != self._shown:
            self.happened.emit(news(self._shown, view))
        ended = session.outcome and not self._was_over
        self._was_over, self._shown = bool(session.outcome), view
        self._remark()
        if session.score is not None and (session.outcome or self.table.best is None):
            from fivecard.session.statistics import best_score

            self._scores.start(lambda: best_score(self._room, session.setup), self.table.show_best)
        self.changed.emit()
        if ended:
            self.table.game_ended()

    def _remark(self) -> None:
        """Work out what the table says besides the view: the odds, or what the opponent noticed."""
        session = self.session
        self._remarks.drop()
        if session.entry.opponents and session.outcome:
            self._remarks.start(session.noticed(), self.table.show_noticed)
        elif session.entry.opponents and session.turn is Seat.USER and self._room.settings.current.odds_line:
            self._remarks.start(session.odds(), self.table.show_odds)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, FivecardError):
            raise error
        self.notices.add(str(error))
