"""How the Expert plays a hand, and what a play that it never makes would cost once noticed."""

from functools import lru_cache

import numpy as np

from fivecard.games.headsup.betting import Spot, Wagers
from fivecard.games.headsup.coach.groups import GROUPS, place_of
from fivecard.games.headsup.coach.wager_value import Prospect, Prospects
from fivecard.games.headsup.matchups import Vector
from fivecard.games.headsup.opponents.expert import bucket_choices
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Table
from fivecard.games.headsup.solver.solved_stacks import DEEPEST

# A play is rare if the Expert makes it less often than these: with the very hand, and with its group.
_RARE_WITH_HAND, _RARE_WITH_GROUP = 0.02, 0.05
_ALIKE = 1.5
"""Two sizes are alike if they make pots within this factor of each other."""
_NO_SHOWDOWN_VALUE = 0.25


@lru_cache(maxsize=128)
def _strategy(ante: int, stack: int, wagers: Wagers) -> tuple[list[int], Table]:
    """The Expert's wagers, with a row of chances by bucket for each. It is far smaller than a policy."""
    choices = bucket_choices(Spot(ante, stack, stack, wagers))
    return list(choices), np.array(list(choices.values()), dtype=np.float32)


class ExpertPlay:
    def __init__(self, prospects: Prospects) -> None:
        self._prospects, self._spot = prospects, (spot := prospects.spot)
        # It plays all the stacks that are far beyond its deepest alike.
        stack = min(spot.stack, 2 * DEEPEST * spot.ante + sum(spot.wagers))
        amounts, self._table = _strategy(spot.ante, stack, spot.wagers)
        kinds = buckets()[GROUPS[place_of(prospects.hand)].rows]
        self._group = slice(kinds[0], kinds[-1] + 1)
        with_hand, dealt = self._table[:, buckets()[prospects.hand.strength - 1]], bucket_sizes()[self._group]
        self.chances = dict(zip(amounts, with_hand.tolist(), strict=True))
        """Of each wager, with this hand."""
        with_group = self._table[:, self._group] @ dealt / dealt.sum()
        self._with_group = dict(zip(amounts, with_group.tolist(), strict=True))

    def chance_of_such(self, wager: int) -> float:
        """How often it makes this play with this hand, at about this size."""
        return sum(self.chances[amount] for amount in self._alike(wager))

    def is_rare(self, wager: int, prospect: Prospect) -> bool:
        """Whether it all but never plays such a hand so. A bet for value may have any size."""
        call = self._spot.to_call
        for_value = wager > call and prospect.wins_if_met >= 0.5
        alike = [amount for amount in self.chances if amount > call] if for_value else self._alike(wager)
        return (
            sum(self.chances[amount] for amount in alike) < _RARE_WITH_HAND
            and sum(self._with_group[amount] for amount in alike) < _RARE_WITH_GROUP
        )

    def cost_once_noticed(self, wager: int, sound: float) -> float:
        """What the play loses to someone who expects it of such hands, beside one worth `sound`."""
        prospects, spot = self._prospects, self._spot
        if wager > spot.to_call:
            callers = self._callers(wager)
            called = prospects.beats(callers) * (spot.pot + 2 * wager - spot.to_call) - wager
            return max(0.0, sound - spot.pot - float(callers.sum()) * (called - spot.pot))
        if wager:
            # They stop bluffing, and a call that could beat nothing else is lost.
            return float(wager) if prospects.wins < 0.5 else 0.0
        if spot.to_call:
            # They bet with any hand, so that a call would pay.
            return max(0.0, prospects.beats(prospects.unseen) * (spot.pot + spot.to_call) - spot.to_call)
        # They stop calling, so that a bluff would take the pot.
        return spot.pot * (1 - prospects.wins) if prospects.wins < _NO_SHOWDOWN_VALUE else 0.0

    def _alike(self, wager: int) -> list[int]:
        call, pot = self._spot.to_call, self._spot.pot
        if wager <= call:
            return [amount for amount in self.chances if amount == wager]
        least, most = (pot + wager) / _ALIKE - pot, (pot + wager) * _ALIKE - pot
        return [amount for amount in self.chances if amount > call and least <= amount <= most]

    def _callers(self, wager: int) -> Vector:
        """The hands that should call, if the user's whole group bets so beside the Expert's hands."""
        spot, alike = self._spot, self._alike(wager)
        bettors = self._table[[amount in alike for amount in self.chances]].sum(axis=0)
        bettors[self._group] = 1
        beaten = np.cumsum(bettors * bucket_sizes())
        needed = (wager - spot.to_call) / (spot.pot + 2 * wager - spot.to_call)
        return np.where(buckets() >= beaten.searchsorted(needed * beaten[-1]), self._prospects.range, 0.0)
