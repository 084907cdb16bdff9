"""The NumPy evaluator: a few passes over columns of bytes, then one table look-up for each hand."""

from functools import cache
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fivecard.ranking.classes import CLASSES

BLOCK = 16_384
"""Hands to evaluate at once: enough to hide the cost of calling NumPy, and few enough to stay in cache."""

_FLUSH = 13**5


@cache
def _table() -> NDArray[np.int16]:
    """Each strength, at the hand's ranks in any order read as a number in base 13, plus 13⁵ for a flush."""
    digits = np.array([hand.ranks for hand in CLASSES]).T - 2
    offsets = np.array([hand.suited for hand in CLASSES]) * _FLUSH
    values = np.arange(1, len(CLASSES) + 1, dtype=np.int16)
    table = np.zeros(2 * _FLUSH, np.int16)
    for places in permutations(13 ** np.arange(5)):
        table[places @ digits + offsets] = values
    return table


def evaluate_block(hands: NDArray[np.integer[Any]], out: NDArray[np.int16]) -> bool:
    """Put each row's strength in `out`, or return False if any row is not five distinct card indices."""
    # Read as unsigned, a negative number is a large one. This comes first, since bytes would wrap.
    if hands.view(hands.dtype.str.replace("i", "u")).max() > 51:
        return False
    cards = hands.T.astype(np.uint8, order="C")
    if any((cards[gap:] == cards[:-gap]).any() for gap in range(1, 5)):
        return False
    flush = (np.bitwise_or.reduce(cards[1:] ^ cards[0]) & 3) == 0
    a, b, c, d, e = cards // 4
    # Digits are joined in the narrowest type that holds them, which is several times quicker.
    high = (flush.view(np.uint8) * 13 + a).astype(np.uint16) * 169 + (b * 13 + c)
    _table().take(high.astype(np.uint32) * 169 + (d * 13 + e), out=out, mode="clip")
    return True
