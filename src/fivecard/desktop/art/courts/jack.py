"""The jacks: young men in profile, in a doublet and a feathered cap."""

from fivecard.cards import Suit
from fivecard.desktop.art.courts import figure
from fivecard.desktop.art.courts.figure import AUBURN, DARK, FAIR, Figure, Outfit, brocade, jewel
from fivecard.desktop.art.drawing import ShapePainter, paired, symmetric
from fivecard.desktop.art.palette import (
    BLUSH,
    GILT,
    GILT_LIGHT,
    LIPS_PALE,
    OUTLINE,
    PAPER,
    SKIN,
    SKIN_LINE,
    SKIN_SHADE,
    STEEL_DARK,
)

_ARM = "M 44 -30 L 88 -30 Q 96 0 97 30 L 44 30 Z"
_PUFF = "M 42 -55 C 62 -60 86 -54 92 -38 Q 95 -30 91 -24 Q 68 -26 48 -16 Z"
_SLASHES = (
    "M 52 -55 Q 62 -42 58 -24 Q 51 -38 52 -55 Z M 62 -54 Q 75 -44 71 -27 Q 66 -42 62 -54 Z"
    " M 74 -51 Q 88 -42 84 -27 Q 80 -42 74 -51 Z"
)
_DOUBLET = "M 0 -62 L 16 -62 Q 30 -60 48 -55 C 52 -30 48 0 44 30 L 0 30"
_WING = "M 42 -57 Q 47 -60 52 -58 C 56 -34 53 0 49 30 L 42 30 C 46 0 48 -32 42 -57 Z"
_PLACKET = "M 0 -56 L 5.5 -56 5.5 20 0 20"

_NECK = "M -17 55 L 24 30 26 70 -17 74 Z"
_RUFF = (
    "M -17 69 Q 4 70 25 61 L 40 61 Q 51 64 46 72 Q 47 83 36 82 Q 32 92 22 87 Q 15 96 6 90 Q -2 97 -10 90"
    " Q -20 94 -23 86 Q -35 87 -33 78 Q -38 68 -26 69 Z"
)
_RUFF_PLEATS = (
    "M 31 65 L 45 72 M 24 67 L 35 81 M 15 70 L 21 86 M 5 72 L 6 89 M -6 73 L -10 89 M -15 73 L -22 85"
    " M -22 72 L -32 78"
)
_FACE = (
    "M -30 -45 C -36 -32 -39 -20 -38.5 -11 C -38 -7 -36 -4 -37.5 0"
    " C -40 7 -45 14 -48.5 20 C -51 25 -45 27.5 -40 28.5"
    " C -39 31 -40.5 34 -41.5 36 C -41.5 38 -39 39 -38 40"
    " C -40 41 -40.5 43 -39.5 45 C -38 47 -35.5 48 -35.5 51"
    " C -37.5 58 -36 64 -28 64.5 C -15 64 6 56 18 40 L 30 -45 Z"
)
_JAW_SHADE = "M -16 62 L 22 36 22 52 Q 4 70 -17 69 Z"
_LIPS = "M -41 35 Q -35 36 -28 39.5 Q -33 45 -39 45.5 Q -41 42.5 -38 40 Q -42 38 -41 35 Z"
_FEATURES = "M -38 40 Q -32 40.5 -26.5 38 M -41 25 Q -37 23.5 -34 25.5 Q -30.5 23 -33 19"
_EYE = "M -28 -4 Q -19 -7 -9 1 Q -18 5.5 -26.5 4.5 Z"
_BROW = "M -35 -12 C -26 -18 -13 -18 -4 -9 C -14 -13 -24 -12.5 -34.5 -8.5 Z"
_MOUSTACHE = "M -40 30 C -32 28 -28 35 -21 34 Q -17 33 -16 29 C -13 40 -27 42 -33 37 Q -37 35 -42 35 Z"
_FRINGE = "M -34 -44 C -44 -36 -44 -26 -39 -20 Q -34 -26 -28 -27 Q -24 -21 -16 -22 Q -8 -20 -2 -22"
_BOB = _FRINGE + (
    " C 4 -8 8 6 5 22 C 2 34 -2 44 6 53 C 16 62 42 62 54 54 C 66 46 62 32 57 22 C 52 8 60 -20 46 -44 Z"
)
_BOB_STRANDS = (
    "M 10 -22 C 18 -4 18 14 14 30 C 11 42 14 50 21 50 C 27 49 27 42 22 41 M 24 -22 C 32 -4 30 16 30 30"
    " C 30 44 33 52 39 50 M 38 -22 C 46 -4 41 14 47 28 C 53 40 52 48 46 47"
)
_CURLS = _FRINGE + (
    " Q 6 -14 3 -4 Q 0 8 8 12 C 4 22 10 30 17 30 C 15 42 26 50 35 46 C 44 52 57 44 55 33 C 66 28 66 14 59 9"
    " C 66 0 63 -12 56 -16 Q 58 -34 46 -44 Z"
)
_CURL_STRANDS = (
    "M 14 -16 C 24 -14 24 0 15 -1 M 32 -18 C 44 -18 46 -2 36 -3 M 22 8"
    " C 34 6 36 22 24 22 M 44 4 C 56 4 56 20 45 19"
    " M 36 26 C 48 26 46 41 36 39 M 24 30 Q 22 38 29 39"
)

