"""Rows, columns, labels and buttons, each in one line of code."""

import time
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShortcut,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

W = TypeVar("W", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | None
"""None stands for space that stretches."""


def row(*parts: Part, stretch: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, stretch)


def column(*parts: Part, stretch: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, stretch)


def choices(name: str, titles: Mapping[Any, str], chosen: object = None) -> QComboBox:
    """A list to choose from, whose `currentData` is the key of the chosen title."""
    made = named(QComboBox(), name)
    for key, title in titles.items():
        made.addItem(title, key)
    made.setCurrentIndex(max(made.findData(chosen), 0))
    return made


def tight(box: Box, spacing: int) -> Box:
    """With no margins."""
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    return box


def page(layout: QLayout, name: str = "") -> QFrame:
    """`name` is for the style sheet."""
    made = QFrame()
    made.setObjectName(name)
    made.setLayout(layout)
    return made


def scrolling(name: str, layout: QLayout) -> QScrollArea:
    made = named(QScrollArea(widgetResizable=True), name)
    made.setFrameShape(QScrollArea.Shape.NoFrame)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setWidget(page(layout))
    return made


def _filled(box: Box, parts: tuple[Part, ...], stretch: Part) -> Box:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is stretch))
        else:
            box.addWidget(part, int(part is stretch))
    return box


def label(text: str = "", tone: str = "", *, wrap: bool = True, centred: bool = False) -> QLabel:
    """A label whose tone is plain, "headline", "title", "large", "heading", "soft", "gold", "good" or "bad".

    Its text is never read as markup.
    """
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("tone", tone)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def write(target: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    target.setText(text)
    target.setVisible(bool(text))


def named(widget: W, name: str) -> W:
    """For a screen reader."""
    widget.setAccessibleName(name)
    return widget


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        # Setting a sheet applies them all again. `style()` would first build Qt's 600 style constants.
        widget.setStyleSheet(widget.styleSheet() or "* {}")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something. It hears nothing from a window that is not yet shown."""
    if widget.window().isVisible():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget.window(), text))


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
