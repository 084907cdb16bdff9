"""A square grid of small cards, as it stood after one placement."""

from math import isqrt

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from fivecard.cards import Card
from fivecard.desktop.art import CARD_RATIO, CORNER, card_face
from fivecard.desktop.theme import scheme
from fivecard.storage.settings import Settings

# As shares of a card's width.
_GAP, _MARGIN, _RING = 0.16, 0.5, 0.06
_LINES_WIDE = 2.7


class Grid(QLabel):
    """Its columns are lettered and its rows numbered."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._four_colour = settings.four_colour
        self._cells: tuple[Card | None, ...] = ()
        self.rings: dict[int, str] = {}
        """The colour around each cell that is marked."""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def hold(self, cells: tuple[Card | None, ...], rings: dict[int, str]) -> None:
        self._cells, self.rings = cells, rings
        named = (card.describe() if card else "empty" for card in cells)
        self.setAccessibleName(f"The grid, by rows: {', '.join(named)}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        width = _LINES_WIDE * self.fontMetrics().height()
        return QSize(round(width * self._extent(1)), round(width * self._extent(CARD_RATIO)))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = isqrt(len(self._cells))
        width = int(min(self.width() / self._extent(1), self.height() / self._extent(CARD_RATIO)))
        margin, centred = _MARGIN * width, Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell, card in enumerate(self._cells):
                down, across = divmod(cell, side)
                x, y = margin + across * (1 + _GAP) * width, margin + down * (CARD_RATIO + _GAP) * width
                rect = QRectF(round(x), round(y), width, round(CARD_RATIO * width))
                painter.setPen(QColor(scheme().soft))
                if not down:
                    painter.drawText(QRectF(x, 0, width, margin), centred, chr(ord("a") + across))
                if not across:
                    painter.drawText(QRectF(0, y, margin, rect.height()), centred, str(down + 1))
                ring = self.rings.get(cell)
                painter.setPen(QPen(QColor(ring or scheme().line), 2 * _RING * width if ring else 1))
                painter.drawRoundedRect(rect, CORNER * width, CORNER * width)
                if card:
                    face = card_face(card, width, self.devicePixelRatioF(), self._four_colour)
                    painter.drawPixmap(rect.topLeft(), face)

    def _extent(self, cell: float) -> float:
        """In cards' widths, along a side whose cells are this long."""
        return _MARGIN + isqrt(len(self._cells)) * (cell + _GAP)
