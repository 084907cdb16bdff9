"""The panels that ask the player in Heads-Up: for a wager, and to go on after a showdown."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QLineEdit, QSlider, QWidget

from fivecard.desktop.tables.match import MatchTable
from fivecard.desktop.widgets import (
    MOVE_KEYS,
    MoveButton,
    announce,
    button,
    column,
    label,
    named,
    restyle,
    row,
    tight,
    write,
)
from fivecard.desktop.widgets.cards import Strip
from fivecard.presentation import labels
from fivecard.presentation.frame import Hint, Prompt, Typed

_CARD_LINES, _PRESETS = 2.1, 4


class _Field(QLineEdit):
    def __init__(self, nudge: Callable[[int], None]) -> None:
        super().__init__(placeholderText=labels.AMOUNT, maxLength=40)
        self.setAccessibleName("Amount to add")
        self._nudge = nudge

    def event(self, event: QEvent) -> bool:
        # The field nearly always has the focus, so it leaves the game these shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() == Qt.Key.Key_D
            standard = QKeySequence.StandardKey
            if chord or event.matches(standard.Undo) or event.matches(standard.Redo):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._nudge(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class AmountBox(QWidget):
    """The amount field, the slider, the presets and the buttons."""

    def __init__(self, table: MatchTable) -> None:
        super().__init__()
        self._table, self._hint = table, table.hint
        self._stops: tuple[int, ...] = ()
        self._raise = 0
        self.field = _Field(self._nudge)
        self.field.textChanged.connect(self._explain)
        self.slider = named(QSlider(Qt.Orientation.Horizontal), "Size of the bet")
        self.slider.valueChanged.connect(lambda stop: self.field.setText(str(self._stops[stop])))
        self.note = label(tone="soft")
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._presets = [button("", partial(self._preset, at)) for at in range(_PRESETS)]
        self.moves = [
            MoveButton(key, partial(self._press, at), self.field) for at, key in enumerate(MOVE_KEYS)
        ]
        entry = row(self.field, self.slider)
        entry.setStretch(0, 1)
        entry.setStretch(1, 1)
        self.setLayout(tight(column(entry, self.note, row(*self._presets), row(*self.moves)), 5))
        self.setFocusProxy(self.field)

    @property
    def _typed(self) -> Typed:
        return self._table.position.explain(self.field.text())

    def ask(self) -> None:
        frame, amounts = self._table.frame, self._table.frame.amounts
        self._stops = amounts.stops if amounts else ()
        self.slider.blockSignals(True)
        self.slider.setRange(0, max(len(self._stops) - 1, 0))
        self.slider.blockSignals(False)
        for control in (self.slider, *self._presets):
            control.setVisible(bool(amounts))
        # A lesson fixes the size of its bet, so there is nothing to type.
        for control in (self.field, self.note):
            control.setVisible(bool(amounts) or frame.buttons[2].move is None)
        self._raise = int(frame.buttons[2].move or 0)
        for control, preset in zip(self._presets, amounts.presets if amounts else (), strict=False):
            control.setText(preset.label)
        for control, offered in zip(self.moves, frame.buttons, strict=True):
            control.setText(offered.label)
            control.setEnabled(offered.move is not None)
        self._hint = None
        self.field.clear()
        self._explain()

    def follow(self, hint: Hint | None) -> None:
        """A new hint fills in its amount, which typing then replaces."""
        if hint and hint is not self._hint:
            self._hint = hint
            self.field.setText(str(hint.amount))
            self.field.selectAll()
            self._explain()

    def submit(self) -> None:
        if (move := self._typed.move) is not None:
            self._table.moved.emit(move)
            return
        restyle(self.note, "tone", "bad")
        announce(self, self.note.text())
        self.field.selectAll()

    def resizeEvent(self, event: QEvent) -> None:
        # Room for the longest explanation, so that no button moves while the user types.
        self.note.setMinimumHeight(3 * self.note.fontMetrics().height())

    def _press(self, place: int) -> None:
        self._table.moved.emit(self._raise if place == 2 else self._table.frame.buttons[place].move)

    def _explain(self) -> None:
        """Say what Enter would do, or why it would be refused."""
        frame, typed, hint = self._table.frame, self._typed, self._hint
        self.note.setText(typed.note)
        restyle(self.note, "tone", "bad" if typed.refused else "soft")
        for place, control in enumerate(self.moves):
            restyle(control, "leading", typed.button == place)
            restyle(control, "advised", bool(hint and hint.button == place and hint.move == typed.move))
        if frame.amounts:
            self._raise = int((typed.move if typed.button == 2 else frame.buttons[2].move) or 0)
            self.moves[2].setText(frame.amounts.label.format(f"{min(self._raise, self._stops[-1]):,}"))
            self.moves[2].setEnabled(not typed.refused)
            self.slider.blockSignals(True)
            self.slider.setValue(bisect_left(self._stops, self._raise))
            self.slider.blockSignals(False)

    def _nudge(self, step: int) -> None:
        offered = (int(each.move) for each in self._table.frame.buttons if each.move is not None)
        amounts, now = sorted({*offered, *self._stops}), self._typed.move
        place = int(step > 0) if now is None else bisect_left(amounts, int(now)) + step
        self.field.setText(str(amounts[max(0, min(place, len(amounts) - 1))]))

    def _preset(self, place: int) -> None:
        if amounts := self._table.frame.amounts:
            self.field.setText(str(amounts.presets[place].move))
            self.field.setFocus()


class PromptPanel(QFrame):
    amount: AmountBox | None = None

    def __init__(self, table: MatchTable) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._table = table
        self._title, self._heading, self._facts = label(tone="gold"), label(tone="title"), label()
        self._column = column(tight(column(self._title, self._heading), 0))
        self.setLayout(self._column)

    def show_prompt(self, prompt: Prompt, fresh: bool) -> None:
        """`fresh` is false if it is the same question as before, so that what was typed should stay."""
        self.setAccessibleName(prompt.title)
        self._title.setText(prompt.title)
        self._heading.setText(prompt.heading)


class WagerPanel(PromptPanel):
    amount: AmountBox

    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        self._hand, self.amount = Strip("Your hand", _CARD_LINES), AmountBox(table)
        self._column.addLayout(row(self._hand, self._facts, stretch=self._facts))
        self._column.addWidget(self.amount)
        self.setFocusProxy(self.amount)

    def show_prompt(self, prompt: Prompt, fresh: bool) -> None:
        super().show_prompt(prompt, fresh)
        self._hand.hold_side(self._table.board.near, self._table.settings)
        self._facts.setText("\n".join(prompt.facts))
        if fresh:
            self.amount.ask()
        self.amount.follow(self._table.hint)


class ShowdownPanel(PromptPanel):
    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        self._far, self._near = (
            (label(tone="soft"), Strip(side.name, _CARD_LINES))
            for side in (table.board.far, table.board.near)
        )
        self._next = MoveButton("Enter", table.went_on.emit)
        self._next.setProperty("leading", True)
        hands = (row(strip, name, stretch=name) for name, strip in (self._far, self._near))
        self._column.addLayout(column(self._facts, *hands, self._next))
        self.setFocusProxy(self._next)

    def show_prompt(self, prompt: Prompt, fresh: bool) -> None:
        super().show_prompt(prompt, fresh)
        table = self._table
        self._facts.setText(" ".join(prompt.facts))
        self._next.setText(table.frame.next_round)
        for (name, strip), words, side in (
            (self._far, prompt.far, table.board.far),
            (self._near, prompt.near, table.board.near),
        ):
            write(name, words)
            strip.hold_side(side, table.settings).setVisible(bool(words))
