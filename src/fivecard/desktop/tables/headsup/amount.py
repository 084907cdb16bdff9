"""Choosing a wager: the amount field, the slider, the presets and the buttons."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from fivecard.desktop.widgets.buttons import MOVE_KEYS, MoveButton, button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label, restyle
from fivecard.errors import IllegalMoveError
from fivecard.games.headsup.betting import Spot, legal_amounts, pot_sized
from fivecard.games.headsup.commentary import wager_in_full, wager_label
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
    def __init__(self, nudge: Callable[[int], None]) -> None:
        super().__init__()
        self._nudge = nudge
        self.setObjectName("amount")
        self.setAccessibleName("Amount to add")
        self.setPlaceholderText("Amount")
        self.setMaxLength(40)

    def event(self, event: QEvent) -> bool:
        # The field nearly always has the focus, so it leaves the game these shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() == Qt.Key.Key_D
            if chord or any(
                map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
            ):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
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
        self.field = _Field(self._nudge)
        self.field.textChanged.connect(self._explain)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Size of the bet")
        self.slider.valueChanged.connect(lambda stop: self.field.setText(str(self._stops[stop])))
        self.note = label(tone="soft")
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._presets = [button(name, partial(self._preset, share)) for name, share in _PRESETS.items()]
        wagers = (lambda: wager(0), lambda: wager(self._spot.to_call), lambda: wager(self._raise))
        self.moves = [MoveButton(key, each, self.field) for key, each in zip(MOVE_KEYS, wagers, strict=True)]
        self._fold, self._call, self._bet = self.moves
        self._fold.setText("Fold")
        entry = row(self.field, self.slider)
        entry.setStretch(0, 1)
        entry.setStretch(1, 1)
        layout = column(entry, self.note, row(*self._presets), row(*self.moves))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.field)

    def ask(self, spot: Spot) -> None:
        self._spot, self._stops = spot, _stops(spot)
        self.slider.blockSignals(True)
        self.slider.setRange(0, max(len(self._stops) - 1, 0))
        self.slider.blockSignals(False)
        for control in (self.slider, *self._presets):
            control.setVisible(bool(self._stops))
        self._fold.setEnabled(bool(spot.to_call))
        self._call.setText(wager_label(spot, spot.to_call))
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
                note = f"Press Enter to {wager_in_full(spot, chips)}."
                if chips > spot.max_wager:
                    note += f" The other {chips - spot.max_wager:,} cannot be matched, so it stays with you."
        except IllegalMoveError as error:
            note, refused = str(error), True
        self.note.setText(note)
        restyle(self.note, "tone", "bad" if refused else "soft")
        raises = chips is not None and min(chips, spot.max_wager) > spot.to_call
        self._raise = chips if chips and raises else pot_sized(spot, 0.5)
        # It keeps its place even so, or a second click on it would land on Call.
        self._bet.setText(wager_label(spot, self._raise) if self._stops else "Raise")
        self._bet.setEnabled(bool(self._stops) and not refused)
        folds = chips == 0 and spot.to_call > 0
        restyle(self._fold, "leading", folds)
        restyle(self._call, "leading", chips is not None and not (raises or folds))
        restyle(self._bet, "leading", raises)
        self.slider.blockSignals(True)
        self.slider.setValue(bisect_left(self._stops, self._raise))
        self.slider.blockSignals(False)

    def submit(self) -> None:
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
