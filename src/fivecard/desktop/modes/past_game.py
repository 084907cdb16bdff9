"""A past game on the table: stepping through it, or trying a reviewed decision again."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSlider

from fivecard.desktop.art import toolbar_icon
from fivecard.desktop.modes import Mode, ShowTable
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import announce, button, label, named, row
from fivecard.desktop.workers import Worker
from fivecard.presentation import labels
from fivecard.presentation.playback import Playback
from fivecard.presentation.review import GameReview, RetryAnswer, TryAgain

_Step = Literal["first", "previous", "next", "last"]
_STEPS: dict[_Step, tuple[str, Qt.Key]] = {
    "first": (labels.TO_THE_START, Qt.Key.Key_Home),
    "previous": (labels.STEP_BACK, Qt.Key.Key_Left),
    "next": (labels.STEP_FORWARD, Qt.Key.Key_Right),
    "last": (labels.TO_THE_END, Qt.Key.Key_End),
}


class ReplayMode(Mode):
    name = "A past game"

    def __init__(
        self, playback: Playback, leave: Callable[[], None], way_back: str = "Back to my game"
    ) -> None:
        super().__init__()
        self._playback = playback
        self._steps = {step: button("", partial(self._go, step), repeats=True) for step in _STEPS}
        for step, (name, key) in _STEPS.items():
            self._steps[step].setIcon(toolbar_icon(step, QColor(scheme().text)))
            self._steps[step].setAccessibleName(name)
            self._steps[step].setAutoRepeat(True)
            self.bind(key, self._steps[step])
        self.slider = named(QSlider(Qt.Orientation.Horizontal), labels.PLACE_IN_THE_GAME)
        self.slider.setRange(0, playback.length)
        self.slider.valueChanged.connect(self._go)
        self._place = label(wrap=False)
        back = self.bind(Qt.Key.Key_Escape, button(way_back, leave, leading=True))
        self.setLayout(row(*self._steps.values(), self.slider, self._place, back, stretch=self.slider))

    def begin(self, show_table: ShowTable) -> None:
        position = self._playback.position
        self._table = show_table(position.frame(), position)
        self._show_place()

    def _go(self, step: _Step | int) -> None:
        self._table.show_frame(self._playback.go(step)[-1], self._playback.position)
        self._show_place()

    def _show_place(self) -> None:
        playback = self._playback
        self.slider.blockSignals(True)
        self.slider.setValue(playback.moves_made)
        self.slider.blockSignals(False)
        self._place.setText(playback.place)
        for step, control in self._steps.items():
            control.setEnabled(not (playback.at_start if step in ("first", "previous") else playback.at_end))


class RetryMode(Mode):
    name = labels.TRY_AGAIN

    def __init__(self, review: GameReview, at: int, leave: Callable[[int], None]) -> None:
        super().__init__()
        self._review, self.retry, self._worker = review, TryAgain(review, at), Worker(self)
        self._worker.failed.connect(lambda error: self._say(str(error)))
        self._verdict = label()
        self._verdict.setMinimumHeight(2 * self.fontMetrics().height())
        answer = button(labels.SHOW_THE_ANSWER, lambda: self._worker.start(self.retry.answer, self._mark))
        self._next, back = (
            button(labels.NEXT_MISTAKE, self._go_on),
            button("Back to review", lambda: leave(self.retry.at)),
        )
        for key, control in ((Qt.Key.Key_H, answer), (Qt.Key.Key_N, self._next), (Qt.Key.Key_Escape, back)):
            self.bind(key, control)
        self.setLayout(row(self._verdict, answer, self._next, back, stretch=self._verdict))

    def begin(self, show_table: ShowTable) -> None:
        self._show_table, position = show_table, self.retry.position
        self._next.setEnabled(self.retry.next_mistake is not None)
        self._table = show_table(position.frame(), position)
        self._table.moved.connect(
            lambda move: self._worker.start(partial(self.retry.attempt, move), self._mark)
        )
        self._say(self.retry.prompt)

    def _go_on(self) -> None:
        assert self.retry.next_mistake is not None
        self._worker.drop()
        self.retry = TryAgain(self._review, self.retry.next_mistake)
        self.begin(self._show_table)

    def _mark(self, answer: RetryAnswer) -> None:
        if answer.hint:
            self._table.show_hint(answer.hint)
        self._say(answer.words)

    def _say(self, text: str) -> None:
        self._verdict.setText(text)
        announce(self, text)
