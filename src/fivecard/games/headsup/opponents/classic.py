"""The Classic opponent, who weighs its hand's score against what the pot means to its balance."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.betting import Spot, chips_left, pot_sized
from fivecard.games.headsup.opponents.policy import Policy, combined
from fivecard.ranking.classes import CLASSES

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
