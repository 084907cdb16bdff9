"""The solve itself, in which each player is dealt from a deck of their own."""

from collections.abc import Sequence

import numpy as np

from fivecard.games.draw.betting import DRAW_STEPS, LINES, START, Phase, Position, Spot
from fivecard.games.draw.solver.abstraction import Abstraction
from fivecard.games.draw.solver.regrets import TREMBLE, BettingRound, Decision, Floats


class Solver:
    """After the draw, arrays run over the first betting, the two numbers of cards drawn, and the bucket."""

    def __init__(self, game: Abstraction) -> None:
        self.game, self.iteration = game, 0
        self.first = BettingRound(START, game.shares.shape)
        spots: dict[Position, Sequence[Spot]] = {
            Position.BIG_BLIND: LINES,
            Position.BUTTON: [line.after(step) for line in LINES for step in DRAW_STEPS],
        }
        self.draws = {
            position: {spot: Decision(len(game.rows), game.shares.shape) for spot in spots[position]}
            for position in Position
        }
        self._shape = (len(LINES), 6, 6, game.chances[0].shape[1])
        # All second rounds are one tree, and differ only in what was staked before them.
        self.second = BettingRound(LINES[0].after("0").after("0"), self._shape)
        stakes = [line.paid[0] - LINES[0].paid[0] for line in LINES]
        self._extra_stakes = np.array(stakes, np.float32).reshape(-1, 1, 1, 1)
        self._sections = np.cumsum([len(chances) for chances in game.chances])
        self._any_draw = self._finals([np.broadcast_to(game.shares, game.rows.shape)])[0]

    def iterate(self) -> float:
        """Improve each player's play once. Returns the chips that the button now wins."""
        self.iteration += 1
        return (self._improve(Position.BUTTON) - self._improve(Position.BIG_BLIND)) / 2

    def _improve(self, position: Position) -> float:
        other, iteration = position.other, self.iteration
        before = self.first.reaches(other, self.game.shares, iteration)
        after = self.second.reaches(other, self._ranges(other, before), iteration)
        ends = {end: self._payoffs(position, end, after[end]) for end in self.second.ends}
        values = self._learn_draws(position, self.second.learn(position, ends, iteration))
        for end in self.first.ends:
            if end.over:
                values[end] = np.full_like(self.game.shares, end.winnings(position) * before[end].sum())
        return float(self.first.learn(position, values, iteration) @ self.game.shares)

    def _ranges(self, position: Position, reaches: dict[Spot, Floats]) -> Floats:
        """What that player brings to each second round."""
        splits = [
            decision.split(reaches[spot.line], self.iteration)
            for spot, decision in self.draws[position].items()
        ]
        finals: Floats = self._finals(splits) + TREMBLE**2 * self._any_draw
        if position is Position.BIG_BLIND:
            return np.broadcast_to(finals[:, :, None], self._shape)
        return finals.reshape(self._shape)

    def _finals(self, splits: list[Floats]) -> Floats:
        """From weights by candidate and group to weights by the number drawn and the final bucket."""
        rows = self.game.rows.ravel()
        weights = np.array([np.bincount(rows, split.ravel()) for split in splits], np.float32)
        parts = zip(np.split(weights, self._sections[:-1], axis=1), self.game.chances, strict=True)
        return np.stack([part @ chances for part, chances in parts], axis=1)

    def _payoffs(self, position: Position, end: Spot, others: Floats) -> Floats:
        stakes, total = min(end.paid) + self._extra_stakes, others.sum(axis=-1, keepdims=True)
        if end.phase is Phase.FOLDED:
            return np.broadcast_to(stakes * total * (-1 if end.actor is position else 1), self._shape)
        payoffs: Floats = stakes * (2 * others.cumsum(axis=-1) - others - total)
        return payoffs

    def _learn_draws(self, position: Position, values: Floats) -> dict[Spot, Floats]:
        """Improve that player's draws, and return each group's value at each end of the first betting."""
        own = values.sum(axis=2) if position is Position.BIG_BLIND else values.reshape(-1, *self._shape[2:])
        by_row = np.hstack([own[:, count] @ chances.T for count, chances in enumerate(self.game.chances)])
        totals = {line: np.zeros_like(self.game.shares) for line in LINES}
        for row_values, (spot, decision) in zip(by_row, self.draws[position].items(), strict=True):
            totals[spot.line] += decision.learn(row_values.take(self.game.rows), self.iteration)
        return totals
