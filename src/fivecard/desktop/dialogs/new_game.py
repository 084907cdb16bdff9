"""Setting up a new game: its options, or its deal number."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QLayout, QLineEdit, QWidget

from fivecard.cards.shuffle import read_deal_number
from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.buttons import ENTER, button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.engine.entry import Option
from fivecard.engine.log import Options, Setup
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.parsing import read_number
from fivecard.session.room import Room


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
        both = column(field, about)
        both.setSpacing(2)
        self._form.addRow(label(name, wrap=False), both)
        if isinstance(field, QLineEdit):
            field.selectAll()

    def finish(self, verb: str) -> None:
        buttons = row(None, self.closer("Cancel"), button(verb, self._try, leading=True))
        layout = column(self._form, self.fault, buttons)
        layout.setContentsMargins(16, 16, 16, 12)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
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
        about = label(
            "A number always deals the same cards, so the game counts as assisted.", "soft", wrap=False
        )
        self.add_field("Deal number", self.number, about)
        self.finish("Deal")


class OptionsDialog(_Form):
    """Its fields come from the catalogue."""

    def __init__(
        self,
        parent: QWidget,
        room: Room,
        setup: Setup,
        start: Callable[[Options, str | None], object],
    ) -> None:
        entry = entry_of(setup.game)
        heading = f"New {entry.title} {'match' if setup.opponent else 'deal'}"
        super().__init__(parent, heading, lambda: start(self._options(), self._opponent()))
        self._readers = {
            option.name: self._add(option, setup.options[option.name]) for option in entry.options
        }
        self._opponent: Callable[[], str | None] = lambda: setup.opponent
        self.finish("Start")

    def _options(self) -> Options:
        return {name: read() for name, read in self._readers.items()}

    def _add(self, option: Option, value: Any) -> Callable[[], object]:
        """Add a field, and give what reads it."""
        about = label(option.help + ".", "soft", wrap=False)
        if isinstance(option.default, bool):
            switch = QCheckBox()
            switch.setChecked(value)
            self.add_field(option.label, switch, about)
            return switch.isChecked
        if option.words:
            choice = QComboBox()
            choice.addItems([word.capitalize() for word in option.words])
            choice.setCurrentIndex(option.words.index(value))
            self.add_field(option.label, choice, about)
            return lambda: option.words[choice.currentIndex()]
        # Not a spin box, which would quietly turn a refused number into another.
        line = QLineEdit(str(value if isinstance(value, int) else option.default))
        self.add_field(option.label, line, about)
        return lambda: line.text() if (number := read_number(line.text())) is None else number
