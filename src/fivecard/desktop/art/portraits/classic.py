"""Classic: an old card-room regular in a green eyeshade."""

from fivecard.desktop.art.courts.figure import SILVER, eye
from fivecard.desktop.art.drawing import ShapePainter, gradient, paired, symmetric
from fivecard.desktop.art.palette import (
    BLUSH,
    LIPS_PALE,
    OUTLINE,
    PAPER,
    SKIN,
    SKIN_LINE,
    SKIN_SHADE,
    STEEL_DARK,
)
from fivecard.desktop.art.portraits.features import COLLAR, SHOULDERS, bow_tie, ears, neck

_WAISTCOAT = "M 28 64 Q 42 73 60 77 C 56 94 58 112 64 130 L 4 130 Q 24 100 28 64 Z"
_STRIPES = "M 68 81 Q 65 104 72 130 M 77 85 Q 75 106 81 130"
_HAIR = "M 0 -72 C 10 -80 42 -74 48 -48 C 56 -34 52 -12 47 4 L 0 4"
_HAIR_STRANDS = "M 3 -58 Q 6 -68 16 -71 M 16 -57 Q 22 -66 32 -65 M 30 -54 Q 35 -59 41 -56"
_FACE = "M 0 -48 L 39 -48 C 44 -20 45 10 42 32 C 38 58 18 70 0 70"
_SIDEBURN = "M 38 -34 C 40 -14 38 4 35 22 Q 40 28 45 22 C 46 6 52 -14 48 -36 Z"
_BROW = "M 7 -10 C 10 -19 28 -21 37 -9 C 28 -12 18 -9 7 -10 Z"
_NOSE = "M -6 -1 C -4 6 -7 14 -9.5 20 C -14 26 -9 30 -5.5 28.5 C -2 33 2 33 5.5 28.5 C 9 30 14 26 9.5 20"
_MOUSTACHE = "M 0 32 C 10 26 22 32 29 39 Q 34 44 41 41 C 38 55 22 54 13 49 Q 4 46 0 41"
_BAND = "M 0 -56 Q 28 -56 48 -46 L 49 -35 Q 26 -45 0 -45"
_PEAK = "M 0 -45 Q 26 -45 49 -35 Q 58 -28 61 -19 C 40 -24 22 -19 0 -19"


def bust(art: ShapePainter) -> None:
    art.solid(symmetric(SHOULDERS), PAPER)
    art.line(paired(_STRIPES), STEEL_DARK, 1.6)
    neck(art)
    art.solid(paired(_WAISTCOAT), "#26345f")
    art.solid(paired(COLLAR), PAPER)
    bow_tie(art, "#b92336")
    _head(art)
    art.solid(symmetric(_PEAK), gradient((0, -45), (0, -19), "#1b8a50", "#e04fcf8a"))
    art.line("M -40 -30 Q -28 -37 -12 -38", "#80ffffff", 2.2)
    art.solid(symmetric(_BAND), "#0f5a36")


def _head(art: ShapePainter) -> None:
    art.solid(symmetric(_HAIR), SILVER.colour)
    art.line(paired(_HAIR_STRANDS), SILVER.strands, 1.7)
    ears(art, 46)
    art.solid(symmetric(_FACE), SKIN)
    art.fill("M -41 -30 L 41 -30 42 -12 Q 0 -10 -42 -12 Z", "#381f9d5b")
    art.fill(paired("E 25 21 11 8"), BLUSH)
    art.fill("M 8 -6 C 4 2 7 14 10 20 Q 13 27 5 29 C 5 16 0 0 8 -6 Z", SKIN_SHADE)
    art.solid(paired(_SIDEBURN), SILVER.colour)
    art.solid(paired(_BROW), SILVER.colour)
    with art.at(0, 2):
        eye(art, 21, 21)
        eye(art, -21, -21)
    art.line(paired("M 15 12 Q 22 15 29 11 M 0 62 Q 5 62 8 63.5"), SKIN_LINE, 1.2)
    art.fill("M -11 46 L 11 46 C 8 57 -8 57 -11 46 Z", LIPS_PALE)
    art.line("M -10 48 Q 0 51 10 48", OUTLINE, 1.5)
    art.solid(symmetric(_MOUSTACHE), SILVER.colour)
    art.line(paired("M 7 36 Q 12 43 20 46 M 17 37 Q 23 45 32 47"), SILVER.strands, 1.4)
    art.line(_NOSE, OUTLINE, 1.7)
