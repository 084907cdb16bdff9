"""What the twelve figures have in common, and the things that they hold.

Robes are drawn in card units. A head has units of its own, about twice as fine, from between the eyes.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QBrush

from fivecard.cards import Suit
from fivecard.desktop.art.card_parts import pip, sign
from fivecard.desktop.art.drawing import ShapePainter, paired, rosette, symmetric
from fivecard.desktop.art.palette import (
    GILT,
    GILT_DARK,
    GILT_LIGHT,
    LEAF,
    OUTLINE,
    PAPER,
    SKIN,
    SKIN_LINE,
    STEEL,
    STEEL_DARK,
)


class Hair(NamedTuple):
    colour: str
    strands: str
    brows: str


SILVER = Hair("#eceef2", "#8e96ab", "#737b91")
FAIR = Hair("#f0c566", "#b07a22", "#8f5e1b")
AUBURN = Hair("#b45f2d", "#6d3116", "#6d3116")
DARK = Hair("#47363f", "#967e84", OUTLINE)


class Outfit(NamedTuple):
    """How one figure differs from the others of that rank."""

    suit: Suit
    robe: str
    trim: str
    hair: Hair


Part = Callable[[ShapePainter, Outfit], None]


class Figure(NamedTuple):
    """A rank's portrait, in the order that it is painted."""

    robes: Part
    head: Part
    headwear: Part
    hair: dict[Suit, Hair]
    emblem: dict[Suit, Part]


def eye(art: ShapePainter, x: float, width: float, lashes: bool = False) -> None:
    """An eye that glances left. Its outer corner is on the right, or on the left if the width is negative."""
    lid = "M -11 2 C -7 -6 5 -7.5 11 0"
    with art.at(x, 0):
        art.scale(width / 22, 1)
        art.fill(lid + " C 6 5.5 -4 6 -11 2 Z", PAPER)
        glance = -1.4 if width > 0 else 1.4
        art.fill(f"E {glance} 0 4.9 4.6", OUTLINE)
        art.fill(f"O {2.1 * glance} -1.4 1.2", PAPER)
        art.line(lid + (" Q 13 0 15 -3" if lashes else ""), OUTLINE, 2.6 if lashes else 2.2)
        art.line("M -8 4 Q 2 7.5 10 1.5 M -8 -5.5 Q 1 -11.5 10 -5.5", SKIN_LINE, 1.1)


def jewel(art: ShapePainter, outfit: Outfit, x: float, y: float, radius: float) -> None:
    """A gilt locket that shows the suit."""
    with art.at(x, y, radius / 10):
        art.solid("O 0 0 10", GILT)
        art.fill("O 0 0 7.8", PAPER)
        pip(art, outfit.suit, outfit.robe, 0, 0, 11.5)


def brocade(art: ShapePainter, outfit: Outfit, ground: str) -> QBrush:
    """Cloth woven in gilt, in a design that belongs to the suit."""

    def motif(tile: ShapePainter) -> None:
        tile.fill("M -11 -11 L 11 -11 11 11 -11 11 Z", ground)
        match outfit.suit:
            case Suit.SPADES:
                tile.line(symmetric("M 0 -10 C 2 -5 10 -5 10 0 C 10 5 2 5 0 10"), GILT, 0.8)
            case Suit.HEARTS:
                tile.line(rosette("O 10 10 6.5", 4), GILT, 0.8)
                tile.fill(rosette("O 10 10 2", 4), GILT)
            case Suit.DIAMONDS:
                tile.line("M 0 -10 L 10 0 0 10 -10 0 Z", GILT, 0.8)
                tile.fill(rosette("O 10 10 1.6", 4), GILT)
            case Suit.CLUBS:
                tile.fill(rosette("M 10 3 Q 9 9 3 10 L 10 10 Z", 4), GILT)
        pip(tile, outfit.suit, GILT_LIGHT, 0, 0, 7.5)

    return art.pattern(20, 20, motif)


# The hand, and the twelve things that it holds. The origin is in the middle of the grip.
_FOREARM = "M 5 14 L 21 4 C 30 16 34 34 32 52 L 2 52 Q 8 32 5 14 Z"
_CUFF = "M 2 12 Q 12 9 19 0 L 25 7 Q 17 18 4 20 Z"
_FIST = (
    "M -6 -9 C -2 -11 3 -12 7 -11 C 13 -9 15 -3 18 3 Q 13 10 5 12 L -3 10.5 C -8 10.5 -8 6 -5.5 5.6"
    " C -10 5.5 -10 1 -7 0.7 C -11 0 -10.5 -4 -7.5 -4.3 C -10 -5 -9.5 -8.5 -6 -9 Z"
)
_FINGERS = "M -7.5 -4.3 L 3 -4.8 M -7 0.7 L 3.5 0.4 M -5.5 5.6 L 3 5.4"
_THUMB = "M 10 -7 C 8 -13 2 -15.5 -3 -14 C -6 -12.5 -4.5 -9.5 -2 -9.5 Q 2 -9.5 4 -7"
_LEAF = "M 0 0 C 1 -10 8 -17 19 -19 C 18 -8 11 -1 0 0 Z"


