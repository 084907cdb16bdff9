"""The pictures that a person can choose to be known by, and the trophy."""

from PySide6.QtGui import QPixmap

from fivecard.cards import Card, Suit
from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import ShapePainter, blank, gradient, paired, rosette, symmetric
from fivecard.desktop.art.palette import CREAM, GILT, GILT_DARK, GILT_LIGHT, OUTLINE, PAPER, suit_colours
from fivecard.desktop.art.suits import pip, sign

_UNITS = 200
_GROUNDS = {
    "spade": "#2b3350",
    "heart": "#b01e32",
    "diamond": "#1d57b5",
    "club": "#14703f",
    "king": "#7c1526",
    "queen": "#0d6470",
    "jack": "#a8540f",
    "crown": "#56308f",
}
PLAYER_PICTURES = tuple(_GROUNDS)
_COURTS = {"king": "Ks", "queen": "Qh", "jack": "Jc"}

_CROWN = "M 0 -46 Q 6 -12 18 -8 Q 28 -12 31 -36 Q 36 -8 45 -8 Q 54 -10 62 -28 L 48 32 0 32"
_CIRCLET = "M 0 24 Q 28 24 50 28 Q 54 38 48 48 Q 26 43 0 43"

_BOWL = "M 0 -78 L 50 -78 C 52 -30 40 4 12 16 Q 6 20 6 30 L 0 30"
_HANDLE = "M 49 -62 C 92 -76 96 -14 30 2 L 35 -7 C 80 -22 78 -62 48 -52 Z"
_STEM = "M 0 22 L 13 22 Q 18 28 13 33 L 8 34 C 8 48 16 54 32 56 L 32 64 0 64"
_LIP = "M 0 -88 L 54 -88 Q 60 -82 54 -76 L 0 -76"
_PLINTH = "M 0 62 L 42 62 44 86 52 86 52 95 0 95"


@cached
def player_picture(name: str, size: int, ratio: float) -> QPixmap:
    """One of `PLAYER_PICTURES`. Its dark ground and gilt rim tell a person from the computer's opponents."""
    picture = blank(size, size, ratio)
    with ShapePainter(picture, _UNITS, _UNITS, min_outline_pixels=0.55) as art:
        art.fill("O 0 0 95", _GROUNDS[name])
        with art.inside("O 0 0 95"):
            art.rays("M 0 0 L -8 -100 8 -100 Z", 20, "#18ffffff")
            if name in _COURTS:
                _court_bust(art, Card.parse(_COURTS[name]))
            elif name == "crown":
                _crown(art)
            else:
                _suit(art, Suit[f"{name.upper()}S"])
        art.line("O 0 0 95", gradient((0, -100), (0, 100), GILT_LIGHT, GILT, GILT_DARK), 9)
        art.fill(rosette("O 0 -95 1.7", 40), GILT_DARK)
        art.line("O 0 0 90.6", OUTLINE, 1.2)
    return picture


def _court_bust(art: ShapePainter, card: Card) -> None:
    from fivecard.desktop.art.courts.frame import bust

    with art.at(0, 128, 1.3):
        bust(art, card, suit_colours(card.suit, four_colour=False))


def _suit(art: ShapePainter, suit: Suit) -> None:
    with art.at(0, {Suit.HEARTS: 5, Suit.DIAMONDS: 0}.get(suit, -3), 1.12):
        art.line(sign(suit), GILT, 6)
        art.solid(sign(suit), gradient((0, -50), (0, 50), PAPER, CREAM))


def _crown(art: ShapePainter) -> None:
    art.solid(symmetric(_CROWN), gradient((0, -46), (0, 32), GILT_LIGHT, GILT))
    art.solid(paired("O 0 -51 7.5 O 31 -40 6 O 62 -31 6"), PAPER)
    art.solid(symmetric(_CIRCLET), GILT_LIGHT)
    art.fill(paired("M 0 26.5 L 9 33.5 0 40.5 Z O 21 34.5 3.6 O 38 36.5 3.6"), "#b92336")
    pip(art, Suit.DIAMONDS, "#b92336", 0, 6, 24)


@cached
def trophy(size: int, ratio: float) -> QPixmap:
    """A gilt cup on a plinth, in a square of a logical size."""
    picture = blank(size, size, ratio)
    gilding = gradient((-52, 0), (52, 0), GILT, GILT_LIGHT, GILT, GILT, GILT_DARK)
    with ShapePainter(picture, _UNITS, _UNITS, min_outline_pixels=0.55) as art:
        art.solid(paired(_HANDLE), GILT)
        for part in (_BOWL, _STEM, _LIP):
            art.solid(symmetric(part), gilding)
        art.line("M -39 -66 C -39 -44 -35 -24 -25 -10", "#b0ffffff", 4)
        pip(art, Suit.SPADES, "#7a4f10", 0, -38, 46)
        art.solid(symmetric(_PLINTH), gradient((0, 62), (0, 95), "#7a4530", "#46241a"))
        art.solid("M -24 69 L 24 69 24 82 -24 82 Z", GILT_LIGHT)
    return picture
