"""The Expert, who plays an equilibrium."""

from itertools import compress

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.fitted_stack import FittedStack, neighbours
from fivecard.games.headsup.opponents.policy import Policy
from fivecard.games.headsup.solver import solved_stacks
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.ranking.classes import STRENGTHS

_NEVER = 1e-4
"""A wager that no hand makes this often is left out."""


class Expert:
    """Mixes the solved games just shallower and just deeper than the real one."""

    def policy(self, spot: Spot) -> Policy:
        amounts, table = bucket_policy(spot)
        return Policy(amounts, table.take(buckets(), axis=1).T)

    def opponent_range(self, spot: Spot) -> NDArray[np.float64]:
        """How likely, in proportion, an equilibrium opponent was to make its wager with each strength."""
        if not spot.wagers:
            return np.ones(STRENGTHS)
        *earlier, last = spot.wagers
        choices = bucket_choices(Spot(spot.ante, spot.opponent_balance, spot.balance, tuple(earlier)))
        # A bet or raise that it never makes is read as a mix of the nearest two that it does.
        # Beyond the deepest stack it never raises, and a raise is read as a call.
        call = sum(earlier)
        raises = sorted(amount for amount in choices if amount > call)
        amounts = raises if raises and last > call else [call]
        nearest = [(choices[amounts[place]], share) for place, share in neighbours(amounts, last, spot.ante)]
        mix = np.sum([share * chances / (chances @ bucket_sizes()) for chances, share in nearest], axis=0)
        likelihoods: NDArray[np.float64] = (mix / mix.max())[buckets()]
        return likelihoods


def bucket_policy(spot: Spot) -> tuple[list[int], NDArray[np.float64]]:
    """The wagers that it makes, from the least, and for each a row of chances by bucket."""
    choices = bucket_choices(spot)
    amounts = sorted(choices)
    table = np.array([choices[amount] for amount in amounts])
    made = table.max(axis=1) >= _NEVER
    return list(compress(amounts, made)), table[made] / table[made].sum(axis=0)


def bucket_choices(spot: Spot) -> dict[int, NDArray[np.float64]]:
    """Each wager, and the chance that each bucket makes it."""
    ante = spot.ante if spot.ante in solved_stacks.ANTES else solved_stacks.ANTES[-1]
    stacks = solved_stacks.stacks(ante)
    mix = [(stacks[place], share) for place, share in neighbours(stacks, spot.stack * ante / spot.ante, ante)]
    weights: dict[int, NDArray[np.float64]] = {}
    for stack, share in mix:
        fitted = FittedStack(solved_stacks.SolvedStack(ante, stack), spot, shared=mix[0][0])
        for amount, chances in fitted.choices():
            weight = np.multiply(chances, share, dtype=np.float64)
            weights[amount] = weights[amount] + weight if amount in weights else weight
    table = np.array(list(weights.values()))
    return dict(zip(weights, table / table.sum(axis=0), strict=True))
