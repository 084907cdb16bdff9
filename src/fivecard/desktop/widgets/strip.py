"""A hand as a row of small cards, for pop-ups and dialogs."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from fivecard.cards import Card
from fivecard.desktop.art import CARD_RATIO, card_face
from fivecard.ranking import Hand
from fivecard.storage.settings import Settings

_PITCH = 1.08


def spoken(hand: Hand) -> str:
    return ", ".join(card.describe() for card in hand)


class Strip(QLabel):
    """Its cards are `lines` lines of text wide, so they grow with the font."""

    def __init__(self, owner: str, lines: float = 2.8) -> None:
        super().__init__()
        self._owner, self._lines = owner, lines
        self._cards: tuple[Card, ...] = ()
        self._four_colour = False
        self.setAccessibleName(owner)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def hold(self, hand: Hand, settings: Settings) -> "Strip":
        self._cards, self._four_colour = settings.in_order(hand), settings.four_colour
        self.setAccessibleName(f"{self._owner}: {spoken(hand)}")
        self.update()
        return self

    def sizeHint(self) -> QSize:
        width = self._card_width()
        return QSize(round(4 * _PITCH * width) + width + 1, round(CARD_RATIO * width) + 1)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._card_width()
        with QPainter(self) as painter:
            for place, card in enumerate(self._cards):
                face = card_face(card, width, self.devicePixelRatioF(), self._four_colour)
                painter.drawPixmap(round(place * _PITCH * width), 0, face)

    def _card_width(self) -> int:
        return round(self._lines * self.fontMetrics().height())
