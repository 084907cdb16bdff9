"""The end of a solitaire."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import headline, label


class ResultDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        result: str,
        reason: str,
        details: Sequence[QWidget],
        ask: Callable[[str], None],
        *,
        reviewed: bool,
    ) -> None:
        super().__init__(parent, result)
        self.setAccessibleDescription(reason)
        again = self.leaver("New deal", lambda: ask("new"), leading=True)
        review = [self.leaver("Review", lambda: ask("review"))] if reviewed else []
        layout = column(headline(result), label(reason), *details, row(None, self.closer(), *review, again))
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.size_in_lines(28, 0)
        again.setFocus()
