"""A strategy in a seat at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.engine.agents import Bot, Dice, Opponent
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.registry import strategy
from fivecard.games.headsup.rules import HeadsUpView

if TYPE_CHECKING:
    from fivecard.games.headsup.opponents.policy import Policy, Strategy


class HeadsUpBot(Bot[HeadsUpView]):
    def __init__(self, opponent: Opponent) -> None:
        self._name = opponent.name
        self._strategy: Strategy | None = None

    def choose(self, view: HeadsUpView, dice: Dice) -> int:
        from fivecard.games.headsup.opponents.policy import sample

        assert view.spot and view.hand
        # The strategy gets the public spot alone. Only here is the row of the real hand looked up.
        roll = dice(view.round_number, len(view.wagers))
        return sample(self.policy(view, view.spot), view.hand.strength, roll)

    def policy(self, view: HeadsUpView, spot: Spot) -> Policy:
        """What it would do in any spot of the view's round, knowing what it knew when that round began.

        The view may be either seat's, and may lie before or after the last one given.
        """
        from fivecard.games.headsup.opponents.policy import consult

        self._strategy = self._strategy or strategy(self._name)
        return consult(self._strategy, self._name, spot)
