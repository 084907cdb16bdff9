"""The court cards: a figure twice in a frame, with a sash where the two halves meet."""

from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

from fivecard.cards import Card, Suit
from fivecard.desktop.art.card_parts import HEIGHT, WIDTH
from fivecard.desktop.art.courts.figure import Figure, Outfit, hand
from fivecard.desktop.art.courts.jack import JACK
from fivecard.desktop.art.courts.king import KING
from fivecard.desktop.art.courts.queen import QUEEN
from fivecard.desktop.art.drawing import ShapePainter, blank, copies, path, rosette
from fivecard.desktop.art.palette import CREAM, GILT, GILT_DARK, GILT_LIGHT, SuitColours

_FIGURES = {11: JACK, 12: QUEEN, 13: KING}

# The upper half of the frame, which steps around the index, and the line that parts the halves.
_FRAME = (
    "M -112 -14 L -112 -52 Q -112 -60 -104 -60 L -86 -60 Q -69 -60 -69 -77 L -69 -155 Q -69 -163 -61 -163"
    " L 104 -163 Q 112 -163 112 -155 L 112 14"
)
_PARTING = "M 112 14 C 70 26 36 16 0 0 C -36 -16 -70 -26 -112 -14"
_UPPER_HALF = _FRAME + _PARTING.replace("M", " L") + " Z"
_SASH = (
    "M 111.6 7.5 C 70 19.5 38 10 2 -6.5 C -34 -22.5 -70 -32.5 -111.6 -20.5 L -111.6 -7.5"
    " C -70 -19.5 -38 -10 -2 6.5 C 34 22.5 70 32.5 111.6 20.5 Z"
)


def court(art: ShapePainter, card: Card, colours: SuitColours) -> None:
    # Painting one half and stamping it twice takes half the time.
    half = blank(art.device().width(), art.device().height(), 1)
    with ShapePainter(half, WIDTH, HEIGHT) as upper:
        _upper_half(upper, card, colours)
    for _ in art.ends():
        art.stamp(half, WIDTH, HEIGHT)
    art.solid(_SASH, GILT)
    art.fill(_sash_jewels(), colours.trim)
    art.solid("O 0 0 12.5", GILT_LIGHT)
    art.fill("O 0 0 10", colours.trim)
    art.fill(rosette("M 0 0 Q 3.4 -5 0 -9 Q -3.4 -5 0 0 Z", 8), GILT_LIGHT)
    for _ in art.ends():
        art.line(_FRAME, GILT_DARK, 1.8)


def _upper_half(art: ShapePainter, card: Card, colours: SuitColours) -> None:
    art.fill(_UPPER_HALF, CREAM)
    with art.inside(_UPPER_HALF):
        with art.at(0, -98):
            art.rays("M 0 0 L -7 -150 7 -150 Z", 30, "#90fffdf8")
        bust(art, card, colours)
        figure, outfit = _dressed(card, colours)
        with art.at(74, -26, turn=3):
            figure.emblem[outfit.suit](art, outfit)
            hand(art, outfit)


def bust(art: ShapePainter, card: Card, colours: SuitColours) -> None:
    """The figure's robes and head, where the card's upper half has them."""
    figure, outfit = _dressed(card, colours)
    figure.robes(art, outfit)
    with art.at(0, -100, 0.56):
        if outfit.suit in (Suit.HEARTS, Suit.CLUBS):
            art.scale(-1, 1)
        figure.head(art, outfit)
        figure.headwear(art, outfit)


def _dressed(card: Card, colours: SuitColours) -> tuple[Figure, Outfit]:
    figure = _FIGURES[card.rank]
    return figure, Outfit(card.suit, colours.robe, colours.trim, figure.hair[card.suit])


@cache
def _sash_jewels() -> QPainterPath:
    parting, count = path(_PARTING), 16
    shares = [parting.percentAtLength(parting.length() * (place + 0.5) / count) for place in range(count)]
    points = [(parting.pointAtPercent(share), parting.angleAtPercent(share)) for share in shares]
    placings = [QTransform.fromTranslate(point.x(), point.y()).rotate(-angle) for point, angle in points]
    return copies("M -6 0 L 0 -3.8 6 0 0 3.8 Z", placings)
