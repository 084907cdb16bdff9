"""Puts an opponent in a round frame, edged like a casino chip."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPixmap

from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import ShapePainter, blank, gradient, rosette
from fivecard.desktop.art.palette import OUTLINE, PAPER

_UNITS = 200
_RIM_SPOT = "M -9 -91 Q 0 -92 9 -91 L 9.7 -98.5 Q 0 -99.5 -9.7 -98.5 Z"


class _Portrait(NamedTuple):
    bust: Callable[[ShapePainter], None]
    rim: str
    background: str


def _design(name: str) -> _Portrait:
    # A window that shows no portrait need not wait for these.
    from fivecard.desktop.art.portraits import bluffer, caller, classic, expert, folder, robot, shark

    designs = {
        "caller": _Portrait(caller.bust, "#d9701f", "#fbd9a0"),
        "folder": _Portrait(folder.bust, "#7d55b5", "#ddd0f0"),
        "bluffer": _Portrait(bluffer.bust, "#c22a3a", "#f7c3b8"),
        "classic": _Portrait(classic.bust, "#1f9d5b", "#f3e3b8"),
        "expert": _Portrait(expert.bust, "#2a62c4", "#c9dcf5"),
        "shark": _Portrait(shark.bust, "#23252e", "#5cc4cf"),
    }
    return designs.get(name, _Portrait(robot.bust, "#66728a", "#c5e8d8"))


@cached
def portrait(name: str, size: int, ratio: float) -> QPixmap:
    """An opponent's bust, of a logical diameter, for a device pixel ratio. A user's own bot is a robot."""
    bust, rim, background = _design(name)
    picture = blank(size, size, ratio)
    with ShapePainter(picture, _UNITS, _UNITS, min_outline_pixels=0.55) as art:
        art.fill("O 0 0 95", background)
        with art.inside("O 0 0 95"):
            art.rays("M 0 0 L -8 -100 8 -100 Z", 20, "#48ffffff")
            # A bust has the units of a court card's head, from between the eyes.
            with art.at(0, -7, 0.86):
                bust(art)
        art.line("O 0 0 95", rim, 9)
        art.fill(rosette(_RIM_SPOT, 8), PAPER)
        art.line("O 0 0 95", gradient((0, -100), (0, 100), "#30ffffff", "#00808080", "#38000000"), 9)
        art.line("O 0 0 90.6", OUTLINE, 1.2)
        art.line("O 0 0 99.2", "#70ffffff", 1)
    return picture
