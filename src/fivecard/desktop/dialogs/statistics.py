"""The Statistics window."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.graph import Graph, Series
from fivecard.desktop.widgets.layouts import column, page, row
from fivecard.desktop.widgets.listing import Listing
from fivecard.desktop.widgets.text import label
from fivecard.engine.log import Setup
from fivecard.errors import FivecardError
from fivecard.games.catalogue import game_title
from fivecard.session.past_games import history_cells
from fivecard.session.room import Room
from fivecard.session.statistics import (
    DEALT_HEADINGS,
    RESULT_HEADINGS,
    Accuracy,
    Summary,
    accuracy_of,
    summary_of,
)
from fivecard.text import count, printable

_MATCHES_OFFERED = 50
_Pairing = tuple[str, str | None]


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, room: Room, current: Setup) -> None:
        super().__init__(parent, "Statistics")
        self._room = room
        self._pairings = list(dict.fromkeys([(current.game, current.opponent), *room.totals.pairings()]))
        self.pairing, self.match = QComboBox(), QComboBox()
        self.pairing.setAccessibleName("Game and opponent")
        self.pairing.addItems([printable(game_title(*pairing)) for pairing in self._pairings])
        self.match.setAccessibleName("Match")
        self.results = Listing("Results", RESULT_HEADINGS, right=(1, 2))
        self.dealt = Listing("Hands dealt", DEALT_HEADINGS, right=(1, 2, 3, 4))
        self._dealt_note = label(tone="soft")
        self.balance = Graph("Your chips", "Round", "No round is settled yet.")
        self.accuracy = Graph("Accuracy", "Game", "Finish a game, and its accuracy appears here.", "%")
        self._reviewing = label(tone="soft")

        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Statistics")
        assisted = (
            "Undo, Restart, Shuffle, Hint, Demo, the strategy chart or a known deal number "
            "makes a game assisted. A game given up for another after your first move is left unfinished, "
            "and counts as not won."
        )
        overview = column(self.results, label(assisted, "soft"), self.match, self.balance, None)
        overview.setStretchFactor(self.balance, 100)
        self.tabs.addTab(page(overview), "Results")
        self.tabs.addTab(page(column(self.dealt, self._dealt_note, None)), "Hands dealt")
        self.tabs.addTab(page(column(self.accuracy, self._reviewing, stretch=self.accuracy)), "Accuracy")
        self.setLayout(column(self.pairing, self.tabs, row(None, self.closer())))
        self.size_in_lines(46, 38)

        self.tabs.setFocus()
        self._sums, self._reviews = self.worker(), self.worker()
        self.match.currentIndexChanged.connect(self._show_balance)
        self.pairing.currentIndexChanged.connect(self._add_up)
        self.tabs.currentChanged.connect(self._catch_up)
        self._add_up()

    @property
    def _chosen(self) -> _Pairing:
        return self._pairings[self.pairing.currentIndex()]

    def _add_up(self) -> None:
        self._sums.start(partial(summary_of, self._room.totals, *self._chosen), self._show)

    def _show(self, summary: Summary) -> None:
        game, opponent = summary.game, summary.opponent
        self.results.show_all(summary.result_rows())
        self.dealt.show_all([dealt.in_words(summary.hands) for dealt in summary.dealt])
        self._dealt_note.setText(
            f"{count(summary.hands, 'hand')} each, as first dealt, folded ones too. "
            "With a fair shuffle, both sides stay near the expected number."
        )
        self.match.clear()
        for past in self._room.history.recent(_MATCHES_OFFERED, game, opponent) if opponent else ():
            started, _, result, *_ = history_cells(past)
            balance = past.setup.options.get("balance")
            self.match.addItem(f"{started}  ·  {result}", (past.id, balance))
        self.match.setVisible(bool(opponent))
        self.balance.setVisible(bool(opponent))
        self.tabs.setTabVisible(1, bool(summary.dealt))
        self._catch_up()

    def _show_balance(self) -> None:
        game_id, opening = self.match.currentData() or (0, None)
        balances = self._room.totals.balances(game_id)
        start = [opening] if balances and isinstance(opening, int) else []
        self.balance.plot(Series("Chips", start + balances), first=1 - len(start))

    def _catch_up(self) -> None:
        """Review the games that have no accuracy, or an outdated one, but only while someone is looking."""
        self._reviews.drop()
        if self.tabs.currentWidget() is self.accuracy.parent():
            self._reviews.start(partial(self._review, self._chosen, None), self._show_accuracy)

    def _review(self, chosen: _Pairing, waiting: list[int] | None) -> tuple[Accuracy, list[int]]:
        """Review one game that is waiting. The first call only lists them, to show what is known at once."""
        if waiting is None:
            waiting = self._room.history.unreviewed(*chosen)
        else:
            with suppress(FivecardError):
                self._room.reviewer(waiting.pop()).run(self._reviews.report)
        return accuracy_of(self._room.totals, *chosen), waiting

    def _show_accuracy(self, found: tuple[Accuracy, list[int]]) -> None:
        accuracy, waiting = found
        plain, assisted = ([100 * share for share in each] for each in accuracy)
        self.accuracy.plot(Series("Unassisted", plain), Series("Assisted", assisted), first=1)
        self._reviewing.setText(f"Reviewing {count(len(waiting), 'game')}…" * bool(waiting))
        if waiting:
            self._reviews.start(partial(self._review, self._chosen, waiting), self._show_accuracy)
