"""Text on screen and for screen readers. None of it is ever read as markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget


def label(text: str = "", tone: str = "", *, wrap: bool = True) -> QLabel:
    """A label whose tone is plain, "heading", "soft" or "bad"."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("tone", tone)
    return made


def headline(text: str) -> QLabel:
    made = label(text, wrap=False)
    made.setStyleSheet(f"font: bold {round(1.4 * made.fontMetrics().height())}px;")
    return made


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))
