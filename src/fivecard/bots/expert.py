"""The Expert, who plays an equilibrium."""

import numpy as np
from numpy.typing import NDArray

from fivecard.bots.expert_rung import FittedRung, neighbours
from fivecard.bots.policy import Policy
from fivecard.games.spot import Spot
from fivecard.ranking.classes import STRENGTHS
from fivecard.solver import ladder
from fivecard.solver.buckets import buckets


class Expert:
    """Mixes the solved games just shallower and just deeper than the real one."""

    def policy(self, spot: Spot) -> Policy:
        choices = _choices(spot)
        amounts = sorted(choices)
        table = np.stack([choices[amount] for amount in amounts], axis=1)
        return Policy(amounts, (table / table.sum(axis=1, keepdims=True))[buckets()])

    def opponent_range(self, spot: Spot) -> NDArray[np.float64]:
        """How likely, in proportion, an equilibrium opponent was to make its wagers with each strength."""
        if not spot.wagers:
            return np.ones(STRENGTHS)
        *earlier, last = spot.wagers
        choices = _choices(Spot(spot.ante, spot.opponent_balance, spot.balance, tuple(earlier)))
        amounts = [amount for amount in sorted(choices) if amount > sum(earlier) or last == 0]
        mix = sum(share * choices[amounts[k]] for k, share in neighbours(amounts, last, spot.ante))
        return (mix / mix.max())[buckets()]


def _choices(spot: Spot) -> dict[int, NDArray[np.float64]]:
    ante = spot.ante if spot.ante in ladder.ANTES else ladder.ANTES[-1]
    stacks = ladder.sizes(ante)
    choices: dict[int, NDArray[np.float64]] = {}
    for place, share in neighbours(stacks, spot.stack * ante / spot.ante, ante):
        rung = FittedRung(ladder.Rung(ante, stacks[place]), spot.ante, spot.stack)
        for amount, chances in rung.choices(spot):
            choices[amount] = choices.get(amount, 0) + share * chances.astype(np.float64)
    return choices
