"""The head and shoulders of each opponent, in the units of a court card's head, from between the eyes."""

from fivecard.cards import Suit
from fivecard.desktop.art.card_parts import letter, pip
from fivecard.desktop.art.courts.figure import SILVER, eye
from fivecard.desktop.art.drawing import ShapePainter, gradient, paired, rounded, symmetric
from fivecard.desktop.art.palette import (
    BLUSH,
    GILT,
    GILT_DARK,
    GILT_LIGHT,
    LIPS,
    LIPS_PALE,
    OUTLINE,
    PAPER,
    SKIN,
    SKIN_LINE,
    SKIN_SHADE,
    STEEL,
    STEEL_DARK,
)

_SHOULDERS = "M 0 62 L 26 62 C 44 74 74 74 90 92 L 96 130 0 130"

_SHIRT = "M 0 62 L 26 62 30 72 10 130 0 130"
_COLLAR = "M 0 82 L 22 58 30 68 20 94 Z"
_LAPEL = "M 28 64 L 48 78 40 90 47 95 14 130 8 130 Z"
_BOW = "M 0 -3 L 21 -11 Q 25 0 21 11 L 0 3 Z"


def _neck(art: ShapePainter, skin: str = SKIN_SHADE) -> None:
    art.solid("M -19 40 L 19 40 21 66 0 84 -21 66 Z", skin)


def _jacket(art: ShapePainter, cloth: str, lapels: str) -> None:
    """Over a white shirt, with the neck in its collar."""
    art.solid(symmetric(_SHOULDERS), cloth)
    art.solid(symmetric(_SHIRT), PAPER)
    _neck(art)
    art.solid(paired(_LAPEL), lapels)
    art.solid(paired(_COLLAR), PAPER)


def _bow_tie(art: ShapePainter, colour: str, y: float = 85) -> None:
    with art.at(0, y):
        art.solid(paired(_BOW), colour)
        art.solid("E 0 0 5 6", colour)


def _ears(art: ShapePainter, x: float) -> None:
    for _ in art.sides():
        with art.at(x, 10):
            art.solid("E 0 0 8.5 13", SKIN)
            art.line("M 1 6 C 6 2 5 -8 0 -6", SKIN_LINE, 1.5)


def _round_eye(art: ShapePainter, x: float, radius: float, glance: float = 0) -> None:
    """A wide open eye."""
    with art.at(x, 0, radius / 10):
        art.solid("E 0 0 9.5 10", PAPER)
        art.fill(f"O {glance} 0.5 5.2", OUTLINE)
        art.fill(f"O {glance - 1.8} -1.6 1.7", PAPER)
        art.line("M -9.5 0 C -9.5 -13.3 9.5 -13.3 9.5 0", OUTLINE, 2.2)


_GINGER, _GINGER_DARK, _TELEPHONE = "#d0712f", "#8a3f16", "#cc2436"

_CALLER_FACE = "M 0 -66 C 26 -66 43 -46 44 -14 C 46 4 53 16 52 34 C 50 60 26 74 0 74"
_CALLER_CURLS = (
    "M 30 -54 C 36 -64 52 -58 50 -47 C 62 -47 66 -32 58 -26 C 66 -18 60 -2 50 -4 L 44 2"
    " C 38 -6 42 -14 38 -20 C 30 -24 32 -34 35 -37 C 27 -41 26 -49 30 -54 Z"
)
_CALLER_CURL_STRANDS = "M 38 -50 Q 46 -48 43 -40 M 46 -34 Q 55 -32 51 -24 M 46 -17 Q 54 -16 51 -10"
_CALLER_TUFT = (
    "M -12 -60 C -24 -70 -14 -84 -4 -77 C 0 -90 20 -86 17 -73 C 26 -68 18 -55 9 -59 C 4 -50 -8 -51 -12 -60 Z"
)
_CALLER_BROW = "M 9 -19 C 14 -30 28 -31 35 -19 C 27 -24 18 -24 10 -16 Z"
_CALLER_MOUTH = "M 0 37 Q 16 37 28 31 C 26 52 12 60 0 60"
_CALLER_TEETH = "M 0 37 Q 16 37 28 31 Q 27.5 36 26 39.5 Q 14 45 0 45"
_CALLER_HANDSET = "M -4 -42 C -30 -36 -30 36 -4 42 L 2 26 C -13 20 -13 -20 2 -26 Z"
_CALLER_EARPIECE = "M -6 -42 Q 2 -50 13 -51 C 21 -44 22 -26 17 -17 Q 6 -18 -1 -25 Z"
_CALLER_FINGERS = "E -20 -12 11 5.2 E -21 -2.5 12 5.2 E -21 7 11.5 5.2 E -19 16 9.5 4.8"


