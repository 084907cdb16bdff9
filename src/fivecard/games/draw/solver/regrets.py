"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), for many hands at once."""

import numpy as np
from numpy.typing import NDArray

from fivecard.games.draw.betting import Position, Spot, round_from

Floats = NDArray[np.float32]

TREMBLE = 1e-6
"""Every move is made at least this often, so that the answers to a mistake are learnt too."""
_WARM_UP = 100
"""These iterations are left out of the average, or their guesses would stay wherever later ones never go."""


class Decision:
    """One choice, made by an array of hands. The moves are along the first axis."""

    def __init__(self, moves: int, shape: tuple[int, ...]) -> None:
        self.current = np.full((moves, *shape), 1 / moves, np.float32)
        self._regrets = np.zeros_like(self.current)
        self._total = np.zeros_like(self.current)

    def split(self, reach: Floats, iteration: int) -> Floats:
        """How much of the reach makes each move. That goes into the average, the later the heavier."""
        reaches = self.current * reach
        self._total += np.float32(max(iteration - _WARM_UP, 0) ** 3) * reaches
        return reaches

    def learn(self, values: Floats, iteration: int) -> Floats:
        """Shift towards the moves of higher value, and return the value of the play before the shift."""
        value: Floats = np.einsum("i...,i...->...", self.current, values)
        regrets = self._regrets
        regrets += values
        regrets -= value
        positive = np.maximum(regrets, 0, out=self.current)
        # Negative regrets are halved, and positive ones fade ever more slowly.
        regrets *= 0.5
        regrets += np.float32(0.5 - 1 / (iteration**1.5 + 1)) * positive
        positive += np.float32(1e-25)
        positive /= positive.sum(axis=0)
        return value

    def average(self) -> Floats:
        totals = self._total.sum(axis=0)
        average = self.current.copy()
        np.divide(self._total, totals, out=average, where=totals > 0)
        return average


class BettingRound:
    def __init__(self, start: Spot, shape: tuple[int, ...]) -> None:
        spots, self.ends = round_from(start)
        self.decisions = {spot: Decision(len(spot.steps), shape) for spot in spots}
        self._start = start

    def reaches(self, position: Position, reach: Floats, iteration: int) -> dict[Spot, Floats]:
        """How much of that player's range plays towards each spot."""
        reaches, least = {self._start: reach}, TREMBLE * reach
        for spot, decision in self.decisions.items():
            following = map(spot.after, spot.steps)
            if spot.actor is position:
                reaches.update(zip(following, decision.split(reaches[spot], iteration) + least, strict=True))
            else:
                reaches.update(dict.fromkeys(following, reaches[spot]))
        return reaches

    def learn(self, position: Position, ends: dict[Spot, Floats], iteration: int) -> Floats:
        """Improve that player's betting, given the values of the round's ends. Returns those of its start."""
        values = dict(ends)
        for spot, decision in reversed(self.decisions.items()):
            moves = np.array([values.pop(spot.after(step)) for step in spot.steps])
            values[spot] = decision.learn(moves, iteration) if spot.actor is position else moves.sum(axis=0)
        return values[self._start]
