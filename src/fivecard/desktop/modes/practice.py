"""Practice: choosing a theme, a set of spots at the table, and how the set went."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from fivecard.desktop.banners import Marks
from fivecard.desktop.modes import Mode, ScreenMode, ShowTable
from fivecard.desktop.tables.table import Table
from fivecard.desktop.widgets import announce, button, column, label, page, restyle, row, scrolling, tight
from fivecard.desktop.widgets.cards import Strip
from fivecard.desktop.widgets.explained import Explained
from fivecard.desktop.widgets.graph import Graph
from fivecard.desktop.workers import Worker
from fivecard.engine.rules import Move
from fivecard.presentation import labels
from fivecard.presentation.practice import (
    Answer,
    PracticeMenu,
    PracticeSet,
    Question,
    SetSummary,
    collect_mistakes,
)
from fivecard.session.room import Room
from fivecard.storage.settings import Settings

Practise = Callable[[str | None], None]
"""Starts a set on a theme."""
_SIGNS = {"right": ("✓", "good"), "wrong": ("✗", "bad"), "missed": ("○", "heading")}


class ThemesScreen(ScreenMode):
    def __init__(
        self, menu: PracticeMenu, settings: Settings, practise: Practise, leave: Callable[[], None]
    ) -> None:
        super().__init__(settings)
        self.name, grid = menu.title, QGridLayout()
        self._buttons = [
            button(theme.label, partial(practise, theme.key), leading=not theme.key) for theme in menu.themes
        ]
        for at, (made, theme) in enumerate(zip(self._buttons, menu.themes, strict=True)):
            made.setAccessibleDescription(theme.about)
            grid.addWidget(made, at, 0)
            grid.addWidget(label(theme.about), at, 1)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        title = row(
            label(menu.title, "headline", wrap=False), None, label(menu.rating, "headline", wrap=False)
        )
        panels = row(
            page(grid, "shaded"), page(tight(column(Graph(felt_ink="accent").draw(menu.graph)), 0), "shaded")
        )
        panels.setStretch(0, 3)
        panels.setStretch(1, 2)
        back = self.bind(Qt.Key.Key_Escape, button(labels.BACK, leave))
        self.fill(column(title, label(menu.summary), panels, row(None, back), stretch=panels))

    def begin(self, show_table: ShowTable) -> None:
        self._buttons[0].setFocus()


class PracticeMode(Mode):
    name = labels.PRACTICE
    question: Question
    _table: Table

    def __init__(self, room: Room, drill: PracticeSet, finish: Callable[[], None]) -> None:
        super().__init__()
        self._room, self.drill, self._finish = room, drill, finish
        self._worker, self._collector = Worker(self), Worker(self)
        self._worker.failed.connect(lambda error: self._table.refuse(str(error)))
        self.verdict, self._reason = label(tone="heading"), Explained()
        self.verdict.setStyleSheet("font-weight: bold")
        self._reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reason.setMinimumHeight(2 * self.fontMetrics().height())
        self._marks, self._rating = Marks(), label(wrap=False)
        self._next = button("Next", self._pose, leading=True)
        done = self.bind(Qt.Key.Key_Escape, button("Stop", finish))
        words = tight(column(self.verdict, self._reason), 2)
        self.setLayout(
            row(words, tight(column(self._marks, self._rating), 2), self._next, done, stretch=words)
        )

    def begin(self, show_table: ShowTable) -> None:
        self._show_table = show_table
        self._pose()
        self._collector.start(partial(collect_mistakes, self._room, self.drill.game, self._collector.report))

    def _pose(self) -> None:
        if not (question := self.drill.ask()):
            self._finish()
            return
        self.question = question
        self._next.setEnabled(False)
        self._say(
            f"{self.drill.title}: {question.progress}",
            "heading",
            question.prompt,
            question.rating,
            question.marks,
        )
        self._table = self._show_table(question.frame, self.drill.position(question.number))
        self._table.moved.connect(self._try)
        self._table.went_on.connect(self._next.click)

    def _try(self, move: Move) -> None:
        if not self._worker.busy:
            self._worker.start(partial(self.drill.answer, self.question.number, move), self._mark)

    def _mark(self, answer: Answer) -> None:
        self._table.show_frame(answer.frame, self._table.position)
        self._table.show_hint(answer.hint)
        # The table has the rest.
        reason = answer.reason.replace(answer.hint.why, "")
        self._say(answer.headline, _SIGNS[answer.mark][1], reason, answer.rating, answer.marks)
        self._next.setText(answer.next_label)
        # The next spot is made while the user reads.
        self._worker.start(self.drill.ask, self._offer_next)

    def _offer_next(self, question: Question | None) -> None:
        self._next.setEnabled(True)
        self.window().activateWindow()
        self._next.setFocus()

    def _say(self, verdict: str, tone: str, reason: str, rating: str, marks: Sequence[str | None]) -> None:
        self.verdict.setText(verdict)
        restyle(self.verdict, "tone", tone)
        self._reason.setText(reason)
        self._rating.setText(rating)
        self._marks.hold(["solved" if mark == "right" else mark or "to come" for mark in marks])
        announce(self, f"{verdict} {reason}")


class SummaryScreen(ScreenMode):
    def __init__(
        self, summary: SetSummary, settings: Settings, practise: Practise, leave: Callable[[], None]
    ) -> None:
        super().__init__(settings)
        self.name, grid = summary.title, QGridLayout()
        for at, spot in enumerate(summary.spots):
            mark, tone = _SIGNS[spot.mark]
            grid.addWidget(Strip("Your hand", 1.5).hold(spot.cards, settings), at, 0)
            grid.addLayout(
                tight(column(label(f"{mark} {spot.result}", tone), label(spot.situation, "soft")), 0), at, 1
            )
        grid.setColumnStretch(1, 1)
        grid.setSpacing(12)
        grid.setRowStretch(len(summary.spots), 1)
        self._again = button(summary.again.label, partial(practise, summary.again.key), leading=True)
        done, graph = (
            self.bind(Qt.Key.Key_Escape, button("Done", leave)),
            Graph(felt_ink="accent").draw(summary.graph),
        )
        words = label(summary.title, "gold"), label(summary.headline, "headline"), label(summary.detail)
        side = column(*words, label(summary.rating, "title"), graph, row(self._again, done), stretch=graph)
        layout = row(page(tight(column(scrolling("The spots", grid)), 0), "shaded"), page(side, "shaded"))
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.fill(layout)
        self.setAccessibleName(f"{summary.headline} {summary.rating}")

    def begin(self, show_table: ShowTable) -> None:
        self._again.setFocus()
        announce(self, self.accessibleName())
