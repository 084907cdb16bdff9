"""The smaller game that is solved: a few discards a hand, groups of like hands, and strength buckets."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.games.draw.completions import Draws, every_draw
from fivecard.games.draw.discards import CARDS_DRAWN, THROWN
from fivecard.games.draw.kinds import KINDS, all_kinds
from fivecard.ranking.classes import CLASSES, HANDS, STRENGTHS

# Each candidate discard is the best of its size when a final hand is worth its percentile to this power.
# A low power plays for a fair hand, and a high one for a straight or a flush.
_CANDIDATES = ((0, 1), (1, 1.5), (1, 8), (2, 1.5), (2, 8), (3, 1.5), (3, 8), (4, 3), (5, 1))
CANDIDATE_COUNTS = np.array([count for count, _ in _CANDIDATES])
"""How many cards each candidate draws."""
_BUCKET_SHARE = 1 / 400


class Abstraction(NamedTuple):
    discards: NDArray[np.uint8]
    """Shape (candidates, 134459): the discards that each kind may make."""
    groups: NDArray[np.intp]
    """Each kind's group. The kinds of a group play alike until the draw is over."""
    buckets: NDArray[np.intp]
    """Each strength's bucket. The strengths of a bucket play alike after the draw."""
    shares: NDArray[np.float32]
    """Each group's share of all hands."""
    chances: list[NDArray[np.float32]]
    """For each number of cards drawn, a row for every different draw: its chance to end in each bucket."""
    rows: NDArray[np.intp]
    """Shape (candidates, groups): each candidate's row, counting on through all of `chances`."""


def abstraction() -> Abstraction:
    spread = _final_spread()
    discards, buckets = _candidates(spread), _buckets(spread)
    keys = _draw_keys(discards)
    _, members, groups = np.unique(keys.T, axis=0, return_index=True, return_inverse=True)
    _, first, rows = np.unique(keys[:, members], return_index=True, return_inverse=True)
    candidates, first_groups = np.divmod(first, len(members))
    kinds = members[first_groups]
    chances = []
    for count in range(6):
        chosen = CANDIDATE_COUNTS[candidates] == count
        draws = Draws(kinds[chosen], discards[candidates[chosen], kinds[chosen]])
        columns = [
            draws.mean_values(np.tile(buckets == bucket, (6, 1)) * 1.0) for bucket in range(buckets[-1] + 1)
        ]
        chances.append(np.array(columns, np.float32).round(9).T)
    shares = np.bincount(groups, all_kinds().counts / HANDS).astype(np.float32)
    return Abstraction(
        discards.astype(np.uint8), groups, buckets, shares, chances, rows.reshape(len(keys), -1)
    )


def _final_spread() -> NDArray[np.float64]:
    """How often each strength is met after the draw, if everybody draws to beat a hand as dealt."""
    dealt = np.array([hand_class.hands for hand_class in CLASSES]) / HANDS
    best = every_draw().mean_values(np.tile(dealt.cumsum() ** 4, (6, 1))).argmax(axis=1)
    finals: NDArray[np.float64] = (
        Draws(np.arange(KINDS), best).final_strengths(all_kinds().counts / HANDS).sum(axis=0)
    )
    return finals


def _candidates(spread: NDArray[np.float64]) -> NDArray[np.intp]:
    found = []
    for count, power in _CANDIDATES:
        discards = np.flatnonzero(count == CARDS_DRAWN)
        values = every_draw().mean_values(np.tile(spread.cumsum() ** power, (6, 1)))
        found.append(discards[values[:, discards].round(12).argmax(axis=1)])
    return np.array(found)


def _buckets(spread: NDArray[np.float64]) -> NDArray[np.intp]:
    """Runs of strengths that are met about equally often, but finer among the best, which play big pots."""
    above = 1 - spread.cumsum() + spread
    steps = np.floor((1 - np.maximum(above, 0) ** 0.5) / _BUCKET_SHARE)
    names = [(hand.category, hand.ranks[0], step) for hand, step in zip(CLASSES, steps, strict=True)]
    return np.cumsum([row > 0 and names[row] != names[row - 1] for row in range(STRENGTHS)])


def _draw_keys(discards: NDArray[np.intp]) -> NDArray[np.intp]:
    """A number for each kind's candidates, the same for draws that end alike or very nearly so."""
    kinds = all_kinds()
    ranks, suits = np.divmod(kinds.hands, 4)
    keys = []
    for count, kept in zip(CANDIDATE_COUNTS, ~THROWN[discards], strict=True):
        in_suit = suits == np.take_along_axis(suits, kept.argmax(axis=1)[:, None], axis=1)
        # Where a flush is a real hope, it matters how many of the suit are thrown away.
        suited = (in_suit | ~kept).all(axis=1) * in_suit.sum(axis=1) * (count <= 3)
        keys.append(((count * 6175 + kinds.rank_rows) * 5**13 + (5**ranks * kept).sum(axis=1)) * 6 + suited)
    return np.array(keys)
