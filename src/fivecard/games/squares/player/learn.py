"""Learns the Poker Squares networks by self-play: `python -m fivecard.games.squares.player.learn`.

The decks come from a seeded NumPy generator, so no numbered deal is ever seen here.
"""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
from rich.progress import track

from fivecard.games.squares.player.features import BITS, CardSets, Counts, Lines, describe, place
from fivecard.games.squares.player.network import DATA, LINE_LAYERS, Floats, Network, pooled
from fivecard.games.squares.rules import SCORINGS

_GAMES = 640_000
_WIDTHS = (64, 32, 32, 1)
_TABLES = 128
"""Games played at once, between updates of the network."""
_BATCH = 256
_RATE = 3e-3
_LAMBDA = 0.5
# The noise, in points, in each game's choice of cell. A little tries out close alternatives, and a lot makes
# the poor grids that a person might leave, so that those are valued well too.
_NOISE = 0.1 + 8 * np.linspace(0, 1, _TABLES) ** 10


def self_play(network: Network, random: np.random.Generator) -> tuple[CardSets, Floats, float]:
    """Unfinished boards from a set of games, their TD(λ) targets, and the mean score with little noise."""
    decks = random.permuted(np.tile(BITS[:, None], _TABLES), axis=0)
    boards = np.zeros((26, 2, 5, _TABLES), dtype=np.uint64)
    best, chosen = np.zeros((2, 25, _TABLES), dtype=np.float32)
    for turn in range(25):
        values = network.placings(boards[turn], decks[turn])
        cells = (values + _NOISE * random.gumbel(size=values.shape)).argmax(axis=0)
        best[turn], chosen[turn] = values.max(axis=0), values[cells, np.arange(_TABLES)]
        boards[turn + 1] = place(boards[turn], decks[turn], cells)
    # A target is the value of the best move, whichever was made, plus λ times the later errors of prediction.
    targets = best
    for turn in range(23, 0, -1):
        targets[turn] += _LAMBDA * (targets[turn + 1] - chosen[turn])
    return np.concatenate(boards[1:25], axis=2), targets[1:].ravel(), float(chosen[24, : _TABLES // 2].mean())


def gradients(network: Network, features: Counts, to_come: Floats) -> Iterator[tuple[Floats, Floats]]:
    """For each layer from the last, its input and the gradient of half the mean squared error."""
    estimates, layers = network.forward(features)
    error = np.tile((estimates - to_come) / len(to_come), 2)[None]
    for depth, layer in reversed(list(enumerate(layers))):
        inputs = pooled(layer) if depth == LINE_LAYERS else layer
        yield inputs, error @ inputs.T
        if depth:
            error = network.weights[depth].T @ error
            if depth == LINE_LAYERS:
                error = np.repeat(error.reshape(len(error), 2, 1, -1), 5, axis=2).reshape(layer.shape)
            error *= layer > 0


class _Descent:
    """Adam for one layer, on whitened inputs: the features overlap so much that plain Adam crawls."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros((2, *weights.shape), dtype=np.float32)
        self._covariance = np.zeros((weights.shape[1],) * 2)
        self._steps = 0

    def step(self, inputs: Floats, gradient: Floats, rate: float) -> None:
        if self._steps % 25 == 0:
            share = max(0.05, 25 / (self._steps + 25))
            self._covariance += share * (inputs @ inputs.T / inputs.shape[1] - self._covariance)
            variances, axes = np.linalg.eigh(self._covariance)
            floor = 0.02 * np.median(variances) + 1e-4 * variances.mean()
            self._whiten = (axes / np.sqrt(variances + floor) @ axes.T).astype(np.float32)
        self._steps += 1
        gradient = gradient @ self._whiten
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.005, 1 / self._steps) * (gradient**2 + 1e-20 - self._square)
        self._weights -= rate * (self._mean / np.sqrt(self._square)) @ self._whiten


def learn(scoring: str, games: int) -> Iterator[tuple[Network, float]]:
    """Trains a new network, and yields it after each set of games with that set's mean score."""
    random = np.random.default_rng(0)
    blank = np.zeros((2, 5, 1), dtype=np.uint64)
    widths = pairwise((len(describe(blank, Lines(blank))), *_WIDTHS))
    network = Network(
        scoring, [random.normal(0, 0.7 * a**-0.5, (b, a)).astype(np.float32) for a, b in widths]
    )
    descents = [_Descent(weights) for weights in reversed(network.weights)]
    for played in range(0, games, _TABLES):
        boards, targets, score = self_play(network, random)
        order = random.permutation(len(targets))
        boards = boards.take(order, axis=2)
        lines = Lines(boards)
        features, to_come = describe(boards, lines), targets[order] - network.points(lines)
        rate = _RATE * (1 - played / games)
        for start in range(0, len(order), _BATCH):
            batch = slice(start, start + _BATCH)
            found = list(gradients(network, features[..., batch], to_come[batch]))
            for descent, (inputs, gradient) in zip(descents, found, strict=True):
                descent.step(inputs, gradient, rate)
        yield network, score


def main(games: int = _GAMES, folder: Path = DATA) -> None:
    """Rebuilds the network of each scoring."""
    for scoring in SCORINGS:
        lessons = list(track(learn(scoring, games), scoring.capitalize(), total=games / _TABLES))
        network, _ = lessons[-1]
        network.save(folder)
        print(f"{scoring}: {fmean(score for _, score in lessons[-100:]):.1f} points in the last games")


if __name__ == "__main__":
    main()
