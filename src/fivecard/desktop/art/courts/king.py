"""The kings: full face and bearded, in ermine."""

from fivecard.cards import Suit
from fivecard.desktop.art.courts import figure
from fivecard.desktop.art.courts.figure import AUBURN, DARK, FAIR, SILVER, Figure, Outfit, brocade, eye, jewel
from fivecard.desktop.art.drawing import ShapePainter, paired, symmetric
from fivecard.desktop.art.palette import (
    BLUSH,
    GILT,
    GILT_LIGHT,
    LIPS_PALE,
    OUTLINE,
    PAPER,
    SKIN,
    SKIN_SHADE,
)

_CLOAK = "M 0 -70 L 30 -70 C 62 -64 88 -56 97 -30 Q 105 -5 106 30 L 0 30"
_TUNIC = "M 0 -70 L 30 -70 26 30 0 30"
_ERMINE = (
    "M 18 -76 C 38 -74 58 -68 71 -58 C 68 -46 56 -42 48 -32 C 42 -20 42 0 42 30 L 23 30"
    " C 22 -10 28 -45 18 -76 Z"
)
_ERMINE_TAILS = [(42, -63), (56, -56), (33, -52), (44, -45), (33, -32), (32, -15), (32, 2)]
_TAIL = "M 0 -2 Q 3 2.5 0 5.5 Q -3 2.5 0 -2 Z O 0 -3.6 0.8 O -1.8 -2.2 0.8 O 1.8 -2.2 0.8"
_CHAIN = "O 22.5 -47 2.8 O 20.5 -41.3 2.8 O 17 -36.3 2.8 O 12.3 -32.3 2.8"

_HAIR = (
    "M 0 -50 L 45 -46 C 58 -28 54 -8 59 8 C 62 18 70 24 68 36 C 76 48 68 66 54 64 C 48 66 42 64 38 60 L 0 60"
)
_HAIR_STRANDS = (
    "M 47 -28 C 51 -12 47 2 53 16 C 56 24 63 28 61 36 C 59 41 53 40 53 35"
    " M 63 43 C 68 50 63 59 56 58 C 50 57 50 50 55 49"
)
_FACE = "M 0 -48 L 39 -48 C 44 -20 44 10 40 30 C 36 55 18 68 0 68"
_FORELOCK = "M 22 -40 C 28 -27 37 -26 39 -14 Q 40 -4 41 8 L 45 8 C 48 -10 48 -28 44 -42 Z"
_BROW = "M 7 -12 C 15 -17 28 -22 36 -10 C 27 -14.5 18 -11 8 -7.5 Z"
_NOSE = "M -6 -3 C -4 6 -6 14 -8.5 20 C -12.5 25 -9 29 -5.5 27.5 C -2 31 2 31 5.5 27.5 C 9 29 12.5 25 8.5 20"
_NOSE_SHADE = "M 8 -8 C 4 2 7 14 9 20 Q 12 27 5 28 C 5 16 0 0 8 -8 Z"
_CHEEK = "M 0 38 L 22 36 C 33 31 39 20 41 4 L 45 4"
_BEARDS = {
    Suit.SPADES: _CHEEK + " C 50 30 47 54 37 70 C 28 86 10 90 0 107",
    Suit.HEARTS: _CHEEK + " C 49 24 49 38 45 48 C 48 58 42 68 35 69 C 35 81 25 87 17 84 C 14 94 5 96 0 95",
    Suit.DIAMONDS: _CHEEK + " C 48 30 44 50 33 62 C 24 72 14 74 11 82 Q 7 93 0 98",
    Suit.CLUBS: _CHEEK + " C 50 30 48 54 39 70 C 32 82 24 88 22 103 C 10 100 2 92 0 82",
}
_BEARD_STRANDS = (
    "M 37 48 C 35 58 29 60 26 67 M 26 55 C 25 65 18 67 16 76 M 14 58 C 15 68 7 72 7 81 M 4 62 Q 5 68 2 73"
)
_CURLED_MOUSTACHE = "M 0 33 C 8 29 15 33 22 37 C 28 40 35 39 38 31 C 42 44 31 51 19 48 C 11 46 4 43 0 39"
_LONG_MOUSTACHE = "M 0 33 C 10 28 22 34 27 43 C 30 49 31 56 36 60 C 26 62 20 53 15 47 C 11 43 4 43 0 39"