def caller(art: ShapePainter) -> None:
    """Delighted to see you, and always on the telephone."""
    with art.at(7, 0, turn=-4):
        _jacket(art, "#2f8a86", "#226a68")
        _bow_tie(art, GILT, 88)
        _caller_head(art)
    with art.at(-52, 27, turn=-17):
        _caller_telephone(art)


def _caller_head(art: ShapePainter) -> None:
    _ears(art, 50)
    art.solid(symmetric(_CALLER_FACE), SKIN)
    art.solid(paired(_CALLER_CURLS), _GINGER)
    art.solid(_CALLER_TUFT, _GINGER)
    art.line(paired(_CALLER_CURL_STRANDS), _GINGER_DARK, 1.7)
    art.line("M -6 -62 C -10 -72 6 -78 8 -68", _GINGER_DARK, 1.7)
    art.fill(paired("E 32 21 13 10"), "#58e8705f")
    art.fill(paired(_CALLER_BROW), _GINGER_DARK)
    for x in (-20, 20):
        _round_eye(art, x, 9.5)
    art.fill("E 0 19 11 9.5", SKIN_SHADE)
    art.line("M -8 12 C -17 22 -8 29 0 28.5 C 8 29 17 22 8 12", OUTLINE, 1.7)
    art.solid(symmetric(_CALLER_MOUTH), "#6e1220")
    art.fill("M -14 56 Q 0 45 14 56 Q 0 63 -14 56 Z", LIPS_PALE)
    art.solid(symmetric(_CALLER_TEETH), PAPER)
    art.line(paired("M 25 28 Q 31 28 33 34 M 0 67 Q 6 67 10 65"), SKIN_LINE, 1.6)


def _caller_telephone(art: ShapePainter) -> None:
    art.solid("M -44 26 L -20 34 -24 90 -62 90 Z", "#2f8a86")
    art.solid("M -31 -12 C -42 -4 -43 14 -39 28 L -22 32 -14 10 Z", SKIN)
    art.solid("M -45 23 L -18 30 -20 40 -47 33 Z", PAPER)
    art.solid(_CALLER_HANDSET, _TELEPHONE)
    for _ in range(2):
        art.solid(_CALLER_EARPIECE, _TELEPHONE)
        art.line("M 9 -49 C 16 -42 17 -27 13 -18", "#7d1220", 1.8)
        art.scale(1, -1)
    art.line("M -8 -35 Q -14 -31 -17 -23", "#90ffffff", 2.5)
    art.solid(_CALLER_FINGERS, SKIN)


_FOLDER_HAIR, _FOLDER_STRANDS, _FOLDER_FRAMES = "#8b6248", "#553624", "#4b2d78"

