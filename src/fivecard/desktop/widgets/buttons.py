"""Buttons that a double click or a held key presses only once."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton, QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class OncePerPress(QObject):
    """Swallows the second half of a double click, even when the first half has put a new button there.

    It also lets Enter press the button that has the focus, in any window.
    """

    _last: ClassVar[tuple[int, QPointF] | None] = None

    def __init__(self, button: QWidget) -> None:
        super().__init__(button)
        button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if (
            kind in _PRESSES
            and isinstance(event, QMouseEvent)
            and event.button() == Qt.MouseButton.LeftButton
        ):
            if kind == QEvent.Type.MouseButtonDblClick or self._echoes(event):
                return True
            OncePerPress._last = (event.timestamp(), event.globalPosition())
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in ENTER:
            if isinstance(watched, QAbstractButton) and not event.isAutoRepeat():
                watched.click()
            return True
        return False

    def _echoes(self, press: QMouseEvent) -> bool:
        if self._last is None:
            return False
        then, place = self._last
        soon = 0 < press.timestamp() - then < QApplication.doubleClickInterval()
        return soon and (press.globalPosition() - place).manhattanLength() <= QApplication.startDragDistance()


def button(
    text: str, action: Callable[[], object], *, leading: bool = False, repeats: bool = False
) -> QPushButton:
    """A push button. The leading one is coloured, and one that repeats takes every click, however quick."""
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setProperty("leading", leading)
    made.clicked.connect(lambda: action())
    if not repeats:
        OncePerPress(made)
    return made
