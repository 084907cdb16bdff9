"""The Review window."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar, QWidget

from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import announce, button, column, label, named, row, tight, write
from fivecard.desktop.widgets.cards import Grid, Strip
from fivecard.desktop.widgets.graph import Graph
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.presentation.review import GameReview, ReviewPage

T = TypeVar("T")


def _spot_last(cells: Sequence[T]) -> tuple[T, ...]:
    """It is the longest cell, and in a narrow window must not push the grade out of sight."""
    return *cells[:2], *cells[3:], cells[2]


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, review: GameReview, try_again: Callable[[int], None]) -> None:
        self.review, self.page = review, (page := review.page())
        super().__init__(parent, page.title)
        self.summary = label(page.summary, "heading")
        self._costliest, self._basis = label(), label(tone="soft")
        self._progress = named(QProgressBar(), "Progress of the review")
        self.graph = Graph("The graph appears when the review is done.")
        headings = _spot_last(page.headings)
        self.decisions = Listing(
            "Your decisions", headings, right=range(4, len(headings) - 1), wide=len(headings) - 1
        )
        self.decisions.moved_to.connect(self._select)
        self._hand, self.grid = Strip("Your hand", 2.4), Grid(review.settings)
        self.action, self.answer = label(tone="soft"), label()
        self.answer.setMinimumHeight(3 * self.fontMetrics().height())
        self._reveal = button("Show the answer", lambda: self._select(self._at, answered=True))
        self._worse = button(
            "Next mistake", lambda: self._go_to(review.next_mistake(self._at, wrap=True) or 0)
        )
        self._retry = self.leaver("Try again", lambda: try_again(self._at), leading=True)
        self.decisions.activated.connect(self._retry.click)
        spot = tight(column(self.action, self.answer), 4)
        listing = row(self.decisions, self.grid, stretch=self.decisions)
        words = (self.summary, self._costliest, self._basis, self._progress)
        buttons = row(self._worse, None, self.closer(), self._reveal, self._retry)
        layout = column(*words, self.graph, listing, row(self._hand, spot, stretch=spot), buttons)
        layout.setStretchFactor(self.graph, 4)
        layout.setStretchFactor(listing, 5)
        self.setLayout(layout)
        self.graph.setVisible(page.is_match)
        self.grid.hide()
        for control in (self._retry, self._reveal, self._worse):
            control.setEnabled(False)
        self.size_in_lines(76, 50 if page.is_match else 38)
        self._worker = self.worker()
        self._worker.progressed.connect(self._advance)
        self._worker.failed.connect(self._fail)

    @property
    def _at(self) -> int:
        return self.decisions.currentIndex().row()

    def begin(self, at: int | None) -> None:
        """Open at that decision, or else at the costliest."""
        self.open()
        self._worker.start(
            lambda: self.review.run(self._worker.report), lambda page: self._show_page(page, at)
        )

    def _show_page(self, page: ReviewPage, at: int | None) -> None:
        self.page = page
        self._progress.hide()
        self.summary.setText(page.summary)
        write(self._costliest, page.costliest)
        write(self._basis, " ".join(filter(None, (page.par_note, page.luck, page.basis))))
        self.graph.plot(
            page.graph_title, page.graph_axis, {each.name: [*enumerate(each.chips)] for each in page.graph}
        )
        self._worse.setEnabled(len(page.mistakes) > 1)
        # The user may already be reading a decision.
        reading = self._at if self.decisions.selectedIndexes() else next(iter(page.mistakes), 0)
        self.decisions.grow(page.decisions, self._cells)
        self._go_to(reading if at is None else at)
        announce(self, page.summary)

    def _cells(self, at: int) -> Cells:
        line = self.review.row(at)
        grade = Tinted(line.grade_label, getattr(scheme(), line.tone))
        cells = line.number, line.holding, line.situation, line.played, grade, line.cost, line.share
        return _spot_last(cells[: len(self.page.headings)])

    def _go_to(self, at: int) -> None:
        self.decisions.selectRow(at)
        self._select(self._at)
        # The new text changes the list's height, and only then can it be scrolled rightly.
        if layout := self.layout():
            layout.activate()
        self.decisions.scrollTo(self.decisions.currentIndex(), Listing.ScrollHint.PositionAtCenter)
        self.decisions.setFocus()

    def _advance(self, done: int, total: int) -> None:
        if not self.page.done:
            self._progress.setRange(0, total)
            self._progress.setValue(done)
            self.decisions.grow(self.review.page().decisions, self._cells)

    def _fail(self, error: Exception) -> None:
        self._progress.hide()
        self.summary.setText(f"This game cannot be reviewed. {error}")

    def _select(self, at: int, *, answered: bool = False) -> None:
        if at < 0:
            return
        line = self.review.row(at)
        self._hand.hold(line.cards, self.review.settings).setVisible(len(line.cards) == 5)
        write(self.action, "\n".join(line.action))
        self.answer.setText(line.answer if answered else line.question or line.answer)
        self._retry.setEnabled(self.page.done)
        self._reveal.setEnabled(bool(line.question))
        self.grid.setVisible(bool(line.grid))
        if line.played_cell is not None and line.best_cell is not None:
            better = {line.best_cell: scheme().good} if answered else {}
            self.grid.hold(line.grid, {**better, line.played_cell: getattr(scheme(), line.tone)})
        if answered:
            announce(self, line.answer)
