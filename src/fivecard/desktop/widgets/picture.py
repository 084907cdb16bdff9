"""A game's picture on the home screen."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel

from fivecard.cards import Card
from fivecard.desktop import art
from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.storage.settings import Settings

_FAN_DEGREES = 11
_CHIPS = 186


class Picture(QLabel):
    """One or two rows of cards are fanned, and more lie in a grid. A game for chips has some."""

    def __init__(self, entry: Entry[View], settings: Settings) -> None:
        super().__init__()
        self._rows, self._chips = [row.split() for row in entry.picture], bool(entry.opponents)
        self._settings = settings
        self.setAccessibleName(f"Cards of {entry.title}")

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(QRectF(self.rect()).center())
            if len(self._rows) > 2:
                self._paint_grid(painter, side / 6)
                return
            *behind, front = self._rows
            for cards in behind:
                self._paint_fan(painter, cards, 0.26 * side, -0.28 * side)
            self._paint_fan(painter, front, 0.35 * side, (0.12 if behind else -0.1) * side)
            if self._chips:
                chips = art.chip_stacks(_CHIPS, round(0.42 * side), self.devicePixelRatioF())
                painter.drawPixmap(QPointF(-0.21 * side, 0.2 * side), chips)

    def _paint_grid(self, painter: QPainter, width: float) -> None:
        for down, cards in enumerate(self._rows):
            for across, card in enumerate(cards):
                x, y = across - (len(cards) - 1) / 2, down - (len(self._rows) - 1) / 2
                self._paint_card(painter, card, width, QPointF(1.1 * x * width, 1.5 * y * width))

    def _paint_fan(self, painter: QPainter, cards: list[str], width: float, y: float) -> None:
        reach = 1.65 * width
        for place, card in enumerate(cards):
            painter.save()
            painter.translate(0, y + reach)
            painter.rotate(_FAN_DEGREES * (place - (len(cards) - 1) / 2))
            self._paint_card(painter, card, width, QPointF(0, -reach))
            painter.restore()

    def _paint_card(self, painter: QPainter, card: str, width: float, centre: QPointF) -> None:
        for pixmap in self._layers(card, round(width)):
            size = pixmap.deviceIndependentSize()
            painter.drawPixmap(centre - QPointF(size.width(), size.height()) / 2, pixmap)

    def _layers(self, card: str, width: int) -> list[QPixmap]:
        ratio, settings = self.devicePixelRatioF(), self._settings
        if card == "..":
            return [art.empty_place(width, ratio)]
        if card == "??":
            face = art.card_back(
                settings.back if settings.back in art.BACKS else Settings().back, width, ratio
            )
        else:
            face = art.card_face(Card.parse(card), width, ratio, settings.four_colour)
        return [art.card_shadow(width, ratio), face]
