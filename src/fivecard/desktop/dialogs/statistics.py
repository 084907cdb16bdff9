"""The Statistics window."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.graph import Graph, Series
from fivecard.desktop.widgets.layouts import column, page, row
from fivecard.desktop.widgets.listing import Listing
from fivecard.desktop.widgets.text import label
from fivecard.desktop.workers import Worker
from fivecard.engine.log import Setup
from fivecard.errors import FivecardError
from fivecard.games.catalogue import REVIEWED_GAMES, game_title
from fivecard.session.review import Review, review
from fivecard.session.room import Room
from fivecard.storage.statistics import DEALT_HEADINGS, RESULT_HEADINGS
from fivecard.text import count, printable

_MATCHES_OFFERED = 50


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, room: Room, current: Setup) -> None:
        super().__init__(parent, "Statistics")
        self._room = room
        self._pairings = list(dict.fromkeys([(current.game, current.opponent), *room.statistics.pairings()]))
        self.pairing, self.match = QComboBox(), QComboBox()
        self.pairing.setAccessibleName("Game and opponent")
        self.pairing.addItems([printable(game_title(*pairing)) for pairing in self._pairings])
        self.match.setAccessibleName("Match")
        self.results = Listing("Results", RESULT_HEADINGS, right=(1, 2))
        self.dealt = Listing("Hands dealt", DEALT_HEADINGS, right=(1, 2, 3, 4))
        self._dealt_note = label(tone="soft")
        self.balance = Graph("Your balance", "Round", "No round is settled yet.")
        self.accuracy = Graph("Accuracy", "Game", "Finish a game, and its accuracy appears here.", "%")
        self._reviewing = label(tone="soft")

        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Statistics")
        assisted = (
            "Undo, Restart, Shuffle, Hint, Demo, the strategy chart or a known deal number "
            "makes a game assisted."
        )
        overview = column(self.results, label(assisted, "soft"), self.match, self.balance, None)
        overview.setStretchFactor(self.balance, 100)
        self.tabs.addTab(page(overview), "Results")
        self.tabs.addTab(page(column(self.dealt, self._dealt_note, None)), "Hands dealt")
        self.tabs.addTab(page(column(self.accuracy, self._reviewing, stretch=self.accuracy)), "Accuracy")
        self.setLayout(column(self.pairing, self.tabs, row(None, self.closer())))
        self.size_in_lines(46, 38)

        self.tabs.setFocus()
        self._worker = Worker(self)
        self._unreviewed: list[int] = []
        self._worker.failed.connect(self._review_next)
        self.finished.connect(self._worker.join)
        self.match.currentIndexChanged.connect(self._show_balance)
        self.pairing.currentIndexChanged.connect(self._show)
        self.tabs.currentChanged.connect(self._catch_up)
        self._show()

    @property
    def _chosen(self) -> tuple[str, str | None]:
        return self._pairings[self.pairing.currentIndex()]

    def _show(self) -> None:
        game, opponent = self._chosen
        summary = self._room.statistics.summary(game, opponent)
        self.results.show_all(summary.result_rows())
        self.dealt.show_all([dealt.in_words(summary.hands) for dealt in summary.dealt])
        self._dealt_note.setText(
            f"{count(summary.hands, 'hand')} each, as first dealt, folded ones too. "
            "With a fair shuffle, both sides stay near the expected number."
        )
        self.match.clear()
        for past in self._room.history.recent(_MATCHES_OFFERED, game, opponent) if opponent else ():
            started, _, result, *_ = past.in_words()
            balance = past.setup.options.get("balance")
            self.match.addItem(f"{started}  ·  {result}", (past.row.id, balance))
        self.match.setVisible(bool(opponent))
        self.balance.setVisible(bool(opponent))
        for tab, offered in enumerate((True, bool(summary.dealt), game in REVIEWED_GAMES)):
            self.tabs.setTabVisible(tab, offered)
        self._catch_up()

    def _show_balance(self) -> None:
        game_id, opening = self.match.currentData() or (0, None)
        balances = self._room.statistics.balances(game_id)
        start = [opening] if balances and isinstance(opening, int) else []
        self.balance.plot(Series("Balance", start + balances), first=1 - len(start))

    def _catch_up(self) -> None:
        """Review the finished games that have no accuracy yet, but only while someone is looking."""
        self._worker.drop()
        if self.tabs.currentWidget() is self.accuracy.parent():
            self._unreviewed = self._room.history.unreviewed(*self._chosen)
            self._review_next()

    def _review_next(self) -> None:
        plain, assisted = (
            [100 * share for share in each] for each in self._room.statistics.accuracy(*self._chosen)
        )
        self.accuracy.plot(Series("Unassisted", plain), Series("Assisted", assisted), first=1)
        self._reviewing.setText(f"Reviewing {count(len(self._unreviewed), 'game')}…" * bool(self._unreviewed))
        while self._unreviewed:
            game_id = self._unreviewed.pop()
            try:
                log = self._room.history.load(game_id)[1]
            except FivecardError:
                continue
            self._worker.start(partial(review, log, self._worker.report), partial(self._note, game_id))
            return

    def _note(self, game_id: int, result: Review) -> None:
        self._room.history.note_accuracy(game_id, result.accuracy)
        self._review_next()
