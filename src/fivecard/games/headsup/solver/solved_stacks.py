"""Equilibria solved ahead of time, at stacks from nothing to 500 antes."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.solver.game import Strategies, Tree

DATA = Path(__file__).with_name("solved_stacks.npz")

ANTES = (1, 2, 3, 4, 5, 6, 10)
"""Whole chips make the smallest antes games of their own. The last serves for every other ante."""
DEEPEST = 500
"""The deepest stack, in antes."""

# In antes. Stacks are close together where going all in is common, and bets where most bets fall.
_STACKS = (
    *(tenths / 10 for tenths in range(15)),
    *(1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.3, 3.6, 4, 4.5, 5, 6, 8, 12, 20, 50, DEEPEST),
)
_BETS = (
    *(tenths / 10 for tenths in range(1, 11)),
    *(1.2, 1.4, 1.7, 2, 2.3, 2.7, 3.2, 4, 5, 7, 10, 14, 20, 30, 50, 85, 140, 260),
)
_RAISES = (0, 0.2, 0.45, 0.8, 1.4, 2.4, 4, 8, 20, 60)
"""As shares of the pot after a call. The least raise is one chip."""
_LEVELS = 255


class SolvedStack(NamedTuple):
    """One solved game."""

    ante: int
    stack: int

    @property
    def name(self) -> str:
        return f"{self.ante}-{self.stack}"

    def tree(self) -> Tree:
        """Both players bet in the same sizes, and may always go all in."""
        bets = self._up_to_all_in((round(bet * self.ante) for bet in _BETS), above=0)
        return Tree(self.ante, {0: bets} | {bet: self._raises(bet) for bet in bets})

    def _raises(self, bet: int) -> list[int]:
        pot = self.ante + 2 * bet
        return self._up_to_all_in((bet + max(round(share * pot), 1) for share in _RAISES), above=bet)

    def _up_to_all_in(self, totals: Iterable[int], above: int) -> list[int]:
        return sorted(total for total in {*totals, self.stack} if above < total <= self.stack)


@cache
def stacks(ante: int) -> tuple[int, ...]:
    """The stacks solved for at one of the solved antes, in chips."""
    return tuple(sorted({round(stack * ante) for stack in _STACKS}))


def every_stack() -> list[SolvedStack]:
    return [SolvedStack(ante, stack) for ante in ANTES for stack in stacks(ante)]


def save(profiles: Mapping[SolvedStack, Strategies], path: Path) -> None:
    """Store each chance in a byte: the square root of its share of the largest in its row.

    So a rare bluff keeps its precision, and so does the range of a wager that is hardly ever made.
    """
    arrays: dict[str, NDArray[np.generic]] = {}
    for solved, profile in profiles.items():
        chances = np.concatenate(profile)
        largest = chances.max(axis=1, keepdims=True)
        arrays[solved.name] = np.rint(np.sqrt(chances / largest) * _LEVELS).astype(np.uint8)
        arrays[f"{solved.name}-largest"] = largest
    np.savez_compressed(path, **arrays)  # type: ignore[arg-type]


@lru_cache(maxsize=40)
def load(solved: SolvedStack) -> tuple[Tree, Strategies]:
    """The tree and the equilibrium. Only that stack is read."""
    with np.load(DATA) as arrays:
        chances = (arrays[solved.name] / np.float32(_LEVELS)) ** 2 * arrays[f"{solved.name}-largest"]
    tree = solved.tree()
    return tree, Strategies(*np.split(chances, np.cumsum([len(tree.bets), len(tree.answered)])))
