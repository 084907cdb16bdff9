"""A hand as a row of small cards, for pop-ups and dialogs."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from fivecard.cards import Card
from fivecard.desktop.art import CARD_RATIO, CORNER, card_face
from fivecard.desktop.art.palette import GILT
from fivecard.ranking import Hand
from fivecard.storage.settings import Settings

# As shares of a card's width.
_PITCH, _RING = 1.14, 0.06


def spoken(hand: Hand) -> str:
    return ", ".join(card.describe() for card in hand)


class Strip(QLabel):
    """Its cards are `lines` lines of text wide, so they grow with the font."""

    def __init__(self, owner: str, lines: float = 2.8) -> None:
        super().__init__()
        self._owner, self._lines = owner, lines
        self._cards: tuple[Card, ...] = ()
        self._marked: Collection[Card] = ()
        self._four_colour = False
        self.setAccessibleName(owner)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def hold(self, hand: Hand, settings: Settings, marked: Collection[Card] = ()) -> "Strip":
        """Shows a hand, with a gold ring around the cards that decided a showdown."""
        self._marked = marked
        self._cards, self._four_colour = settings.in_order(hand), settings.four_colour
        self.setAccessibleName(f"{self._owner}: {spoken(hand)}")
        self.update()
        return self

    def sizeHint(self) -> QSize:
        width = self._card_width()
        margins = 2 * round(_RING * width) + 1
        return QSize(round(4 * _PITCH * width) + width + margins, round(CARD_RATIO * width) + margins)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._card_width()
        ring = round(_RING * width)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # The felt's gold is too pale for a light dialog.
            painter.setPen(QPen(QColor(GILT), 2 * ring))
            for place, card in enumerate(self._cards):
                rect = QRectF(ring + round(place * _PITCH * width), ring, width, round(CARD_RATIO * width))
                if card in self._marked:
                    painter.drawRoundedRect(rect, CORNER * width, CORNER * width)
                face = card_face(card, width, self.devicePixelRatioF(), self._four_colour)
                painter.drawPixmap(rect.topLeft(), face)

    def _card_width(self) -> int:
        return round(self._lines * self.fontMetrics().height())