_FOLDER_BACK_HAIR = "M 0 -64 C 34 -64 54 -42 52 -10 Q 52 4 44 12 L 0 12"
_FOLDER_FACE = "M 0 -52 C 26 -52 42 -36 42 -4 C 42 36 24 64 0 64"
_FOLDER_FRINGE = "M 0 -64 C 34 -64 54 -42 52 -10 Q 50 -2 43 2 C 42 -24 20 -36 0 -47"
_FOLDER_HAIR_STRANDS = "M 0 -47 L 0 -62 M 8 -51 C 26 -44 42 -34 47 -12 M 14 -58 Q 34 -54 44 -36"
_FOLDER_BROW = "M 6 -31 C 13 -25 22 -22 33 -22 C 22 -18 11 -21 4 -27 Z"
_FOLDER_SWEAT = "M 0 -11 C 3 -4 7 -1 7 4 C 7 13 -7 13 -7 4 C -7 -1 -3 -4 0 -11 Z"
_FOLDER_MOUTH = "M -11 40 Q -7 35 -3.5 38 Q 0 41 3.5 38 Q 7 35 11 40"


def folder(art: ShapePainter) -> None:
    """Sure that she is beaten, and hiding behind her cards."""
    with art.at(0, -8):
        art.solid(symmetric(_SHOULDERS), "#9a78c8")
    _neck(art)
    art.solid("E 0 -73 23 18", _FOLDER_HAIR)
    art.line(paired("M 5 -86 Q 16 -80 14 -67"), _FOLDER_STRANDS, 1.7)
    art.solid(symmetric(_FOLDER_BACK_HAIR), _FOLDER_HAIR)
    _ears(art, 43)
    art.solid(paired("O 45 26 3.5"), PAPER)
    art.solid(symmetric(_FOLDER_FACE), SKIN)
    art.solid(symmetric(_FOLDER_FRINGE), _FOLDER_HAIR)
    art.line(paired(_FOLDER_HAIR_STRANDS), _FOLDER_STRANDS, 1.7)
    art.fill(paired("E 25 26 11 7"), BLUSH)
    art.fill(paired(_FOLDER_BROW), _FOLDER_STRANDS)
    art.fill(paired("O 20 1 16.5"), "#70ffffff")
    for x in (-20, 20):
        _round_eye(art, x, 11, glance=-3)
    art.line(paired("O 20 1 16.5 M 0 -3 Q 2 -3 4 -1 M 36.5 -1 L 43 -3"), _FOLDER_FRAMES, 3)
    art.line("M -5 22 Q -7 27 -2 27.5 Q 0 29 2 27.5 Q 7 27 5 22", OUTLINE, 1.6)
    art.line(_FOLDER_MOUTH, "#a3202f", 2.6)
    for x, y, scale, turn in ((66, -34, 1.1, -35), (73, -8, 0.8, -60), (-66, -30, 0.9, 40)):
        with art.at(x, y, scale, turn):
            art.solid(_FOLDER_SWEAT, "#8fd0f5")
    _folder_cards(art)


def _folder_cards(art: ShapePainter) -> None:
    for turn in (-36, -18, 0, 18, 36):
        with art.at(0, 132, turn=turn), art.at(0, -54):
            art.solid(rounded(20, 30, 3.5), PAPER)
            art.fill(rounded(16.5, 26.5, 2), "#8f1528")
            art.line(rounded(13.5, 23.5, 1), GILT, 1)
            art.fill("M 0 -14 L 8 0 0 14 -8 0 Z", GILT_LIGHT)
    for _ in art.sides():
        for x, y in ((24, 112), (29, 104), (34, 96)):
            with art.at(x, y, turn=22):
                art.solid("E 0 0 13 5", SKIN)


_BLUFFER_HAIR, _BLUFFER_HAT = "#33262e", "#2e2b3a"

