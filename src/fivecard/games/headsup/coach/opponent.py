"""The opponent that the coach values plays against."""

import numpy as np

from fivecard.engine.agents import Opponent, profile_of
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.matchups import Vector
from fivecard.games.headsup.opponents.agent import HeadsUpBot
from fivecard.games.headsup.opponents.expert import Expert
from fivecard.games.headsup.opponents.policy import Policy
from fivecard.games.headsup.opponents.registry import LADDER
from fivecard.games.headsup.rules import HeadsUpView, Round

EXPERT = Opponent("expert")
_POLICIES_KEPT = 64


class KnownOpponent:
    """An opponent's exact strategy. It is asked about a spot once a round, since it may be slow, or learn."""

    def __init__(self, opponent: Opponent) -> None:
        profile = profile_of(opponent.name, LADDER)
        self.name, self.title = profile.name, profile.title
        self.is_expert = opponent.name == EXPERT.name
        self.may_notice = self.is_expert or profile.learns
        """Whether a rare play is also judged by its cost once noticed."""
        self._bot = HeadsUpBot(opponent)
        self._rounds: tuple[Round, ...] = ()
        self._policies: dict[Spot, Policy] = {}

    def policy(self, view: HeadsUpView, spot: Spot) -> Policy:
        if view.rounds != self._rounds or len(self._policies) > _POLICIES_KEPT:
            self._rounds, self._policies = view.rounds, {}
        if spot not in self._policies:
            self._policies[spot] = self._bot.policy(view, spot)
        return self._policies[spot]

    def reach(self, view: HeadsUpView, spot: Spot) -> Vector | None:
        """The chance that each strength makes the wager that led to the spot. None before any wager."""
        if not spot.wagers:
            return None
        policy = self.policy(view, spot_before(spot))
        if spot.wagers[-1] in policy.amounts:
            chances: Vector = policy.probabilities[:, policy.amounts.index(spot.wagers[-1])]
            if np.any(chances):
                return chances
        # The Expert stands in for a bot that bets otherwise, or a bot has been edited since the game.
        return Expert().opponent_range(spot)


def spot_before(spot: Spot) -> Spot:
    """The other player's spot, in which the last wager was made."""
    return Spot(spot.ante, spot.opponent_balance, spot.balance, spot.wagers[:-1])
