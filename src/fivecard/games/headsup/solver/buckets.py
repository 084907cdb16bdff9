"""The kinds of hand that the solver tells apart, and how they meet when dealt from one deck.

A bucket is a run of strengths that differ only in their last kickers. Showdowns inside a bucket are still
settled by strength; its hands merely share a strategy.
"""

from functools import cache
from itertools import pairwise
from math import comb, log

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.solver.game import Matchups
from fivecard.ranking import Category
from fivecard.ranking.classes import CLASSES, STRENGTHS, HandClass

# How many leading cards tell a category's buckets apart. Kickers count most for the hands that they block,
# so the hands that bluff, and those that call the largest bets, are cut finest.
_TELLING_CARDS = {
    Category.HIGH_CARD: 4,
    Category.ONE_PAIR: 3,
    Category.TWO_PAIR: 3,
    Category.THREE_OF_A_KIND: 4,
}


def _name(hand: HandClass) -> tuple[int, ...]:
    return hand.category, *hand.ranks[: _TELLING_CARDS.get(hand.category, 1)]


@cache
def buckets() -> NDArray[np.intp]:
    """The bucket of each strength, numbered from the weakest."""
    return np.cumsum([0, *(weaker != stronger for weaker, stronger in pairwise(map(_name, CLASSES)))])


@cache
def bucket_sizes() -> NDArray[np.float64]:
    """How many hands each bucket has."""
    return np.bincount(buckets(), [hand.hands for hand in CLASSES]).astype(np.float64)


def matchups() -> Matchups:
    """How the buckets meet, with card removal by rank. Suits matter only to two flushes, and are left out."""
    hands = np.array([hand.hands for hand in CLASSES])
    copies = np.array([np.bincount(hand.ranks, minlength=15)[2:] for hand in CLASSES])
    # Holding `mine` cards of a rank leaves the opponent this share of its ways to hold `theirs`. In
    # logarithms, the product over the ranks is a matrix product.
    shares = np.array(
        [[log(comb(4 - mine, theirs) / comb(4, theirs) or 1e-30) for theirs in range(5)] for mine in range(5)]
    )
    removing, holding = shares[copies].reshape(STRENGTHS, -1), np.eye(5)[copies].reshape(STRENGTHS, -1)
    strengths = np.arange(STRENGTHS)
    starts = np.flatnonzero(np.diff(buckets(), prepend=-1))
    chance, edge = [], []
    for bucket in np.split(strengths, starts[1:]):
        deals = np.exp(removing[bucket] @ holding.T) * hands[bucket, None] * hands
        deals[deals < 1e-9] = 0
        chance.append(np.add.reduceat(deals.sum(axis=0), starts))
        edge.append(np.add.reduceat((deals * np.sign(strengths - bucket[:, None])).sum(axis=0), starts))
    total = np.sum(chance)
    return Matchups(
        (np.array(chance) / total).astype(np.float32), (np.array(edge) / total).astype(np.float32)
    )