_BLUFFER_FACE = "M 0 -48 L 39 -48 C 44 -20 43 10 38 30 C 32 52 14 70 0 70"
_BLUFFER_SIDEBURN = "M 32 -44 C 38 -28 37 -14 37 0 L 42 4 C 46 -8 49 -24 45 -44 Z"
_BLUFFER_BROWS = (
    "M -7 -13 C -12 -26 -28 -30 -36 -16 C -26 -22 -18 -20 -9 -9.5 Z"
    " M 7 -6 C 15 -13 27 -16 35 -9 C 26 -10 18 -7 8 -2 Z"
)
_BLUFFER_NOSE = "M -4 0 C -3 8 -6 15 -8 20 C -10 25 -4 26 0 29 C 4 26 10 25 8 20"
_BLUFFER_GRIN = "M -21 39 Q 2 43 25 34 C 20 56 -12 58 -21 39 Z"
_BLUFFER_TEETH = "M -12 41 L -12 48 M -5.5 41 L -5.5 51 M 1 41 L 1 52 M 8 40 L 8 51 M 14.5 39 L 14.5 48"
_BLUFFER_MOUSTACHE = (
    "M 0 31 C 8 26 16 32 26 33 C 38 36 50 38 52 31 C 52 27 48 27 47 30 C 44 21 58 20 57.5 31"
    " C 56 44 36 43 22 41 Q 8 40 0 36"
)
_BLUFFER_CROWN = "M 0 -92 Q 26 -92 44 -86 C 39 -70 39 -56 40 -40 L 0 -40"
_BLUFFER_BAND = "M 0 -57 Q 22 -57 39.5 -60 L 40 -40 0 -40"
_BLUFFER_BRIM = "M 0 -43 C 26 -43 48 -44 66 -54 C 76 -42 54 -29 0 -29"


def bluffer(art: ShapePainter) -> None:
    """A wink, a grin, and a two in his hatband."""
    _jacket(art, "#a3202f", _BLUFFER_HAT)
    art.solid("M -8 80 L 8 80 5 90 12 112 0 128 -12 112 -5 90 Z", GILT)
    with art.at(0, 2, turn=5):
        _bluffer_head(art)
        with art.at(0, -1, turn=4):
            _bluffer_hat(art)


def _bluffer_head(art: ShapePainter) -> None:
    _ears(art, 43)
    art.solid(symmetric(_BLUFFER_FACE), SKIN)
    art.fill("M -40 -40 L 40 -40 40 -19 Q 0 -24 -40 -29 Z", SKIN_SHADE)
    art.solid(paired(_BLUFFER_SIDEBURN), _BLUFFER_HAIR)
    art.fill(paired("E 24 18 10 7"), BLUSH)
    art.fill(_BLUFFER_BROWS, _BLUFFER_HAIR)
    eye(art, -20, -23)
    art.line("M 10 5 Q 20 -2 31 4", OUTLINE, 2.8)
    art.line("M 15 9 Q 22 7 28 10", SKIN_LINE, 1.3)
    art.line(_BLUFFER_NOSE, OUTLINE, 1.7)
    art.solid(_BLUFFER_GRIN, PAPER)
    art.fill("M 8 40 L 14.5 39 14.5 48.3 8 50.8 Z", GILT)
    art.line(_BLUFFER_TEETH, SKIN_LINE, 1)
    art.solid(symmetric(_BLUFFER_MOUSTACHE), _BLUFFER_HAIR)
    art.solid("M -7 58 Q 1 60 9 57 C 9 68 4 74 0 82 C -3 74 -8 68 -7 58 Z", _BLUFFER_HAIR)


def _bluffer_hat(art: ShapePainter) -> None:
    art.solid(symmetric(_BLUFFER_CROWN), _BLUFFER_HAT)
    art.fill("M 18 -89 L 29 -87.5 27 -58 18 -57 Z", "#28ffffff")
    with art.at(-26, -68, turn=-16):
        art.solid(rounded(14, 20, 2.5), PAPER)
        letter(art, 2, OUTLINE, -5.5, -9, 14)
        pip(art, Suit.CLUBS, OUTLINE, 5.5, 0, 12)
    art.solid(symmetric(_BLUFFER_BAND), LIPS)
    art.solid(symmetric(_BLUFFER_BRIM), _BLUFFER_HAT)


