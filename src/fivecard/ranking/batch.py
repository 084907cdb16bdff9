"""The strengths of many hands at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.ranking.single import strength


def strengths(hands: ArrayLike) -> NDArray[np.int16]:
    """The strength of each row of an (n, 5) array of card indices."""
    return np.array([strength(row) for row in np.asarray(hands).tolist()], dtype=np.int16)