_CROWNS = {
    Suit.SPADES: "M 0 -92 Q 4 -68 15 -66 Q 25 -68 31 -92 Q 35 -70 44 -70 Q 52 -72 62 -90 L 46 -46 0 -46",
    Suit.HEARTS: "M 0 -88 C 8 -84 13 -76 7 -68 C 12 -60 24 -60 28 -68 C 20 -76 26 -86 34 -90"
    " C 41 -84 44 -76 38 -69 C 44 -64 54 -72 60 -86 L 46 -46 0 -46",
    Suit.DIAMONDS: "M 0 -96 L 11 -68 22 -92 30 -67 43 -90 45 -66 61 -84 46 -46 0 -46",
    Suit.CLUBS: "M 0 -84 L 10 -84 Q 5 -74 7 -65 L 21 -65 Q 25 -74 22 -84 L 40 -83 Q 33 -74 34 -64 L 43 -63"
    " Q 50 -72 50 -82 L 59 -80 46 -46 0 -46",
}
_CROWN_PEARLS = {
    Suit.SPADES: "O 0 -96 5.5 O 31 -95 4.5 O 62 -92 4.5",
    Suit.HEARTS: "O 0 -93 5.5 O 35 -93 4.5 O 61 -89 4.5",
    Suit.DIAMONDS: "O 0 -99 4.5 O 22 -95 4 O 43.5 -93 4 O 62 -87 4",
    Suit.CLUBS: "O 0 -91 6.5 O 31.5 -89 5.5 O 56 -86 4.5",
}
_VELVET = "M 0 -102 C 24 -104 50 -92 50 -68 L 44 -48 0 -48"
_CIRCLET = "M 0 -55 Q 28 -55 48 -50 Q 51 -42 46 -33 Q 26 -38 0 -38"


def _robes(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(symmetric(_CLOAK), brocade(art, outfit, outfit.robe))
    art.solid(symmetric(_TUNIC), outfit.trim)
    art.line(paired("M 17 -30 L 17 20"), GILT, 1.4)
    art.solid(paired(_CHAIN), GILT)
    art.line(paired(_ERMINE), GILT, 5)
    art.solid(paired(_ERMINE), PAPER)
    for _ in art.sides():
        for x, y in _ERMINE_TAILS:
            with art.at(x, y):
                art.fill(_TAIL, OUTLINE)
    jewel(art, outfit, 0, -28, 11)


def _head(art: ShapePainter, outfit: Outfit) -> None:
    hair = outfit.hair
    art.solid(symmetric(_HAIR), hair.colour)
    art.line(paired(_HAIR_STRANDS), hair.strands, 1.7)
    art.solid(symmetric(_FACE), SKIN)
    art.fill("M -40 -40 L 40 -40 40 -27 Q 0 -37 -40 -27 Z", SKIN_SHADE)
    art.fill(paired("E 25 18 11 8"), BLUSH)
    art.fill(_NOSE_SHADE, SKIN_SHADE)
    art.solid(paired(_FORELOCK), hair.colour)
    art.fill(paired(_BROW), hair.brows)
    eye(art, 21, 21)
    eye(art, -21, -21)
    art.solid(symmetric(_BEARDS[outfit.suit]), hair.colour)
    art.line(paired(_BEARD_STRANDS), hair.strands, 1.7)
    art.solid("M -13 42 Q 0 37 13 42 C 10 55 -10 55 -13 42 Z", SKIN)
    art.fill("M -10 43 Q 0 39 10 43 C 6 50 -6 50 -10 43 Z", LIPS_PALE)
    art.line("M -10 43 Q 0 45 10 43", OUTLINE, 1.5)
    curled = outfit.suit in (Suit.HEARTS, Suit.DIAMONDS)
    art.solid(symmetric(_CURLED_MOUSTACHE if curled else _LONG_MOUSTACHE), hair.colour)
    art.line(_NOSE, OUTLINE, 1.7)


def _crown(art: ShapePainter, outfit: Outfit) -> None:
    art.solid(symmetric(_VELVET), outfit.robe)
    art.solid(symmetric(_CROWNS[outfit.suit]), GILT)
    art.solid(paired(_CROWN_PEARLS[outfit.suit]), PAPER)
    art.solid(symmetric(_CIRCLET), GILT_LIGHT)
    art.fill(paired("M 0 -53 L 8 -46.5 0 -40 Z M 33 -50.5 L 40 -43.5 32 -38.5 26 -45.5 Z"), outfit.robe)
    art.fill(paired("O 17 -46 3.2"), outfit.trim)


KING = Figure(
    _robes,
    _head,
    _crown,
    hair={Suit.SPADES: SILVER, Suit.HEARTS: FAIR, Suit.DIAMONDS: AUBURN, Suit.CLUBS: DARK},
    emblem={
        Suit.SPADES: figure.sword,
        Suit.HEARTS: figure.sceptre,
        Suit.DIAMONDS: figure.axe,
        Suit.CLUBS: figure.orb,
    },
)