_CLASSIC_WAISTCOAT = "M 28 64 Q 42 73 60 77 C 56 94 58 112 64 130 L 4 130 Q 24 100 28 64 Z"
_CLASSIC_STRIPES = "M 68 81 Q 65 104 72 130 M 77 85 Q 75 106 81 130"
_CLASSIC_HAIR = "M 0 -72 C 10 -80 42 -74 48 -48 C 56 -34 52 -12 47 4 L 0 4"
_CLASSIC_HAIR_STRANDS = "M 3 -58 Q 6 -68 16 -71 M 16 -57 Q 22 -66 32 -65 M 30 -54 Q 35 -59 41 -56"
_CLASSIC_FACE = "M 0 -48 L 39 -48 C 44 -20 45 10 42 32 C 38 58 18 70 0 70"
_CLASSIC_SIDEBURN = "M 38 -34 C 40 -14 38 4 35 22 Q 40 28 45 22 C 46 6 52 -14 48 -36 Z"
_CLASSIC_BROW = "M 7 -10 C 10 -19 28 -21 37 -9 C 28 -12 18 -9 7 -10 Z"
_CLASSIC_NOSE = (
    "M -6 -1 C -4 6 -7 14 -9.5 20 C -14 26 -9 30 -5.5 28.5 C -2 33 2 33 5.5 28.5 C 9 30 14 26 9.5 20"
)
_CLASSIC_MOUSTACHE = "M 0 32 C 10 26 22 32 29 39 Q 34 44 41 41 C 38 55 22 54 13 49 Q 4 46 0 41"
_CLASSIC_BAND = "M 0 -56 Q 28 -56 48 -46 L 49 -35 Q 26 -45 0 -45"
_CLASSIC_PEAK = "M 0 -45 Q 26 -45 49 -35 Q 58 -28 61 -19 C 40 -24 22 -19 0 -19"


def classic(art: ShapePainter) -> None:
    """An old card-room regular in a green eyeshade."""
    art.solid(symmetric(_SHOULDERS), PAPER)
    art.line(paired(_CLASSIC_STRIPES), STEEL_DARK, 1.6)
    _neck(art)
    art.solid(paired(_CLASSIC_WAISTCOAT), "#26345f")
    art.solid(paired(_COLLAR), PAPER)
    _bow_tie(art, "#b92336")
    _classic_head(art)
    art.solid(symmetric(_CLASSIC_PEAK), gradient((0, -45), (0, -19), "#1b8a50", "#e04fcf8a"))
    art.line("M -40 -30 Q -28 -37 -12 -38", "#80ffffff", 2.2)
    art.solid(symmetric(_CLASSIC_BAND), "#0f5a36")


def _classic_head(art: ShapePainter) -> None:
    art.solid(symmetric(_CLASSIC_HAIR), SILVER.colour)
    art.line(paired(_CLASSIC_HAIR_STRANDS), SILVER.strands, 1.7)
    _ears(art, 46)
    art.solid(symmetric(_CLASSIC_FACE), SKIN)
    art.fill("M -41 -30 L 41 -30 42 -12 Q 0 -10 -42 -12 Z", "#381f9d5b")
    art.fill(paired("E 25 21 11 8"), BLUSH)
    art.fill("M 8 -6 C 4 2 7 14 10 20 Q 13 27 5 29 C 5 16 0 0 8 -6 Z", SKIN_SHADE)
    art.solid(paired(_CLASSIC_SIDEBURN), SILVER.colour)
    art.solid(paired(_CLASSIC_BROW), SILVER.colour)
    with art.at(0, 2):
        eye(art, 21, 21)
        eye(art, -21, -21)
    art.line(paired("M 15 12 Q 22 15 29 11 M 0 62 Q 5 62 8 63.5"), SKIN_LINE, 1.2)
    art.fill("M -11 46 L 11 46 C 8 57 -8 57 -11 46 Z", LIPS_PALE)
    art.line("M -10 48 Q 0 51 10 48", OUTLINE, 1.5)
    art.solid(symmetric(_CLASSIC_MOUSTACHE), SILVER.colour)
    art.line(paired("M 7 36 Q 12 43 20 46 M 17 37 Q 23 45 32 47"), SILVER.strands, 1.4)
    art.line(_CLASSIC_NOSE, OUTLINE, 1.7)


