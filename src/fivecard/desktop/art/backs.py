"""The backs of the cards. Each looks the same upside down."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPixmap, QTransform

from fivecard.cards import Suit
from fivecard.desktop.art.card_parts import blank_card, card_painter, pip
from fivecard.desktop.art.drawing import (
    Shape,
    ShapePainter,
    cached,
    copies,
    paired,
    rosette,
    rounded,
    symmetric,
)
from fivecard.desktop.art.palette import CREAM, GILT, GILT_DARK, GILT_LIGHT

_FIELD = (100, 150)
"""Half the width and height of the patterned field, inside the border."""

_PETAL = "M 0 -12 C 9 -22 7 -34 0 -43 C -7 -34 -9 -22 0 -12 Z"
_LILY = (
    "M 0 -58 C 5 -50 9 -44 8 -36 C 7 -28 3 -22 2.5 -14 C 6 -30 16 -36 24 -32 C 33 -27 30 -13 21 -14"
    " C 25 -18 24 -25 19 -25 C 13 -25 9 -19 7.5 -12 L 10 -12 10 -7 6 -7"
    " C 8 -2 12 -1 16 -4 C 15 5 5 6 2.5 -2 L 0 5"
)
_SPANDREL = "M 100 -150 L 60 -150 C 60 -128 78 -110 100 -110 Z"
_CARTOUCHE = (
    "M 0 -143 C 10 -126 40 -126 40 -96 Q 40 -80 50 -66 C 70 -50 82 -28 82 0 C 82 28 70 50 50 66"
    " Q 40 80 40 96 C 40 126 10 126 0 143"
)
_SPARK = "M 0 -1 Q 0.15 -0.15 1 0 Q 0.15 0.15 0 1 Q -0.15 0.15 -1 0 Q -0.15 -0.15 0 -1 Z"
_CRESCENT = "M -13 -13 C -16 -2 -9 6 0 6 C 9 6 16 -2 13 -13 C 24 -1 16 17 0 17 C -16 17 -24 -1 -13 -13 Z"
_STARS = [(-58, -92, 7), (58, -92, 7), (-38, -128, 4.5), (38, -128, 4.5), (-84, -66, 4), (84, -66, 4)]
_FAN_RIBS = "M 0 14 L 0 -11 M 0 14 Q 1 0 6 -9 M 0 14 Q 2 2 10 -4"


def _field(art: ShapePainter, across: float, down: float, motif: Callable[[ShapePainter], None]) -> None:
    art.fill(rounded(*_FIELD, 2), art.pattern(across, down, motif))


def _shell() -> Shape:
    """A quarter of the rose, for the top right corner."""
    return copies(_PETAL, [QTransform().rotate(turn) for turn in (195, 225, 255)])


def _rosette(art: ShapePainter, ground: str) -> None:
    """A rose window on a trellis."""

    def trellis(tile: ShapePainter) -> None:
        tile.line(rosette("O 12.5 12.5 12.5", 4), "#b0e6b243", 0.9)
        tile.fill(rosette("M 12.5 5 Q 11 11 5 12.5 L 12.5 12.5 Z", 4), "#5a0a17")
        tile.fill("O 0 0 1.8", GILT_LIGHT)

    _field(art, 25, 25, trellis)
    for _ in art.ends():
        art.fill(paired(_SPANDREL), ground)
        art.line(paired(_SPANDREL), GILT, 1.4)
        for _ in art.sides():
            with art.at(99, -149, 0.8):
                art.fill(_shell(), GILT_LIGHT)
    art.fill(symmetric(_CARTOUCHE), ground)
    art.line(symmetric(_CARTOUCHE), GILT, 1.6)
    for _ in art.ends():
        with art.at(0, -80, 0.85):
            art.fill(symmetric(_LILY), GILT_LIGHT)
    art.fill(rosette("O 0 -66 6.5", 32), GILT)
    art.fill("O 0 0 65", ground)
    art.fill(rosette("O 0 -59 1.8", 32), CREAM)
    art.line("O 0 0 53", GILT_LIGHT, 1.4)
    with art.at(turn=15, scale=1.15):
        art.fill(rosette(_PETAL, 12), GILT_DARK)
    art.fill(rosette(_PETAL, 12), CREAM)
    art.fill(rosette("M 0 -18 Q 3.5 -26 0 -35 Q -3.5 -26 0 -18 Z", 12), ground)
    art.fill("O 0 0 16", ground)
    art.fill("O 0 0 12.5", GILT)
    art.fill(rosette("M 0 0 Q 4.5 -5 0 -10 Q -4.5 -5 0 0 Z", 4), ground)


def _compass(art: ShapePainter, ground: str) -> None:
    """A compass rose in a night sky."""

    def sky(tile: ShapePainter) -> None:
        tile.fill("O -5 -5 0.9 O 5 5 0.9", "#809fb8f0")

    _field(art, 20, 20, sky)
    for _ in art.ends():
        with art.at(0, -124):
            art.fill(_CRESCENT, GILT_LIGHT)
        for x, y, size in [*_STARS, (0, -132, 6)]:
            with art.at(x, y, 1.3 * size):
                art.fill(_SPARK, CREAM)
    art.fill("O 0 0 82", ground)
    art.line("O 0 0 80 O 0 0 68", GILT, 1.4)
    art.fill(rosette("M -0.7 -77 L 0.7 -77 0.7 -71 -0.7 -71 Z", 48), GILT_LIGHT)
    art.rays("M 0 -62 L 1.6 -20 -1.6 -20 Z", 32, "#a09fb8f0")
    for turn, scale, light, dark in ((45, 0.66, CREAM, "#7f97cf"), (0, 1, GILT_LIGHT, GILT_DARK)):
        with art.at(scale=scale, turn=turn):
            art.fill(rosette("M 0 0 L -15 -15 0 -95 15 -15 Z", 4), light)
            art.fill(rosette("M 0 0 L 0 -95 15 -15 Z", 4), dark)
    art.fill("O 0 0 10", ground)
    art.fill("O 0 0 6", GILT_LIGHT)


def _fans(art: ShapePainter, ground: str) -> None:
    """Scalloped fans around a lozenge that holds a spade each way."""

    def scallops(tile: ShapePainter) -> None:
        for x, y in ((0, -28), (-14, -14), (14, -14), (0, 0), (-14, 14), (14, 14)):
            with tile.at(x, y):
                tile.fill("O 0 0 14", ground)
                tile.line("O 0 0 14", GILT, 1)
                tile.line(paired(_FAN_RIBS), "#6070c9a0", 1)

    fans = art.pattern(28, 28, scallops)
    for _ in art.ends():
        art.fill("M -100 -150 L 100 -150 100 0 -100 0 Z", fans)
    art.fill(rounded(_FIELD[0], 6, 0), ground)
    art.line("M -100 -5 L 100 -5 M -100 5 L 100 5", GILT, 1.4)
    lozenge = symmetric("M 0 -112 Q 28 -44 80 0 Q 28 44 0 112")
    art.fill(lozenge, ground)
    art.line(lozenge, GILT_LIGHT, 2.6)
    with art.at(scale=0.87):
        art.line(lozenge, GILT, 1)
    for _ in art.ends():
        pip(art, Suit.SPADES, GILT_LIGHT, 0, -35, 48)
        pip(art, Suit.DIAMONDS, GILT, 33, 0, 26, turn=90)
    art.fill("O 0 0 5", GILT)


def _sunburst(art: ShapePainter, ground: str) -> None:
    """The four suits, twice, in rays of gold."""
    with art.inside(rounded(*_FIELD, 2)):
        art.rays("M -1.8 -70 L -5 -190 5 -190 1.8 -70 Z", 36, "#b0c9952e")
    for _ in art.ends():
        for _ in art.sides():
            art.fill("M 58 -150 L 100 -150 100 -108 86 -108 86 -122 72 -122 72 -136 58 -136 Z", ground)
            art.line("M 58 -150 L 58 -136 72 -136 72 -122 86 -122 86 -108 100 -108", GILT_LIGHT, 1.6)
    art.fill("O 0 0 72", ground)
    art.line("O 0 0 69 O 0 0 29", GILT_LIGHT, 2)
    for place, suit in enumerate(2 * [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS]):
        with art.at(turn=45 * place):
            pip(art, suit, GILT if place % 2 else CREAM, 0, -49, 25)
    art.fill(rosette("M 0 0 L -6 -10 0 -24 6 -10 Z", 8), GILT)


class _Back(NamedTuple):
    ground: str
    design: Callable[[ShapePainter, str], None]


_DESIGNS = {
    "crimson": _Back("#8f1528", _rosette),
    "navy": _Back("#172a5c", _compass),
    "emerald": _Back("#0a4a38", _fans),
    "onyx": _Back("#1b1a20", _sunburst),
}
BACKS = {key: key.title() for key in _DESIGNS}
"""The label of each back, the default first."""


@cached
def card_back(back: str, width: int, ratio: float) -> QPixmap:
    """The back of a card, of a logical width, for a device pixel ratio."""
    ground, design = _DESIGNS[back]
    card = blank_card(width, ratio)
    with card_painter(card) as art:
        art.fill(rounded(114, 164, 8), ground)
        design(art, ground)
        art.line(rounded(*_FIELD, 2), GILT, 1.2)
        art.line(rounded(106.5, 156.5, 4), GILT_LIGHT, 2.2)
    return card
