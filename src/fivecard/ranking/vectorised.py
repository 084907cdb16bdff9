"""The NumPy evaluator: a few passes over columns of bytes, then one table look-up for each hand."""

from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fivecard.ranking.classes import CLASSES

BLOCK = 49_152
"""Hands to evaluate at once: enough to hide the cost of calling NumPy, and few enough to stay in cache."""

_SLICE_BYTES = 320 * 1024
# Ordering these pairs of places in turn sorts any five cards.
_SORTING_NETWORK = ((0, 3), (1, 4), (0, 2), (1, 3), (0, 1), (2, 4), (1, 2), (3, 4), (2, 3))
_FLUSH = 13**5


@cache
def _table() -> NDArray[np.int16]:
    """Each strength, at the hand's sorted ranks read as a number in base 13, plus 13⁵ for a flush."""
    ranks = np.fromiter(chain.from_iterable(hand.ranks for hand in CLASSES), np.intp).reshape(-1, 5)
    suited = np.array([hand.suited for hand in CLASSES])
    table = np.zeros(2 * _FLUSH, np.int16)
    table[np.sort(ranks - 2) @ 13 ** np.arange(4, -1, -1) + suited * _FLUSH] = np.arange(1, len(CLASSES) + 1)
    return table


def evaluate_block(hands: NDArray[np.integer[Any]], out: NDArray[np.int16]) -> bool:
    """Put each row's strength in `out`, or return False if any row is not five distinct card indices."""
    cards = _columns(hands)
    if cards is None:
        return False
    for low, high in _SORTING_NETWORK:
        lesser = np.minimum(cards[low], cards[high])
        np.maximum(cards[low], cards[high], out=cards[high])
        cards[low] = lesser
    a, b, c, d, e = cards
    if ((a == b) | (b == c) | (c == d) | (d == e)).any():
        return False
    flush = ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 == 0
    # Digits are joined in the narrowest type that holds them, which is several times quicker.
    top = (flush.view(np.uint8) * 13 + a // 4).astype(np.uint16) * 169 + (b // 4 * 13 + c // 4)
    keys = top.astype(np.uint32) * 169 + (d // 4 * 13 + e // 4)
    _table().take(keys, out=out, mode="wrap")  # No key wraps, but the default mode would copy `out`.
    return True


def _columns(hands: NDArray[np.integer[Any]]) -> list[NDArray[np.uint8]] | None:
    """The five columns as bytes, or None if any number is not a card index."""
    # Read as unsigned, a negative number is a large one.
    unsigned = hands.view(hands.dtype.str.replace("i", "u"))
    # Copying each number's low byte is quicker than converting it.
    low_bytes = hands[..., None].view(np.uint8)[..., -1 if hands.dtype.str.startswith(">") else 0]
    columns = np.empty((5, len(hands)), np.uint8)
    # The input is read six times, so it is taken in slices that stay in cache after the first.
    step = _SLICE_BYTES // (5 * hands.itemsize)
    for start in range(0, len(hands), step):
        rows = slice(start, start + step)
        if unsigned[rows].max() > 51:
            return None
        columns[:, rows] = low_bytes[rows].T
    return list(columns)
