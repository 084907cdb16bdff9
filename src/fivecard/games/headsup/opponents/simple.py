"""The bots that go by a few rules: Classic, the three easy opponents, and the baselines."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.betting import Spot, chips_left, pot_sized, round_wager
from fivecard.games.headsup.matchups import Vector
from fivecard.games.headsup.opponents.policy import Policy, Strategy, combined
from fivecard.ranking.classes import CLASSES, HANDS

POT_WEIGHT = 34.0
"""`a` in risk_factor = a × (pot / balance) + b × score."""
SCORE_WEIGHT = -1.0
"""`b` in the same formula."""
LOW_RISK = -19.0
"""At or below this, Classic bets or raises."""
HIGH_RISK = -11.0
"""Above this, Classic checks or folds."""
MOST_BOUND = 0.5
"""The bound on pot / balance is this × (to_call / pot)²."""
LEAST_BOUND = 0.08
"""The bound never falls below this."""
BLUFF_RATE = 0.035
SIZES = (0.5, 1.0)
"""Bets and raises, as shares of the pot after calling. Each is as likely as the other, whatever the hand."""

_SCORES = np.array([hand_class.score for hand_class in CLASSES], dtype=np.float64)
_EVERY_HAND = slice(None)


def risk_factors(spot: Spot, hands: int | slice = _EVERY_HAND) -> NDArray[np.float64]:
    """The risk of going on with each strength, or with the one in that row."""
    # A short stack makes any pot look huge, just when a call is cheapest. So the price bounds the ratio.
    bound = max(MOST_BOUND * (spot.to_call / spot.pot) ** 2, LEAST_BOUND)
    return POT_WEIGHT * min(spot.pot / chips_left(spot), bound) + SCORE_WEIGHT * _SCORES[hands]


class Classic:
    """Low risk bets or raises, middling risk calls, and high risk checks or folds, but for a rare bluff."""

    def policy(self, spot: Spot) -> Policy:
        return combined(wager_chances(spot))


def wager_chances(spot: Spot, hands: int | slice = _EVERY_HAND) -> list[tuple[int, NDArray[Any]]]:
    """Each wager, from the least, with its chance for each strength or for the one in that row."""
    risk, call = risk_factors(spot, hands), spot.to_call
    gives_up = risk > (HIGH_RISK if call else LOW_RISK)
    if spot.max_wager == call:
        return [(0, gives_up), (call, ~gives_up)]
    raises = (risk <= LOW_RISK) + BLUFF_RATE * gives_up
    return [
        (0, (1 - BLUFF_RATE) * gives_up),
        (call, ~gives_up & (risk > LOW_RISK)),
        *((pot_sized(spot, size), raises / len(SIZES)) for size in SIZES),
    ]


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


_RANDOM_SIZES = 5


class AlwaysFold:
    """Checks or folds."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(0, 1)])


class AlwaysCall:
    """Checks or calls."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(spot.to_call, 1)])


class AlwaysAllIn:
    """Wagers all that it can."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(spot.max_wager, 1)])


class AlwaysMinRaise:
    """Bets or raises by one chip, and calls where it cannot."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(min(spot.to_call + 1, spot.max_wager), 1)])


class Random:
    """Picks evenly among the kinds of move that it has, and among five sizes from the least to all in."""

    def policy(self, spot: Spot) -> Policy:
        kinds = [[wager] for wager in {0, spot.to_call}]
        least, most = spot.to_call + 1, spot.max_wager
        if least <= most:
            steps = range(_RANDOM_SIZES)
            kinds.append([least + (most - least) * step // steps[-1] for step in steps])
        return combined((wager, 1 / len(kinds) / len(kind)) for kind in kinds for wager in kind)


SIMPLE: dict[str, Strategy] = {
    "caller": Easy(calls=0.85, price_power=0.5),
    "folder": Easy(calls=0.11, price_power=0.5),
    "bluffer": Easy(bluffs=0.8, bluff_raises=0.4),
    "classic": Classic(),
    "always-call": AlwaysCall(),
    "always-fold": AlwaysFold(),
    "always-all-in": AlwaysAllIn(),
    "always-min-raise": AlwaysMinRaise(),
    "random": Random(),
}