def hand(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(_FOREARM, outfit.trim)
    art.line("M 12 20 Q 14 34 11 50 M 21 15 Q 25 32 23 50", GILT, 1.3)
    art.solid(_FIST, SKIN)
    art.line(_FINGERS, OUTLINE, 0.8)
    art.solid(_THUMB, SKIN)
    art.solid(_CUFF, PAPER)


def _shaft(art: ShapePainter, top: float, colour: str, bottom: float = 50, radius: float = 2.4) -> None:
    art.solid(f"M {-radius} {top} L {radius} {top} {radius} {bottom} {-radius} {bottom} Z", colour)


def _leaf(art: ShapePainter, y: float, side: int, scale: float = 1) -> None:
    with art.at(0, y, scale):
        art.scale(side, 1)
        art.solid(_LEAF, LEAF)
        art.line("M 3 -3 L 13 -13", GILT_LIGHT, 0.7)


def sword(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(symmetric("M 0 -130 L 7 -115 6 -20 0 -20"), STEEL)
    art.fill("M 0 -128 L 6.4 -115 5.5 -20 0 -20 Z", STEEL_DARK)
    _shaft(art, -18, outfit.trim, 14, 3)
    art.solid(symmetric("M 0 -27 Q 6 -21 16 -23 C 18 -30 26 -27 24 -21 C 22 -15 10 -17 0 -15"), GILT)
    art.solid("O 0 17 5", GILT)
    art.fill("O 0 -20.5 2.6", outfit.trim)


def sceptre(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -84, GILT, 22, 2.8)
    art.solid("E 0 -34 5.5 3 E 0 -58 5.5 3 O 0 23 4.5", GILT_LIGHT)
    art.solid(symmetric("M 0 -90 L 8 -88 Q 14 -90 17 -97 C 21 -84 8 -80 4 -73 L 0 -73"), GILT)
    art.solid(symmetric("M 0 -130 Q 6 -122 3 -114 L 0 -114"), GILT)
    jewel(art, outfit, 0, -101, 15)


def axe(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -116, GILT, 24, 2.8)
    art.solid("M 2 -103 Q 13 -104 19 -120 C 33 -106 33 -84 19 -70 Q 13 -86 2 -87 Z", STEEL)
    art.line("M 19.5 -112 C 27 -102 27 -88 19.5 -78", STEEL_DARK, 2)
    art.solid("M -2 -101 Q -10 -100 -19 -93 Q -10 -93 -2 -89 Z M 0 -131 L 4.5 -120 0 -112 -4.5 -120 Z", STEEL)
    art.solid("M -4.5 -106 L 4.5 -106 4.5 -84 -4.5 -84 Z E 0 -50 5 2.8 O 0 25 4.5", GILT_LIGHT)
    pip(art, outfit.suit, outfit.robe, 14, -95, 13)


def orb(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -78, GILT, 22, 2.8)
    art.solid("E 0 -40 5.5 3 E 0 -72 7.5 3.5 O 0 23 4.5", GILT_LIGHT)
    with art.at(0, -115, 0.24):
        art.solid(sign(outfit.suit), GILT)
    art.solid("O 0 -89 15", outfit.trim)
    art.solid(symmetric("M 0 -104 L 2.8 -104 2.8 -90 Q 10 -90 15 -92.5 L 15 -86.5 Q 8 -84 0 -84"), GILT)


def rose(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -80, LEAF, 20, 1.5)
    _leaf(art, -36, 1)
    _leaf(art, -52, -1, 0.8)
    _leaf(art, -58, 1, 1.1)
    with art.at(3, -98):
        art.solid(rosette("M -4 -15 L 0 -25 4 -15 Z", 5), LEAF)
        for scale, turn, colour in ((1, 36, outfit.robe), (0.62, 0, "#e2606a")):
            with art.at(scale=scale, turn=turn):
                art.solid(
                    rosette("M 0 0 L -10 -14 C -12 -22 -3 -23 0 -20.5 C 3 -23 12 -22 10 -14 Z", 5), colour
                )
        art.solid("O 0 0 4.5", GILT)


def lily(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -84, LEAF, 20, 1.5)
    _leaf(art, -34, 1, 1.1)
    _leaf(art, -54, 1, 0.9)
    _leaf(art, -46, -1, 0.7)
    with art.at(0, -80, turn=6):
        art.line(paired("M 2 -20 Q 6 -34 12 -40"), GILT_DARK, 1)
        art.solid(paired("O 12.5 -41 2.3"), GILT)
        art.solid(
            paired("M 0 0 C 8 -6 10 -20 16 -22 Q 21 -22 22 -15 C 28 -28 16 -36 8 -28 Q 0 -18 0 0 Z"), PAPER
        )
        art.solid(symmetric("M 0 -46 C 10 -32 9 -16 0 0"), PAPER)
        art.line("M 0 -6 L 0 -30", GILT, 1.4)
        art.solid(symmetric("M 0 -4 L 6 -8 Q 5 3 0 4"), LEAF)


def mirror(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -66, GILT, 18)
    art.solid("E 0 -30 4.5 2.6 O 0 19 4", GILT_LIGHT)
    art.solid(symmetric("M 0 -74 L 11 -74 C 14 -64 4 -64 3 -54 L 0 -54"), GILT)
    with art.at(2, -94):
        art.solid("E 0 0 18 24", GILT)
        art.solid("E 0 0 13 19", STEEL)
        art.line("M -7 2 L 3 -12 M -5 9 L 7 -7", PAPER, 2.4)
        with art.at(0, -27, 0.14):
            art.solid(sign(outfit.suit), outfit.robe)


def plume(art: ShapePainter, outfit: Outfit) -> None:
    """A fan of feathers."""
    _shaft(art, -66, GILT, 18)
    art.solid("E 0 -30 4.5 2.6 O 0 19 4", GILT_LIGHT)
    for turn, scale in ((-26, 0.85), (30, 0.85), (-12, 0.97), (16, 0.97), (2, 1.05)):
        with art.at(0, -66, scale, turn):
            art.solid(symmetric("M 0 -57 C 12 -54 10 -30 0 0"), PAPER)
            art.fill("E 0 -44 4.2 6.5", GILT)
            art.fill("E 0 -43 2.3 3.8", outfit.robe)
    jewel(art, outfit, 0, -68, 8.5)


def spear(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -90, GILT)
    art.solid(symmetric("M 0 -84 L 4 -84 Q 8 -74 9 -64 Q 4 -61 0 -62"), outfit.trim)
    art.solid(symmetric("M 0 -132 Q 9 -114 7 -100 Q 14 -99 18 -106 Q 18 -90 3 -88 L 0 -88"), STEEL)
    art.fill("M 0 -129 Q 8 -114 6 -100 L 2.5 -89 0 -89 Z", STEEL_DARK)
    art.solid("E 0 -86 6 3", GILT_LIGHT)


def laurel(art: ShapePainter, outfit: Outfit) -> None:
    _shaft(art, -108, GILT_DARK, 20, 1.4)
    for step in range(4):
        _leaf(art, -36 - 20 * step, 1, 1.05 - 0.06 * step)
        _leaf(art, -46 - 18 * step, -1, 0.85 - 0.04 * step)
    with art.at(0, -106, turn=-45):
        _leaf(art, 0, 1, 0.85)
    art.solid("O 6 -52 2.4 O -5 -79 2.4 O 6 -92 2.4", outfit.robe)


def pennant(art: ShapePainter, outfit: Outfit) -> None:
    art.solid("M 2 -114 C 12 -118 20 -110 30 -113 L 29 -62 16 -74 2 -62 Z", outfit.robe)
    art.line("M 2 -109 C 12 -113 20 -105 29 -108", GILT, 1.4)
    pip(art, outfit.suit, GILT_LIGHT, 16, -92, 20)
    _shaft(art, -118, GILT)
    art.solid(symmetric("M 0 -133 L 5 -122 0 -116"), STEEL)


def arrow(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(paired("M 0 -68 L 11 -80 11 -124 0 -112 Z"), PAPER)
    art.fill(
        paired("M 0 -76 L 10.5 -87 10.5 -95 0 -84 Z M 0 -92 L 10.5 -103 10.5 -111 0 -100 Z"), outfit.trim
    )
    _shaft(art, -121, GILT, 20, 1.9)
    art.solid(symmetric("M 0 18 L 7 14 Q 5 26 0 35"), STEEL)
