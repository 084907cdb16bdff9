"""The exact joint table: how often two strengths are dealt together from one deck.

Written out, the table has 56 million entries, so it is kept in factors. By inclusion and exclusion, the pairs
of hands from two classes that share no card number

    Σ over every set S of up to five cards of  (−1)^|S| × holding(one, S) × holding(other, S)

where `holding` counts the hands of a class that hold S. No term is dropped. That count depends only on the
ranks in S and on whether S is all of one suit, so a class has a few dozen terms.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.ranking.classes import CLASSES, HANDS, STRENGTHS

Vector = NDArray[np.float64]
"""A number for each strength, at strength − 1."""

DEALS = HANDS * comb(47, 5)


class Meetings(NamedTuple):
    """For each strength, the chance that it is dealt and meets a weaker, an equal or a stronger hand."""

    wins: Vector
    ties: Vector
    losses: Vector

    @property
    def total(self) -> Vector:
        return self.wins + self.ties + self.losses


def meetings(reach: Vector) -> Meetings:
    """How each strength fares against an opponent who is still there with chance `reach` of each hand."""
    table = _table()
    terms = table.holding * reach[table.rows]
    running = np.cumsum(terms)
    # Within one kind of set the terms run from weak to strong, so a running sum covers the weaker hands.
    at_end = running[table.ends]
    at_start = np.concatenate(([0.0], at_end[:-1]))
    stronger = np.repeat(at_end, table.lengths) - running
    weaker = running - terms - np.repeat(at_start, table.lengths)
    wins, losses = (np.bincount(table.rows, table.weights * sums) for sums in (weaker, stronger))
    return Meetings(wins.astype(np.float64), table.ties * reach, losses.astype(np.float64))


class _Table(NamedTuple):
    """A term for each kind of set and each class that can hold it, sorted by kind and then by strength."""

    rows: NDArray[np.intp]
    holding: Vector
    weights: Vector
    """`holding`, times the sign and the number of sets of this kind, over the number of deals."""
    lengths: NDArray[np.intp]
    ends: NDArray[np.intp]
    ties: Vector


@cache
def _table() -> _Table:
    shapes: dict[tuple[tuple[int, ...], bool], list[tuple[int, list[int]]]] = {}
    for row, hand_class in enumerate(CLASSES):
        ranks = list(dict.fromkeys(hand_class.ranks))
        shape = tuple(hand_class.ranks.count(rank) for rank in ranks), hand_class.suited
        shapes.setdefault(shape, []).append((row, ranks))

    columns = []
    for (counts, flush), members in shapes.items():
        rows = np.array([row for row, _ in members])
        digits = 5 ** np.array([ranks for _, ranks in members], dtype=np.int64)
        for taken, one_suit, sets, holding in _kinds_of_set(counts, flush):
            # A kind's number spells how many cards it has of each rank, in base 5.
            kinds = digits @ taken + one_suit
            columns.append(np.broadcast_arrays(kinds, rows, holding, (-1) ** sum(taken) * sets * holding))
    terms = np.concatenate(columns, axis=1)
    kinds, rows, holdings, signed = terms[:, np.lexsort((terms[1], terms[0]))].copy(order="C")
    lengths = np.unique(kinds, return_counts=True)[1]
    ties = np.bincount(rows, signed * holdings, STRENGTHS) / DEALS
    return _Table(rows, holdings.astype(np.float64), signed / DEALS, lengths, np.cumsum(lengths) - 1, ties)


def _kinds_of_set(counts: tuple[int, ...], flush: bool) -> Iterator[tuple[tuple[int, ...], bool, int, int]]:
    """The kinds of set in a class with these counts of its ranks.

    Each is: its cards of each rank, whether they share a suit, how many such sets the deck has, and how many
    of the class's hands hold any one of them.
    """
    for taken in product(*(range(count + 1) for count in counts)):
        sets = prod(comb(4, cards) for cards in taken)
        suited_sets = min(sets, 4) if max(taken) <= 1 else 0
        hands = prod(comb(4 - cards, count - cards) for cards, count in zip(taken, counts, strict=True))
        flushes = 0 if len(counts) < 5 else 1 if any(taken) else 4
        if suited_sets:
            yield taken, True, suited_sets, flushes if flush else hands - flushes
        if sets > suited_sets and not flush:
            yield taken, False, sets - suited_sets, hands
