"""The History window."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.desktop.widgets.text import announce, label
from fivecard.session.past_games import HISTORY_HEADINGS, history_cells, recover_games
from fivecard.session.room import Room
from fivecard.storage.history import PastGame
from fivecard.text import count

Action = Callable[[int], None]
"""Takes the id of a game."""


class HistoryDialog(Dialog):
    def __init__(self, parent: QWidget, room: Room, watch: Action, review: Action, resume: Action) -> None:
        super().__init__(parent, "History")
        self._room, self._worker = room, self.worker()
        self._ids: list[int] = []
        self.games = Listing("Past games, the latest first", HISTORY_HEADINGS, right=(3, 4, 5), wide=1)
        self._watch = self.leaver("Step through", lambda: watch(self._chosen), leading=True)
        self._review = self.leaver("Review", lambda: review(self._chosen))
        self._resume = self.leaver("Play on", lambda: resume(self._chosen))
        self._total, self._report = label(tone="soft", wrap=False), label()
        recover = button("Recover", lambda: self._worker.start(lambda: recover_games(room), self._recovered))
        recover.setToolTip("Merge back what can be read of records that were set aside")
        buttons = row(self._total, recover, None, self.closer(), self._resume, self._review, self._watch)
        self.setLayout(column(self.games, self._report, buttons))
        self._report.hide()
        self.size_in_lines(60, 30)
        self.games.moved_to.connect(self._offer)
        self.games.activated.connect(self._watch.click)
        self._offer(-1)
        self._worker.start(room.history.ids, self._list)

    @property
    def _chosen(self) -> int:
        return self._ids[self.games.currentIndex().row()]

    def _list(self, ids: list[int]) -> None:
        self._ids = ids
        self._total.setText(count(len(ids), "game"))
        self.games.fill(len(ids), self._line)
        self.games.selectRow(0)
        self._offer(0)

    def _recovered(self, lines: list[str]) -> None:
        self._report.setText("\n".join(lines))
        self._report.show()
        announce(self, self._report.text())
        self._worker.start(self._room.history.ids, self._list)

    def _game(self, line: int) -> PastGame | None:
        return self._room.history.find(self._ids[line]) if 0 <= line < len(self._ids) else None

    def _line(self, line: int) -> Cells:
        if not (past := self._game(line)):
            return "", "This game cannot be read.", "", "", "", ""
        started, game, result, *rest = history_cells(past)
        colour = {"won": scheme().good, "lost": scheme().bad}.get(past.outcome or "", scheme().soft)
        return started, game, Tinted(result, colour), *rest

    def _offer(self, line: int) -> None:
        past = self._game(line)
        self._watch.setEnabled(past is not None)
        self._review.setEnabled(past is not None)
        self._resume.setEnabled(past is not None and not past.outcome)
