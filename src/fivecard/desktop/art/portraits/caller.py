"""The Caller: delighted to see you, and always on the telephone."""

from fivecard.desktop.art.drawing import ShapePainter, paired, symmetric
from fivecard.desktop.art.palette import GILT, LIPS_PALE, OUTLINE, PAPER, SKIN, SKIN_LINE, SKIN_SHADE
from fivecard.desktop.art.portraits.features import bow_tie, ears, jacket, round_eye

_GINGER, _GINGER_DARK, _TELEPHONE = "#d0712f", "#8a3f16", "#cc2436"

_FACE = "M 0 -66 C 26 -66 43 -46 44 -14 C 46 4 53 16 52 34 C 50 60 26 74 0 74"
_CURLS = (
    "M 30 -54 C 36 -64 52 -58 50 -47 C 62 -47 66 -32 58 -26 C 66 -18 60 -2 50 -4 L 44 2"
    " C 38 -6 42 -14 38 -20 C 30 -24 32 -34 35 -37 C 27 -41 26 -49 30 -54 Z"
)
_CURL_STRANDS = "M 38 -50 Q 46 -48 43 -40 M 46 -34 Q 55 -32 51 -24 M 46 -17 Q 54 -16 51 -10"
_TUFT = (
    "M -12 -60 C -24 -70 -14 -84 -4 -77 C 0 -90 20 -86 17 -73 C 26 -68 18 -55 9 -59 C 4 -50 -8 -51 -12 -60 Z"
)
_BROW = "M 9 -19 C 14 -30 28 -31 35 -19 C 27 -24 18 -24 10 -16 Z"
_MOUTH = "M 0 37 Q 16 37 28 31 C 26 52 12 60 0 60"
_TEETH = "M 0 37 Q 16 37 28 31 Q 27.5 36 26 39.5 Q 14 45 0 45"
_HANDSET = "M -4 -42 C -30 -36 -30 36 -4 42 L 2 26 C -13 20 -13 -20 2 -26 Z"
_EARPIECE = "M -6 -42 Q 2 -50 13 -51 C 21 -44 22 -26 17 -17 Q 6 -18 -1 -25 Z"
_FINGERS = "E -20 -12 11 5.2 E -21 -2.5 12 5.2 E -21 7 11.5 5.2 E -19 16 9.5 4.8"


def bust(art: ShapePainter) -> None:
    with art.at(7, 0, turn=-4):
        jacket(art, "#2f8a86", "#226a68")
        bow_tie(art, GILT, 88)
        _head(art)
    with art.at(-52, 27, turn=-17):
        _telephone(art)


def _head(art: ShapePainter) -> None:
    ears(art, 50)
    art.solid(symmetric(_FACE), SKIN)
    art.solid(paired(_CURLS), _GINGER)
    art.solid(_TUFT, _GINGER)
    art.line(paired(_CURL_STRANDS), _GINGER_DARK, 1.7)
    art.line("M -6 -62 C -10 -72 6 -78 8 -68", _GINGER_DARK, 1.7)
    art.fill(paired("E 32 21 13 10"), "#58e8705f")
    art.fill(paired(_BROW), _GINGER_DARK)
    for x in (-20, 20):
        round_eye(art, x, 9.5)
    art.fill("E 0 19 11 9.5", SKIN_SHADE)
    art.line("M -8 12 C -17 22 -8 29 0 28.5 C 8 29 17 22 8 12", OUTLINE, 1.7)
    art.solid(symmetric(_MOUTH), "#6e1220")
    art.fill("M -14 56 Q 0 45 14 56 Q 0 63 -14 56 Z", LIPS_PALE)
    art.solid(symmetric(_TEETH), PAPER)
    art.line(paired("M 25 28 Q 31 28 33 34 M 0 67 Q 6 67 10 65"), SKIN_LINE, 1.6)


def _telephone(art: ShapePainter) -> None:
    art.solid("M -44 26 L -20 34 -24 90 -62 90 Z", "#2f8a86")
    art.solid("M -31 -12 C -42 -4 -43 14 -39 28 L -22 32 -14 10 Z", SKIN)
    art.solid("M -45 23 L -18 30 -20 40 -47 33 Z", PAPER)
    art.solid(_HANDSET, _TELEPHONE)
    for _ in range(2):
        art.solid(_EARPIECE, _TELEPHONE)
        art.line("M 9 -49 C 16 -42 17 -27 13 -18", "#7d1220", 1.8)
        art.scale(1, -1)
    art.line("M -8 -35 Q -14 -31 -17 -23", "#90ffffff", 2.5)
    art.solid(_FINGERS, SKIN)
