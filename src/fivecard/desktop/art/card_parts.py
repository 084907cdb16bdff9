"""What every card is made of: the paper, its shadow and its place, the suit signs and the rank letters."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtGui import QColor, QPainter, QPixmap

from fivecard.cards import Suit
from fivecard.desktop.art.drawing import (
    Paint,
    Shape,
    ShapePainter,
    blank,
    cached,
    gradient,
    rounded,
    symmetric,
)
from fivecard.desktop.art.palette import PAPER, PAPER_SHADE

CARD_RATIO = 1.4
"""A card's height over its width."""
CORNER = 0.064
"""The radius of a card's corners, as a share of its width."""

# Cards are drawn in these units, with the origin at the centre.
WIDTH = 250
HEIGHT = WIDTH * CARD_RATIO

_EDGE = "#b9b09c"
_SHADOW_MARGIN = 0.09


def blank_card(width: int, ratio: float) -> QPixmap:
    return blank(width, width * CARD_RATIO, ratio)


@contextmanager
def card_painter(card: QPixmap) -> Iterator[ShapePainter]:
    """Paints the paper on a blank card, and paints on it in card units."""
    pixel = WIDTH / card.width()
    with ShapePainter(card, WIDTH, HEIGHT) as art:
        outline = rounded((WIDTH - pixel) / 2, (HEIGHT - pixel) / 2, CORNER * WIDTH)
        art.fill(outline, gradient((0, -HEIGHT / 2), (0, HEIGHT / 2), PAPER, PAPER, PAPER_SHADE))
        art.line(outline, _EDGE, pixel)
        yield art


@cached
def empty_place(width: int, ratio: float) -> QPixmap:
    """The mark on the felt where a card can go."""
    place = blank_card(width, ratio)
    with ShapePainter(place, WIDTH, HEIGHT) as art:
        line = WIDTH / width
        outline = rounded((WIDTH - line) / 2, (HEIGHT - line) / 2, CORNER * WIDTH)
        art.fill(outline, "#38000000")
        art.line(outline, "#46ffffff", line)
    return place


@cached
def card_shadow(width: int, ratio: float) -> QPixmap:
    """A soft shadow to draw centred under a card. It is larger by the same margin on each side."""
    margin = max(2, round(width * _SHADOW_MARGIN))
    across, down = width + 2 * margin, width * CARD_RATIO + 2 * margin
    shadow = blank(across, down, ratio)
    with ShapePainter(shadow, across, down) as art:
        art.stamp(_blur(), across, down)
        # The card hides the middle, and clear pixels are much quicker to draw than dim ones.
        art.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        art.fill(rounded(0.45 * width, (CARD_RATIO / 2 - 0.05) * width, CORNER * width), "black")
    return shadow


@cache
def _blur() -> QPixmap:
    """A small shadow of nested layers, which blur into each other when it is enlarged."""
    margin, layers = _SHADOW_MARGIN * WIDTH, 14
    blur = blank(47, 63, 1)
    with ShapePainter(blur, WIDTH + 2 * margin, HEIGHT + 2 * margin) as art:
        for layer in range(layers):
            grow = margin * (0.8 - 1.3 * layer / layers)
            outline = rounded(WIDTH / 2 + grow, HEIGHT / 2 + grow, CORNER * WIDTH + margin / 3 + grow)
            art.fill(outline, QColor(0, 0, 0, 3 + 2 * layer))
    return blur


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


