"""Cards and chips on their way from one scene to the next. It is all for show: the game never waits."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF

from fivecard.cards import Card
from fivecard.desktop.tables.scene import Pile, Place, Scene

_STAGGER = 0.11
"""The wait between one dealt card and the next, as a share of a card's flight."""
_CHIP_FLIGHT = 1.5


class Sprite(NamedTuple):
    """A card as it is painted in one frame."""

    place: Place
    rect: QRectF
    card: Card | None
    moving: bool


class _Flight(NamedTuple):
    rect: QRectF
    card: Card | None
    begins: float


def _between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    eased = 1 - (1 - progress) ** 3
    pairs = zip(_numbers(start), _numbers(end), strict=True)
    return QRectF(*(a + (b - a) * eased for a, b in pairs))


def _numbers(rect: QRectF) -> tuple[float, ...]:
    return rect.x(), rect.y(), rect.width(), rect.height()


class Motion:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.ends = 0.0
        self._seconds = self._chips_begin = 0.0
        self._flights: dict[Hashable, _Flight] = {}
        self._chips: list[tuple[Pile, QRectF]] = []

    def change(self, scene: Scene, now: float, seconds: float) -> None:
        """Head for a new scene from wherever everything is now. With no seconds, be there at once."""
        before = {place.key: place for place in self.scene.places}
        flights = {key: flight for key, flight in self._flights.items() if flight.begins + seconds > now}
        dealt = 0
        for place in scene.places:
            old = before.get(place.key)
            if place.key is None or (old and (old.rect, old.card) == (place.rect, place.card)):
                continue
            if old:
                sprite = self._sprite(old, now)
                flights[place.key] = _Flight(sprite.rect, sprite.card, now)
            else:
                flights[place.key] = _Flight(scene.stock, None, now + dealt * _STAGGER * seconds)
                dealt += 1
        if chips := list(_chip_moves(self.scene.piles, scene.piles)):
            self._chips, self._chips_begin = chips, now
        self.scene, self._seconds = scene, seconds
        self._flights = flights if seconds else {}
        begins = [flight.begins + seconds for flight in self._flights.values()]
        self.ends = max([self._chips_begin + _CHIP_FLIGHT * seconds, *begins]) if seconds else 0.0

    def cards(self, now: float) -> list[Sprite]:
        """Those in flight come last, to be painted on top."""
        sprites = [self._sprite(place, now) for place in self.scene.places if place.key is not None]
        return sorted(sprites, key=lambda sprite: sprite.moving)

    def chips(self, now: float) -> Iterator[tuple[Pile, float]]:
        """The piles in flight, each with its opacity."""
        progress = (now - self._chips_begin) / (_CHIP_FLIGHT * self._seconds) if self._seconds else 1
        for pile, target in self._chips if progress < 1 else ():
            yield Pile(_between(pile.rect, target, progress), pile.chips), min(1, 3 * (1 - progress))

    def _sprite(self, place: Place, now: float) -> Sprite:
        flight = self._flights.get(place.key)
        progress = max(0, (now - flight.begins) / self._seconds) if flight else 1
        if not flight or progress >= 1:
            return Sprite(place, place.rect, place.card, moving=False)
        rect = _between(flight.rect, place.rect, progress)
        if flight.card != place.card:
            inset = rect.width() * (1 - abs(math.cos(math.pi * progress))) / 2
            rect.adjust(inset, 0, -inset, 0)
        return Sprite(place, rect, flight.card if progress < 0.5 else place.card, moving=True)


def _chip_moves(before: list[Pile], after: list[Pile]) -> Iterator[tuple[Pile, QRectF]]:
    """Chips go from each pile that shrank to each that grew."""
    changes = [(new, new.chips - old.chips) for old, new in zip(before, after, strict=False)]
    for source, loss in changes:
        for target, gain in changes:
            if loss < 0 < gain:
                yield Pile(source.rect, min(-loss, gain)), target.rect
