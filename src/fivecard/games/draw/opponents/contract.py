"""What a Draw strategy is. Nothing here loads NumPy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class DrawStrategy(Protocol):
    """Anything that says what it would do with each of these hands. It never learns which is real."""

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        """For (n, 5) card indices, the (n, 3) chances to fold, call and raise.

        At the draw, (n, 32) chances, in which bit i of the column discards `hands[:, i]`.
        """
        ...
