"""The few dozen bands of strength in which the Shark thinks of the other player's hand."""

from functools import cache
from itertools import pairwise
from math import comb

import numpy as np

from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Matchups, Table
from fivecard.ranking.category import Category
from fivecard.ranking.classes import CLASSES, HANDS, HandClass


def _name(hand: HandClass) -> tuple[int, ...]:
    """Bands end where people draw their lines: at a top card, a pair or a category."""
    category, (top, second, *_) = hand
    if category is Category.HIGH_CARD:
        return category, max(top, 9), top > 12 and second >= top - 2
    if category is Category.ONE_PAIR:
        return category, top
    if category is Category.TWO_PAIR:
        return category, max(top, 8) // 2
    if category is Category.THREE_OF_A_KIND:
        return category, (top - 1) // 5
    return (min(category, Category.FOUR_OF_A_KIND),)


_FIRSTS = np.flatnonzero(np.diff(buckets(), prepend=-1))
"""Each bucket's weakest strength, less 1."""
_BUCKET_BANDS = np.cumsum([0, *(a != b for a, b in pairwise(_name(CLASSES[first]) for first in _FIRSTS))])
_HANDS_IN = (_BUCKET_BANDS[:, None] == np.unique(_BUCKET_BANDS)) * bucket_sizes()[:, None]

SHARES: Table = (_HANDS_IN.sum(axis=0) / HANDS).astype(np.float32)
"""Each band's share of all hands, the weakest first."""
AS_GOOD: Table = SHARES[::-1].cumsum()[::-1]
"""The share of hands in each band or above it."""
BUCKET_SHARES: Table = (_HANDS_IN / _HANDS_IN.sum(axis=0)).astype(np.float32)
"""A row for each of the solver's buckets: its share of each band."""


def band_of(strength: int) -> int:
    return int(_BUCKET_BANDS[buckets()[strength - 1]])


@cache
def against_bands() -> Matchups:
    """A row for each band and a column for each bucket held against it. A column's chances sum to 1.

    Card removal is by rank, from each bucket's mean holding: close, and quick enough to do at first use.
    """
    ranks = np.array([hand.ranks for hand in CLASSES]) - 2
    copies = (ranks.T[:, :, None] == np.arange(13)).sum(axis=0)
    cells = (buckets()[:, None] * 13 + np.arange(13)) * 5 + copies
    tallies = np.bincount(cells.ravel(), minlength=len(_FIRSTS) * 13 * 5).reshape(-1, 13, 5)
    held = tallies / np.bincount(buckets())[:, None, None]
    # Holding `mine` cards of a rank leaves the opponent this share of its ways to hold `theirs`.
    left = np.array([[comb(4 - mine, theirs) / comb(4, theirs) for theirs in range(5)] for mine in range(5)])
    removed = np.log(held @ left + 1e-4).reshape(len(held), -1).astype(np.float32)
    deals = np.exp(held.reshape(len(held), -1).astype(np.float32) @ removed.T)
    hands = _HANDS_IN.T.astype(np.float32)
    chance = hands @ deals
    edge = hands @ (np.triu(deals, 1) - np.tril(deals, -1))
    return Matchups(chance / chance.sum(axis=0), edge / chance.sum(axis=0))
