"""The blank card that faces and backs are printed on, its shadow, and its place."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtGui import QColor, QPainter, QPixmap

from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import ShapePainter, blank, gradient, rounded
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
