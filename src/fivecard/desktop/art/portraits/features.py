"""What the opponents' busts have in common."""

from fivecard.desktop.art.drawing import ShapePainter, paired, symmetric
from fivecard.desktop.art.palette import OUTLINE, PAPER, SKIN, SKIN_LINE, SKIN_SHADE

SHOULDERS = "M 0 62 L 26 62 C 44 74 74 74 90 92 L 96 130 0 130"

_SHIRT = "M 0 62 L 26 62 30 72 10 130 0 130"
COLLAR = "M 0 82 L 22 58 30 68 20 94 Z"
_LAPEL = "M 28 64 L 48 78 40 90 47 95 14 130 8 130 Z"
_BOW = "M 0 -3 L 21 -11 Q 25 0 21 11 L 0 3 Z"


def neck(art: ShapePainter, skin: str = SKIN_SHADE) -> None:
    art.solid("M -19 40 L 19 40 21 66 0 84 -21 66 Z", skin)


def jacket(art: ShapePainter, cloth: str, lapels: str) -> None:
    """Over a white shirt, with the neck in its collar."""
    art.solid(symmetric(SHOULDERS), cloth)
    art.solid(symmetric(_SHIRT), PAPER)
    neck(art)
    art.solid(paired(_LAPEL), lapels)
    art.solid(paired(COLLAR), PAPER)


def bow_tie(art: ShapePainter, colour: str, y: float = 85) -> None:
    with art.at(0, y):
        art.solid(paired(_BOW), colour)
        art.solid("E 0 0 5 6", colour)


def ears(art: ShapePainter, x: float) -> None:
    for _ in art.sides():
        with art.at(x, 10):
            art.solid("E 0 0 8.5 13", SKIN)
            art.line("M 1 6 C 6 2 5 -8 0 -6", SKIN_LINE, 1.5)


def round_eye(art: ShapePainter, x: float, radius: float, glance: float = 0) -> None:
    """A wide open eye."""
    with art.at(x, 0, radius / 10):
        art.solid("E 0 0 9.5 10", PAPER)
        art.fill(f"O {glance} 0.5 5.2", OUTLINE)
        art.fill(f"O {glance - 1.8} -1.6 1.7", PAPER)
        art.line("M -9.5 0 C -9.5 -13.3 9.5 -13.3 9.5 0", OUTLINE, 2.2)
