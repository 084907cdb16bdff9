"""What all modes share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QFrame

from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.engine.log import Setup

LayTable = Callable[[Setup, View, bool], BaseTable[View]]
"""Puts up a new table for a view, playable or not."""


class Mode(QFrame):
    """A bar above the table, or a screen in its place."""

    name: str
    """For the status bar."""
    hides_table = False

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")

    def begin(self, lay_table: LayTable) -> None:
        raise NotImplementedError

    def end(self) -> None:
        for worker in self.findChildren(Worker):
            worker.drop()
        self.hide()
        self.deleteLater()

    def bind(self, key: Qt.Key, control: QAbstractButton) -> None:
        QShortcut(QKeySequence(key), self, autoRepeat=control.autoRepeat()).activated.connect(control.click)
        control.setToolTip(f"{control.accessibleName() or control.text()} ({QKeySequence(key).toString()})")
