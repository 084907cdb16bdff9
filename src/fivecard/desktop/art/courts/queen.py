"""The queens: in three-quarter view, with pearls and a standing lace collar."""

from fivecard.cards import Suit
from fivecard.desktop.art.courts import figure
from fivecard.desktop.art.courts.figure import AUBURN, DARK, FAIR, Figure, Outfit, brocade, eye, jewel
from fivecard.desktop.art.drawing import ShapePainter, paired, symmetric
from fivecard.desktop.art.palette import (
    BLUSH,
    GILT,
    GILT_DARK,
    GILT_LIGHT,
    LIPS,
    OUTLINE,
    PAPER,
    SKIN,
    SKIN_SHADE,
    STEEL_DARK,
)

_LACE = (
    "M 0 -100 L 32 -104 Q 40 -114 47 -104 Q 58 -108 58 -96 Q 68 -95 63 -84 Q 71 -78 62 -71 Q 69 -63 59 -59"
    " L 54 -40 0 -40"
)
_LACE_RIBS = "M 22 -56 L 47 -104 M 24 -54 L 58 -96 M 26 -52 L 63 -84 M 28 -50 L 62 -71"
_LACE_EYELETS = "O 39.5 -103 1.7 O 50.5 -97 1.7 O 57.5 -88 1.7 O 59.5 -76.5 1.7 O 56.5 -65 1.7"
_SLEEVE = "M 34 -54 C 52 -58 70 -52 78 -38 C 84 -28 88 -22 90 -14 Q 97 4 98 30 L 30 30 Z"
_SHOULDERS = "M 0 -80 L 10 -80 C 9 -66 10 -60 18 -57 Q 28 -54 38 -53 L 34 -20 0 -20"
_BODICE = "M 0 -29 C 12 -36 27 -34 35 -55 L 43 -56 C 45 -30 38 -6 32 30 L 0 30"
_NECKLINE = "M 0 -29 C 12 -36 27 -34 35 -55 L 42 -56 C 34 -28 14 -30 0 -22"
_LACING = "M 41 -38 Q 38 -6 30 30 M 21 -28 Q 14 -10 10 20 M 31 -34 Q 26 -10 20 20"
_PEARLS = "O 13.5 -56.5 2 O 11.7 -52.8 2 O 8.8 -49.8 2 O 5 -47.8 2"

_LONG_HAIR = (
    "M 0 -62 C -34 -62 -54 -38 -52 -8 C -51 10 -60 22 -56 40 C -53 54 -62 62 -58 76 C -54 90 -38 92 -33 80"
    " C -28 70 -20 60 -17 50 L 18 40 C 20 60 30 66 32 80 C 34 98 44 108 58 104 C 72 98 70 82 65 72"
    " C 60 60 70 48 66 32 C 62 18 60 8 60 -10 C 60 -42 36 -62 0 -62 Z"
)
_LONG_STRANDS = (
    "M 52 4 C 52 22 60 34 56 50 C 52 66 62 76 60 88 C 58 97 48 96 48 89 M 44 34"
    " C 48 48 42 58 46 72 Q 49 79 52 82"
    " M 34 48 C 33 60 39 68 39 82 M -46 20 C -51 34 -44 46 -48 60"
    " C -53 72 -49 81 -43 79 M -38 46 Q -36 58 -41 68"
)
_PINNED_HAIR = (
    "M 0 -62 C -34 -62 -54 -40 -53 -14 C -62 0 -58 24 -44 30 Q -38 36 -28 34 L 20 44"
    " C 34 54 54 50 60 36 C 72 26 72 2 61 -10 C 62 -42 36 -62 0 -62 Z"
)
_NET = (
    "M 46 8 L 65 24 M 42 20 L 58 37 M 36 34 L 48 47 M 54 0 L 67 11 M 62 -4"
    " L 40 26 M 67 8 L 38 45 M 65 26 L 50 46"
    " M -55 -4 L -42 10 M -56 10 L -41 25 M -44 -4 L -56 14 M -42 12 L -50 24"
)
_FACE = (
    "M -32 -45 C -40 -30 -40 -14 -38 -3 C -41 8 -41 18 -37 29 C -32 45 -21 62 -9 63"
    " C 6 64 30 48 37 26 C 42 5 44 -30 34 -48 Z"
)
_NECK_SHADE = "M -15 58 L 17 45 Q 16 58 17 64 Q 0 76 -16 70 Z"
_FRINGE = (
    "M -9 -38 C -16 -26 -32 -24 -37 -10 Q -40 -2 -41 10 C -56 -6 -54 -44 -24 -56 L 20 -58"
    " C 50 -50 66 -14 50 10 Q 44 18 37 20 C 38 8 36 -4 29 -13 C 20 -24 0 -24 -9 -38 Z"
)
_FRINGE_STRANDS = (
    "M -1 -40 C 10 -30 28 -32 37 -17 Q 44 -5 43 9 M 16 -42 C 34 -38 50 -24 50 -4 M -17 -39"
    " C -26 -31 -42 -28 -44 -8"
)
_BROWS = (
    "M -2 -11 C 6 -17 18 -19 27 -11 C 18 -16 8 -14 -2 -9.5 Z M -17 -10 C -22 -16 -31 -17 -36 -12"
    " C -30 -14.5 -24 -13 -17 -8.5 Z"
)
_NOSE = "M -14 1 C -14 9 -17 16 -19 21.5 C -20 25.5 -15 27.5 -12 27.5 M -8 27 Q -4.5 27.5 -3.5 25"
_LIPS = "M -21 39.5 Q -16 35 -13 35.5 L -11 37 -8.5 35.3 Q -4 35.5 3 39 C -2 48.5 -17 49 -21 39.5 Z"
_SMILE = "M -22 39 Q -17 41 -11 41.3 Q -4 41.3 4 38.3"

