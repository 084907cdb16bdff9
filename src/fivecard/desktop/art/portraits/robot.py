"""The robot that stands for any bot a user brings."""

from fivecard.cards import Suit
from fivecard.desktop.art.drawing import ShapePainter, gradient, paired, rounded, symmetric
from fivecard.desktop.art.palette import GILT, LIPS, OUTLINE, PAPER, STEEL, STEEL_DARK
from fivecard.desktop.art.portraits.features import bow_tie
from fivecard.desktop.art.suits import pip

_JOINT, _GLOW = "#66728a", "#7ff0e0"
_BODY = "M 0 74 L 52 74 Q 78 76 84 100 L 86 130 0 130"


def bust(art: ShapePainter) -> None:
    art.solid("M -18 50 L 18 50 18 78 -18 78 Z", _JOINT)
    art.line("M -18 63 L 18 63 M -18 69 L 18 69", OUTLINE, 1.2)
    art.solid(symmetric(_BODY), gradient((0, 74), (0, 120), STEEL, STEEL_DARK))
    art.line(paired("M 54 75 Q 48 100 52 130"), _JOINT, 1.6)
    bow_tie(art, "#2a62c4", 88)
    art.solid("M -2.5 -76 L 2.5 -76 2.5 -56 -2.5 -56 Z M -14 -48 C -14 -64 14 -64 14 -48 Z", _JOINT)
    art.solid("O 0 -79 8", LIPS)
    art.fill("O -2.5 -81.5 2.2", PAPER)
    art.solid(paired("M 50 -16 L 62 -13 Q 68 3 62 19 L 50 22 Z"), GILT)
    with art.at(0, 3):
        art.solid(rounded(53, 54, 22), gradient((-40, -50), (40, 60), PAPER, STEEL, STEEL_DARK))
    with art.at(0, -3):
        art.solid(rounded(42, 19, 17), "#1e2a44")
        art.fill(paired("O 20 0 13"), "#407ff0e0")
        art.fill(paired("O 20 0 9"), _GLOW)
        art.fill("O -23 -3 2.8 O 17 -3 2.8", PAPER)
    pip(art, Suit.SPADES, _JOINT, 0, -36, 16)
    art.solid("M -25 28 Q 0 32 25 28 C 24 50 -24 50 -25 28 Z", PAPER)
    art.line(paired("M 0 30 L 0 44.5 M 9 30 L 9 43.5 M 17.5 29.5 L 17.5 39.5"), _JOINT, 1.4)
    art.fill(paired("O 39 32 2.6 O 35 -35 2.6"), _JOINT)
