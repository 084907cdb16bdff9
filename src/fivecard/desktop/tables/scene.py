"""What lies on a table at one moment, and how its cards and chips get to the next.

A game describes a scene, and a SceneView paints it. The motion is all for show: the game never waits.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from fivecard.desktop.art import CARD_RATIO, TEXT_SOFT
from fivecard.engine.rules import Move
from fivecard.presentation.frame import Slot

WHITE, INK = QColor("white"), QColor("#1c2320")
PITCH, LIFT = 1.1, 0.12
ROW_WIDTH = 4 * PITCH + 1
"""Of a hand, in card widths."""
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Place:
    """A card, face up or down, or an empty place for one."""

    rect: QRectF
    name: str
    card: str | None = None
    key: Hashable = None
    """What makes it the same card in the next scene, so that it slides or flips there. None if empty."""
    move: Move | None = None
    """What clicking it does."""
    marked: bool = False
    """It decides the showdown."""
    dimmed: bool = False
    chosen: bool | None = None
    """For a card that a click switches on and off."""


def place_of(slot: Slot, rect: QRectF) -> Place:
    """The cards that decide a showdown are lifted."""
    rect = lifted(rect) if slot.mark in ("winning", "deciding") else rect
    return Place(
        rect, slot.name, slot.card, slot.key, slot.move, slot.mark == "winning", slot.mark == "beaten"
    )


def lifted(card: QRectF) -> QRectF:
    return card.translated(0, -round(LIFT * card.width()))


class Pile(NamedTuple):
    rect: QRectF
    chips: int
    hidden: bool = False
    """Chips only come from there, or go there."""


class Portrait(NamedTuple):
    rect: QRectF
    opponent: str


Backing = Literal["", "dark", "speech"]


class Caption(NamedTuple):
    rect: QRectF
    text: str
    size: float
    colour: QColor
    bold: bool
    align: Qt.AlignmentFlag
    backing: Backing
    tip: str
    """Markup to show when it is pointed at."""


class Scene:
    """A canvas of so many card widths across and down, as large as fits in the middle of an area."""

    def __init__(self, area: QRectF, across: float, down: float, headroom: float = 0) -> None:
        """`headroom` is more canvas, above zero."""
        self.unit = max(8, int(min(area.width() / across, area.height() / (down + headroom))))
        self._left = area.center().x() - across * self.unit / 2
        self._top = area.center().y() - (down - headroom) * self.unit / 2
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

    def lay_hand(self, x: float, y: float, slots: Sequence[Slot], scale: float = 1) -> None:
        for at, slot in enumerate(slots):
            self.places.append(place_of(slot, self.card_box(x + scale * PITCH * at, y, scale)))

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
        backing: Backing = "",
        tip: str = "",
    ) -> None:
        """Text that shrinks to fit its box."""
        # An empty one keeps its place in the list, so that those after it need no new label.
        self.captions.append(Caption(rect, text, size * self.unit, colour, bold, align, backing, tip))


# As shares of the time that a card's flight takes. A deal or a bet is over before the computer answers it.
_STAGGER, _LEAVING, _CHIP_FLIGHT = 0.08, 2.0, 1.3
_CHIPS_LAND = 0.7
"""How far into their flight chips join the pile that they go to."""


class Sprite(NamedTuple):
    """A card as it is painted in one frame."""

    place: Place
    rect: QRectF
    card: str | None
    moving: bool
    opacity: float = 1


class _Flight(NamedTuple):
    rect: QRectF
    card: str | None
    begins: float
    seconds: float

    def progress(self, now: float) -> float:
        return max(0, (now - self.begins) / self.seconds)


def _between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    eased = 1 - (1 - progress) ** 3
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * eased
    return QRectF(corner, start.size() + (end.size() - start.size()) * eased)


class Motion:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.ends = 0.0
        self._flights: dict[Hashable, _Flight] = {}
        self._chips: list[tuple[Pile, QRectF]] = []
        self._piles_before: list[Pile] = []
        self._chips_begin = self._chips_end = 0.0

    def change(self, scene: Scene, now: float, seconds: float) -> None:
        """Head for a new scene from wherever everything is now. With no seconds, be there at once."""
        self._flights = self._flights_to(scene, now, seconds) if seconds else {}
        chips = list(chip_moves(self.scene.piles, scene.piles))
        if chips or not seconds:
            self._chips, self._piles_before = chips, self.scene.piles
            self._chips_begin, self._chips_end = now, now + _CHIP_FLIGHT * seconds
        self.scene = scene
        self.ends = max([self._chips_end, *(each.begins + each.seconds for each in self._flights.values())])

    def cards(self, now: float) -> list[Sprite]:
        """Those in flight come last, to be painted on top."""
        sprites = [self._sprite(place, now) for place in self.scene.places if place.key is not None]
        for place in self.scene.leaving:
            if (sprite := self._sprite(place, now)).moving:
                sprites.append(
                    sprite._replace(opacity=min(1, 2.5 * (1 - self._flights[place.key].progress(now))))
                )
        return sorted(sprites, key=lambda sprite: sprite.moving)

    def piles(self, now: float) -> list[Pile]:
        """Those at rest. One grows only when its chips have come."""
        if self._chip_progress(now) > _CHIPS_LAND or len(self._piles_before) != len(self.scene.piles):
            return self.scene.piles
        pairs = zip(self._piles_before, self.scene.piles, strict=True)
        return [new._replace(chips=min(old.chips, new.chips)) for old, new in pairs]

    def chips(self, now: float) -> Iterator[tuple[Pile, float]]:
        """The piles in flight, each with its opacity."""
        progress = self._chip_progress(now)
        for pile, target in self._chips if progress < 1 else ():
            yield Pile(_between(pile.rect, target, progress), pile.chips), min(1, 3 * (1 - progress))

    def _chip_progress(self, now: float) -> float:
        return (
            (now - self._chips_begin) / (self._chips_end - self._chips_begin) if now < self._chips_end else 1
        )

    def _flights_to(self, scene: Scene, now: float, seconds: float) -> dict[Hashable, _Flight]:
        before = {place.key: place for place in self.scene.places}
        flights = {key: flight for key, flight in self._flights.items() if flight.progress(now) < 1}
        first_dealt, dealt_in_row = now, Counter[float]()
        for place in scene.leaving:
            if old := before.get(place.key):
                flights[place.key] = _Flight(old.rect, old.card, now, _LEAVING * seconds)
                first_dealt = now + seconds
        for place in scene.places:
            old = before.get(place.key)
            if place.key is None or (old and (old.rect, old.card) == (place.rect, place.card)):
                continue
            if old:
                sprite = self._sprite(old, now)
                flights[place.key] = _Flight(sprite.rect, sprite.card, now, seconds)
            else:
                start = scene.stock or place.rect.translated(
                    -place.rect.right(), scene.middle - place.rect.center().y()
                )
                wait = dealt_in_row[place.rect.top()] * _STAGGER * seconds
                flights[place.key] = _Flight(start, None, first_dealt + wait, seconds)
                dealt_in_row[place.rect.top()] += 1
        return flights

    def _sprite(self, place: Place, now: float) -> Sprite:
        flight = self._flights.get(place.key)
        if not flight or (progress := flight.progress(now)) >= 1:
            return Sprite(place, place.rect, place.card, moving=False)
        rect = _between(flight.rect, place.rect, progress)
        if flight.card != place.card:
            inset = rect.width() * (1 - abs(math.cos(math.pi * progress))) / 2
            rect.adjust(inset, 0, -inset, 0)
        return Sprite(place, rect, flight.card if progress < 0.5 else place.card, moving=True)


def chip_moves(before: list[Pile], after: list[Pile]) -> Iterator[tuple[Pile, QRectF]]:
    """Chips go from the piles that shrank to those that grew, paired off in their order."""
    changes = [new.chips - old.chips for old, new in zip(before, after, strict=False)]
    for source in range(len(changes)):
        for target in range(len(changes)):
            if (chips := min(-changes[source], changes[target])) > 0:
                changes[source] += chips
                changes[target] -= chips
                yield Pile(after[source].rect, chips), after[target].rect
