"""The middle of the window: the game on its table, unless a mode has the table or stands in its place."""

from pkgutil import resolve_name

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fivecard.desktop.banners import Banner, Notices, TodayBanner
from fivecard.desktop.controller import Controller
from fivecard.desktop.modes import Mode
from fivecard.desktop.tables.table import Table
from fivecard.desktop.widgets import column, tight
from fivecard.desktop.widgets.explained import Explained
from fivecard.engine.events import View
from fivecard.presentation import labels
from fivecard.presentation.frame import Command, Frame
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Position

# By name, so that only the one that is wanted is loaded, and the window opens sooner.
_TABLES = {
    "headsup": "headsup:HeadsUpTable",
    "draw": "draw:DrawTable",
    "poker": "poker:PokerTable",
    "squares": "squares:SquaresTable",
}


class TableArea(QWidget):
    changed = Signal()
    chose = Signal(object)
    """One of a result's offers."""
    sounded = Signal(object)
    """A mode's cues."""
    closing = Signal()
    _warned = Signal(str)

    table: Table

    def __init__(self, seat: PointOfView) -> None:
        super().__init__()
        self.room, self.controller = seat.room, (controller := Controller(seat, self))
        self.mode: Mode | None = None
        self.notices, self.today = Notices(), TodayBanner()
        self._introduction = Banner(
            labels.GOT_IT, lambda: controller.send(Command.DISMISS_INTRODUCTION), Explained()
        )
        self._elsewhere = Banner("Play on here", controller.go_on)
        self._column = tight(column(self.notices, self._introduction, self.today, self._elsewhere), 0)
        self.setLayout(self._column)
        controller.shown.connect(self._show_frame)
        controller.hinted.connect(lambda hint: self.table.show_hint(hint))
        controller.noted.connect(lambda notes: self.table.show_notes(notes))
        controller.refused.connect(lambda reason: self.table.refuse(reason))
        controller.failed.connect(self.notices.add)
        self._warned.connect(self.notices.add)
        self.room.listen(self._warned.emit)

    @property
    def game_in_sight(self) -> str:
        return (self.mode.game if self.mode else "") or self.table.frame.game

    def sit(self, seat: PointOfView) -> None:
        """Put a game on the table."""
        self.halt()
        position = seat.position
        self._lay_table(position.frame(), position)
        self.table.moved.connect(self.controller.play)
        self.table.went_on.connect(self.controller.go_on)
        self.table.chose.connect(self.chose)
        self.controller.take_over(seat)
        self.table.show()
        self.table.take_focus()

    def enter(self, mode: Mode) -> None:
        """Set the game aside for a mode, until `take_back` or `sit`."""
        self.halt()
        self.mode = mode
        for banner in (self._introduction, self.today, self._elsewhere):
            banner.hide()
        self._column.insertWidget(self._column.indexOf(self.table), mode, int(mode.hides_table))
        self.table.hide()
        mode.sounded.connect(self.sounded)
        mode.show()
        mode.begin(self._show_table)
        self.changed.emit()

    def take_back(self) -> None:
        self.sit(self.controller.seat.caught_up())

    def halt(self) -> None:
        self.controller.halt()
        if self.mode:
            self.mode.end()
        self.mode = None

    def catch_up(self) -> None:
        """With whatever has been played on another device."""
        if not self.mode and self.isEnabled():
            self.controller.catch_up()

    def adopt_settings(self) -> None:
        self.table.adopt(self.room.settings.current)
        if self.mode:
            self.mode.adopt(self.room.settings.current)
        else:
            self.controller.refresh()
        self.changed.emit()

    def _lay_table(self, frame: Frame, position: Position[View]) -> None:
        if old := getattr(self, "table", None):
            old.hide()
            old.deleteLater()
        kind = resolve_name(f"fivecard.desktop.tables.{_TABLES[frame.game]}")
        self.table = kind(frame, position, self.room.settings.current, self)
        self._column.addWidget(self.table, 1)
        self.table.resize(old.size() if old else self.size())

    def _show_table(self, frame: Frame, position: Position[View]) -> Table:
        self._lay_table(frame, position)
        self.table.show_frame(frame, position)
        self.table.show()
        self.table.take_focus()
        self.changed.emit()
        return self.table

    def _show_frame(self, frame: Frame) -> None:
        controller = self.controller
        self._introduction.say("\n".join(controller.at_rest.introduction))
        self._elsewhere.say("This game is being played on another device." if controller.elsewhere else "")
        self.today.follow(controller.seat, frame)
        self.table.show_frame(frame, controller.seat.position)
        self.changed.emit()
