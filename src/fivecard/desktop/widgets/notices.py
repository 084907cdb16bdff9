"""Warnings above the table. They stay until they are dismissed, and never stop play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import row
from fivecard.desktop.widgets.text import announce, label

_KEPT = 3


class Notices(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.messages: list[str] = []
        self._text = label()
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long path cannot wrap, and must not widen the window.
        self._text.setMinimumWidth(1)
        self.setLayout(row(self._text, button("Dismiss", self._dismiss), stretch=self._text))
        self.hide()

    def add(self, message: str) -> None:
        if message not in self.messages:
            self.messages = [*self.messages, message][-_KEPT:]
            self._text.setText("\n".join(self.messages))
            self.show()
            announce(self, message)

    def _dismiss(self) -> None:
        self.messages = []
        self.hide()
