"""Buttons that a double click or a held key presses only once."""

import time
from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton, QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MOVE_KEYS = {"F6": "Fold", "F7": "Check or call", "F8": "Bet or raise"}
"""Not letters, which are for typing words."""
_REACTION_SECONDS = 0.5
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class OncePerPress(QObject):
    """Swallows the second half of a double click, even when the first half has put a new button there.

    It also lets Enter press the button that has the focus, in any window.
    """

    _last: ClassVar[tuple[int, QPointF] | None] = None
    deaf_until: ClassVar[float] = 0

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
            if (
                kind == QEvent.Type.MouseButtonDblClick
                or self._echoes(event)
                or time.monotonic() < self.deaf_until
            ):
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


def ignore_clicks_briefly() -> None:
    """For when the buttons change by themselves, under a click that was on its way to the old ones."""
    OncePerPress.deaf_until = time.monotonic() + _REACTION_SECONDS


def bind_key(widget: QWidget, key: str, action: Callable[[], object]) -> None:
    """The key works anywhere in the widget's window while the widget shows. It does not repeat."""
    QShortcut(QKeySequence(key), widget, autoRepeat=False).activated.connect(action)


class MoveButton(QPushButton):
    """It shows its key. A click passes the focus to `home`, so that a later Enter cannot press it."""

    def __init__(self, key: str, action: Callable[[], object], home: QWidget | None = None) -> None:
        super().__init__()
        self.key, self._home = key, home
        self.setAutoDefault(False)
        self.setProperty("keyed", True)
        self.setAccessibleDescription(f"Key: {key}")
        self.clicked.connect(lambda: action())
        OncePerPress(self)

    def press(self) -> None:
        if self.isVisible():
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._home and event.reason() == Qt.FocusReason.MouseFocusReason:
            self._home.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        font, line = self.font(), self.fontMetrics().height()
        font.setPixelSize(max(9, round(0.58 * line)))
        font.setBold(False)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setOpacity(0.72)
            below = self.rect().adjusted(0, self.height() // 2 + line // 4, 0, -2)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, self.key)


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
