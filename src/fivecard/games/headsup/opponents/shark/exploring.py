"""What a bet is worth for what its answer teaches.

Betting only what looks best, the Shark would never find the size that somebody always folds to, or pays.
"""

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.shark import habits
from fivecard.games.headsup.opponents.shark.bands import against_bands
from fivecard.games.headsup.opponents.shark.beliefs import Beliefs
from fivecard.games.headsup.opponents.shark.choices import Kind
from fivecard.games.headsup.solver.buckets import bucket_sizes
from fivecard.games.headsup.solver.game import Table
from fivecard.ranking.classes import HANDS

_EDGES = np.array([0, 0.25, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 1])
_TYPICAL = np.searchsorted(bucket_sizes().cumsum() / HANDS, (_EDGES[1:] + _EDGES[:-1]) / 2)
"""A few buckets that stand for all, each for the share of hands between two edges."""
_SHARES = np.diff(_EDGES).astype(np.float32)


def promise(beliefs: Beliefs, spot: Spot, wagers: list[int], values: Table, held: Table) -> Table:
    """Each bet's expected improvement on the best wager, if the calling habit were known."""
    chance, edge = (table[:, _TYPICAL] for table in against_bands())
    by_guess = np.repeat(values[:, None, _TYPICAL], habits.GUESSES, axis=1)
    weights = np.zeros(habits.GUESSES, dtype=np.float32)
    for row, wager in enumerate(wagers):
        if wager > spot.to_call and (reply := spot.after(wager)):
            weights = beliefs.guesses(Kind.CALL, reply)
            call_less_fold = (spot.ante / 2 + wager) * edge - (spot.ante / 2 + spot.to_call) * chance
            gains = habits.calls(reply) @ (held[:, None] * call_less_fold / (held @ chance))
            by_guess[row] += gains - weights @ gains
    best = by_guess[values[:, _TYPICAL].argmax(axis=0), :, np.arange(len(_TYPICAL))].T
    # Any wager gains where the best one proves poor, but trying it would not have shown that.
    anyway = np.maximum(values[:, None, _TYPICAL] - best, 0)
    improvements: Table = (np.maximum(by_guess - best, 0) - anyway) @ _SHARES @ weights
    return np.maximum(improvements, 0)
