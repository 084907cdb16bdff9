"""Setting up a new game: its options, or its deal number."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from fivecard.cards.shuffle import read_deal_number
from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.buttons import ENTER, button
from fivecard.desktop.widgets.ladder import Ladder
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.engine.entry import Option
from fivecard.engine.log import Options, Setup
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.parsing import read_number
from fivecard.session.room import Room
from fivecard.session.statistics import unassisted_results


class _Field(NamedTuple):
    read: Callable[[], object]
    write: Callable[[object], None]


class _Form(Dialog):
    """It stays open, and says why, while the rules refuse what was entered."""

    def __init__(self, parent: QWidget, title: str, start: Callable[[], object]) -> None:
        super().__init__(parent, title)
        self._start = start
        self._form = QFormLayout()
        self._form.setVerticalSpacing(12)
        self.fault = label(tone="bad")

    def add_field(self, name: str, field: QWidget, about: QLabel) -> None:
        field.setAccessibleName(name)
        field.setAccessibleDescription(about.text())
        about.setFixedWidth(14 * self.fontMetrics().height())
        both = column(field, about)
        both.setSpacing(2)
        self._form.addRow(label(name, wrap=False), both)

    def finish(self, verb: str, beside: QWidget | None = None) -> None:
        buttons = row(None, self.closer("Cancel"), button(verb, self._try, leading=True))
        form = column(self._form, self.fault, None, buttons)
        layout = row(beside, form) if beside else form
        layout.setSpacing(14)
        layout.setContentsMargins(16, 16, 16, 12)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.isAutoRepeat():
            self._try()
        else:
            super().keyPressEvent(event)

    def _try(self) -> None:
        try:
            self._start()
        except FivecardError as error:
            self.fault.setText(str(error))
            announce(self, str(error))
        else:
            self.accept()


class NumberedDealDialog(_Form):
    def __init__(self, parent: QWidget, start: Callable[[int], object]) -> None:
        super().__init__(parent, "Numbered Deal", lambda: start(read_deal_number(self.number.text())))
        self.number = QLineEdit()
        about = label("A number always deals the same cards, so the game counts as assisted.", "soft")
        self.add_field("Deal number", self.number, about)
        self.finish("Deal")


class OptionsDialog(_Form):
    """Its fields, presets and opponents come from the catalogue."""

    def __init__(
        self, parent: QWidget, room: Room, setup: Setup, start: Callable[[Options, str | None], object]
    ) -> None:
        entry = entry_of(setup.game)
        heading = f"New {entry.title} {'match' if setup.opponent else 'deal'}"
        super().__init__(
            parent, heading, lambda: start(self._options(), self.ladder.chosen.name if self.ladder else None)
        )
        self._room, self._game = room, setup.game
        self.ladder: Ladder | None = None
        self._fields: dict[str, _Field] = {}
        self._presets = {QRadioButton(name): options for name, options in entry.presets.items()}
        for radio, options in self._presets.items():
            # The fields may match no preset.
            radio.setAutoExclusive(False)
            radio.clicked.connect(partial(self._fill, options))
            self._form.addRow(row(radio, None))
        self._fields = {option.name: self._add(option) for option in entry.options}
        self._fill(entry.complete(setup.options))
        if entry.opponents and setup.opponent:
            custom = [name for name, game in room.custom_bots.items() if game == setup.game]
            names = dict.fromkeys(
                [*(profile.name for profile in entry.opponents.ladder), *custom, setup.opponent]
            )
            records = {
                entry.opponents.profile(name): unassisted_results(room.totals, setup.game, name)
                for name in names
            }
            self.ladder = Ladder(records, setup.opponent)
            self._forget = button("Make it forget you", self._forget_user)
            self._form.addRow(self._forget)
            self.ladder.currentRowChanged.connect(self._offer_to_forget)
            self.ladder.itemDoubleClicked.connect(self._try)
        self.finish("Start", self.ladder)
        if self.ladder:
            self._offer_to_forget()
            self.ladder.setFocus()

    def _options(self) -> Options:
        return {name: field.read() for name, field in self._fields.items()}

    def _fill(self, options: Options) -> None:
        for name, value in options.items():
            self._fields[name].write(value)
        self._mark_preset()

    def _mark_preset(self) -> None:
        for radio, options in self._presets.items():
            radio.setChecked(options.items() <= self._options().items())

    def _add(self, option: Option) -> _Field:
        about = label(option.help + ".", "soft")
        if isinstance(option.default, bool):
            switch = QCheckBox()
            self.add_field(option.label, switch, about)
            return _Field(switch.isChecked, lambda value: switch.setChecked(bool(value)))
        if words := option.words:
            choice = QComboBox()
            choice.addItems([word.capitalize() for word in words])
            self.add_field(option.label, choice, about)
            return _Field(
                lambda: words[choice.currentIndex()],
                lambda word: choice.setCurrentText(str(word).capitalize()),
            )
        # Not a spin box, which would quietly turn a refused number into another.
        line = QLineEdit()
        line.textEdited.connect(self._mark_preset)
        self.add_field(option.label, line, about)
        return _Field(
            lambda: line.text() if (number := read_number(line.text())) is None else number,
            lambda value: line.setText(str(value if isinstance(value, int) else option.default)),
        )

    def _offer_to_forget(self) -> None:
        assert self.ladder
        profile = self.ladder.chosen
        remembers = bool(self._room.memories.of(self._game, profile.name))
        self._forget.setText("Make it forget you" if remembers else "It knows nothing of you")
        self._forget.setEnabled(remembers)
        self._forget.setVisible(profile.learns)

    def _forget_user(self) -> None:
        assert self.ladder
        self._room.memories.forget(self._game, self.ladder.chosen.name)
        self._offer_to_forget()
        self.ladder.setFocus()
