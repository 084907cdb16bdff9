"""The 134,459 kinds of hand. Two hands are of one kind if renaming the suits turns one into the other.

`all_kinds()` has a hand of each kind, and `classify` finds the kind of any hands. The tables take about
a twentieth of a second to build, once.
"""

from functools import cache
from itertools import chain, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.games.draw.discards import BITS
from fivecard.ranking import strengths
from fivecard.ranking.classes import STRENGTHS

KINDS = 134_459

_RANK_DIGITS = 13 ** np.arange(5)
_SUIT_DIGITS = 4 ** np.arange(5)


class Kinds(NamedTuple):
    hands: NDArray[np.intp]
    """Shape (134459, 5): the card indices of one hand of each kind, from the lowest to the highest."""
    counts: NDArray[np.intp]
    """How many of the 2,598,960 hands are of each kind."""
    rank_rows: NDArray[np.intp]
    """Each kind's row in `rank_sets()`."""


class _Suitings(NamedTuple):
    """The ways to give suits to five sorted ranks. They depend only on which neighbours are of equal rank."""

    suits: NDArray[np.intp]
    """Shape (k, 5): the ways that differ by more than the suits' names."""
    counts: NDArray[np.intp]
    rows: NDArray[np.intp]
    """For any five suits, read as a number in base 4, their row in `suits`."""
    orders: NDArray[np.intp]
    """For any five suits likewise, the position that stands for each position of that row."""


@cache
def rank_sets() -> NDArray[np.intp]:
    """Shape (6175, 5): every five ranks that a hand can have, sorted, from 0 for a two to 12 for an ace."""
    ranks = np.fromiter(chain.from_iterable(combinations_with_replacement(range(13), 5)), np.intp)
    sets = ranks.reshape(-1, 5)
    return sets.compress(sets[:, 0] != sets[:, 4], axis=0)


@cache
def all_kinds() -> Kinds:
    """The kinds, in a fixed order."""
    ways = [_suitings()[ties] for ties in _ties(rank_sets()).tolist()]
    rank_rows = np.repeat(np.arange(len(ways)), [len(way.counts) for way in ways])
    hands = (4 * rank_sets()).take(rank_rows, axis=0) + np.concatenate([way.suits for way in ways])
    kinds = Kinds(hands, np.concatenate([way.counts for way in ways]), rank_rows)
    for table in kinds:
        table.flags.writeable = False
    return kinds


@cache
def hand_of_each_strength() -> NDArray[np.intp]:
    """Shape (7462, 5): the card indices of one hand, at each strength − 1."""
    hands = all_kinds().hands
    found = np.zeros((STRENGTHS, 5), np.intp)
    found[strengths(hands) - 1] = hands
    found.flags.writeable = False
    return found


def classify(hands: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The kind of each of these (n, 5) hands, and where it holds each card of the kind's own hand."""
    first_kinds, rows, orders = _look_ups()
    tagged = np.sort(8 * hands + np.arange(5), axis=1)
    ranks = tagged >> 5
    suiting = 1024 * _ties(ranks) + (tagged >> 3 & 3) @ _SUIT_DIGITS
    kinds = first_kinds[ranks @ _RANK_DIGITS] + rows[suiting]
    starts = 5 * np.arange(len(hands))[:, None]
    return kinds, (tagged & 7).take(starts + orders.take(suiting, axis=0))


def _ties(ranks: NDArray[np.intp]) -> NDArray[np.intp]:
    """A number whose bit i says that sorted ranks i and i + 1 are equal."""
    ties: NDArray[np.intp] = (ranks[:, 1:] == ranks[:, :-1]) @ BITS[:4]
    return ties


@cache
def _suitings() -> list[_Suitings]:
    suits = np.arange(1024)[:, None] // _SUIT_DIGITS % 4
    found = []
    for ties in range(15):
        ranks = np.cumsum([0, *(not ties & bit for bit in BITS[:4])])
        # Suits are renamed in the order of the ranks that they hold.
        ranks_in_suit = (suits[:, None, :] == np.arange(4)[:, None]) @ (1 << ranks)
        names = np.argsort(np.argsort(-ranks_in_suit, axis=1, kind="stable"), axis=1)
        cards = 4 * ranks + np.take_along_axis(names, suits, axis=1)
        orders = np.argsort(cards, axis=1, kind="stable")
        renamed = (np.take_along_axis(cards, orders, axis=1) & 3) @ _SUIT_DIGITS
        is_sorted = (np.diff(4 * ranks + suits) > 0).all(axis=1)
        distinct, counts = np.unique(renamed[is_sorted], return_counts=True)
        found.append(_Suitings(suits[distinct], counts, np.searchsorted(distinct, renamed), orders))
    return found


@cache
def _look_ups() -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    suitings = _suitings()
    sizes = np.array([len(way.counts) for way in suitings])[_ties(rank_sets())]
    first_kinds = np.zeros(13**5, np.intp)
    first_kinds[rank_sets() @ _RANK_DIGITS] = np.cumsum(sizes) - sizes
    return (
        first_kinds,
        np.concatenate([way.rows for way in suitings]),
        np.concatenate([way.orders for way in suitings]),
    )
