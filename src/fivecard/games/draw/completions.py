"""What a draw can end as, counted exactly over the 47 cards that the hand does not hold.

- `completions(hand)` counts the ways for each discard to end at each strength.
- `range_after_draw` and `Draws.final_strengths` take a whole range through the draw.
- `Draws.mean_values` goes the other way: from what each final strength is worth to what each discard is.

For a range, the hands that a hold can become are those that contain it, less those that also contain a
discard, by inclusion and exclusion. That is counted once by ranks alone, as if there were no flushes, and
once within a single suit, to move the flushes to their own strengths.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.games.draw.discards import BITS, CARDS_DRAWN, DISCARDS, THROWN
from fivecard.games.draw.kinds import KINDS, all_kinds, hand_of_each_strength, rank_sets
from fivecard.ranking import strengths
from fivecard.ranking.classes import STRENGTHS

_ALL_FIVE = DISCARDS - 1
_WAYS = np.array([comb(47, count) for count in range(6)])
# Binomial coefficients, by [cards, taken]. A negative `taken` indexes from the end of a row, which holds 0.
_CHOOSE = np.array([[comb(cards, taken) for taken in range(9)] for cards in range(5)])
# The signs of inclusion and exclusion, by [discard, subset of that discard]. Any other entry is 0.
_SIGNS = (np.arange(DISCARDS) & ~np.arange(DISCARDS)[:, None] == 0) * (-1.0) ** (
    CARDS_DRAWN[:, None] - CARDS_DRAWN
)


def completions(hand: Sequence[int]) -> NDArray[np.float32]:
    """Shape (32, 7462): for each discard of five card indices, the draws that end at each strength − 1."""
    copies, in_any_suits, flush_ranks = _classes()
    ranks, suits = np.divmod(hand, 4)
    # Only the hand's own ranks are short of cards, so a strength's count depends on its copies of those.
    shares, codes = np.ones((1, DISCARDS), np.float32), np.zeros(STRENGTHS, np.intp)
    for rank in set(ranks.tolist()):
        in_hand, kept = (ranks == rank).sum(), (~THROWN & (ranks == rank)).sum(axis=1)
        of_rank = _CHOOSE[4 - in_hand, np.arange(5)[:, None] - kept] / _CHOOSE[4, :5, None]
        shares = (shares[:, None] * of_rank.astype(np.float32)).reshape(-1, DISCARDS)
        codes = 5 * codes + copies[rank]
    ways: NDArray[np.float32] = shares.take(codes, axis=0)
    ways *= in_any_suits
    flushes = np.zeros((DISCARDS, len(flush_ranks)), np.float32)
    for suit in range(4):
        bits = np.where(suits == suit, 1 << ranks, 0)
        suited = np.flatnonzero((THROWN | (suits == suit)).all(axis=1))
        flushes[suited] += flush_ranks & bits.sum() == ~THROWN[suited] @ bits[:, None]
    ways[_tables().suited] = flushes.T
    ways[_tables().unsuited] -= flushes.T
    return np.rint(ways, out=ways).T


@cache
def _classes() -> tuple[NDArray[np.intp], NDArray[np.float32], NDArray[np.intp]]:
    """Each strength's copies of each rank, and its ways in any suits. Then each flush's ranks, as bits."""
    ranks = hand_of_each_strength() >> 2
    copies = (ranks == np.arange(13)[:, None, None]).sum(axis=2)
    ways = _CHOOSE[4, copies].prod(axis=0).astype(np.float32)
    return copies, ways[:, None], (1 << ranks[_tables().suited]).sum(axis=1)


def range_after_draw(weights: NDArray[np.float64], kinds: NDArray[np.intp]) -> NDArray[np.float64]:
    """`Draws.final_strengths` for a (len(kinds), 32) table of weights, such as a policy times a range."""
    made = np.flatnonzero(weights > 0)
    # Listing the draws that have any weight is quicker, unless they are over a quarter of all draws.
    if len(made) > KINDS * DISCARDS // 4 and np.array_equal(kinds, np.arange(KINDS)):
        return every_draw().final_strengths(weights)
    rows, discards = np.divmod(made, DISCARDS)
    return Draws(kinds[rows], discards).final_strengths(weights[rows, discards])


class Draws:
    """Kinds, each with a discard of its hand in `all_kinds()`. The two arrays are broadcast together."""

    def __init__(self, kinds: NDArray[np.intp], discards: NDArray[np.intp]) -> None:
        tables = _tables()
        self._rank_places = all_kinds().rank_rows[kinds] * DISCARDS + discards
        choices = tables.suits[kinds] * DISCARDS + discards
        rows = tables.holdings.take(4 * kinds + tables.kept_suits.take(choices))
        self._suit_places = rows * DISCARDS + tables.suit_discards.take(choices)
        # A draw of five can make a flush in any suit.
        self._fives = np.nonzero(np.broadcast_to(discards == _ALL_FIVE, rows.shape))
        drawing_five = np.broadcast_to(kinds, rows.shape)[self._fives]
        self._five_places = tables.holdings[drawing_five].T * DISCARDS + _ALL_FIVE
        self._counts = np.flatnonzero(np.bincount(CARDS_DRAWN[discards].ravel())).tolist()

    def final_strengths(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """Shape (6, 7462): the weight that draws each number of cards and ends at each strength − 1."""
        tables = _tables()
        by_rank = tables.ranks.gathered(self._rank_places, weights)
        by_suit = tables.suit.gathered(self._suit_places, weights)
        by_suit = by_suit + tables.suit.gathered(self._five_places, np.tile(weights[self._fives], 4))
        finals = np.zeros((6, STRENGTHS))
        for count in self._counts:
            flushes = tables.suit.finals(by_suit, count)
            finals[count, tables.plain] = tables.ranks.finals(by_rank, count)
            finals[count, tables.unsuited] -= flushes
            finals[count, tables.suited] = flushes
        # An impossible strength comes out as a tiny rounding error, of either sign, and must be exactly 0.
        finals[finals < 1e-14 * finals.sum(axis=1, keepdims=True)] = 0
        return finals

    def mean_values(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        """What each draw is worth, given (6, 7462) values by the number drawn and the final strength − 1."""
        tables = _tables()
        by_rank = tables.ranks.means(values[:, tables.plain], self._counts)
        by_suit = tables.suit.means(values[:, tables.suited] - values[:, tables.unsuited], self._counts)
        means: NDArray[np.float64] = by_rank.take(self._rank_places)
        means += by_suit.take(self._suit_places)
        means[self._fives] += by_suit.take(self._five_places).sum(axis=0)
        return means


@cache
def every_draw() -> Draws:
    """Shape (134459, 32). It takes 70 MB."""
    return Draws(np.arange(KINDS)[:, None], np.arange(DISCARDS))


class _Counter:
    """Inclusion and exclusion over rows of five cards, where `kept[row, discard]` names what is left."""

    def __init__(self, kept: NDArray[np.intp], hands: NDArray[np.intp], deck: int) -> None:
        """The first rows are the hands that a draw can end as, and `hands` says how many each stands for."""
        self._kept = np.unique(kept, return_inverse=True)[1].reshape(kept.shape)
        self._within = self._kept[: len(hands)]
        self._size = int(self._kept.max()) + 1
        # How many of a row's hands contain one given set of cards.
        totals = np.bincount(self._within.ravel(), hands.repeat(DISCARDS))[self._within]
        self._shares = hands[:, None] / totals * [comb(deck - 5 + count, count) for count in CARDS_DRAWN]
        # Sorted by cards drawn, so that a draw of n cards reads only the rows that draw up to n.
        order, ends = CARDS_DRAWN.argsort(), np.bincount(CARDS_DRAWN).cumsum()
        within, shares = self._within.T[order], self._shares.T[order]
        self._by_count = [(within[:end], shares[:end]) for end in ends]

    def gathered(self, places: NDArray[np.intp], weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """The weights, added up by row and discard."""
        totals = np.bincount(places.ravel(), weights.ravel(), self._kept.size)
        return totals.reshape(self._kept.shape).astype(np.float64, copy=False)

    def finals(self, weights: NDArray[np.float64], count: int) -> NDArray[np.float64]:
        """The weight that ends at each final row, of all that draws this many cards."""
        discards, (within, shares) = count == CARDS_DRAWN, self._by_count[count]
        weights = weights[:, discards]
        rows = np.flatnonzero(weights @ np.ones(weights.shape[1]))
        signed = weights[rows] @ _SIGNS[discards] / _WAYS[count]
        totals = np.bincount(self._kept[rows].ravel(), signed.ravel(), self._size)
        finals: NDArray[np.float64] = np.einsum("ij,ij->j", totals.take(within), shares)
        return finals

    def means(self, values: NDArray[np.float64], counts: list[int]) -> NDArray[np.float64]:
        """By row and discard, the mean of `values[cards drawn, final row]`."""
        means = np.zeros(self._kept.shape)
        for count in counts:
            discards, row = count == CARDS_DRAWN, values[count]
            totals = np.bincount(self._within.ravel(), (self._shares * row[:, None]).ravel(), self._size)
            means[:, discards] = totals.take(self._kept) @ _SIGNS[discards].T / _WAYS[count]
        return means


class _Tables(NamedTuple):
    ranks: _Counter
    """Its rows are `rank_sets()`."""
    plain: NDArray[np.int16]
    """The strength − 1 of each of those, when it is no flush."""
    suit: _Counter
    """Its rows are what a hand can hold of one suit: five cards first, and last none."""
    suited: NDArray[np.int16]
    unsuited: NDArray[np.int16]
    """The strength − 1 of each five cards of a suit, and of the same ranks in mixed suits."""
    holdings: NDArray[np.intp]
    """Shape (134459, 4): each kind's row in `suit`, for each suit."""
    suits: NDArray[np.intp]
    """Each kind's five suits, as a number in base 4."""
    kept_suits: NDArray[np.int8]
    suit_discards: NDArray[np.int8]
    """By five suits and a discard: the suit of the cards kept, and the discard as made of that suit's row."""


