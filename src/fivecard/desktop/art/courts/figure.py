"""What the twelve figures have in common.

Robes are drawn in card units. A head has units of its own, about twice as fine, from between the eyes.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QBrush

from fivecard.cards import Suit
from fivecard.desktop.art.drawing import ShapePainter, rosette, symmetric
from fivecard.desktop.art.palette import GILT, GILT_LIGHT, OUTLINE, PAPER, SKIN_LINE
from fivecard.desktop.art.suits import pip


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
