"""What every game's coach offers. It is given only one seat's view, so it cannot see a hidden card."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from fivecard.engine.agents import Dice, Program
from fivecard.engine.events import V
from fivecard.engine.rules import Move
from fivecard.errors import OptionError

if TYPE_CHECKING:
    from fivecard.engine.advice import Advice, Chart
    from fivecard.engine.review import Decision, Split, Verdict

GRADING = 4
"""Goes up when the way of grading changes, so that stored accuracies are worked out again."""


class Coach(Program[V]):
    """Made for one opponent. Any method may be slow and run on any thread, but never two at once."""

    basis: str
    """What a review's costs are, and against whom."""

    @abstractmethod
    def advise(self, view: V) -> Advice:
        """The best move, and the others worth seeing."""

    @abstractmethod
    def judge(self, view: V, move: Move) -> Verdict | None:
        """Grade a legal move. None where there was nothing to decide."""

    def choose(self, view: V, dice: Dice) -> Move:
        return self.advise(view).best.move

    def split(self, end: V, decisions: Sequence[Decision[V]]) -> Split | None:
        """Where the chips of a match came from, given the last view of it."""
        return None

    def card_luck(self, end: V, opponents_end: V) -> list[float]:
        """For each settled round, what the cards were worth to the first view's seat, between two Experts.

        The other seat's figure is minus this, and the mean is zero however anyone plays. It alone sees both
        hands, so a player may be shown only its total over many rounds.
        """
        return []

    def odds(self, view: V) -> str:
        """The odds line at the seat's turn: what the hand is up against."""
        return ""

    def chart(self, view: V, player: str | None = None) -> Chart:
        """The best play with every hand, or what a player on the ladder would do in the seat's place."""
        raise OptionError("Only a game with an opponent has a chart. Here, try a hint.")
