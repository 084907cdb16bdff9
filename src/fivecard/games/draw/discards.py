"""A discard as a number from 0 to 31, in which bit i throws away the card at position i."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

DISCARDS = 32
BITS = 1 << np.arange(5)
THROWN: NDArray[np.bool_] = np.arange(DISCARDS)[:, None] & BITS > 0
"""Shape (32, 5): the positions that each discard throws away."""
CARDS_DRAWN: NDArray[np.intp] = THROWN.sum(axis=1)
"""How many cards each discard draws."""


def placed(discards: NDArray[np.integer[Any]], order: NDArray[np.intp]) -> NDArray[np.intp]:
    """Discards of kinds' own hands, as made of the hands for which `kinds.classify` gave this order."""
    moved: NDArray[np.intp] = np.einsum("ij,ij->i", THROWN.take(discards, axis=0), 1 << order)
    return moved
