"""Small cards for pop-ups and dialogs, in a row or in a grid."""

from collections.abc import Collection, Sequence
from math import isqrt

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from fivecard.cards import Card
from fivecard.desktop.art import CARD_RATIO, CORNER
from fivecard.desktop.art.palette import GILT
from fivecard.desktop.theme import card_picture, scheme
from fivecard.presentation.frame import Side
from fivecard.storage.settings import Settings

# As shares of a card's width.
_PITCH, _RING, _GAP, _MARGIN = 1.14, 0.06, 0.16, 0.5
_GRID_CARD_LINES = 2.7


class Strip(QLabel):
    """A hand in a row. Its cards are `lines` lines of text wide, so they grow with the font."""

    def __init__(self, owner: str, lines: float = 2.8) -> None:
        super().__init__()
        self._owner, self._lines = owner, lines
        self._cards: Sequence[str] = ()
        self._marked: Collection[str | None] = ()
        self._settings = Settings()
        self.setAccessibleName(owner)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def hold(self, cards: Sequence[str], settings: Settings, marked: Collection[str | None] = ()) -> "Strip":
        """Those that are `marked` get a gold ring."""
        self._cards, self._settings, self._marked = cards, settings, marked
        self.setAccessibleName(f"{self._owner}: {_spoken(cards)}")
        self.update()
        return self

    def hold_side(self, side: Side, settings: Settings) -> "Strip":
        """As the cards lie on the table."""
        winning = [slot.card for slot in side.cards if slot.mark == "winning"]
        return self.hold([slot.card for slot in side.cards if slot.card], settings, winning)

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
                face = card_picture(card, width, self.devicePixelRatioF(), self._settings)
                painter.drawPixmap(rect.topLeft(), face)

    def _card_width(self) -> int:
        return round(self._lines * self.fontMetrics().height())


def _spoken(cards: Sequence[str | None]) -> str:
    return ", ".join(Card.parse(card).describe() if card else "empty" for card in cards)


class Grid(QLabel):
    """A square of cards, whose columns are lettered and whose rows are numbered."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._cells: Sequence[str | None] = ()
        self.rings: dict[int, str] = {}
        """The colour around each cell that is marked."""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def hold(self, cells: Sequence[str | None], rings: dict[int, str]) -> None:
        self._cells, self.rings = cells, rings
        self.setAccessibleName(f"The grid, by rows: {_spoken(cells)}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        width = _GRID_CARD_LINES * self.fontMetrics().height()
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
                    face = card_picture(card, width, self.devicePixelRatioF(), self._settings)
                    painter.drawPixmap(rect.topLeft(), face)

    def _extent(self, cell: float) -> float:
        """In cards' widths, along a side whose cells are this long."""
        return _MARGIN + isqrt(len(self._cells)) * (cell + _GAP)
