"""The History window."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.desktop.widgets.text import label
from fivecard.games.catalogue import REVIEWED_GAMES
from fivecard.storage.history import HISTORY_HEADINGS, History, PastGame
from fivecard.text import count

Action = Callable[[int], None]
"""Takes the id of a game."""


class HistoryDialog(Dialog):
    def __init__(
        self, parent: QWidget, history: History, watch: Action, review: Action, resume: Action
    ) -> None:
        super().__init__(parent, "History")
        self._history, self._ids = history, history.ids()
        self.games = Listing("Past games, the latest first", HISTORY_HEADINGS, right=(3, 4, 5), wide=1)
        self.games.fill(len(self._ids), self._line)
        self._watch = self.leaver("Step through", lambda: watch(self._chosen), leading=True)
        self._review = self.leaver("Review", lambda: review(self._chosen))
        self._resume = self.leaver("Play on", lambda: resume(self._chosen))
        total = label(count(len(self._ids), "game"), "soft", wrap=False)
        self.setLayout(
            column(self.games, row(total, None, self.closer(), self._resume, self._review, self._watch))
        )
        self.size_in_lines(58, 30)
        self.games.moved_to.connect(self._offer)
        self.games.activated.connect(self._watch.click)
        self.games.selectRow(0)
        self._offer(0)

    @property
    def _chosen(self) -> int:
        return self._ids[self.games.currentIndex().row()]

    def _game(self, line: int) -> PastGame | None:
        return self._history.find(self._ids[line]) if 0 <= line < len(self._ids) else None

    def _line(self, line: int) -> Cells:
        if not (past := self._game(line)):
            return [""] * len(HISTORY_HEADINGS)
        started, game, result, *rest = past.in_words()
        colour = {"won": scheme().good, "lost": scheme().bad}.get(past.outcome or "", scheme().soft)
        return started, game, Tinted(result, colour), *rest

    def _offer(self, line: int) -> None:
        past = self._game(line)
        self._watch.setEnabled(past is not None)
        self._review.setEnabled(past is not None and past.setup.game in REVIEWED_GAMES)
        self._resume.setEnabled(past is not None and not past.outcome)
