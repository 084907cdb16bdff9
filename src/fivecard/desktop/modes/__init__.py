"""What sets the game aside for a while: a bar above another table, or a screen in its place."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QFrame, QLayout

from fivecard.desktop.tables.table import Table
from fivecard.desktop.theme import LEAST_FONT, dress_for_felt, paint_felt
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.presentation.frame import Frame
from fivecard.presentation.position import Position
from fivecard.storage.settings import Settings

ShowTable = Callable[[Frame, Position[View]], Table]
"""Puts up a new table."""


class Mode(QFrame):
    sounded = Signal(object)
    """The cues of a frame that the mode has just shown."""

    name: str
    """For the title bar and the status bar."""
    hides_table = False
    game = ""
    """The game that it shows, if that is not the table's."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("" if self.hides_table else "banner")

    def begin(self, show_table: ShowTable) -> None:
        raise NotImplementedError

    def adopt(self, settings: Settings) -> None:
        """Called when they change."""

    def end(self) -> None:
        for worker in self.findChildren(Worker):
            worker.drop()
        self.hide()
        self.deleteLater()

    def bind(self, key: Qt.Key, control: QAbstractButton) -> QAbstractButton:
        QShortcut(QKeySequence(key), self, autoRepeat=control.autoRepeat()).activated.connect(control.click)
        control.setToolTip(f"{control.accessibleName() or control.text()} ({QKeySequence(key).toString()})")
        return control


class ScreenMode(Mode):
    """It is on the felt, and its text grows with the window."""

    hides_table = True

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings

    def fill(self, layout: QLayout) -> None:
        # The window sets its size, and not the other way about.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumSize(1, 1)
        self.setLayout(layout)

    def adopt(self, settings: Settings) -> None:
        self.settings, size = settings, max(LEAST_FONT, round(min(self.width() / 72, self.height() / 42)))
        dress_for_felt(self, settings, size)
        if layout := self.layout():
            layout.setContentsMargins(*[2 * size - 12] * 4)
            layout.setSpacing(size - 3)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.adopt(self.settings)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, self, self.settings)
