"""Lending the table to a past game: to step through it, or to try a decision again.

A visit has no dealer, so it cannot touch the game in progress or the statistics.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QSlider

from fivecard.desktop.art import toolbar_icon
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import row
from fivecard.desktop.widgets.text import announce, label
from fivecard.desktop.workers import Worker
from fivecard.engine.log import GameLog, Setup
from fivecard.engine.replay import Replay
from fivecard.engine.rules import Move
from fivecard.session.review import Decision, Review, judge


class Visit(QFrame):
    """The bar above the table while it is lent."""

    playable = False
    table: BaseTable[Any]

    def __init__(self, setup: Setup, view: object) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setup, self.first_view = setup, view

    def arrive(self, table: BaseTable[Any]) -> None:
        self.table = table

    def depart(self) -> None:
        self.hide()
        self.deleteLater()

    def bind(self, key: Qt.Key, action: Callable[[], object]) -> None:
        QShortcut(QKeySequence(key), self).activated.connect(action)


class ReplayVisit(Visit):
    def __init__(self, log: GameLog, leave: Callable[[], None]) -> None:
        self._replay = replay = Replay(log)
        super().__init__(log.setup, replay.view)
        self._steps = {}
        for icon, name, key, step in (
            ("first", "To the start", Qt.Key.Key_Home, partial(replay.seek, 0)),
            ("previous", "Step back", Qt.Key.Key_Left, replay.back),
            ("next", "Step forward", Qt.Key.Key_Right, replay.forward),
            ("last", "To the end", Qt.Key.Key_End, replay.to_end),
        ):
            self._steps[icon] = stepper = button("", partial(self._take, step), repeats=True)
            stepper.setIcon(toolbar_icon(icon, QColor(scheme().text)))
            stepper.setAccessibleName(name)
            stepper.setToolTip(f"{name} ({QKeySequence(key).toString()})")
            self.bind(key, stepper.click)
        self.slider, self.place = QSlider(Qt.Orientation.Horizontal), label(wrap=False)
        self.slider.setAccessibleName("Place in the game")
        self.slider.setRange(0, replay.length)
        self.slider.valueChanged.connect(lambda position: self._take(partial(replay.seek, position)))
        self.bind(Qt.Key.Key_Escape, leave)
        back = button("Back to my game", leave, leading=True)
        self.setLayout(row(*self._steps.values(), self.slider, self.place, back, stretch=self.slider))
        self._show_place()

    def _take(self, step: Callable[[], None]) -> None:
        step()
        self.table.show_view(self._replay.view)
        self._show_place()

    def _show_place(self) -> None:
        replay = self._replay
        self.slider.blockSignals(True)
        self.slider.setValue(replay.position)
        self.slider.blockSignals(False)
        self.place.setText(f"Move {replay.position:,} of {replay.length:,}")
        for name, stepper in self._steps.items():
            stepper.setEnabled(not (replay.at_start if name in ("first", "previous") else replay.at_end))


class PracticeVisit(Visit):
    playable = True

    def __init__(self, setup: Setup, review: Review, at: int, leave: Callable[[int], None]) -> None:
        super().__init__(setup, review.decisions[at].view)
        self._review, self._at = review, at
        self._worker = Worker(self)
        self.verdict = label()
        self._next = button("Next mistake", self._go_on)
        answer, back = (
            button("Show the answer", self._show_answer),
            button("Back to review", lambda: leave(self._at)),
        )
        for key, control in ((Qt.Key.Key_H, answer), (Qt.Key.Key_N, self._next), (Qt.Key.Key_Escape, back)):
            self.bind(key, control.click)
            control.setToolTip(QKeySequence(key).toString())
        self.setLayout(row(self.verdict, answer, self._next, back, stretch=self.verdict))
        self.verdict.setMinimumHeight(2 * self.fontMetrics().height())

    @property
    def _decision(self) -> Decision:
        return self._review.decisions[self._at]

    def arrive(self, table: BaseTable[Any]) -> None:
        super().arrive(table)
        table.moved.connect(self._try)
        self._pose()

    def depart(self) -> None:
        self._worker.join()
        super().depart()

    def _pose(self) -> None:
        self._next.setEnabled(self._review.next_mistake(self._at) is not None)
        self.table.show_view(self._decision.view)
        self.table.show_advice(None)
        self._say(f"You chose “{self._decision.played.label}” here. Try again.")

    def _go_on(self) -> None:
        self._worker.drop()
        self._at = self._review.next_mistake(self._at) or self._at
        self._pose()

    def _try(self, move: Move) -> None:
        decision = self._decision
        self._worker.start(
            partial(judge, self.setup.game, decision.position, decision.view, move), self._mark
        )

    def _mark(self, attempt: Decision) -> None:
        if attempt.mistaken:
            self._say(f"“{attempt.played.label}” loses {attempt.loss_in_words}. Try another play.")
        else:
            self.table.show_advice(attempt.advice)
            self._say(f"Yes: “{attempt.played.label}” is {attempt.grade}.")

    def _show_answer(self) -> None:
        self.table.show_advice(self._decision.advice)
        self._say(f"The best play is “{self._decision.advice.best.label}”.")

    def _say(self, text: str) -> None:
        self.verdict.setText(text)
        announce(self, text)
