"""The ladder: equilibria solved ahead of time, at stacks from one chip to a thousand antes."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.solver.game import Profile, Tree

DATA = Path(__file__).with_name("ladder.npz")

ANTES = (1, 2, 3, 4, 10)
"""Whole chips make the smallest antes games of their own. The last serves for every other ante."""

# In antes. They are close together where most bets fall.
_SIZES = (
    *(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 7, 10),
    *(14, 20, 30, 50, 80, 130, 220, 500, 1000),
)
_LEVELS = 255


class Rung(NamedTuple):
    """One solved game."""

    ante: int
    stack: int

    @property
    def name(self) -> str:
        return f"{self.ante}-{self.stack}"

    def tree(self) -> Tree:
        """Every size up to the stack may be bet, and raised to."""
        allowed = [size for size in sizes(self.ante) if size <= self.stack]
        return Tree(self.ante, {bet: [size for size in allowed if size > bet] for bet in (0, *allowed)})


@cache
def sizes(ante: int) -> tuple[int, ...]:
    """The wagers solved for at this ante, in chips. Each is also the stack of one rung."""
    return tuple(sorted({round(size * ante) for size in _SIZES} - {0}))


def save(profiles: Mapping[Rung, Profile], path: Path) -> None:
    """Store each chance in a byte: the square root of its share of the largest in its row.

    So a rare bluff keeps its precision, and so does the range of a wager that is hardly ever made.
    """
    arrays: dict[str, NDArray[np.generic]] = {}
    for rung, profile in profiles.items():
        chances = np.concatenate(profile)
        largest = chances.max(axis=1, keepdims=True)
        arrays[rung.name] = np.rint(np.sqrt(chances / largest) * _LEVELS).astype(np.uint8)
        arrays[f"{rung.name}-largest"] = largest
    np.savez_compressed(path, **arrays)  # type: ignore[arg-type]


@lru_cache(maxsize=8)
def load(rung: Rung) -> tuple[Tree, Profile]:
    """A rung's tree and its equilibrium. Only that rung is read."""
    with np.load(DATA) as arrays:
        chances = (arrays[rung.name] / np.float32(_LEVELS)) ** 2 * arrays[f"{rung.name}-largest"]
    tree = rung.tree()
    return tree, Profile(*np.split(chances, np.cumsum([len(tree.bets), len(tree.answered)])))
