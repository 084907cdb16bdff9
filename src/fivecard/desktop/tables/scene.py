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
    """It decides the showdown."""
    dimmed: bool = False
    chosen: bool | None = None
    """For a card that a click switches on and off."""


class Pile(NamedTuple):
    rect: QRectF
    chips: int
    hidden: bool = False
    """Chips only come from there, or go there."""


class Portrait(NamedTuple):
    rect: QRectF
    opponent: str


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
        self.leaving: list[Place] = []
        """Where cards of the last scene go, as they fade from the table."""
        self.piles: list[Pile] = []
        self.portraits: list[Portrait] = []
        self.discs: list[QRectF] = []
        """White counters, such as the dealer's button."""
        self.captions: list[Caption] = []
        self.trays: list[QRectF] = []
        self.middle = area.center().y()
        self.stock: QRectF | None = None
        """Where new cards come from, if not from beyond the left edge."""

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
        # An empty one keeps its place in the list, so that those after it need no new label.
        self.captions.append(Caption(rect, text, size * self.unit, colour, bold, align, backed))
