"""How many hands of each strength the unseen cards can make."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.ranking.classes import CLASSES

_CHOOSE = np.array([[comb(live, taken) for taken in range(5)] for live in range(5)], dtype=np.int64)


class _Tables(NamedTuple):
    factors: NDArray[np.intp]
    """Shape (5, 7462): 5 × rank + how many of it, for each rank in a class. The padding, 0, takes no card."""
    suited: NDArray[np.intp]
    """The classes that are all of one suit."""
    offsuit: NDArray[np.intp]
    """For each of those, the class with the same ranks in mixed suits."""
    rank_sets: NDArray[np.uint16]
    """For each of those, its ranks as bits."""


@cache
def _tables() -> _Tables:
    ranks = np.array([hand.ranks for hand in CLASSES]).T - 2
    copies = (ranks[:, None] == ranks).sum(axis=0)
    first_of_its_rank = np.diff(ranks, axis=0, prepend=-1) != 0
    suited = np.flatnonzero([hand.suited for hand in CLASSES])
    mixed = {hand.ranks: index for index, hand in enumerate(CLASSES) if not hand.suited}
    return _Tables(
        factors=np.ascontiguousarray((5 * ranks + copies) * first_of_its_rank),
        suited=suited,
        offsuit=np.array([mixed[CLASSES[index].ranks] for index in suited]),
        rank_sets=(1 << ranks[:, suited]).sum(axis=0).astype(np.uint16),
    )


# Two drawn cards have 91 pairs of ranks between them, so the odds of one hand need about that many entries.
@lru_cache(maxsize=96)
def _in_any_suits(live_by_rank: tuple[int, ...]) -> NDArray[np.int16]:
    """The ways to draw the ranks of each class."""
    ways: NDArray[np.int16] = (
        _CHOOSE[list(live_by_rank)].take(_tables().factors).prod(axis=0).astype(np.int16)
    )
    return ways


def opponent_counts(dead: Iterable[Card]) -> NDArray[np.int64]:
    """How many hands of each strength, at strength − 1, can be made from the cards that are not dead."""
    live_by_rank, dead_by_suit = [4] * 13, [0] * 4
    for index in {card.index for card in dead}:
        live_by_rank[index // 4] -= 1
        dead_by_suit[index % 4] |= 1 << index // 4
    _, suited, offsuit, rank_sets = _tables()
    flushes = (np.array(dead_by_suit, dtype=np.uint16)[:, None] & rank_sets == 0).sum(axis=0)
    counts = _in_any_suits(tuple(live_by_rank)).astype(np.int64)
    counts[suited] = flushes
    counts[offsuit] -= flushes
    return counts
