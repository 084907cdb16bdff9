"""The Shark: all teeth, in a dinner jacket."""

from fivecard.desktop.art.drawing import ShapePainter, gradient
from fivecard.desktop.art.palette import GILT, OUTLINE, PAPER
from fivecard.desktop.art.portraits.features import bow_tie, jacket

_HIDE, _HIDE_DARK, _BELLY = "#6f8cab", "#3f5878", "#eef3f6"

_FIN = "M -6 -56 C 6 -76 20 -86 38 -86 C 34 -72 39 -54 50 -34 Z"
_HEAD = (
    "M -88 -16 C -78 -44 -34 -64 4 -60 C 46 -54 66 -18 62 24 C 60 48 48 66 34 74 Q 4 90 -26 72"
    " C -42 64 -54 50 -58 34 L -60 16 C -74 10 -90 -2 -88 -16 Z"
)
_THROAT = (
    "M -88 -12 C -60 -2 -20 0 10 -2 C 34 -2 44 22 42 44 Q 40 62 30 76 Q 4 90 -26 72"
    " C -42 64 -54 50 -58 34 L -60 16 C -72 11 -86 1 -88 -12 Z"
)
_MOUTH = "M -61 16 C -30 26 6 22 29 8 C 28 44 -2 62 -26 58 C -44 54 -55 40 -61 16 Z"
_UPPER_TEETH = (
    "M -61 16 L -53 32 -49 19.3 -41 37 -35 21.3 -27 39 -20 21.7 -12 38 -6 20 2 35 7 17 14 29 18 13.4"
    " 24 22 29 8 C 6 22 -30 26 -61 16 Z"
)
_LOWER_TEETH = (
    "M -51 41 L -46 34 -42 50.5 -34 41 -29 57.3 -20 43 -14 58 -5 41 1 53.5 8 37 14 44.5 19 30 23 32"
    " C 14 52 -8 61 -26 58 Q -42 54 -51 41 Z"
)
_GILLS = "M 43 2 Q 50 14 48 28 M 49 -3 Q 56 10 54 24 M 55 -6 Q 60 4 59.5 16"
_NOSTRIL_AND_SCAR = "M -72 -17 Q -67 -18 -63 -14 M 18 -47 L 30 -29 M 19 -38 L 26 -43 M 23 -32 L 30 -37"
_BUBBLES = "O -72 44 5 O -82 28 3 O -58 -68 4.5 O -44 -80 3"


def bust(art: ShapePainter) -> None:
    art.fill(_BUBBLES, "#60ffffff")
    art.line(_BUBBLES, "#d0ffffff", 1.2)
    with art.at(6, 2):
        with art.at(0, -14, 1.2):
            jacket(art, "#23252e", "#474b5c")
        art.solid(_FIN, _HIDE_DARK)
        _head(art)
        bow_tie(art, "#cc2436", 90)


def _head(art: ShapePainter) -> None:
    art.fill(_HEAD, gradient((-20, -60), (10, 10), "#8aa6c2", _HIDE, "#587597"))
    art.fill(_THROAT, gradient((0, 30), (0, 90), _BELLY, "#c5d3de"))
    art.line(_HEAD, OUTLINE, 1.3)
    art.line("M -72 -28 Q -54 -47 -24 -53", "#70ffffff", 3)
    art.solid(_MOUTH, "#6e1220")
    art.solid(_LOWER_TEETH, PAPER)
    art.solid(_UPPER_TEETH, PAPER)
    art.line("M -61 16 C -30 26 6 22 29 8 M 24 4 Q 32 5 34 13", OUTLINE, 2.4)
    art.line(_GILLS, _HIDE_DARK, 2)
    art.line(_NOSTRIL_AND_SCAR, _HIDE_DARK, 2)
    with art.at(-8, -22):
        art.solid("M -14 1 L 14 -8 C 16 10 -6 16 -14 1 Z", PAPER)
        art.fill("O -1 2 6.2", GILT)
        art.fill("O -1 2 4.2", OUTLINE)
        art.fill("O -2.5 0.8 1.3", PAPER)
        art.fill("M -20 2 C -10 -8 6 -14 20 -15 L 17 -7 Q 0 -3 -20 2 Z", OUTLINE)