_EXPERT_SKIN, _EXPERT_SKIN_SHADE, _EXPERT_HAIR, _EXPERT_GOWN = "#c98f66", "#a86f4a", "#2f2430", "#26345f"

_EXPERT_HOOD = "M 22 60 L 46 73 C 40 98 22 116 0 126 L 0 100 Q 18 86 22 60 Z"
_EXPERT_BOB = "M 0 -56 C 36 -56 54 -36 55 -4 C 56 18 62 36 56 52 Q 46 64 22 60 L 0 50"
_EXPERT_FACE = "M 0 -48 L 36 -48 C 42 -20 42 6 38 26 C 32 50 14 65 0 65"
_EXPERT_FRINGE = (
    "M -14 -36 C -22 -26 -36 -22 -41 4 C -50 -12 -48 -34 -40 -48 L 40 -48 C 50 -32 50 -10 41 10"
    " C 38 -22 6 -22 -14 -36 Z"
)
_EXPERT_BROWS = (
    "M 7 -15 C 15 -19 26 -21 34 -14 C 25 -17 16 -15 7 -12.5 Z"
    " M -7 -15 C -13 -24 -26 -26 -33 -17 C -25 -22 -16 -20 -7 -12.5 Z"
)
_EXPERT_LENS = "M 6 -6 Q 20 -11 38 -10 C 37 6 32 12 20 12 C 10 12 6 6 6 -6 Z"
_EXPERT_LIPS = "M -13 41 Q -6 36 -2.5 37 L 0 38.3 2.5 36.8 Q 7 36 14 39 C 9 51 -7 51 -13 41 Z"
_EXPERT_SKULLCAP = "M 0 -66 L 42 -62 45 -35 Q 22 -44 0 -39"
_EXPERT_BOARD = "M 0 -86 L 76 -64 0 -48 -76 -64 Z"


def expert(art: ShapePainter) -> None:
    """A professor in cap and gown, who has worked it all out."""
    art.solid(symmetric(_EXPERT_BOB), _EXPERT_HAIR)
    art.line(paired("M 48 6 C 48 24 54 36 49 50 M 42 30 Q 44 44 38 54"), "#7d6a7c", 1.6)
    art.solid(symmetric(_SHOULDERS), _EXPERT_GOWN)
    art.line(paired("M 58 82 Q 54 104 56 130 M 70 86 Q 67 106 70 130"), "#4a5c94", 1.6)
    art.solid("M -22 62 L 22 62 22 110 -22 110 Z", PAPER)
    _neck(art, _EXPERT_SKIN_SHADE)
    art.solid(paired(_EXPERT_HOOD), "#b92336")
    art.line(paired("M 41 74 C 35 96 20 111 0 120"), GILT, 2)
    art.solid("O 0 92 9", GILT_LIGHT)
    pip(art, Suit.SPADES, _EXPERT_GOWN, 0, 92, 12)
    _expert_head(art)
    with art.at(turn=-5):
        _expert_cap(art)


def _expert_head(art: ShapePainter) -> None:
    art.solid(symmetric(_EXPERT_FACE), _EXPERT_SKIN)
    art.fill(paired("E 24 23 10 7"), "#38c8403f")
    art.fill(_EXPERT_BROWS, _EXPERT_HAIR)
    art.solid(_EXPERT_FRINGE, _EXPERT_HAIR)
    art.line("M -4 -36 C 12 -29 32 -30 41 -12", "#c9c4d4", 2.4)
    art.fill(paired(_EXPERT_LENS), "#30ffffff")
    with art.at(0, 1):
        eye(art, 20, 20, lashes=True)
        eye(art, -20, -20, lashes=True)
    art.line(paired(_EXPERT_LENS + " M 0 -5 Q 3 -5 6 -3"), GILT_LIGHT, 2.2)
    art.line("M -4 8 Q -4 16 -7 22 Q -8 27 -3 26.5 Q 0 29 3 26.5 Q 8 27 7 22", OUTLINE, 1.5)
    art.fill(_EXPERT_LIPS, "#a3202f")
    art.line("M -14 40.5 Q 0 44.5 15.5 38", "#560d18", 1.4)
    art.solid(paired("O 40 27 3.8"), PAPER)


