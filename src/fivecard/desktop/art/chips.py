"""Stacks of casino chips."""

from PySide6.QtGui import QPixmap

from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import blank, painting


@cached
def chip_stacks(chips: int, width: int, ratio: float) -> QPixmap:
    pile = blank(width, 0.7 * width, ratio)
    with painting(pile, 200, 140) as art:
        for level in range(min(chips, 12)):
            with art.at(0, 56 - 6 * level):
                art.fill("E 0 0 28 12", "#c4162a")
                art.line("E 0 0 28 12", "white", 1)
    return pile
