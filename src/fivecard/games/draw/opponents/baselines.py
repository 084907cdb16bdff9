"""Bots that never look at their hand, to measure others against."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.games.draw.betting import BETTING_STEPS, CALL, Phase
from fivecard.games.draw.discards import DISCARDS
from fivecard.games.draw.opponents.policy import legal_columns, question


class Always:
    """Takes one betting step wherever it is legal, and elsewhere checks or calls. It stands pat."""

    def __init__(self, step: str) -> None:
        self._step = step

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, _ = question(history, hands)
        if spot.phase is Phase.DRAW:
            row = np.eye(DISCARDS)[0]
        else:
            row = np.eye(3)[BETTING_STEPS.index(self._step if self._step in spot.steps else CALL)]
        return np.tile(row, (len(cards), 1))


class Random:
    """Picks evenly among its legal moves, and among the 32 discards."""

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, _ = question(history, hands)
        legal = legal_columns(spot)
        return np.tile(legal / legal.sum(), (len(cards), 1))