@cache
def _tables() -> _Tables:
    ranks, kinds, kept = rank_sets(), all_kinds(), ~THROWN.T
    # Equal ranks are neighbours, so suits dealt in turn never repeat a card and never make a flush.
    mixed = np.arange(5) % 4
    hands_per_row = np.bincount(kinds.rank_rows, kinds.counts).astype(np.intp)

    # A holding of fewer than five is filled up with a 14th rank, which no final hand has.
    holdings = np.array(
        [
            (*some_ranks, *[13] * (5 - size))
            for size in range(5, -1, -1)
            for some_ranks in combinations(range(13), size)
        ]
    )
    fives = holdings[: comb(13, 5)]
    rows = np.zeros(1 << 13, np.intp)
    rows[(1 << holdings).sum(axis=1) % (1 << 13)] = np.arange(len(holdings))
    card_bits = (1 << (kinds.hands >> 2) + 13 * (kinds.hands & 3)) @ np.ones(5, np.intp)

    return _Tables(
        _Counter(5**ranks @ kept, hands_per_row, deck=52),
        strengths(4 * ranks + mixed) - 1,
        _Counter((1 << holdings) @ kept, np.ones(len(fives), np.intp), deck=13),
        strengths(4 * fives) - 1,
        strengths(4 * fives + mixed) - 1,
        rows.take(card_bits[:, None] >> 13 * np.arange(4) & (1 << 13) - 1),
        (kinds.hands & 3) @ 4 ** np.arange(5),
        *_holds_of_one_suit(),
    )


def _holds_of_one_suit() -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    suits = np.arange(1024)[:, None] // 4 ** np.arange(5) % 4
    same = suits[:, :, None] == suits[:, None, :]
    first_kept = THROWN.argmin(axis=1)
    is_suited = ((same @ BITS)[:, first_kept] | np.arange(DISCARDS) == _ALL_FIVE) & (CARDS_DRAWN < 5)
    places_in_suit = np.tril(same, -1).sum(axis=2)
    discards = _ALL_FIVE - (1 << places_in_suit) @ ~THROWN.T
    # A hold of mixed suits can make no flush, so it is mapped to standing pat on fewer than five of a suit.
    other_suits = (suits[:, :1] + 1) % 4
    return (
        np.where(is_suited, suits[:, first_kept], other_suits).astype(np.int8),
        np.where(is_suited, discards, 0).astype(np.int8),
    )