def _expert_cap(art: ShapePainter) -> None:
    art.solid(symmetric(_EXPERT_SKULLCAP), "#1b2547")
    with art.at(0, 4):
        art.solid(_EXPERT_BOARD, "#1b2547")
    art.solid(_EXPERT_BOARD, "#33457c")
    art.line("M 0 -68 Q 34 -68 62 -61 L 63 -40", GILT, 2.4)
    art.solid("E 0 -68 5 3 O 63 -38 4", GILT)
    art.solid("M 60 -35 L 66 -35 70 -12 Q 63 -9 56 -12 Z", GILT)
    art.line("M 61.5 -30 L 60.5 -13 M 64.5 -30 L 65.5 -13", GILT_DARK, 1.1)


_SHARK_HIDE, _SHARK_HIDE_DARK, _SHARK_BELLY = "#6f8cab", "#3f5878", "#eef3f6"

_SHARK_FIN = "M -6 -56 C 6 -76 20 -86 38 -86 C 34 -72 39 -54 50 -34 Z"
_SHARK_HEAD = (
    "M -88 -16 C -78 -44 -34 -64 4 -60 C 46 -54 66 -18 62 24 C 60 48 48 66 34 74 Q 4 90 -26 72"
    " C -42 64 -54 50 -58 34 L -60 16 C -74 10 -90 -2 -88 -16 Z"
)
_SHARK_THROAT = (
    "M -88 -12 C -60 -2 -20 0 10 -2 C 34 -2 44 22 42 44 Q 40 62 30 76 Q 4 90 -26 72"
    " C -42 64 -54 50 -58 34 L -60 16 C -72 11 -86 1 -88 -12 Z"
)
_SHARK_MOUTH = "M -61 16 C -30 26 6 22 29 8 C 28 44 -2 62 -26 58 C -44 54 -55 40 -61 16 Z"
_SHARK_UPPER_TEETH = (
    "M -61 16 L -53 32 -49 19.3 -41 37 -35 21.3 -27 39 -20 21.7 -12 38 -6 20 2 35 7 17 14 29 18 13.4"
    " 24 22 29 8 C 6 22 -30 26 -61 16 Z"
)
_SHARK_LOWER_TEETH = (
    "M -51 41 L -46 34 -42 50.5 -34 41 -29 57.3 -20 43 -14 58 -5 41 1 53.5 8 37 14 44.5 19 30 23 32"
    " C 14 52 -8 61 -26 58 Q -42 54 -51 41 Z"
)
_SHARK_GILLS = "M 43 2 Q 50 14 48 28 M 49 -3 Q 56 10 54 24 M 55 -6 Q 60 4 59.5 16"
_SHARK_NOSTRIL_AND_SCAR = "M -72 -17 Q -67 -18 -63 -14 M 18 -47 L 30 -29 M 19 -38 L 26 -43 M 23 -32 L 30 -37"
_SHARK_BUBBLES = "O -72 44 5 O -82 28 3 O -58 -68 4.5 O -44 -80 3"


def shark(art: ShapePainter) -> None:
    """All teeth, in a dinner jacket."""
    art.fill(_SHARK_BUBBLES, "#60ffffff")
    art.line(_SHARK_BUBBLES, "#d0ffffff", 1.2)
    with art.at(6, 2):
        with art.at(0, -14, 1.2):
            _jacket(art, "#23252e", "#474b5c")
        art.solid(_SHARK_FIN, _SHARK_HIDE_DARK)
        _shark_head(art)
        _bow_tie(art, "#cc2436", 90)


