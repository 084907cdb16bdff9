"""`python -m fivecard.games.draw.solver.rebuild` solves for the Expert again, and replaces its file.

The method is discounted counterfactual regret minimisation (Brown and Sandholm, 2019), for many hands at
once. Each player is dealt from a deck of their own.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fivecard.games.draw.betting import BIG_BLIND, DRAW_STEPS, LINES, START, Phase, Role, Spot, round_from
from fivecard.games.draw.solver.abstraction import Abstraction, abstraction
from fivecard.games.draw.solver.solution import DATA, table_name

Floats = NDArray[np.float32]

TREMBLE = 1e-6
"""Every move is made at least this often, so that the answers to a mistake are learnt too."""
_WARM_UP = 100
"""These iterations are left out of the average, or their guesses would stay wherever later ones never go."""


class Regrets:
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
        self.decisions = {spot: Regrets(len(spot.steps), shape) for spot in spots}
        self._start = start

    def reaches(self, role: Role, reach: Floats, iteration: int) -> dict[Spot, Floats]:
        """How much of that player's range plays towards each spot."""
        reaches, least = {self._start: reach}, TREMBLE * reach
        for spot, decision in self.decisions.items():
            following = map(spot.after, spot.steps)
            if spot.actor is role:
                reaches.update(zip(following, decision.split(reaches[spot], iteration) + least, strict=True))
            else:
                reaches.update(dict.fromkeys(following, reaches[spot]))
        return reaches

    def learn(self, role: Role, ends: dict[Spot, Floats], iteration: int) -> Floats:
        """Improve that player's betting, given the values of the round's ends. Returns those of its start."""
        values = dict(ends)
        for spot, decision in reversed(self.decisions.items()):
            moves = np.array([values.pop(spot.after(step)) for step in spot.steps])
            values[spot] = decision.learn(moves, iteration) if spot.actor is role else moves.sum(axis=0)
        return values[self._start]


class Solver:
    """After the draw, arrays run over the first betting, the two numbers of cards drawn, and the bucket."""

    def __init__(self, game: Abstraction) -> None:
        self.game, self.iteration = game, 0
        self.first = BettingRound(START, game.shares.shape)
        spots: dict[Role, Sequence[Spot]] = {
            Role.BIG_BLIND: LINES,
            Role.BUTTON: [line.after(step) for line in LINES for step in DRAW_STEPS],
        }
        self.draws = {
            role: {spot: Regrets(len(game.rows), game.shares.shape) for spot in spots[role]} for role in Role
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
        return (self._improve(Role.BUTTON) - self._improve(Role.BIG_BLIND)) / 2

    def _improve(self, role: Role) -> float:
        other, iteration = role.other, self.iteration
        before = self.first.reaches(other, self.game.shares, iteration)
        after = self.second.reaches(other, self._ranges(other, before), iteration)
        ends = {end: self._payoffs(role, end, after[end]) for end in self.second.ends}
        values = self._learn_draws(role, self.second.learn(role, ends, iteration))
        for end in self.first.ends:
            if end.over:
                values[end] = np.full_like(self.game.shares, end.winnings(role) * before[end].sum())
        return float(self.first.learn(role, values, iteration) @ self.game.shares)

    def _ranges(self, role: Role, reaches: dict[Spot, Floats]) -> Floats:
        """What that player brings to each second round."""
        splits = [
            decision.split(reaches[spot.line], self.iteration) for spot, decision in self.draws[role].items()
        ]
        finals: Floats = self._finals(splits) + TREMBLE**2 * self._any_draw
        if role is Role.BIG_BLIND:
            return np.broadcast_to(finals[:, :, None], self._shape)
        return finals.reshape(self._shape)

    def _finals(self, splits: list[Floats]) -> Floats:
        """From weights by candidate and group to weights by the number drawn and the final bucket."""
        rows = self.game.rows.ravel()
        weights = np.array([np.bincount(rows, split.ravel()) for split in splits], np.float32)
        parts = zip(np.split(weights, self._sections[:-1], axis=1), self.game.chances, strict=True)
        return np.stack([part @ chances for part, chances in parts], axis=1)

    def _payoffs(self, role: Role, end: Spot, others: Floats) -> Floats:
        stakes, total = min(end.paid) + self._extra_stakes, others.sum(axis=-1, keepdims=True)
        if end.phase is Phase.FOLDED:
            return np.broadcast_to(stakes * total * (-1 if end.actor is role else 1), self._shape)
        payoffs: Floats = stakes * (2 * others.cumsum(axis=-1) - others - total)
        return payoffs

    def _learn_draws(self, role: Role, values: Floats) -> dict[Spot, Floats]:
        """Improve that player's draws, and return each group's value at each end of the first betting."""
        own = values.sum(axis=2) if role is Role.BIG_BLIND else values.reshape(-1, *self._shape[2:])
        by_row = np.hstack([own[:, count] @ chances.T for count, chances in enumerate(self.game.chances)])
        totals = {line: np.zeros_like(self.game.shares) for line in LINES}
        for row_values, (spot, decision) in zip(by_row, self.draws[role].items(), strict=True):
            totals[spot.line] += decision.learn(row_values.take(self.game.rows), self.iteration)
        return totals


_ITERATIONS = 1500
_FINE_STEPS = 4000
"""After the draw, a rare bluff is spread over many hands, and rounding it to a byte would lose it."""


def save(solver: Solver, value: float, path: Path) -> None:
    """Write the solver's average play, and the chips that the button wins with it."""
    game = solver.game
    tables: dict[str, Any] = {
        "discards": game.discards,
        "groups": game.groups.astype(np.uint16),
        "buckets": game.buckets.astype(np.uint16),
        "value": value / BIG_BLIND,
    }
    for decisions in (solver.first.decisions, *solver.draws.values()):
        for spot, decision in decisions.items():
            tables[table_name(spot.history)] = np.rint(255 * decision.average()).astype(np.uint8)
    for spot, decision in solver.second.decisions.items():
        tables[table_name(spot.history)] = np.rint(_FINE_STEPS * decision.average()).astype(np.uint16)
    np.savez_compressed(path, **tables)


def main() -> None:
    solver = Solver(abstraction())
    for done in range(1, _ITERATIONS + 1):
        value = solver.iterate()
        if done % 50 == 0:
            print(
                f"{done}/{_ITERATIONS}: the button wins {value / BIG_BLIND:.4f} big blinds a hand", flush=True
            )
    save(solver, value, DATA)
    print(f"Wrote {DATA.stat().st_size / 1e6:.1f} MB to {DATA}.")


if __name__ == "__main__":
    main()
