"""A strategy as the table and the coach ask it: a built-in one directly, and a user's under a time limit."""

import weakref
from collections.abc import Callable, Collection
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from fivecard.engine.user_bots import learns

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

_strategy: Any = None
"""In a bot's own process, the bot."""


class SeatedStrategy(Generic[S]):
    """One loaded strategy. A user's lives in a process of its own, which ends with this object."""

    def __init__(self, load: Callable[[str], S], built_in: Collection[str], name: str) -> None:
        self._name, self._process = name, None
        if name in built_in:
            self._strategy = load(name)
            self.learns = learns(self._strategy)
            return
        from fivecard.engine.bot_process import BotProcess

        self._process = BotProcess()
        weakref.finalize(self, self._process.close)
        self.learns = self._process.call(_load, load, name)

    @property
    def was_stopped(self) -> bool:
        """Whether it ran out of time or crashed, and so must be loaded again."""
        return self._process is not None and not self._process.is_running

    def call(
        self, function: Callable[Concatenate[S, str, P], T], *arguments: P.args, **keywords: P.kwargs
    ) -> T:
        """Run a top-level function of the strategy, its name and these arguments, where the strategy is."""
        if self._process:
            return cast(T, self._process.call(_call, function, (self._name, *arguments), keywords))
        return function(self._strategy, self._name, *arguments, **keywords)


def _load(load: Callable[[str], object], name: str) -> bool:
    global _strategy
    _strategy = load(name)
    return learns(_strategy)


def _call(function: Callable[..., object], arguments: tuple[object, ...], keywords: dict[str, Any]) -> object:
    return function(_strategy, *arguments, **keywords)