def _shark_head(art: ShapePainter) -> None:
    art.fill(_SHARK_HEAD, gradient((-20, -60), (10, 10), "#8aa6c2", _SHARK_HIDE, "#587597"))
    art.fill(_SHARK_THROAT, gradient((0, 30), (0, 90), _SHARK_BELLY, "#c5d3de"))
    art.line(_SHARK_HEAD, OUTLINE, 1.3)
    art.line("M -72 -28 Q -54 -47 -24 -53", "#70ffffff", 3)
    art.solid(_SHARK_MOUTH, "#6e1220")
    art.solid(_SHARK_LOWER_TEETH, PAPER)
    art.solid(_SHARK_UPPER_TEETH, PAPER)
    art.line("M -61 16 C -30 26 6 22 29 8 M 24 4 Q 32 5 34 13", OUTLINE, 2.4)
    art.line(_SHARK_GILLS, _SHARK_HIDE_DARK, 2)
    art.line(_SHARK_NOSTRIL_AND_SCAR, _SHARK_HIDE_DARK, 2)
    with art.at(-8, -22):
        art.solid("M -14 1 L 14 -8 C 16 10 -6 16 -14 1 Z", PAPER)
        art.fill("O -1 2 6.2", GILT)
        art.fill("O -1 2 4.2", OUTLINE)
        art.fill("O -2.5 0.8 1.3", PAPER)
        art.fill("M -20 2 C -10 -8 6 -14 20 -15 L 17 -7 Q 0 -3 -20 2 Z", OUTLINE)


_ROBOT_JOINT, _ROBOT_GLOW = "#66728a", "#7ff0e0"
_ROBOT_BODY = "M 0 74 L 52 74 Q 78 76 84 100 L 86 130 0 130"


def robot(art: ShapePainter) -> None:
    """The robot that stands for any bot a user brings."""
    art.solid("M -18 50 L 18 50 18 78 -18 78 Z", _ROBOT_JOINT)
    art.line("M -18 63 L 18 63 M -18 69 L 18 69", OUTLINE, 1.2)
    art.solid(symmetric(_ROBOT_BODY), gradient((0, 74), (0, 120), STEEL, STEEL_DARK))
    art.line(paired("M 54 75 Q 48 100 52 130"), _ROBOT_JOINT, 1.6)
    _bow_tie(art, "#2a62c4", 88)
    art.solid("M -2.5 -76 L 2.5 -76 2.5 -56 -2.5 -56 Z M -14 -48 C -14 -64 14 -64 14 -48 Z", _ROBOT_JOINT)
    art.solid("O 0 -79 8", LIPS)
    art.fill("O -2.5 -81.5 2.2", PAPER)
    art.solid(paired("M 50 -16 L 62 -13 Q 68 3 62 19 L 50 22 Z"), GILT)
    with art.at(0, 3):
        art.solid(rounded(53, 54, 22), gradient((-40, -50), (40, 60), PAPER, STEEL, STEEL_DARK))
    with art.at(0, -3):
        art.solid(rounded(42, 19, 17), "#1e2a44")
        art.fill(paired("O 20 0 13"), "#407ff0e0")
        art.fill(paired("O 20 0 9"), _ROBOT_GLOW)
        art.fill("O -23 -3 2.8 O 17 -3 2.8", PAPER)
    pip(art, Suit.SPADES, _ROBOT_JOINT, 0, -36, 16)
    art.solid("M -25 28 Q 0 32 25 28 C 24 50 -24 50 -25 28 Z", PAPER)
    art.line(paired("M 0 30 L 0 44.5 M 9 30 L 9 43.5 M 17.5 29.5 L 17.5 39.5"), _ROBOT_JOINT, 1.4)
    art.fill(paired("O 39 32 2.6 O 35 -35 2.6"), _ROBOT_JOINT)
