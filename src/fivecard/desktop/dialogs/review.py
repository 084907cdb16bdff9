"""The Review window."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.graph import Graph, Series
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.desktop.widgets.strip import Strip
from fivecard.desktop.widgets.text import announce, label
from fivecard.desktop.workers import Worker
from fivecard.engine.log import GameLog
from fivecard.games.catalogue import game_title
from fivecard.ranking.hand import short_name
from fivecard.session.review import Decision, Grade, Review, review
from fivecard.storage.settings import Settings
from fivecard.text import printable

# The marks are those of chess, and tell the grades apart without colour.
_GRADES = {
    Grade.BEST: ("Best", "good"),
    Grade.GOOD: ("Good", "info"),
    Grade.INACCURACY: ("Inaccuracy ?!", "warning"),
    Grade.MISTAKE: ("Mistake ?", "bad"),
    Grade.BLUNDER: ("Blunder ??", "bad"),
}


def _line(decision: Decision) -> Cells:
    assert decision.view.hand
    lost = "" if decision.grade is Grade.BEST else decision.loss_in_words
    grade, colour = _GRADES[decision.grade]
    hand = short_name(decision.view.hand)
    return (
        f"{decision.number:,}",
        hand,
        decision.situation,
        decision.played.label,
        Tinted(grade, getattr(scheme(), colour)),
        lost,
    )


class ReviewDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        log: GameLog,
        settings: Settings,
        reviewed: Callable[[Review], None],
        try_again: Callable[[int], None],
    ) -> None:
        super().__init__(parent, printable(f"Review: {game_title(log.setup.game, log.setup.opponent)}"))
        self._settings, self._reviewed = settings, reviewed
        self.review: Review | None = None
        self.summary, self._basis = label("Reviewing your decisions…", "heading"), label(tone="soft")
        self._progress = QProgressBar()
        self._progress.setAccessibleName("Progress of the review")
        self.graph = Graph("Chips won", "Round", "")
        self.graph.setVisible(log.setup.opponent is not None)
        headings = ("Round" if log.setup.opponent else "Move", "Hand", "Spot", "You played", "Grade", "Lost")
        self.decisions = Listing("Your decisions", headings, right=(5,), wide=1)
        self.decisions.moved_to.connect(self._select)
        self._hand, self.answer = Strip("Your hand", 2.4), label()
        self._reveal = button("Show the answer", self._show_answer)
        self._retry = self.leaver("Try again", lambda: try_again(self._at), leading=True)
        self._retry.setEnabled(False)
        self._reveal.setEnabled(False)
        self.decisions.activated.connect(self._retry.click)
        detail = row(self._hand, self.answer, stretch=self.answer)
        buttons = row(None, self.closer(), self._reveal, self._retry)
        layout = column(
            self.summary, self._basis, self._progress, self.graph, self.decisions, detail, buttons
        )
        layout.setStretchFactor(self.graph, 4)
        layout.setStretchFactor(self.decisions, 5)
        self.setLayout(layout)
        self.size_in_lines(54, 42 if log.setup.opponent else 20)

        self._log, self._worker = log, Worker(self)
        self._worker.progressed.connect(self._advance)
        self._worker.failed.connect(self._fail)
        self.finished.connect(self._worker.join)

    @property
    def _at(self) -> int:
        return self.decisions.currentIndex().row()

    def begin(self) -> None:
        self._worker.start(lambda: review(self._log, self._worker.report), self.show_review)
        self.open()

    def show_review(self, result: Review, at: int | None = None) -> None:
        """List the decisions, with the one `at` selected, or else the first mistake."""
        self.review = result
        self._reviewed(result)
        self._progress.hide()
        self.summary.setText(result.summary)
        self._basis.setText(f"{result.split_in_words} {result.basis}".strip())
        if result.split:
            self.graph.plot(
                *(Series(name.capitalize(), line) for name, line in result.split._asdict().items())
            )
        self.decisions.fill(len(result.decisions), lambda line: _line(result.decisions[line]))
        self.decisions.selectRow((result.next_mistake(-1) or 0) if at is None else at)
        self.decisions.setFocus()
        announce(self, result.summary)

    def _advance(self, done: int, total: int) -> None:
        self._progress.setRange(0, total)
        self._progress.setValue(done)

    def _fail(self, error: Exception) -> None:
        self._progress.hide()
        self.summary.setText(f"This game cannot be reviewed. {error}")

    def _select(self, line: int) -> None:
        if not self.review or line < 0:
            return
        decision = self.review.decisions[line]
        assert decision.view.hand
        self._hand.hold(decision.view.hand, self._settings)
        self._retry.setEnabled(True)
        self._reveal.setEnabled(decision.mistaken)
        self.answer.setText(
            "There was a better play. Can you find it?" if decision.mistaken else decision.answer
        )

    def _show_answer(self) -> None:
        assert self.review
        self.answer.setText(self.review.decisions[self._at].answer)
        announce(self, self.answer.text())