_TIARAS = {
    Suit.SPADES: "M 0 -98 Q 3 -72 12 -68 Q 20 -72 24 -88 Q 26 -68 33 -64 Q 42 -66 50 -78 L 40 -46 0 -50",
    Suit.HEARTS: "M 0 -94 C 12 -86 15 -74 12 -66 C 15 -76 22 -82 29 -84 C 35 -76 35 -66 31 -60"
    " Q 38 -70 49 -71 L 40 -46 0 -50",
    Suit.DIAMONDS: "M 0 -98 L 10 -80 6 -66 16 -65 17 -78 27 -89 31 -74 25 -62 34 -60 50 -76 40 -46 0 -50",
    Suit.CLUBS: "M 0 -92 C 10 -92 11 -82 7 -79 C 16 -78 14 -66 8 -66 Q 16 -60 22 -66 C 14 -76 24 -86 31 -82"
    " C 38 -78 36 -68 31 -64 Q 40 -60 49 -73 L 40 -46 0 -50",
}
_TIARA_PEARLS = {
    Suit.SPADES: "O 0 -100 4.5 O 24 -90 4 O 51 -80 4",
    Suit.HEARTS: "O 0 -98 4.5 O 30 -87 4 O 51 -73 4",
    Suit.DIAMONDS: "O 0 -100 4 O 27.5 -91 3.5 O 51 -78 3.5",
    Suit.CLUBS: "O 0 -96 4.5 O 30 -86 4 O 50 -75 4",
}
_BAND = "M 0 -58 Q 24 -58 42 -51 Q 45 -46 42 -40 Q 22 -47 0 -47"


def _robes(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(symmetric(_LACE), PAPER)
    art.line(paired(_LACE_RIBS), STEEL_DARK, 0.9)
    art.fill(paired(_LACE_EYELETS), GILT_DARK)
    art.solid(paired(_SLEEVE), brocade(art, outfit, outfit.robe))
    art.solid(symmetric(_SHOULDERS), SKIN)
    art.solid(symmetric(_BODICE), outfit.trim)
    art.line(paired(_LACING), GILT, 1.3)
    art.solid(symmetric(_NECKLINE), GILT)
    art.solid(paired(_PEARLS), PAPER)
    jewel(art, outfit, 0, -41.5, 7)


def _head(art: ShapePainter, outfit: Outfit) -> None:
    hair = outfit.hair
    art.fill(_NECK_SHADE, SKIN_SHADE)
    if outfit.suit in (Suit.HEARTS, Suit.SPADES):
        art.solid(_LONG_HAIR, hair.colour)
        art.line(_LONG_STRANDS, hair.strands, 1.7)
    else:
        art.solid(_PINNED_HAIR, hair.colour)
        art.line(_NET, GILT_LIGHT, 1.7)
    art.solid(_FACE, SKIN)
    art.fill("E 17 23 12 9 E -31 22 6.5 8", BLUSH)
    art.fill(_BROWS, hair.brows)
    eye(art, 11, 22, lashes=True)
    eye(art, -26.5, -16, lashes=True)
    art.line(_NOSE, OUTLINE, 1.6)
    art.fill(_LIPS, LIPS)
    art.line(_SMILE, "#6e1220", 1.3)
    art.solid(_FRINGE, hair.colour)
    art.line(_FRINGE_STRANDS, hair.strands, 1.7)
    art.solid("O 38 23 3.2", GILT)
    art.solid("M 38 26 C 46 36 43 42 38 42 C 33 42 30 36 38 26 Z", PAPER)


def _tiara(art: ShapePainter, outfit: Outfit) -> None:
    with art.at(3, 2, turn=3):
        art.solid(symmetric(_TIARAS[outfit.suit]), GILT)
        art.solid(paired(_TIARA_PEARLS[outfit.suit]), PAPER)
        art.solid(symmetric(_BAND), outfit.robe)
        art.fill(paired("O 0 -52.5 2.6 O 12 -52 2.6 O 24 -50.5 2.6 O 35.5 -47.5 2.6"), PAPER)
        art.fill(paired("M 0 -82 L 4.5 -72 0 -63 Z E 25.5 -71 2.5 4"), outfit.trim)


QUEEN = Figure(
    _robes,
    _head,
    _tiara,
    hair={Suit.SPADES: DARK, Suit.HEARTS: FAIR, Suit.DIAMONDS: DARK, Suit.CLUBS: AUBURN},
    emblem={
        Suit.SPADES: figure.lily,
        Suit.HEARTS: figure.rose,
        Suit.DIAMONDS: figure.mirror,
        Suit.CLUBS: figure.plume,
    },
)
