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

_NAMES = {str(category) for category in Category}
_SPELLINGS = {*range(len(Category)), *Category.__members__}


def check_category_keys(tree: ast.Module, file: str) -> None:
    """Refuse to look a category up among keys that equal one but hash otherwise, such as 2 or "Two Pair"."""
    assigned = {
        ast.unparse(target): node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
    }

    def resolved(node: ast.expr) -> ast.expr:
        return assigned.get(ast.unparse(node), node)

    for node in ast.walk(tree):
        match node:
            case (
                ast.Compare(key, [ast.In() | ast.NotIn()], [table])
                | ast.Subscript(table, key)
                | ast.Call(ast.Attribute(table, "get"), [key, *_])
            ) if getattr(resolved(key), "attr", None) == "category":
                for missed in filter(_is_missed, _keys(resolved(table))):
                    advice = (
                        "its name in lower case" if isinstance(missed, str) else f"int({ast.unparse(key)})"
                    )
                    raise BotError(
                        f"a set or dict finds a category only by itself or by its name, such as 'two pair', "
                        f"and not by {missed!r}. Use {advice} ({file}, line {node.lineno})."
                    )


def _keys(table: ast.expr) -> list[object]:
    """Those that are written out in a set or dict."""
    match table:
        case (
            ast.Set(keys)
            | ast.Dict(keys)
            | ast.Call(ast.Name("set" | "frozenset"), [ast.List(keys) | ast.Tuple(keys) | ast.Set(keys)])
        ):
            return [key.value for key in keys if isinstance(key, ast.Constant)]
    return []


def _is_missed(key: object) -> bool:
    return (
        key not in _NAMES and (key.upper().replace(" ", "_") if isinstance(key, str) else key) in _SPELLINGS
    )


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
