"""The Expert: a professor in cap and gown, who has worked it all out."""

from fivecard.cards import Suit
from fivecard.desktop.art.courts.figure import eye
from fivecard.desktop.art.drawing import ShapePainter, paired, symmetric
from fivecard.desktop.art.palette import GILT, GILT_DARK, GILT_LIGHT, OUTLINE, PAPER
from fivecard.desktop.art.portraits.features import SHOULDERS, neck
from fivecard.desktop.art.suits import pip

_SKIN, _SKIN_SHADE, _HAIR, _GOWN = "#c98f66", "#a86f4a", "#2f2430", "#26345f"

_HOOD = "M 22 60 L 46 73 C 40 98 22 116 0 126 L 0 100 Q 18 86 22 60 Z"
_BOB = "M 0 -56 C 36 -56 54 -36 55 -4 C 56 18 62 36 56 52 Q 46 64 22 60 L 0 50"
_FACE = "M 0 -48 L 36 -48 C 42 -20 42 6 38 26 C 32 50 14 65 0 65"
_FRINGE = (
    "M -14 -36 C -22 -26 -36 -22 -41 4 C -50 -12 -48 -34 -40 -48 L 40 -48 C 50 -32 50 -10 41 10"
    " C 38 -22 6 -22 -14 -36 Z"
)
_BROWS = (
    "M 7 -15 C 15 -19 26 -21 34 -14 C 25 -17 16 -15 7 -12.5 Z"
    " M -7 -15 C -13 -24 -26 -26 -33 -17 C -25 -22 -16 -20 -7 -12.5 Z"
)
_LENS = "M 6 -6 Q 20 -11 38 -10 C 37 6 32 12 20 12 C 10 12 6 6 6 -6 Z"
_LIPS = "M -13 41 Q -6 36 -2.5 37 L 0 38.3 2.5 36.8 Q 7 36 14 39 C 9 51 -7 51 -13 41 Z"
_SKULLCAP = "M 0 -66 L 42 -62 45 -35 Q 22 -44 0 -39"
_BOARD = "M 0 -86 L 76 -64 0 -48 -76 -64 Z"


def bust(art: ShapePainter) -> None:
    art.solid(symmetric(_BOB), _HAIR)
    art.line(paired("M 48 6 C 48 24 54 36 49 50 M 42 30 Q 44 44 38 54"), "#7d6a7c", 1.6)
    art.solid(symmetric(SHOULDERS), _GOWN)
    art.line(paired("M 58 82 Q 54 104 56 130 M 70 86 Q 67 106 70 130"), "#4a5c94", 1.6)
    art.solid("M -22 62 L 22 62 22 110 -22 110 Z", PAPER)
    neck(art, _SKIN_SHADE)
    art.solid(paired(_HOOD), "#b92336")
    art.line(paired("M 41 74 C 35 96 20 111 0 120"), GILT, 2)
    art.solid("O 0 92 9", GILT_LIGHT)
    pip(art, Suit.SPADES, _GOWN, 0, 92, 12)
    _head(art)
    with art.at(turn=-5):
        _cap(art)


def _head(art: ShapePainter) -> None:
    art.solid(symmetric(_FACE), _SKIN)
    art.fill(paired("E 24 23 10 7"), "#38c8403f")
    art.fill(_BROWS, _HAIR)
    art.solid(_FRINGE, _HAIR)
    art.line("M -4 -36 C 12 -29 32 -30 41 -12", "#c9c4d4", 2.4)
    art.fill(paired(_LENS), "#30ffffff")
    with art.at(0, 1):
        eye(art, 20, 20, lashes=True)
        eye(art, -20, -20, lashes=True)
    art.line(paired(_LENS + " M 0 -5 Q 3 -5 6 -3"), GILT_LIGHT, 2.2)
    art.line("M -4 8 Q -4 16 -7 22 Q -8 27 -3 26.5 Q 0 29 3 26.5 Q 8 27 7 22", OUTLINE, 1.5)
    art.fill(_LIPS, "#a3202f")
    art.line("M -14 40.5 Q 0 44.5 15.5 38", "#560d18", 1.4)
    art.solid(paired("O 40 27 3.8"), PAPER)


def _cap(art: ShapePainter) -> None:
    art.solid(symmetric(_SKULLCAP), "#1b2547")
    with art.at(0, 4):
        art.solid(_BOARD, "#1b2547")
    art.solid(_BOARD, "#33457c")
    art.line("M 0 -68 Q 34 -68 62 -61 L 63 -40", GILT, 2.4)
    art.solid("E 0 -68 5 3 O 63 -38 4", GILT)
    art.solid("M 60 -35 L 66 -35 70 -12 Q 63 -9 56 -12 Z", GILT)
    art.line("M 61.5 -30 L 60.5 -13 M 64.5 -30 L 65.5 -13", GILT_DARK, 1.1)
