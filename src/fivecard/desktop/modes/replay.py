"""Stepping through a past game on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSlider

from fivecard.desktop.art import toolbar_icon
from fivecard.desktop.modes.base import LayTable, Mode
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import row
from fivecard.desktop.widgets.text import label
from fivecard.engine.events import View
from fivecard.engine.replay import Replay


class ReplayMode(Mode):
    name = "A past game"

    def __init__(self, replay: Replay[View], leave: Callable[[], None]) -> None:
        super().__init__()
        self._replay = replay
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
            stepper.setAutoRepeat(True)
            self.bind(key, stepper)
        self.slider, self.place = QSlider(Qt.Orientation.Horizontal), label(wrap=False)
        self.slider.setAccessibleName("Place in the game")
        self.slider.setRange(0, replay.length)
        self.slider.valueChanged.connect(lambda position: self._take(partial(replay.seek, position)))
        back = button("Back to my game", leave, leading=True)
        self.bind(Qt.Key.Key_Escape, back)
        self.setLayout(row(*self._steps.values(), self.slider, self.place, back, stretch=self.slider))
        self._show_place()

    def begin(self, lay_table: LayTable) -> None:
        self._table = lay_table(self._replay.setup, self._replay.view, False)
        self._table.show_view(self._replay.view)
        self._table.take_focus()

    def _take(self, step: Callable[[], None]) -> None:
        step()
        self._table.show_view(self._replay.view)
        self._show_place()

    def _show_place(self) -> None:
        replay = self._replay
        self.slider.blockSignals(True)
        self.slider.setValue(replay.position)
        self.slider.blockSignals(False)
        self.place.setText(f"Move {replay.position:,} of {replay.length:,}")
        for name, stepper in self._steps.items():
            stepper.setEnabled(not (replay.at_start if name in ("first", "previous") else replay.at_end))
