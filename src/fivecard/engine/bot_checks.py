"""Checks for the mistakes that would silently give a user's bot a result that it did not earn."""

import ast
import gc
import os
import pickle
import random
from collections.abc import Callable
from functools import cache
from itertools import cycle
from typing import Any, Generic, TypeVar

from fivecard.errors import BotError
from fivecard.ranking import Category

B = TypeVar("B")
T = TypeVar("T")

_MISSED = {
    *range(len(Category)),
    *(
        spell(name.replace("_", space))
        for name in Category.__members__
        for space in " _"
        for spell in (str.lower, str.upper, str.title, str.capitalize)
    ),
} - {*map(str, Category)}
"""Keys that equal a category but hash otherwise, such as 2 and "Two Pair"."""


def guard_category_look_ups(tree: ast.Module) -> ast.Module:
    """Have each set or dict in which a category is looked up go through `checked_category_keys` first."""
    assigned = {
        ast.unparse(target): node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
    }

    def guarded(table: ast.expr, key: ast.expr) -> ast.expr:
        if getattr(assigned.get(text := ast.unparse(key), key), "attr", None) != "category":
            return table
        check = ast.Call(
            ast.Name(checked_category_keys.__name__, ast.Load()), [table, ast.Constant(text)], []
        )
        return ast.copy_location(check, table)

    for node in ast.walk(tree):
        match node:
            case ast.Compare(key, [ast.In() | ast.NotIn()], [table]):
                node.comparators = [guarded(table, key)]
            case (ast.Subscript(table, key) as owner) | ast.Call(
                ast.Attribute(table, "get") as owner, [key, *_]
            ):
                owner.value = guarded(table, key)
    return ast.fix_missing_locations(tree)


def checked_category_keys(table: T, key: str) -> T:
    """The same table, unless it would silently miss a category. `key` is as the bot's file writes it."""
    if isinstance(table, set | frozenset | dict) and (missed := _MISSED.intersection(table)):
        first = min(missed, key=str)
        advice = "its name in lower case" if isinstance(first, str) else f"int({key})"
        raise BotError(
            "a set or dict finds a category only by itself or by its name, such as 'two pair', "
            f"and not by {first!r}. Use {advice}."
        )
    return table


class DiceCheck(Generic[B]):
    """Refuses a bot that rolls dice of its own, since no figure for it would be exact.

    Every question is asked twice. Every other time, a second copy of the bot gives the second answer, which
    shows dice that were rolled as it loaded. A roll that seldom changes the answer shows in the generators.
    """

    def __init__(self, bot: B, copy: B, name: str, example: str) -> None:
        import numpy as np

        self._bot, self._second, self._name, self._example = bot, cycle((copy, bot)), name, example
        # Those of `random` and `numpy.random` are among these, with any that the bot made as it loaded.
        self._generators = [
            each
            for each in gc.get_objects()
            if type(each) is random.Random or issubclass(type(each), np.random.BitGenerator)
        ]

    def answer(self, ask: Callable[[B], T], where: str) -> T:
        before, answer, after = self._states(), ask(self._bot), self._states()
        # One that seeds its generator for each question ends in the same state again, and is exact.
        rolled = before != after
        again = ask(self._bot if rolled else next(self._second))
        if pickle.dumps(answer) != pickle.dumps(again) or (rolled and self._states() != after):
            raise BotError(
                f"The bot {self._name} uses random numbers, or changes its answer, {where}, so no figure for "
                f"it would be exact. Return probabilities instead, such as {self._example}."
            )
        return answer

    def _states(self) -> bytes:
        states = [each.getstate() if type(each) is random.Random else each.state for each in self._generators]
        return pickle.dumps((states, _entropy().draws))


class _Entropy:
    """Counts what is drawn from the system's randomness, as `secrets` and each new unseeded generator do."""

    def __init__(self) -> None:
        self.draws, urandom, seed = 0, os.urandom, random.Random.seed

        def counted_urandom(size: int, /) -> bytes:
            self.draws += 1
            return urandom(size)

        def counted_seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            self.draws += a is None
            seed(generator, a, version)

        vars(os)["urandom"] = vars(random)["_urandom"] = counted_urandom
        random.Random.seed = counted_seed  # type: ignore[method-assign, assignment]


_entropy = cache(_Entropy)
