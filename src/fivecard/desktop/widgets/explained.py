"""A label in which poker's words explain themselves, on a hover or a click."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLabel, QToolTip

from fivecard.presentation.glossary import Term, look_up, split_at_terms


def with_terms(text: str) -> str:
    """Plain text as markup for `Explained.set_markup`, with a link on each of poker's words."""
    pieces = (
        f'<a href="{term.word}">{escape(piece)}</a>' if term else escape(piece)
        for piece, term in split_at_terms(text)
    )
    return "".join(pieces).replace("\n", "<br>")


def meanings_in(text: str) -> str:
    """A tool tip that explains each of poker's words in the text, for where they cannot be links."""
    return "".join(f"<p>{_meaning(term)}</p>" for _, term in split_at_terms(text) if term)


def _meaning(term: Term) -> str:
    return f"<b>{term.word}</b><br>{escape(term.meaning)}"


class Explained(QLabel):
    """It takes and gives plain text, and has the tones of `label`."""

    def __init__(self, text: str = "", tone: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._plain = self._markup = ""
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setProperty("tone", tone)
        self.linkHovered.connect(self._explain)
        self.linkActivated.connect(self._explain)
        self.setText(text)

    def text(self) -> str:
        return self._plain or self._markup

    def setText(self, text: str) -> None:
        self.set_markup(with_terms(text))
        self._plain = text

    def set_markup(self, markup: str) -> None:
        self._plain, self._markup = "", markup
        self._show()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._show()

    def _show(self) -> None:
        # Qt's links are blue unless told otherwise, whatever colour the text has.
        link = f"a {{ color: {self.palette().color(self.foregroundRole()).name()}; }}"
        super().setText(self._markup and f"<style>{link}</style>{self._markup}")

    def _explain(self, word: str) -> None:
        if word:
            QToolTip.showText(QCursor.pos(), _meaning(look_up(word)), self)
        else:
            QToolTip.hideText()
