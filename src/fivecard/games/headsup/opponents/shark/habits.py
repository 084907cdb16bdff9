"""The Shark's guesses at how a person plays: a few thousand of each kind, all as likely to begin with.

It thinks of the other player's hand in a few dozen bands of strength. A table has a row for each guess
and a column for each band: the chance that such a hand makes the move.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import comb, log

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Matchups, Table
from fivecard.ranking import Category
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


GUESSES = 2000
SIZES = (0.25, 0.5, 1, 2, 4, 15)
"""The sizes of bet that it tells apart, as shares of the pot."""
_SIZE_LIMITS = (0.4, 0.85, 1.4, 2.6, 6)
_ONE_SIZE, _TWO_SIZES, _GROWING, _BLUFFS_APART = range(4)
"""How a size goes with the hand: not at all, by weak and good, by degrees, or by degrees but for bluffs."""
_SLIP = 0.004
"""How often anybody acts out of character."""

Numbers = NDArray[np.float64]


def _log_odds(share: Numbers) -> Numbers:
    log_odds: Numbers = np.log((share + 1e-4) / (1 + 1e-4 - share))
    return log_odds


_MIDDLES = _log_odds((AS_GOOD - SHARES / 2).astype(np.float64))
_CUTS = _log_odds(np.append(AS_GOOD, 0).clip(0, 1))
"""Where one band ends and the next begins: from all hands down to none."""


def _spread(prime: int, points: Sequence[float]) -> Numbers:
    """A number for each guess, with these evenly spaced quantiles. Each prime gives an independent one."""
    evenly = np.arange(1, GUESSES + 1) * prime**0.5 % 1
    return np.asarray(np.interp(evenly, np.linspace(0, 1, len(points)), points))


def _picked(prime: int, odds: dict[float, float]) -> Numbers:
    """One of these values for each guess, as often as its odds."""
    places = np.searchsorted(np.cumsum(list(odds.values())), _spread(prime, (0, sum(odds.values()))))
    picked: Numbers = np.array(list(odds))[places]
    return picked


def _nearest_cut(log_odds: Numbers) -> NDArray[np.intp]:
    return np.searchsorted(-_MIDDLES, -log_odds)


# By softness, then cut, then band. A sharp line is drawn at the cut, and a soft one fades across it.
_ABOVE = np.array([1 / (1 + np.exp(((_MIDDLES - _CUTS[:, None]) / s).clip(-20, 20))) for s in (0.02, 0.35)])
_ABOVE = _ABOVE.astype(np.float32)
_SOFT = _picked(2, {0: 3, 1: 1}).astype(np.intp)


def _aggression(shares: Sequence[float], bluffs: dict[float, float]) -> Table:
    """Bets the best share of hands, more or less often, and bluffs with the rest or with the worst."""
    good = _ABOVE[_SOFT, _nearest_cut(_log_odds(_spread(3, shares)))]
    traps = _picked(5, {0: 10, 0.08: 1})[:, None] >= AS_GOOD
    for_value = _picked(7, {1: 12, 0.75: 2, 0.45: 1})[:, None] * np.where(traps, 0.2, 1)
    bluffing = _picked(11, bluffs)[:, None] * (_picked(13, {0: 5, 0.5: 2, 0.75: 2})[:, None] < AS_GOOD)
    table: Table = (good * for_value + (1 - good) * bluffing).clip(_SLIP, 1 - _SLIP).astype(np.float32)
    return table


@cache
def bets() -> Table:
    shares = (0, 0.02, 0.08, 0.14, 0.2, 0.25, 0.3, 0.37, 0.45, 0.5, 0.6, 0.8, 1)
    return _aggression(shares, {0: 5, 0.04: 4, 0.1: 3, 0.2: 3, 0.35: 2, 0.55: 2, 0.85: 1})


@cache
def raises() -> Table:
    shares = (0, 0, 0.01, 0.03, 0.05, 0.075, 0.08, 0.12, 0.17, 0.24, 0.35, 0.5, 1)
    return _aggression(shares, {0: 9, 0.03: 4, 0.08: 3, 0.18: 2, 0.35: 1, 0.6: 0.7})


def size_of(spot: Spot, wager: int) -> int:
    """Which of the sizes a bet or raise is."""
    return bisect_right(_SIZE_LIMITS, (wager - spot.to_call) / (spot.pot + spot.to_call))


@cache
def sizes() -> Table:
    """A table for each size, given a bet."""
    usual = {0: 1, 0.5: 0.7, 1: 3, 1.5: 3, 2: 4, 2.5: 1.5, 3: 2, 3.5: 0.7, 4: 1.3, 4.5: 0.3, 5: 1.2}
    pattern = _picked(11, {_ONE_SIZE: 3, _TWO_SIZES: 3.5, _GROWING: 2.5, _BLUFFS_APART: 1})[:, None]
    weak, good, bluff = (_picked(prime, usual)[:, None] for prime in (3, 5, 7))
    cut = _picked(13, {0.51: 4, 0.35: 2, 0.25: 2, 0.18: 2, 0.08: 2})[:, None]
    low, high = _spread(17, (-0.5, 1, 2))[:, None], _spread(23, (1.5, 3.5, 5.5))[:, None]
    # From the weakest pair to two pair.
    growing = np.maximum(low + (high - low) * (_MIDDLES / -2.8).clip(-0.2, 1.3), 0)
    centre = (
        np.select(
            [pattern == _ONE_SIZE, pattern == _TWO_SIZES, pattern == _GROWING],
            [weak, np.where(cut >= AS_GOOD, good, weak), growing],
            np.where(AS_GOOD > 0.51, bluff, growing),
        )
        .clip(0, len(SIZES) - 1)
        .astype(np.float32)
    )
    width = _picked(19, {0.3: 6, 0.8: 3, 2: 1})[:, None].astype(np.float32)
    distance = (np.arange(len(SIZES), dtype=np.float32)[:, None, None] - centre) / width
    chances = np.exp(-np.minimum(distance**2 / 2, 20))
    table: Table = chances / chances.sum(axis=0) * (1 - len(SIZES) * _SLIP) + _SLIP
    return table


_STEPPED = _picked(29, {0: 2, 1: 3}) > 0
# The log-odds of calling a bet of the pot. They are bell-shaped, but for a few who call with anything.
_AT_THE_POT = (
    _log_odds(_spread(3, (0, 1))) * 0.62 + np.where(_STEPPED, 0.15, -0.15) + _picked(37, {0: 80, 9: 1})
)
_SLOPE = np.where(
    _STEPPED & (_picked(31, {0: 1, 1: 3}) > 0), 0, _spread(5, (0, 0.15, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.2))
)
_STEP_AT = np.where(
    _STEPPED, np.log(_picked(11, {0.6: 2, 1.2: 3, 1.7: 2, 2.5: 3, 3.5: 2, 5.5: 2, 10: 1})), np.inf
)
_NEVER_FOLDS = np.minimum(
    _log_odds(_spread(13, (0, 0.03, 0.076, 0.076, 0.08, 0.11, 0.14, 0.17))), _AT_THE_POT
)
_AFTER_THE_STEP = np.maximum(_NEVER_FOLDS, _AT_THE_POT - _picked(7, {0.7: 2, 1.3: 2, 2: 1, 20: 3.5}))
_LAST_STEP_AT = _STEP_AT + _picked(41, {1: 1, 2: 1, 9: 1.5})
_BY_CHIPS = _picked(17, {0: 2, 0.5: 1, 1: 1})
_READS = _picked(23, {0: 12, 1: 1})
_WHIMS = (0, 0.15, 0.45)
_WHIM = _picked(19, {0: 60, 1: 2, 2: 1}).astype(np.intp)
_CALLING = np.array([(whim + (1 - whim) * _ABOVE).clip(_SLIP, 1 - _SLIP) for whim in _WHIMS])


@lru_cache(maxsize=16)
def calls(spot: Spot) -> Table:
    """Calls with the best share of hands, and with others on a whim.

    The share narrows with the price, by degrees or at a step, down to the hands that it never folds. Some
    take the price as a share of the pot, and some as a number of antes. A few allow for what their own
    check or bet has said of their hand.
    """
    by_pot, by_antes = log(spot.to_call / (spot.pot - spot.to_call)), log(spot.to_call / spot.ante)
    price = by_pot + _BY_CHIPS * (by_antes - by_pot)
    share = np.where(price > _STEP_AT, _AFTER_THE_STEP, _AT_THE_POT) - _SLOPE * price
    share = np.where(price > _LAST_STEP_AT, _NEVER_FOLDS, np.maximum(share, _NEVER_FOLDS))
    if len(spot.wagers) == 2:
        plain = 1 / (1 + np.exp(-share))
        knowing = _log_odds(0.4 * plain if spot.wagers[0] else 0.2 + 0.7 * plain)
        share += _READS * (knowing - share)
    rows = np.ravel_multi_index((_WHIM, _SOFT, _nearest_cut(share)), _CALLING.shape[:3])
    table: Table = _CALLING.reshape(-1, len(SHARES)).take(rows, axis=0)
    return table