_BERET = "M -42 -44 C -66 -50 -66 -72 -38 -82 C -8 -92 42 -86 62 -62 C 72 -48 64 -34 50 -32 Z"
_BERET_FOLDS = "M -30 -50 Q -42 -62 -34 -76 M -8 -50 Q -14 -66 -6 -81 M 16 -46 Q 18 -62 16 -79"
_PEAKED_CAP = "M -38 -44 C -32 -72 -8 -94 22 -94 C 42 -88 54 -60 52 -32 Z"
_BAND = "M -42 -49 Q 4 -54 53 -37 Q 56 -30 52 -23 Q 4 -38 -41 -34 Q -45 -41 -42 -49 Z"
_BRIM = "M -66 -36 C -40 -50 6 -54 34 -62 Q 56 -54 57 -22 C 20 -34 -24 -36 -66 -36 Z"
_FEATHER = (
    "M 24 -46 C 8 -70 18 -100 48 -104 C 74 -106 92 -86 90 -60 Q 86 -66 81 -68 Q 82 -58 77 -52 Q 75 -64 68 -70"
    " Q 67 -63 62 -59 Q 61 -68 55 -72 C 44 -70 38 -56 24 -46 Z"
)
_BARBS = (
    "M 25 -48 C 26 -76 44 -94 64 -89 Q 78 -84 82 -74 M 29 -68 L 23 -78 M 36 -79 L 33 -91 M 47 -87 L 48 -98"
    " M 60 -90 L 66 -97 M 42 -83 L 49 -77 M 56 -89 L 63 -78"
)


def _robes(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(paired(_ARM), outfit.robe)
    art.solid(paired(_PUFF), outfit.trim)
    art.fill(paired(_SLASHES), GILT_LIGHT)
    art.solid(symmetric(_DOUBLET), brocade(art, outfit, outfit.robe))
    art.solid(paired(_WING), GILT)
    art.solid(symmetric(_PLACKET), GILT)
    art.fill("O 0 -42 2.3 O 0 -34 2.3 O 0 -26 2.3 O 0 -18 2.3", outfit.trim)


def _head(art: ShapePainter, outfit: Outfit) -> None:
    hair = outfit.hair
    art.solid(_NECK, SKIN)
    art.fill(_JAW_SHADE, SKIN_SHADE)
    art.solid(_RUFF, PAPER)
    art.line(_RUFF_PLEATS, STEEL_DARK, 1.6)
    art.solid(_FACE, SKIN)
    art.fill("E -13 22 11 9", BLUSH)
    art.fill(_LIPS, LIPS_PALE)
    art.line(_FEATURES, OUTLINE, 1.6)
    art.fill(_EYE, PAPER)
    art.fill("E -23.5 0 3.8 4.8", OUTLINE)
    art.fill("O -24.5 -1.4 1.1", PAPER)
    art.line("M -29.5 -3.5 Q -19 -7.5 -9 1", OUTLINE, 2.3)
    art.line("M -26.5 5 Q -18 6 -11 2.5", SKIN_LINE, 1.1)
    art.fill(_BROW, hair.brows)
    if outfit.suit in (Suit.SPADES, Suit.HEARTS):
        art.solid(_MOUSTACHE, hair.colour)
    bobbed = outfit.suit in (Suit.SPADES, Suit.DIAMONDS)
    art.solid(_BOB if bobbed else _CURLS, hair.colour)
    art.line(_BOB_STRANDS if bobbed else _CURL_STRANDS, hair.strands, 1.7)


def _cap(art: ShapePainter, outfit: Outfit) -> None:
    if outfit.suit in (Suit.SPADES, Suit.HEARTS):
        art.solid(_BERET, outfit.robe)
        art.line(_BERET_FOLDS, GILT, 1.8)
        art.solid(_BAND, GILT)
    else:
        art.solid(_PEAKED_CAP, outfit.robe)
        art.solid(_BRIM, outfit.trim)
        art.line("M -50 -39.5 Q 8 -41 52 -29", GILT, 2.2)
    art.solid(_FEATHER, PAPER)
    art.line(_BARBS, STEEL_DARK, 1.6)
    jewel(art, outfit, 24, -43, 12)


JACK = Figure(
    _robes,
    _head,
    _cap,
    hair={Suit.SPADES: AUBURN, Suit.HEARTS: DARK, Suit.DIAMONDS: FAIR, Suit.CLUBS: FAIR},
    emblem={
        Suit.SPADES: figure.spear,
        Suit.HEARTS: figure.laurel,
        Suit.DIAMONDS: figure.pennant,
        Suit.CLUBS: figure.arrow,
    },
)
