"""Choosing a game to play: its options, its deal number, or its file."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileInfo, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QFileIconProvider,
    QFormLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import read_number
from fivecard.desktop.dialogs import Dialog, confirm
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.widgets import ENTER, announce, button, choices, column, label, row
from fivecard.engine.entry import Option
from fivecard.engine.log import Options, Setup
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.presentation import labels
from fivecard.presentation.home import NUMBERED_DEAL
from fivecard.storage.saves import SUFFIX, with_suffix
from fivecard.text import capital, printable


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

    def finish(self, verb: str) -> None:
        buttons = row(None, self.closer(labels.CANCEL), button(verb, self._try, leading=True))
        layout = column(self._form, self.fault, None, buttons)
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


class NumberedDealDialog(_Form):
    def __init__(self, parent: QWidget, start: Callable[[int], object]) -> None:
        super().__init__(
            parent, "Numbered Deal", lambda: self.leave(partial(start, read_deal_number(self.number.text())))
        )
        self.number = QLineEdit()
        about = label(NUMBERED_DEAL, "soft")
        self.add_field(labels.DEAL_NUMBER, self.number, about)
        self.finish("Deal")


class OptionsDialog(_Form):
    """Its fields, presets and opponents come from the catalogue."""

    def __init__(
        self,
        parent: QWidget,
        setup: Setup,
        others: Sequence[str],
        start: Callable[[Options, str | None], object],
    ) -> None:
        """`others` are the names of any opponents besides the ladder's."""
        entry = entry_of(setup.game)

        def check_and_start() -> None:
            entry.rules(**self._options())
            self.leave(partial(start, self._options(), self.opponent.currentData()))

        super().__init__(
            parent, f"New {entry.title} {'match' if setup.opponent else 'deal'}", check_and_start
        )
        self.opponent = QComboBox()
        if entry.opponents and setup.opponent:
            names = (*(each.name for each in entry.opponents.ladder), *others, setup.opponent)
            titles = {name: printable(capital(entry.opponents.profile(name).title)) for name in names}
            self.opponent = choices(labels.OPPONENT, titles, setup.opponent)
            self.add_field(labels.OPPONENT, self.opponent, label("The easiest comes first.", "soft"))
        self._fields: dict[str, _Field] = {}
        self._presets = {QRadioButton(name): options for name, options in entry.presets.items()}
        for radio, options in self._presets.items():
            # The fields may match no preset.
            radio.setAutoExclusive(False)
            radio.clicked.connect(partial(self._fill, options))
            self._form.addRow(row(radio, None))
        self._fields = {option.name: self._add(option) for option in entry.options}
        self._fill(entry.complete(setup.options))
        self.finish(labels.START)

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
            choice = choices(option.label, {word: word.capitalize() for word in words})
            self.add_field(option.label, choice, about)
            return _Field(choice.currentData, lambda word: choice.setCurrentIndex(choice.findData(word)))
        # Not a spin box, which would quietly turn a refused number into another.
        line = QLineEdit()
        line.textEdited.connect(self._mark_preset)
        self.add_field(option.label, line, about)
        return _Field(
            lambda: line.text() if (number := read_number(line.text())) is None else number,
            lambda value: line.setText(str(value if isinstance(value, int) else option.default)),
        )


Chosen = Callable[[Path], None]


def choose_file_to_open(area: TableArea, chosen: Chosen) -> None:
    dialog = _file_dialog(area, "Open a Game", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_file_to_save(area: TableArea, name: str, chosen: Chosen) -> None:
    def check(picked: Path) -> None:
        path = with_suffix(picked)
        # On macOS the dialog always asks about the name as it was typed.
        if os.path.lexists(path) and not (sys.platform == "darwin" and path == picked):
            question = printable(f"{path.name} already exists. Do you want to replace it?")
            confirm(area, "Replace the File?", question, "Replace", lambda: chosen(path))
        else:
            chosen(path)

    dialog = _file_dialog(area, "Save the Game As", check)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # A dialog checks the name as it was typed, which may not be the name that is written. So we ask.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.selectFile(name + SUFFIX)
    dialog.open()


class _ByName(QFileIconProvider):
    """Qt's own provider opens a file to learn its type, and closing the record's drops SQLite's locks."""

    def icon(self, about: QFileInfo | QFileIconProvider.IconType) -> QIcon:
        if isinstance(about, QFileInfo):
            about = self.IconType.Folder if about.isDir() else self.IconType.File
        return super().icon(about)

    def type(self, about: QFileInfo) -> str:
        return "Folder" if about.isDir() else about.suffix()


_BY_NAME = _ByName()


def _file_dialog(area: TableArea, title: str, chosen: Chosen) -> QFileDialog:
    dialog, recent = QFileDialog(area, title), area.room.settings.current.recent_files
    # GTK's dialog opens the files that it lists too, and also runs within this process.
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog, sys.platform not in ("win32", "darwin"))
    dialog.setIconProvider(_BY_NAME)
    dialog.setNameFilters([f"fivecard games (*{SUFFIX})", "All files (*)"])
    if recent:
        dialog.setDirectory(str(Path(recent[0]).parent))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog
