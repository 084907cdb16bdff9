"""Trying a reviewed decision again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from fivecard.desktop.modes.base import LayTable, Mode
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import row
from fivecard.desktop.widgets.text import announce, label
from fivecard.desktop.workers import Worker
from fivecard.engine.advice import Advice
from fivecard.engine.events import View
from fivecard.engine.review import Grade, Review, Verdict
from fivecard.engine.rules import Move
from fivecard.session.reviewing import Reviewer


class RetryMode(Mode):
    name = "Trying a decision again"

    def __init__(
        self, reviewer: Reviewer[View], review: Review[View], at: int, leave: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._reviewer, self._review, self._at = reviewer, review, at
        self._worker = Worker(self)
        self._worker.failed.connect(lambda error: self._say(str(error)))
        self.verdict = label()
        self.verdict.setMinimumHeight(2 * self.fontMetrics().height())
        self._next = button("Next mistake", self._go_on)
        answer = button("Show the answer", self._show_answer)
        back = button("Back to review", lambda: leave(self._at))
        for key, control in ((Qt.Key.Key_H, answer), (Qt.Key.Key_N, self._next), (Qt.Key.Key_Escape, back)):
            self.bind(key, control)
        self.setLayout(row(self.verdict, answer, self._next, back, stretch=self.verdict))

    @property
    def _view(self) -> View:
        return self._review.decisions[self._at].view

    @property
    def _later_mistakes(self) -> list[int]:
        """In order of cost, as the review offers them."""
        places = self._review.mistakes()
        return places[places.index(self._at) + 1 :] if self._at in places else places

    def begin(self, lay_table: LayTable) -> None:
        self._table = lay_table(self._reviewer.setup, self._view, True)
        self._table.moved.connect(self._try)
        self._pose()

    def _pose(self) -> None:
        self._next.setEnabled(bool(self._later_mistakes))
        self._table.show_view(self._view)
        self._table.show_advice(None)
        self._table.take_focus()
        self._say(f"You chose “{self._review.decisions[self._at].verdict.played.label}” here. Try again.")

    def _go_on(self) -> None:
        self._worker.drop()
        self._at = self._later_mistakes[0]
        self._pose()

    def _try(self, move: Move) -> None:
        self._worker.start(partial(self._reviewer.judge, self._view, move), self._mark)

    def _mark(self, attempt: Verdict | None) -> None:
        if attempt and attempt.mistaken:
            self._say(f"“{attempt.played.label}” loses {attempt.cost}. Try another play.")
        elif attempt:
            self._say(
                f"Yes: “{attempt.played.label}” is {'an ' * (attempt.grade is Grade.EXPLOIT)}{attempt.grade}."
            )
            self._worker.start(partial(self._reviewer.advise, self._view), self._table.show_advice)

    def _show_answer(self) -> None:
        def show(advice: Advice) -> None:
            self._table.show_advice(advice)
            self._say(f"The best play is “{advice.best.label}”.")

        self._worker.start(partial(self._reviewer.advise, self._view), show)

    def _say(self, text: str) -> None:
        self.verdict.setText(text)
        announce(self, text)
