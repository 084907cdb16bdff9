"""The Folder: sure that she is beaten, and hiding behind her cards."""

from fivecard.desktop.art.drawing import ShapePainter, paired, rounded, symmetric
from fivecard.desktop.art.palette import BLUSH, GILT, GILT_LIGHT, OUTLINE, PAPER, SKIN
from fivecard.desktop.art.portraits.features import SHOULDERS, ears, neck, round_eye

_HAIR, _STRANDS, _FRAMES = "#8b6248", "#553624", "#4b2d78"

_BACK_HAIR = "M 0 -64 C 34 -64 54 -42 52 -10 Q 52 4 44 12 L 0 12"
_FACE = "M 0 -52 C 26 -52 42 -36 42 -4 C 42 36 24 64 0 64"
_FRINGE = "M 0 -64 C 34 -64 54 -42 52 -10 Q 50 -2 43 2 C 42 -24 20 -36 0 -47"
_HAIR_STRANDS = "M 0 -47 L 0 -62 M 8 -51 C 26 -44 42 -34 47 -12 M 14 -58 Q 34 -54 44 -36"
_BROW = "M 6 -31 C 13 -25 22 -22 33 -22 C 22 -18 11 -21 4 -27 Z"
_SWEAT = "M 0 -11 C 3 -4 7 -1 7 4 C 7 13 -7 13 -7 4 C -7 -1 -3 -4 0 -11 Z"
_MOUTH = "M -11 40 Q -7 35 -3.5 38 Q 0 41 3.5 38 Q 7 35 11 40"


def bust(art: ShapePainter) -> None:
    with art.at(0, -8):
        art.solid(symmetric(SHOULDERS), "#9a78c8")
    neck(art)
    art.solid("E 0 -73 23 18", _HAIR)
    art.line(paired("M 5 -86 Q 16 -80 14 -67"), _STRANDS, 1.7)
    art.solid(symmetric(_BACK_HAIR), _HAIR)
    ears(art, 43)
    art.solid(paired("O 45 26 3.5"), PAPER)
    art.solid(symmetric(_FACE), SKIN)
    art.solid(symmetric(_FRINGE), _HAIR)
    art.line(paired(_HAIR_STRANDS), _STRANDS, 1.7)
    art.fill(paired("E 25 26 11 7"), BLUSH)
    art.fill(paired(_BROW), _STRANDS)
    art.fill(paired("O 20 1 16.5"), "#70ffffff")
    for x in (-20, 20):
        round_eye(art, x, 11, glance=-3)
    art.line(paired("O 20 1 16.5 M 0 -3 Q 2 -3 4 -1 M 36.5 -1 L 43 -3"), _FRAMES, 3)
    art.line("M -5 22 Q -7 27 -2 27.5 Q 0 29 2 27.5 Q 7 27 5 22", OUTLINE, 1.6)
    art.line(_MOUTH, "#a3202f", 2.6)
    for x, y, scale, turn in ((66, -34, 1.1, -35), (73, -8, 0.8, -60), (-66, -30, 0.9, 40)):
        with art.at(x, y, scale, turn):
            art.solid(_SWEAT, "#8fd0f5")
    _cards(art)


def _cards(art: ShapePainter) -> None:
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
