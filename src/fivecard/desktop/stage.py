"""The middle of the window: the game in progress on its table, unless a visit has borrowed the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fivecard.desktop.host import Host
from fivecard.desktop.tables.base import BaseTable, table_class
from fivecard.desktop.widgets.layouts import column
from fivecard.desktop.widgets.notices import Notices
from fivecard.engine.log import Setup
from fivecard.session.dealer import Dealer
from fivecard.session.room import Room

if TYPE_CHECKING:
    from fivecard.desktop.visits import Visit


class Stage(QWidget):
    changed = Signal()
    asked = Signal(str)
    """For the menu command with this name."""

    table: BaseTable[Any]

    def __init__(self, room: Room, dealer: Dealer) -> None:
        super().__init__()
        self._room = room
        self.visit: Visit | None = None
        self.notices = Notices()
        self._column = column(self.notices)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setLayout(self._column)
        self._was_over = True
        self.host = Host(room, dealer, self)
        self.host.changed.connect(self._show_game)
        self.host.advised.connect(lambda advice: self.table.show_advice(advice))
        self.host.refused.connect(lambda reason: self.table.refuse(reason))
        self.host.failed.connect(self.notices.add)
        room.listen(self.notices.add)

    def sit(self, dealer: Dealer) -> None:
        """Put a game on the table."""
        self._lay_table(dealer.setup, dealer.view, None)
        self.table.moved.connect(self.host.play)
        self.table.asked.connect(self._answer)
        self._was_over = bool(dealer.outcome)
        self.host.sit(dealer)
        self.table.take_focus()

    def lend(self, visit: Visit) -> None:
        self.host.halt()
        self._lay_table(visit.setup, visit.first_view, visit)
        self.table.show_view(visit.first_view)
        visit.arrive(self.table)
        self.table.take_focus()
        self.changed.emit()

    def take_back(self) -> None:
        self.sit(self.host.dealer)

    def shut(self) -> None:
        self.host.close()
        if self.visit:
            self.visit.depart()

    def _lay_table(self, setup: Setup, view: object, visit: Visit | None) -> None:
        if self.visit:
            self.visit.depart()
        if old := getattr(self, "table", None):
            old.hide()
            old.deleteLater()
        self.visit = visit
        playable = not visit or visit.playable
        self.table = table_class(setup.game)(setup, view, self._room.settings.current, self, playable)
        if visit:
            self._column.addWidget(visit)
            visit.show()
        self._column.addWidget(self.table, 1)
        self.table.resize(old.size() if old else self.size())
        self.table.show()

    def _answer(self, request: str) -> None:
        if request == "round":
            self.host.act(Dealer.deal)
        else:
            self.asked.emit(request)

    def _show_game(self) -> None:
        dealer = self.host.dealer
        self.table.show_view(dealer.view)
        ended, self._was_over = dealer.outcome and not self._was_over, bool(dealer.outcome)
        self.changed.emit()
        if ended:
            self.table.game_ended()
