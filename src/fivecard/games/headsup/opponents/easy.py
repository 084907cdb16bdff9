"""The three easy opponents. Each plays a sensible game but for one habit."""

from dataclasses import dataclass

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.matchups import Vector
from fivecard.games.headsup.opponents.policy import Policy, combined
from fivecard.games.headsup.opponents.sizes import round_wager
from fivecard.ranking.classes import CLASSES, HANDS

_AS_GOOD = np.cumsum([hand_class.hands for hand_class in reversed(CLASSES)])[::-1] / HANDS
"""For each strength, the share of hands that are at least as good."""
_NEVER_FOLDED = 0.008
"""A straight or better."""


@dataclass(frozen=True)
class Easy:
    """Bets its best hands, and calls with fewer as the price rises. The defaults are the sensible game."""

    bets: float = 0.27
    """The share of hands, from the best, that it bets."""
    raises: float = 0.076
    """The share that it raises a bet of up to the pot with."""
    bluffs: float = 0.1
    """How often it bets with no pair."""
    bluff_raises: float = 0.04
    """How often it raises a bet of up to the pot with a hand that would fold."""
    calls: float = 0.5
    """The share of hands that stay in against a bet of the pot."""
    price_power: float = 1.0
    """The power of the price by which its odds of folding grow."""
    sizes: tuple[float, ...] = (0.5, 1.0)
    """As shares of the pot. Each is as likely as another, whatever the hand."""

    def policy(self, spot: Spot) -> Policy:
        call = spot.to_call
        if not call:
            betting = (self.bets >= _AS_GOOD) + self.bluffs * (_AS_GOOD > 0.5)
            return combined([(0, 1 - betting), *self._sized(spot, betting)])
        price = call / (spot.pot - call)
        stays = self._staying(spot, price) >= _AS_GOOD
        if spot.max_wager == call:
            return combined([(0, ~stays), (call, stays)])
        for_value = stays & (self.raises / max(price, 1) >= _AS_GOOD)
        bluffing = ~stays * self.bluff_raises / max(price, 1)
        return combined(
            [(0, ~stays - bluffing), (call, stays & ~for_value), *self._sized(spot, for_value + bluffing)]
        )

    def _staying(self, spot: Spot, price: float) -> float:
        """The share of all hands, from the best, that would go on."""
        share: float = 1 / (1 + (1 / self.calls - 1) * price**self.price_power)
        if len(spot.wagers) == 2:
            # It is a share of the hands that bet, or of those that checked.
            betting = self.bets + self.bluffs / 2
            share = share * betting if spot.wagers[0] else self.bets + share * (1 - betting)
        return max(share, _NEVER_FOLDED)

    def _sized(self, spot: Spot, chances: Vector) -> list[tuple[int, Vector]]:
        return [(round_wager(spot, size), chances / len(self.sizes)) for size in self.sizes]


EASY = {
    "caller": Easy(calls=0.85, price_power=0.5),
    "folder": Easy(calls=0.11, price_power=0.5),
    "bluffer": Easy(bluffs=0.8, bluff_raises=0.4),
}
