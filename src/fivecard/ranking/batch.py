"""The strengths of many hands at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from fivecard.errors import CardError
from fivecard.ranking.single import strength
from fivecard.text import quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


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
