"""Practice at the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.modes.base import LayTable, Mode
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.graph import Graph, Series
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.session.practice import Answer, Practice, Question


class PracticeMode(Mode):
    name = "Practice"
    _table: BaseTable[View]

    def __init__(self, practice: Practice, first: Question, leave: Callable[[], None]) -> None:
        super().__init__()
        self._practice, self.question = practice, first
        self._following: Question | None = None
        self._grader, self._maker, self._collector = Worker(self), Worker(self), Worker(self)
        self._grader.failed.connect(lambda error: self._table.refuse(str(error)))
        self.verdict, self._reason = label(tone="heading"), label()
        self._reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reason.setMinimumHeight(2 * self.fontMetrics().height())
        self.rating = button("", self._show_progress)
        self.rating.setToolTip("Your rating over time")
        self._next, done = button("Next", self._go_on, leading=True), button("Done", leave)
        self.bind(Qt.Key.Key_Escape, done)
        self.bind(Qt.Key.Key_G, self.rating)
        words = column(row(self.verdict, self.rating, self._next, done, stretch=self.verdict), self._reason)
        words.setSpacing(2)
        self.setLayout(words)

    def begin(self, lay_table: LayTable) -> None:
        self._lay_table = lay_table
        self._pose()
        self._collector.start(partial(self._practice.collect_mistakes, self._collector.report))

    def _pose(self) -> None:
        view = self.question.exercise.view
        self._next.setEnabled(False)
        self.rating.setText(f"Rating {self._practice.ratings[-1]:,.0f}")
        again = "You got one like this wrong before. " * bool(self.question.mistake)
        self._say("Find the best play.", f"{again}Your first answer counts.", scheme().text)
        self._table = self._lay_table(self.question.setup, view, True)
        self._table.moved.connect(self._try)
        self._table.show_view(view)
        self._table.take_focus()

    def _try(self, move: Move) -> None:
        if not self._grader.busy:
            self._grader.start(partial(self._practice.answer, self.question, move), self._mark)

    def _mark(self, answer: Answer) -> None:
        view = self.question.exercise.view
        self._table = self._lay_table(self.question.setup, view, False)
        self._table.show_view(view)
        self._table.show_advice(answer.advice)
        self._table.redraw(animate=False)
        self._say(
            answer.headline, answer.verdict.reason, scheme().bad if answer.verdict.mistaken else scheme().good
        )
        self.rating.setText(f"Rating {answer.rating:,.0f} ({answer.change:+z.0f})")
        # It is made while the user reads.
        self._maker.start(self._practice.ask, self._offer)

    def _offer(self, question: Question) -> None:
        self._following = question
        self._next.setEnabled(True)
        self.window().activateWindow()
        self._next.setFocus()

    def _go_on(self) -> None:
        assert self._following
        self.question = self._following
        self._pose()

    def _show_progress(self) -> None:
        dialog = Dialog(self, f"Your Rating in {self._practice.entry.title}")
        graph = Graph("Rating", "Spots answered", "", from_zero=False)
        graph.plot(Series("Rating", self._practice.ratings))
        dialog.setLayout(column(graph, row(None, dialog.closer()), stretch=graph))
        dialog.size_in_lines(44, 24)
        dialog.open()

    def _say(self, verdict: str, reason: str, colour: str) -> None:
        self.verdict.setStyleSheet(f"color: {colour}")
        self.verdict.setText(verdict)
        self._reason.setText(reason)
        announce(self, f"{verdict} {reason}")
