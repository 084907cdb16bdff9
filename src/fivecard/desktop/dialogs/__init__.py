"""What all dialogs share, and the simplest of them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from fivecard.desktop.theme import dress_for_felt
from fivecard.desktop.widgets import button, column, label, page, row, tight
from fivecard.desktop.workers import Worker
from fivecard.storage.settings import Settings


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

    def closer(self, text: str = "Close") -> QPushButton:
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


def tell(parent: QWidget, title: str, message: str) -> None:
    dialog = Dialog(parent, title)
    _show_message(dialog, message, dialog.closer())


def confirm(parent: QWidget, title: str, question: str, verb: str, action: Callable[[], object]) -> None:
    """Enter and Esc both decline."""
    dialog = Dialog(parent, title)
    _show_message(dialog, question, dialog.closer("Cancel"), dialog.leaver(verb, action))


def check_first(
    table: QWidget, settings: Settings, warning: str, verb: str, action: Callable[[], object]
) -> None:
    """A light question, as a panel on the table. Enter goes ahead, and Esc does not."""
    dialog = Dialog(table, verb)
    dialog.setWindowFlag(Qt.WindowType.FramelessWindowHint)
    dress_for_felt(dialog, settings, max(14, table.height() // 44))
    yes = dialog.leaver(f"{verb} (Enter)", action, leading=True)
    dialog.setLayout(
        tight(column(page(column(label(warning), row(dialog.closer("Cancel"), yes)), "panel")), 0)
    )
    dialog.setAccessibleDescription(warning)
    dialog.ensurePolished()
    dialog.size_in_lines(24, 0)
    dialog.resize(dialog.width(), dialog.heightForWidth(dialog.width()))
    dialog.move(table.mapToGlobal(table.rect().center()) - dialog.rect().center())
    yes.setFocus()
    dialog.open()


def _show_message(dialog: Dialog, message: str, *buttons: QPushButton) -> None:
    text = label(message)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog.setLayout(column(text, row(None, *buttons)))
    dialog.setAccessibleDescription(message)
    dialog.size_in_lines(30, 0)
    buttons[0].setFocus()
    dialog.open()
