"""The learned estimate of a board's final score."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fivecard.games.squares.player.features import CardSets, Counts, Lines, choices, describe, place
from fivecard.games.squares.rules import SCORINGS

Floats = NDArray[np.float32]

DATA = Path(__file__).parent / "data"
LINE_LAYERS = 2
"""The first layers see one line each. The rest see the sum over five parallel lines."""

# Boards at a time, so that the work stays in the processor's cache.
_DESCRIBED, _WEIGHED = 2048, 128


@dataclass(frozen=True)
class Network:
    """A small rectified network that gives the points still to come. Rows and columns share its weights."""

    scoring: str
    weights: list[Floats]

    def points(self, lines: Lines) -> Floats:
        """The score of each board so far."""
        table = np.array(SCORINGS[self.scoring].points, dtype=np.float32)
        points: Floats = table.take(lines.categories()).sum(axis=(0, 1))
        return points

    def forward(self, features: Counts) -> tuple[Floats, list[Floats]]:
        """The points to come on each board, and the output of each layer before, the features first."""
        layers = [features.astype(np.float32).reshape(len(features), -1)]
        for depth, weights in enumerate(self.weights[:-1]):
            layer = weights @ (pooled(layers[-1]) if depth == LINE_LAYERS else layers[-1])
            layers.append(np.maximum(layer, np.zeros(layer.shape[1], np.float32), out=layer))
        return (self.weights[-1] @ layers[-1]).reshape(2, -1).sum(axis=0), layers

    def values(self, boards: CardSets) -> Floats:
        """The expected final score of each board, before its next card is turned up."""
        values = []
        for start in range(0, boards.shape[-1], _DESCRIBED):
            some = np.ascontiguousarray(boards[..., start : start + _DESCRIBED])
            lines = Lines(some)
            features = describe(some, lines)
            parts = range(0, some.shape[-1], _WEIGHED)
            to_come = np.concatenate([self.forward(features[..., at : at + _WEIGHED])[0] for at in parts])
            values.append(self.points(lines) + to_come * (lines.size < 5).any(axis=(0, 1)))
        return np.concatenate(values)

    def placings(self, boards: CardSets, cards: CardSets) -> Floats:
        """Shape (25, n): the value of each board with its card in each cell, or −∞ if that is no choice."""
        cells, games = np.nonzero(choices(boards))
        values = np.full((25, len(cards)), -np.inf, dtype=np.float32)
        values[cells, games] = self.values(place(boards.take(games, axis=2), cards[games], cells))
        return values

    def save(self, folder: Path) -> None:
        np.savez(folder / f"{self.scoring}.npz", *self.weights)


def pooled(layer: Floats) -> Floats:
    """A layer summed over the five rows, and over the five columns."""
    sums: Floats = layer.reshape(len(layer), 2, 5, -1).sum(axis=2)
    return sums.reshape(len(layer), -1)


@cache
def learned(scoring: str, folder: Path = DATA) -> Network:
    """The saved network for a scoring."""
    with np.load(folder / f"{scoring}.npz") as arrays:
        return Network(scoring, list(arrays.values()))
