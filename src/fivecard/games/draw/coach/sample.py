"""The few thousand hands that stand for all, so that the coach can answer at once."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.games.draw.betting import Spot
from fivecard.games.draw.kinds import all_kinds, hand_of_each_strength
from fivecard.games.draw.solver.solution import shipped
from fivecard.ranking import strengths
from fivecard.ranking.classes import CLASSES, HANDS

Floats = NDArray[np.float64]

_DEALS = 6000
# By category. Strong hands are taken more often and weigh less, because the big pots are made of them.
_EMPHASIS = np.array([1, 1.5, 4, 6, 12, 12, 20, 40, 100, 100])


class Deals(NamedTuple):
    """Hands as dealt."""

    kinds: NDArray[np.intp]
    hands: NDArray[np.intp]
    rows: NDArray[np.intp]
    """Each one's strength − 1."""
    shares: Floats
    """The share of all hands that each stands for."""


class Buckets(NamedTuple):
    """Runs of strengths that the Expert plays alike after the draw. No run spans two hands' names."""

    of_row: NDArray[np.intp]
    """The bucket at each strength − 1."""
    starts: NDArray[np.intp]
    hands: NDArray[np.intp]
    """A hand from the middle of each."""

    def totals(self, by_strength: Floats) -> Floats:
        return np.add.reduceat(by_strength, self.starts)


@cache
def categories() -> NDArray[np.intp]:
    """The category at each strength − 1."""
    return np.array([hand_class.category for hand_class in CLASSES])


@cache
def dealt_shares() -> Floats:
    """How often each strength is dealt."""
    return np.array([hand_class.hands / HANDS for hand_class in CLASSES])


def longest_suit(hands: NDArray[np.intp]) -> NDArray[np.intp]:
    """How many cards of one suit each hand has, at most."""
    by_suit = (1 << 3 * (hands & 3)) @ np.ones(5, np.intp)
    longest: NDArray[np.intp] = np.maximum.reduce([by_suit >> shift & 7 for shift in (0, 3, 6, 9)])
    return longest


@cache
def deals() -> Deals:
    """Taken at even steps along all kinds of hand, sorted by their longest suit and then by strength."""
    hands, counts, _ = all_kinds()
    rows = strengths(hands).astype(np.intp) - 1
    order = np.argsort((longest_suit(hands) << 13 | rows).astype(np.uint16), kind="stable")
    emphasis = _EMPHASIS[categories()[rows]]
    running = (counts * emphasis)[order].cumsum()
    step = running[-1] / _DEALS
    kinds = order[np.searchsorted(running, step * (np.arange(_DEALS) + 0.5))]
    return Deals(kinds, hands[kinds], rows[kinds], step / emphasis[kinds] / HANDS)


@cache
def buckets() -> Buckets:
    of_row = shipped()["buckets"].astype(np.intp)
    _, starts, sizes = np.unique(of_row, return_index=True, return_counts=True)
    return Buckets(of_row, starts, hand_of_each_strength()[starts + sizes // 2])


def hands_at(spot: Spot) -> tuple[NDArray[np.intp], Floats]:
    """Hands that stand for all that can be held there, and the share of deals that each stands for."""
    if len(spot.drawn) < 2:
        return deals().hands, deals().shares
    return buckets().hands, buckets().totals(dealt_shares())
