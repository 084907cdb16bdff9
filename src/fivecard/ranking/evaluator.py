"""The strength of one hand, and of many at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fivecard.cards.card import CARDS
from fivecard.checks import whole_number
from fivecard.errors import CardError
from fivecard.ranking.classes import CLASSES, SUITED
from fivecard.text import quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


_INDICES = tuple(range(52))
# No rank comes five times, so a sum of powers of five tells how many of each a hand holds.
_RANK_WEIGHTS = (0, 0, *(5**power for power in range(13)))
_WEIGHTS = tuple(_RANK_WEIGHTS[card.rank] for card in CARDS)
_SUITS = tuple(int(card.suit) for card in CARDS)


def _strengths_by_weight() -> tuple[dict[int, int], dict[int, int]]:
    """The strengths of the hands of mixed suits, and of the hands of one suit."""
    mixed: dict[int, int] = {}
    suited: dict[int, int] = {}
    weight = _RANK_WEIGHTS
    for value, (category, (a, b, c, d, e)) in enumerate(CLASSES, 1):
        table = suited if category in SUITED else mixed
        table[weight[a] + weight[b] + weight[c] + weight[d] + weight[e]] = value
    return mixed, suited


_MIXED, _SUITED = _strengths_by_weight()


def strength(indices: Sequence[int]) -> int:
    """The strength, 1 to 7,462, of five distinct card indices."""
    try:
        a, b, c, d, e = indices
    except (TypeError, ValueError):
        if isinstance(indices, list | tuple):
            raise CardError(f"A hand is five cards, not {len(indices)}.") from None
        raise CardError(f"Expected five card indices, not {quoted(indices)}.") from None
    # Written out, because a loop, a set or a call would take as long as the evaluation. Python keeps one copy
    # of each small int, so `is` tests type and range at once: -1, True and 1.0 all fail it.
    try:
        if (
            (_INDICES[a] is a and _INDICES[b] is b and _INDICES[c] is c)
            and (_INDICES[d] is d and _INDICES[e] is e)
            and (a != b and a != c and a != d and a != e and b != c)
            and (b != d and b != e and c != d and c != e and d != e)
        ):
            table = _SUITED if _SUITS[a] == _SUITS[b] == _SUITS[c] == _SUITS[d] == _SUITS[e] else _MIXED
            return table[_WEIGHTS[a] + _WEIGHTS[b] + _WEIGHTS[c] + _WEIGHTS[d] + _WEIGHTS[e]]
    except (IndexError, TypeError):
        pass
    return strength(_checked((a, b, c, d, e)))


def _checked(values: Iterable[object]) -> list[int]:
    """The values as plain ints, which NumPy's are not, if they are different cards."""
    indices: list[int] = []
    for value in values:
        index = whole_number(value)
        if index is None or not 0 <= index < 52:
            shown = quoted(value if index is None else index)
            raise CardError(f"A card index is a whole number from 0 to 51, not {shown}.")
        if index in indices:
            card = CARDS[index]
            raise CardError(f"The {card.describe()} ({card}) is repeated: a hand is five different cards.")
        indices.append(_INDICES[index])
    return indices


def strengths(hands: ArrayLike) -> NDArray[np.int16]:
    """The strength of each row of an (n, 5) array of card indices. An error names the row, from 0."""
    # NumPy takes longer to import than all of fivecard, so only those who use it wait for it.
    import numpy as np

    from fivecard.ranking.vectorised import BLOCK, evaluate_block

    if isinstance(hands, list | tuple):
        # Making an array of them would take as long, and would turn True into 1.
        return np.fromiter(_row_by_row(hands), np.int16, len(hands))
    array = _as_array(hands)
    result = np.empty(len(array), np.int16)
    for start in range(0, len(array), BLOCK):
        block, out = array[start : start + BLOCK], result[start : start + BLOCK]
        if block.dtype.kind not in "iu" or not evaluate_block(block, out):
            out[:] = list(_row_by_row(block.tolist() if block.dtype.kind in "biuf" else block, start))
    return result


def _as_array(hands: ArrayLike) -> NDArray[Any]:
    import numpy as np

    try:
        array = np.asarray(hands)
    except (TypeError, ValueError):
        array = np.empty(())
    if array.shape[1:] != (5,):
        found = f"one of shape {array.shape}" if array.ndim else quoted(hands)
        raise CardError(f"Expected an array of shape (n, 5), not {found}.")
    if array is not hands and np.ma.is_masked(hands):
        raise CardError("Expected five cards in every row, but some are masked.")
    return array


def _row_by_row(rows: Iterable[Any], start: int = 0) -> Iterator[int]:
    for number, row in enumerate(rows, start):
        try:
            yield strength(row)
        except CardError as error:
            raise CardError(f"Row {number}: {error}") from None
