"""The four suit signs."""

from fivecard.cards import Suit
from fivecard.desktop.art.drawing import Paint, Shape, ShapePainter, symmetric

# The right half of each sign, about 100 units high.
_HALVES = {
    Suit.CLUBS: "M 0 -50 C 13 -50 22.5 -40 22.5 -28 C 22.5 -21 19 -15 14 -9.5 C 18 -12 22 -13 26.5 -13"
    " C 39 -13 48 -3 48 9.5 C 48 22 39 32 26.5 32 C 16 32 8 26 3.5 17 C 4 32 9 42 18 48 L 18 50 0 50",
    Suit.DIAMONDS: "M 0 -53 Q 17 -24 41 0 Q 17 24 0 53",
    Suit.HEARTS: "M 0 -24 C 3 -38 12 -46 24 -46 C 38 -46 47 -35 47 -21 C 47 4 16 22 0 49",
    Suit.SPADES: "M 0 -52 C 13 -28 44 -14 44 10 C 44 23 35 32 24 32 C 15 32 7.5 27 3.5 19"
    " C 4 33 9 42 18 48 L 18 50 0 50",
}


def sign(suit: Suit) -> Shape:
    """The suit's sign, centred on the origin and about 100 units high."""
    return symmetric(_HALVES[suit])


def pip(
    art: ShapePainter, suit: Suit, paint: Paint, x: float, y: float, height: float, turn: float = 0
) -> None:
    with art.at(x, y, height / 100, turn):
        art.fill(sign(suit), paint)
