"""The blank card that faces and backs are printed on, and its shadow."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor, QPixmap

from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import Brushwork, blank, blend, painting, rounded

CARD_RATIO = 1.4
"""A card's height over its width."""
CORNER = 0.064
"""The radius of a card's corners, as a share of its width."""

# Cards are drawn in these units, with the origin at the centre.
WIDTH = 250
HEIGHT = WIDTH * CARD_RATIO

PAPER = "#fffdf8"
PAPER_SHADE = "#f7f1e3"
_EDGE = "#b9b09c"


def blank_card(width: int, ratio: float) -> QPixmap:
    return blank(width, width * CARD_RATIO, ratio)


@contextmanager
def printing(card: QPixmap) -> Iterator[Brushwork]:
    """Lays the paper on a blank card, and paints on it in card units."""
    pixel = WIDTH / card.width()
    with painting(card, WIDTH, HEIGHT) as art:
        outline = rounded((WIDTH - pixel) / 2, (HEIGHT - pixel) / 2, CORNER * WIDTH)
        art.fill(outline, blend((0, -HEIGHT / 2), (0, HEIGHT / 2), PAPER, PAPER, PAPER_SHADE))
        art.line(outline, _EDGE, pixel)
        yield art


@cached
def card_shadow(width: int, ratio: float) -> QPixmap:
    """A soft shadow to draw centred under a card. It is larger by the same margin on each side."""
    margin = max(2, round(width * 0.09))
    height = width * CARD_RATIO
    shadow = blank(width + 2 * margin, height + 2 * margin, ratio)
    with painting(shadow, width + 2 * margin, height + 2 * margin) as art:
        for step in range(8):
            grow = margin * step / 8
            art.fill(rounded(width / 2 + grow, height / 2 + grow, CORNER * width + grow), QColor(0, 0, 0, 12))
    return shadow
