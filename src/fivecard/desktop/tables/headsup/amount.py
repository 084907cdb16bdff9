"""Choosing a wager: the amount field, the slider, the presets and the buttons."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from fivecard.desktop.widgets.buttons import ENTER, button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label, restyle
from fivecard.errors import IllegalMoveError
from fivecard.games.headsup.betting import Spot, legal_amounts, pot_sized
from fivecard.games.headsup.commentary import wager_label
from fivecard.games.headsup.parsing import read_wager

_SLIDER_STOPS = 300
_PRESETS = {"Half pot": 0.5, "Pot": 1.0, "All-in": None}


def _stops(spot: Spot) -> list[int]:
    """Every raise, or with deep stacks a scale that is finest among the small ones."""
    span = spot.max_wager - spot.to_call
    steps = range(1, span + 1)
    if span <= _SLIDER_STOPS:
        return [spot.to_call + step for step in steps]
    return sorted({spot.to_call + round(span ** (stop / _SLIDER_STOPS)) for stop in range(_SLIDER_STOPS + 1)})


class _Field(QLineEdit):
    def __init__(self, submit: Callable[[], None], nudge: Callable[[int], None]) -> None:
        super().__init__()
        self._submit, self._nudge = submit, nudge
        self.setObjectName("amount")
        self.setAccessibleName("Amount to add")
        self.setPlaceholderText("Amount")
        self.setMaxLength(40)

    def event(self, event: QEvent) -> bool:
        # The field nearly always has the focus, so it leaves the game its shortcuts, except inside a word.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() == Qt.Key.Key_D
            rewinds = event.matches(QKeySequence.StandardKey.Undo) or event.matches(
                QKeySequence.StandardKey.Redo
            )
            if chord or rewinds or (event.text().isalpha() and not any(map(str.isalpha, self.text()))):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                self._submit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._nudge(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class AmountBox(QWidget):
    def __init__(self, wager: Callable[[int], None]) -> None:
        super().__init__()
        self._wager = wager
        self._spot = Spot(1, 1, 1)
        self._stops: list[int] = []
        self._raise = 0
        self.field = _Field(self._submit, self._nudge)
        self.field.textChanged.connect(self._explain)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Size of the bet")
        self.slider.valueChanged.connect(lambda stop: self.field.setText(str(self._stops[stop])))
        self.note = label(tone="soft")
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._presets = [button(name, partial(self._preset, share)) for name, share in _PRESETS.items()]
        self._give_up = button("", lambda: wager(0))
        self._call = button("", lambda: wager(self._spot.to_call))
        self._bet = button("", lambda: wager(self._raise))
        entry = row(self.field, self.slider)
        entry.setStretch(0, 2)
        entry.setStretch(1, 3)
        layout = column(entry, self.note, row(*self._presets), row(self._give_up, self._call, self._bet))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.field)

    def ask(self, spot: Spot) -> None:
        self._spot, self._stops = spot, _stops(spot)
        self.slider.blockSignals(True)
        self.slider.setRange(0, max(len(self._stops) - 1, 0))
        self.slider.blockSignals(False)
        for control in (self.slider, self._bet, *self._presets):
            control.setVisible(bool(self._stops))
        self._give_up.setText(wager_label(spot, 0))
        self._call.setText(wager_label(spot, spot.to_call))
        self._call.setVisible(bool(spot.to_call))
        self.field.clear()
        self._explain()

    def resizeEvent(self, event: QEvent) -> None:
        # Room for the longest explanation, so that no button moves while the user types.
        self.note.setMinimumHeight(3 * self.note.fontMetrics().height())

    def _explain(self) -> None:
        """Say what Enter would do, or why it would be refused."""
        spot, text, chips = self._spot, self.field.text().strip(), None
        note, refused = legal_amounts(spot), False
        try:
            if text:
                chips = read_wager(text, spot)
                note = f"Press Enter to {wager_label(spot, chips).lower()}."
                if chips > spot.max_wager:
                    note += f" The other {chips - spot.max_wager:,} cannot be matched, so it stays with you."
        except IllegalMoveError as error:
            note, refused = str(error), True
        self.note.setText(note)
        restyle(self.note, "tone", "bad" if refused else "soft")
        raises = chips is not None and min(chips, spot.max_wager) > spot.to_call
        self._raise = chips if chips and raises else pot_sized(spot, 0.5)
        self._bet.setText(wager_label(spot, self._raise))
        self._bet.setEnabled(not refused)
        restyle(self._give_up, "leading", chips == 0)
        restyle(self._call, "leading", bool(chips) and not raises)
        restyle(self._bet, "leading", raises)
        self.slider.blockSignals(True)
        self.slider.setValue(bisect_left(self._stops, self._raise))
        self.slider.blockSignals(False)

    def _submit(self) -> None:
        try:
            self._wager(read_wager(self.field.text(), self._spot))
        except IllegalMoveError:
            restyle(self.note, "tone", "bad")
            announce(self, self.note.text())
            self.field.selectAll()

    def _nudge(self, step: int) -> None:
        amounts = sorted({0, self._spot.to_call, *self._stops})
        try:
            place = bisect_left(amounts, read_wager(self.field.text(), self._spot)) + step
        except IllegalMoveError:
            place = int(step > 0)
        self.field.setText(str(amounts[max(0, min(place, len(amounts) - 1))]))

    def _preset(self, share: float | None) -> None:
        self.field.setText(str(self._spot.max_wager if share is None else pot_sized(self._spot, share)))
        self.field.setFocus()
