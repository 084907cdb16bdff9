"""Choosing a file to open, or to save in."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from fivecard.desktop.dialogs.base import confirm
from fivecard.storage.saves import SUFFIX, with_suffix
from fivecard.storage.settings import Settings
from fivecard.text import printable

Chosen = Callable[[Path], None]


def choose_file_to_open(parent: QWidget, settings: Settings, chosen: Chosen) -> None:
    dialog = _file_dialog(parent, "Open a Game", settings, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_file_to_save(parent: QWidget, settings: Settings, name: str, chosen: Chosen) -> None:
    def check(picked: Path) -> None:
        path = with_suffix(picked)
        if os.path.lexists(path):
            question = printable(f"{path.name} already exists. Do you want to replace it?")
            confirm(parent, "Replace the File?", question, "Replace", lambda: chosen(path))
        else:
            chosen(path)

    dialog = _file_dialog(parent, "Save the Game As", settings, check)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # A dialog checks the name as it was typed, which may not be the name that is written. So we ask.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.selectFile(name + SUFFIX)
    dialog.open()


def _file_dialog(parent: QWidget, title: str, settings: Settings, chosen: Chosen) -> QFileDialog:
    folder = str(Path(settings.recent_files[0]).parent) if settings.recent_files else ""
    dialog = QFileDialog(parent, title, folder, f"fivecard games (*{SUFFIX});;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog
