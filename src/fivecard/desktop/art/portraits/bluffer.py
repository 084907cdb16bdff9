"""The Bluffer: a wink, a grin, and a two in his hatband."""

from fivecard.cards import Suit
from fivecard.desktop.art.courts.figure import eye
from fivecard.desktop.art.drawing import ShapePainter, paired, rounded, symmetric
from fivecard.desktop.art.palette import BLUSH, GILT, LIPS, OUTLINE, PAPER, SKIN, SKIN_LINE, SKIN_SHADE
from fivecard.desktop.art.portraits.features import ears, jacket
from fivecard.desktop.art.ranks import letter
from fivecard.desktop.art.suits import pip

_HAIR, _HAT = "#33262e", "#2e2b3a"

_FACE = "M 0 -48 L 39 -48 C 44 -20 43 10 38 30 C 32 52 14 70 0 70"
_SIDEBURN = "M 32 -44 C 38 -28 37 -14 37 0 L 42 4 C 46 -8 49 -24 45 -44 Z"
_BROWS = (
    "M -7 -13 C -12 -26 -28 -30 -36 -16 C -26 -22 -18 -20 -9 -9.5 Z"
    " M 7 -6 C 15 -13 27 -16 35 -9 C 26 -10 18 -7 8 -2 Z"
)
_NOSE = "M -4 0 C -3 8 -6 15 -8 20 C -10 25 -4 26 0 29 C 4 26 10 25 8 20"
_GRIN = "M -21 39 Q 2 43 25 34 C 20 56 -12 58 -21 39 Z"
_TEETH = "M -12 41 L -12 48 M -5.5 41 L -5.5 51 M 1 41 L 1 52 M 8 40 L 8 51 M 14.5 39 L 14.5 48"
_MOUSTACHE = (
    "M 0 31 C 8 26 16 32 26 33 C 38 36 50 38 52 31 C 52 27 48 27 47 30 C 44 21 58 20 57.5 31"
    " C 56 44 36 43 22 41 Q 8 40 0 36"
)
_CROWN = "M 0 -92 Q 26 -92 44 -86 C 39 -70 39 -56 40 -40 L 0 -40"
_BAND = "M 0 -57 Q 22 -57 39.5 -60 L 40 -40 0 -40"
_BRIM = "M 0 -43 C 26 -43 48 -44 66 -54 C 76 -42 54 -29 0 -29"


def bust(art: ShapePainter) -> None:
    jacket(art, "#a3202f", _HAT)
    art.solid("M -8 80 L 8 80 5 90 12 112 0 128 -12 112 -5 90 Z", GILT)
    with art.at(0, 2, turn=5):
        _head(art)
        with art.at(0, -1, turn=4):
            _hat(art)


def _head(art: ShapePainter) -> None:
    ears(art, 43)
    art.solid(symmetric(_FACE), SKIN)
    art.fill("M -40 -40 L 40 -40 40 -19 Q 0 -24 -40 -29 Z", SKIN_SHADE)
    art.solid(paired(_SIDEBURN), _HAIR)
    art.fill(paired("E 24 18 10 7"), BLUSH)
    art.fill(_BROWS, _HAIR)
    eye(art, -20, -23)
    art.line("M 10 5 Q 20 -2 31 4", OUTLINE, 2.8)
    art.line("M 15 9 Q 22 7 28 10", SKIN_LINE, 1.3)
    art.line(_NOSE, OUTLINE, 1.7)
    art.solid(_GRIN, PAPER)
    art.fill("M 8 40 L 14.5 39 14.5 48.3 8 50.8 Z", GILT)
    art.line(_TEETH, SKIN_LINE, 1)
    art.solid(symmetric(_MOUSTACHE), _HAIR)
    art.solid("M -7 58 Q 1 60 9 57 C 9 68 4 74 0 82 C -3 74 -8 68 -7 58 Z", _HAIR)


def _hat(art: ShapePainter) -> None:
    art.solid(symmetric(_CROWN), _HAT)
    art.fill("M 18 -89 L 29 -87.5 27 -58 18 -57 Z", "#28ffffff")
    with art.at(-26, -68, turn=-16):
        art.solid(rounded(14, 20, 2.5), PAPER)
        letter(art, 2, OUTLINE, -5.5, -9, 14)
        pip(art, Suit.CLUBS, OUTLINE, 5.5, 0, 12)
    art.solid(symmetric(_BAND), LIPS)
    art.solid(symmetric(_BRIM), _HAT)
