"""What all dialogs share, and the simplest of them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from fivecard.desktop.table_area import TableArea
from fivecard.desktop.theme import dress_for_felt
from fivecard.desktop.widgets import button, column, label, page, row, tight
from fivecard.desktop.workers import Worker
from fivecard.presentation import labels


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def worker(self) -> Worker:
        """One whose work is dropped when the dialog closes."""
        made = Worker(self)
        self.finished.connect(made.drop)
        return made

    def open(self) -> None:
        super().open()
        # Not every window manager hands the keyboard over, and back, by itself.
        self.activateWindow()
        if owner := self.parentWidget():
            self.finished.connect(owner.activateWindow)

    def closer(self, text: str = labels.CLOSE) -> QPushButton:
        return button(text, self.reject)

    def leaver(self, text: str, action: Callable[[], object], *, leading: bool = False) -> QPushButton:
        """A button that closes the dialog and then acts."""
        return button(text, lambda: self.leave(action), leading=leading)

    def leave(self, action: Callable[[], object]) -> None:
        self.accept()
        action()

    def size_in_lines(self, across: float, down: float) -> None:
        """A size that follows the font, as far as the screen allows."""
        line = self.fontMetrics().height()
        room = self.screen().availableSize() - QSize(20, 60)
        self.resize(QSize(round(across * line), round(down * line)).boundedTo(room))


class Message(Dialog):
    """A few words and a button or two, as a panel on the table."""

    def __init__(self, area: TableArea, title: str, words: str) -> None:
        super().__init__(area, title)
        self._area, self._buttons = area, row()
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.setAccessibleDescription(words)
        dress_for_felt(self, area.room.settings.current, max(14, area.height() // 44))
        text = label(words)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = column(label(title, "gold"), text, self._buttons)
        layout.setSpacing(10)
        self.setLayout(tight(column(page(layout, "panel")), 0))

    def ask(self, *buttons: QPushButton, default: int = 0) -> None:
        """Enter presses the `default` button."""
        for each in buttons:
            self._buttons.addWidget(each)
        self.ensurePolished()
        self.size_in_lines(26, 0)
        self.resize(self.width(), self.heightForWidth(self.width()))
        self.move(self._area.mapToGlobal(self._area.rect().center()) - self.rect().center())
        buttons[default].setFocus()
        self.open()


def tell(area: TableArea, title: str, words: str) -> None:
    message = Message(area, title, words)
    message.ask(message.closer())


def confirm(area: TableArea, title: str, question: str, verb: str, action: Callable[[], object]) -> None:
    """Enter and Esc both decline."""
    message = Message(area, title, question)
    message.ask(message.closer(labels.CANCEL), message.leaver(verb, action))


def check_first(area: TableArea, warning: str, verb: str, action: Callable[[], object]) -> None:
    """Before help. Enter goes ahead, and Esc does not."""
    message = Message(area, "Take Help?", warning)
    message.ask(message.closer(labels.CANCEL), message.leaver(verb, action, leading=True), default=1)
