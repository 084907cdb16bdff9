"""The Review window."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QProgressBar, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.graph import Graph, Series
from fivecard.desktop.widgets.grid import Grid
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.desktop.widgets.strip import Strip
from fivecard.desktop.widgets.text import announce, label
from fivecard.engine.events import View
from fivecard.engine.review import Decision, Grade, Review, Verdict
from fivecard.games.catalogue import game_title
from fivecard.ranking import Hand
from fivecard.session.reviewing import Reviewer
from fivecard.storage.settings import Settings
from fivecard.text import printable

# The marks are those of chess, and tell the grades apart without colour.
_GRADES = {
    Grade.EXPLOIT: ("Exploit !", "good"),
    Grade.BEST: ("Best", "good"),
    Grade.GOOD: ("Good", "info"),
    Grade.INACCURACY: ("Inaccuracy ?!", "warning"),
    Grade.MISTAKE: ("Mistake ?", "bad"),
    Grade.BLUNDER: ("Blunder ??", "bad"),
}
_SERIES = ("Result", "Luck", "Your play", "Opponent's play")
_COSTLIEST = 3


def _graded(verdict: Verdict) -> Tinted:
    grade, colour = _GRADES[verdict.grade]
    return Tinted(grade, getattr(scheme(), colour))


def _line(verdict: Verdict) -> Cells:
    spot = verdict.holding, verdict.situation, verdict.played.label
    return f"{verdict.number:,}", *spot, _graded(verdict), verdict.cost


class ReviewDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        reviewer: Reviewer[View],
        settings: Settings,
        try_again: Callable[[Review[View], int], None],
    ) -> None:
        setup, match = reviewer.setup, bool(reviewer.entry.opponents)
        super().__init__(parent, printable(f"Review: {game_title(setup.game, setup.opponent)}"))
        self._reviewer, self._settings, self._first = reviewer, settings, "Round" if match else "Move"
        self.review: Review[View] | None = None
        self._listed: Sequence[Decision[View]] = ()
        self.summary, self._basis = label("Reviewing your decisions…", "heading"), label(tone="soft")
        self._costliest, self._progress = label(), QProgressBar()
        self._progress.setAccessibleName("Progress of the review")
        self.graph = Graph("Chips won", "Round", "The graph appears when the review is done.")
        headings = (self._first, "Cards", "Spot", "You played", "Grade", "Cost")
        self.decisions = Listing("Your decisions", headings, right=(5,), wide=2)
        self.decisions.moved_to.connect(self._select)
        self._hand, self.grid, self.answer = Strip("Your hand", 2.4), Grid(settings), label()
        self.answer.setMinimumHeight(4 * self.fontMetrics().height())
        self._reveal = button("Show the answer", self._show_answer)
        self._worse = button("Next mistake", self._next_mistake)
        self._retry = self.leaver(
            "Try again", lambda: try_again(self.review, self._at) if self.review else None, leading=True
        )
        self.decisions.activated.connect(self._retry.click)
        detail = row(self._hand, self.answer, stretch=self.answer)
        buttons = row(self._worse, None, self.closer(), self._reveal, self._retry)
        words = (self.summary, self._costliest, self._basis, self._progress)
        listing = row(self.decisions, self.grid, stretch=self.decisions)
        layout = column(*words, self.graph, listing, detail, buttons)
        layout.setStretchFactor(self.graph, 4)
        layout.setStretchFactor(listing, 5)
        self.setLayout(layout)
        self.graph.setVisible(match)
        self.grid.hide()
        for control in (self._retry, self._reveal, self._worse):
            control.setEnabled(False)
        self.size_in_lines(60, 46 if match else 38)

        self._worker = self.worker()
        self._worker.progressed.connect(self._advance)
        self._worker.failed.connect(self._fail)

    @property
    def _at(self) -> int:
        return self.decisions.currentIndex().row()

    def begin(self, done: Review[View] | None = None, at: int | None = None) -> None:
        """Open on a review that is done, or else work one out."""
        self.open()
        if done:
            self._show_review(done, at)
        else:
            self._worker.start(lambda: self._reviewer.run(self._worker.report), self._show_review)

    def _show_review(self, review: Review[View], at: int | None = None) -> None:
        """Go to the decision `at`, or the one that the user is reading, or else the costliest."""
        self.review, mistakes = review, review.mistakes()
        self._progress.hide()
        self.summary.setText(review.summary)
        worst = [review.decisions[place].verdict for place in mistakes[:_COSTLIEST]]
        named = (
            f"{self._first.lower()} {each.number:,}, “{each.played.label}”, {each.cost}" for each in worst
        )
        self._costliest.setText(f"Costliest: {'; '.join(named)}.")
        self._costliest.setVisible(bool(worst))
        self._basis.setText(f"{review.split.in_words()} {review.basis}" if review.split else review.basis)
        self.graph.plot(*map(Series, _SERIES, review.split or ()))
        self._worse.setEnabled(len(mistakes) > 1)
        reading = self._at if self.decisions.selectedIndexes() else next(iter(mistakes), 0)
        self._list(review.decisions)
        self._go_to(reading if at is None else at)
        announce(self, review.summary)

    def _list(self, decisions: Sequence[Decision[View]]) -> None:
        self._listed = decisions
        self.decisions.grow(len(decisions), lambda line: _line(decisions[line].verdict))

    def _go_to(self, line: int) -> None:
        self.decisions.selectRow(line)
        self._select(self._at)
        # The new text changes the list's height, and only then can it be scrolled rightly.
        if layout := self.layout():
            layout.activate()
        self.decisions.scrollTo(self.decisions.currentIndex(), Listing.ScrollHint.PositionAtCenter)
        self.decisions.setFocus()

    def _next_mistake(self) -> None:
        assert self.review
        places = self.review.mistakes()
        self._go_to(places[(places.index(self._at) + 1) % len(places) if self._at in places else 0])

    def _advance(self, done: int, total: int) -> None:
        if not self.review:
            self._progress.setRange(0, total)
            self._progress.setValue(done)
            self._list(self._reviewer.decisions.copy())

    def _fail(self, error: Exception) -> None:
        self._progress.hide()
        self.summary.setText(f"This game cannot be reviewed. {error}")

    def _select(self, line: int) -> None:
        if line < 0:
            return
        verdict = self._listed[line].verdict
        self._hand.setVisible(len(verdict.cards) == 5)
        if len(verdict.cards) == 5:
            self._hand.hold(Hand(verdict.cards), self._settings)
        self._show_grid(verdict, answered=False)
        self._retry.setEnabled(self.review is not None)
        self._reveal.setEnabled(verdict.mistaken)
        question = f"{self._first} {verdict.number:,}: there was a better play. Can you find it?"
        self.answer.setText(question if verdict.mistaken else verdict.reason)

    def _show_answer(self) -> None:
        verdict = self._listed[self._at].verdict
        self._show_grid(verdict, answered=True)
        self.answer.setText(verdict.reason)
        announce(self, verdict.reason)

    def _show_grid(self, verdict: Verdict, *, answered: bool) -> None:
        self.grid.setVisible(bool(verdict.grid))
        if verdict.grid:
            rings = {int(verdict.best.move): scheme().good} if answered else {}
            rings[int(verdict.played.move)] = _graded(verdict).colour
            self.grid.hold(verdict.grid, rings)
