"""The few colours that the cards are printed in."""

from typing import NamedTuple

from fivecard.cards import Suit

PAPER = "#fffdf8"
PAPER_SHADE = "#f7f1e3"
CREAM = "#f8ecd0"
OUTLINE = "#2a2133"

GILT = "#e6b243"
GILT_LIGHT = "#f9e09a"
GILT_DARK = "#ad7a1f"
STEEL = "#e4e9f0"
STEEL_DARK = "#a9b4c6"
LEAF = "#3b7d5c"

SKIN = "#fde5cd"
SKIN_SHADE = "#efc2a2"
SKIN_LINE = "#b27d62"
BLUSH = "#38e8705f"
LIPS = "#c22a3a"
LIPS_PALE = "#d9726b"


class SuitColours(NamedTuple):
    """A suit's ink, and the cloth that its court wears."""

    ink: str
    robe: str
    trim: str


_BLACK = SuitColours("#191a23", "#26345f", "#b92336")
_RED = SuitColours("#c4162a", "#b92336", "#27467f")
_BLUE = SuitColours("#1552c0", "#2562c4", "#26345f")
_GREEN = SuitColours("#0d7236", "#1b7046", "#b92336")

_TWO_COLOURS = {Suit.CLUBS: _BLACK, Suit.DIAMONDS: _RED, Suit.HEARTS: _RED, Suit.SPADES: _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: _GREEN, Suit.DIAMONDS: _BLUE}


def suit_colours(suit: Suit, four_colour: bool) -> SuitColours:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
