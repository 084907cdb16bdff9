"""What lies on a table at one moment. A game describes it, and a SceneView paints and animates it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from fivecard.cards import Card
from fivecard.desktop.art import CARD_RATIO, TEXT_SOFT
from fivecard.engine.rules import Move

WHITE = QColor("white")
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Place:
    """A card, face up or down, or an empty place for one."""

    rect: QRectF
    name: str
    card: Card | None = None
    key: Hashable = None
    """What makes it the same card in the next scene, so that it slides or flips there. None if empty."""
    move: Move | None = None
    """What clicking it does."""
    marked: bool = False


class Pile(NamedTuple):
    rect: QRectF
    chips: int


class Caption(NamedTuple):
    rect: QRectF
    text: str
    size: float
    colour: QColor
    bold: bool
    align: Qt.AlignmentFlag
    backed: bool


class Scene:
    """A canvas of so many card widths across and down, as large as fits in the middle of an area."""

    def __init__(self, area: QRectF, across: float, down: float) -> None:
        self.unit = max(8, int(min(area.width() / across, area.height() / down)))
        self._left = area.center().x() - across * self.unit / 2
        self._top = area.center().y() - down * self.unit / 2
        self.places: list[Place] = []
        self.piles: list[Pile] = []
        self.captions: list[Caption] = []
        self.trays: list[QRectF] = []
        self.stock = QRectF(-1.2 * self.unit, area.center().y(), self.unit, CARD_RATIO * self.unit)
        """Where new cards come from."""

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        """Whole pixels, so that what is painted there is sharp."""
        unit = self.unit
        return QRectF(*map(round, (self._left + x * unit, self._top + y * unit, width * unit, height * unit)))

    def card_box(self, x: float, y: float, scale: float = 1) -> QRectF:
        return self.box(x, y, scale, scale * CARD_RATIO)

    def lay_stock(self, rect: QRectF) -> None:
        self.stock = rect
        self.places.append(Place(rect, "The stock, face down", key="stock"))

    def write(
        self,
        rect: QRectF,
        text: str,
        size: float = 0.15,
        colour: QColor = TEXT_SOFT,
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
        backed: bool = False,
    ) -> None:
        """Text that shrinks to fit its box. `backed` puts it on a dark backing."""
        if text:
            self.captions.append(Caption(rect, text, size * self.unit, colour, bold, align, backed))
