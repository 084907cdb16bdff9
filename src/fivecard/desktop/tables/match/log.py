"""The rounds of a match so far, the latest first."""

from fivecard.desktop.tables.match.rounds import Rounds, Settled, signed, story
from fivecard.desktop.theme import DARK
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted

_FIGURE_SPACE = "\u2007"


class RoundLog(Listing):
    def __init__(self, noun: str, opponent: str) -> None:
        super().__init__(f"{noun}s of this match, the latest first", (noun, "Chips"), right=(1,), spacing=1.6)
        self._opponent = opponent
        self.setSelectionMode(Listing.SelectionMode.NoSelection)

    def show_rounds(self, rounds: Rounds) -> None:
        self.fill(rounds.length, lambda line: self._line(rounds.at(rounds.length - 1 - line), rounds.length))

    def _line(self, settled: Settled, last: int) -> Cells:
        number = str(settled.number).rjust(len(str(last)), _FIGURE_SPACE)
        colour = DARK.good if settled.gain > 0 else DARK.bad if settled.gain else DARK.soft
        return f"{number}   {story(settled, self._opponent)}", Tinted(signed(settled.gain), colour)