# The rank letters are a bold slab serif, drawn here so that they depend on no font.
# They are centred on the origin, 48 units high. A hole runs against its outline, which leaves it open.
_SIX = (
    "M 1.5 -24.5 C 9 -24.5 14 -21 14 -16 C 14 -9.5 4.5 -9.5 4.8 -15.5 C 5 -18 5 -19.8 1.5 -19.8"
    " C -4.5 -19.8 -6.8 -13 -6.8 -3.5 C -4.5 -6.5 -1.5 -7.5 2 -7.5 C 10.5 -7.5 16 -1.5 16 8"
    " C 16 18 9.5 24.5 0.3 24.5 C -11 24.5 -16 15 -16 1.5 C -16 -14 -10 -24.5 1.5 -24.5 Z"
    " M 0.3 -2.5 C -4 -2.5 -6.3 1.5 -6.3 8.5 C -6.3 15.5 -4 19.5 0.3 19.5 C 4.5 19.5 6.6 15.5 6.6 8.5"
    " C 6.6 1.5 4.5 -2.5 0.3 -2.5 Z"
)
_LETTERS = {
    2: "M -15 24 L -15 19 C -12 7 5.5 1 5.5 -11.5 C 5.5 -16.5 3 -19.5 -1.5 -19.5 C -5 -19.5 -7.5 -18 -7 -15.5"
    " C -2 -11 -6 -6.5 -10 -6.8 C -13 -7 -15 -9.5 -15 -13 C -15 -19.5 -8.5 -24.5 0 -24.5"
    " C 9.5 -24.5 15 -19.5 15 -11.5 C 15 1 -2 6 -7 15.5 L 7.5 15.5 Q 11 15.5 11.5 10 L 15.5 10 15 24 Z",
    3: "M -5 -4 C 2 -4 5 -7 5 -12.5 C 5 -17 3 -19.7 -1.2 -19.7 C -4 -19.7 -6 -18.7 -5.5 -16.5"
    " C -3 -9 -14.3 -8 -14.3 -15.3 C -14.3 -21 -8 -24.5 -0.3 -24.5 C 8.5 -24.5 14.2 -20 14.2 -13"
    " C 14.2 -7.5 11 -3.7 5.5 -2 C 12 -0.7 15.7 3.7 15.7 10 C 15.7 19 9 24.5 -0.8 24.5"
    " C -9.5 24.5 -15.7 20.5 -15.7 14.3 C -15.7 6.3 -3.5 7 -6.3 15.5 C -7 18 -4.5 19.5 -1.3 19.5"
    " C 3.5 19.5 6.2 16 6.2 10.3 C 6.2 4 3 1 -5 1 Z",
    4: "M 3.5 -24 L 11.5 -24 11.5 6 17 6 17 11.5 11.5 11.5 11.5 19.5 16 19.5 16 24 -3 24 -3 19.5 2.5 19.5"
    " 2.5 11.5 -17 11.5 -17 6 Z M 2.5 -12.5 L -10.7 6 2.5 6 Z",
    5: "M -11 -24 L 13 -24 Q 12.5 -15.5 5 -15.5 L -7 -15.5 -8 -5.5 Q -4 -8 1 -8 C 10 -8 15.7 -2 15.7 7.8"
    " C 15.7 18 8.5 24.5 -1 24.5 C -9 24.5 -15.2 20.5 -15.2 14.3 C -15.2 6.3 -3.2 7 -6 15.5"
    " C -6.7 18 -4.5 19.5 -1.5 19.5 C 3.5 19.5 6.2 15.5 6.2 8.3 C 6.2 1 3.7 -2.8 -1.3 -2.8"
    " Q -6 -2.8 -8.7 1.3 L -13.3 0.3 Z",
    6: _SIX,
    7: "M -14.5 -24 L 15.5 -24 15.5 -19 C 8 -6 3.5 4 3.5 19 C 3.5 26 -7.5 26 -7.5 19 C -7.5 6 1 -6 8 -15.5"
    " L -7 -15.5 Q -10.5 -15.5 -11 -9.5 L -15 -9.5 Z",
    8: "M 0 -24.5 C 8.5 -24.5 14.5 -20 14.5 -13 C 14.5 -8 11.5 -4 7 -2 C 12.5 0 16 4.5 16 10.5"
    " C 16 19 9.5 24.5 0 24.5 C -9.5 24.5 -16 19 -16 10.5 C -16 4.5 -12.5 0 -7 -2"
    " C -11.5 -4 -14.5 -8 -14.5 -13 C -14.5 -20 -8.5 -24.5 0 -24.5 Z"
    " M 0 -19.8 C -7.7 -19.8 -7.7 -4.4 0 -4.4 C 7.7 -4.4 7.7 -19.8 0 -19.8 Z"
    " M 0 0.6 C -9 0.6 -9 19.6 0 19.6 C 9 19.6 9 0.6 0 0.6 Z",
    9: _SIX,
    10: "M -21.5 -20 Q -16 -20.5 -13.5 -24 L -8.5 -24 -8.5 19.5 -4.5 19.5 -4.5 24 -21 24 -21 19.5 -16.7 19.5"
    " -16.7 -15.5 -21.5 -15.5 Z M 9 -24.5 C 17.5 -24.5 21.7 -15 21.7 0 C 21.7 15 17.5 24.5 9 24.5"
    " C 0.5 24.5 -3.7 15 -3.7 0 C -3.7 -15 0.5 -24.5 9 -24.5 Z M 9 -19.6 C 5.5 -19.6 4.6 -13 4.6 0"
    " C 4.6 13 5.5 19.6 9 19.6 C 12.5 19.6 13.4 13 13.4 0 C 13.4 -13 12.5 -19.6 9 -19.6 Z",
    11: "M -5 -24 L 16 -24 16 -19.3 10.7 -19.3 10.7 10 C 10.7 19.5 6 24.5 -3 24.5"
    " C -10.5 24.5 -15.5 20 -15.5 13.5"
    " C -15.5 4.5 -3.5 5 -6 13.5 C -7.5 17 -6.5 19.6 -3.3 19.6 C 0 19.6 1.3 17 1.3 12 L 1.3 -19.3 -5 -19.3 Z",
    12: "M 0 -24.5 C 12 -24.5 18.5 -15 18.5 -1 C 18.5 9 15.3 16.5 9.3 20.2 Q 12.5 25 19 22.5 L 19.5 27"
    " C 11 31 4 29 0.8 22.5 C -12 22.8 -18.5 13 -18.5 -1 C -18.5 -15 -12 -24.5 0 -24.5 Z"
    " M 0 -19.5 C -6.5 -19.5 -8.8 -12 -8.8 -1 Q -8.8 5 -8 8.5 C -2.5 5 3.5 7 6.7 13.5 Q 8.8 9 8.8 -1"
    " C 8.8 -12 6.5 -19.5 0 -19.5 Z M -6.5 13 Q -4.7 17.3 -1 17.6 Q -2.7 11.7 -6.5 13 Z",
    13: "M -19 -24 L -1.5 -24 -1.5 -19.3 -5.5 -19.3 -5.5 -1.5 7.5 -19.3 3 -19.3 3 -24 18.5 -24 18.5 -19.3"
    " 14 -19.3 4 -5.8 16 19.3 19.5 19.3 19.5 24 2 24 2 19.3 5.8 19.3 -2.2 2.2 -5.5 6.5 -5.5 19.3 -1.5 19.3"
    " -1.5 24 -19 24 -19 19.3 -14.7 19.3 -14.7 -19.3 -19 -19.3 Z",
    14: "M -3.5 -24 L 3.7 -24 16.3 19.3 20 19.3 20 24 2.3 24 2.3 19.3 6.6 19.3 4.2 10.5 -7.8 10.5 -10.3 19.3"
    " -5.8 19.3 -5.8 24 -20 24 -20 19.3 -16 19.3 Z M -1.7 -11 L -6.4 5.7 2.9 5.7 Z",
}


def letter(art: ShapePainter, rank: int, ink: str, x: float, y: float, height: float) -> None:
    with art.at(x, y, height / 48, turn=180 if rank == 9 else 0):
        art.fill(_LETTERS[rank], ink)
