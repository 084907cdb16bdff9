"""What every game's tournament shares: the entries, their processes, forfeits and standings."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from math import hypot
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from fivecard.engine.bot_process import BotProcess
from fivecard.engine.measures import Estimate, Leak, Progress
from fivecard.engine.user_bots import bots_in, helpers_among
from fivecard.errors import BotError

P = ParamSpec("P")
T = TypeVar("T")

_MOST_AT_ONCE = 4
_NO_BOT = (
    "The file defines no bot: a class with a policy method, "
    "or a function under @from_function or @from_draw_function."
)


class Standing(NamedTuple):
    bot: str
    result: Estimate | None
    """Its mean over the other bots that did not forfeit."""
    against: dict[str, Estimate]
    leak: Leak | None
    forfeit: str | None


class _ForfeitError(Exception):
    """The work in hand is dropped, because a bot in it has forfeited."""


class Tournament:
    """Bots, each in a process of its own, and their results so far. A bot's first fault is its forfeit."""

    def __init__(self, time_limit: float, progress: Progress) -> None:
        self.leaks: dict[str, Leak | None] = {}
        self.progress, self._time_limit = progress, time_limit
        self.entered: list[str] = []
        self._forfeits: dict[str, str] = {}
        self._results: dict[tuple[str, str], Estimate] = {}
        self._processes: dict[str, BotProcess] = {}
        self._lock, self._closed = threading.Lock(), False

    @property
    def bots(self) -> list[str]:
        """Those that have not forfeited."""
        return [name for name in self.entered if name not in self._forfeits]

    def enter(self, names: Iterable[str], files: Sequence[Path]) -> None:
        """Enter these bots, and those in these files. A file with none forfeits, unless one imports it."""
        found: dict[str, list[str]] = {}

        def read(file: str) -> None:
            found[file] = self.call(file, bots_in, file)
            self.stop(file)

        self.each("Reading the files", read, list(map(str, files)))
        entered, helpers = list(names), helpers_among(files)
        for file in map(str, files):
            if found.get(file) or Path(file) in helpers:
                entered += found.get(file, [])
            else:
                entered.append(file)
                self._forfeits.setdefault(file, _NO_BOT)
        self.entered = list(dict.fromkeys(entered))

    def call(self, bot: str, function: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        """Run a top-level function in that bot's process, which starts when it is first needed."""
        with self._lock:
            if self._closed or bot in self._forfeits:
                raise _ForfeitError
            if bot not in self._processes:
                self._processes[bot] = BotProcess(self._time_limit, confined=True)
            process = self._processes[bot]
        try:
            return process.call(function, *arguments, **keywords)
        except BotError as error:
            self._forfeits.setdefault(bot, str(error))
            self.stop(bot)
            raise _ForfeitError from error

    def each(self, stage: str, work: Callable[[T], None], items: Sequence[T]) -> None:
        """Do the work for each item, on as many threads as there are cores."""
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        with ThreadPoolExecutor(min(cores, _MOST_AT_ONCE)) as pool:
            try:
                self.progress(stage, 0, len(items))
                for done, future in enumerate(as_completed([pool.submit(work, item) for item in items]), 1):
                    with suppress(_ForfeitError):
                        future.result()
                    self.progress(stage, done, len(items))
            except BaseException:
                # Otherwise Ctrl+C would wait for all the work.
                self.close()
                pool.shutdown(cancel_futures=True)
                raise

    def record(self, first: str, second: str, result: Estimate) -> None:
        """What the first wins from the second."""
        self._results[first, second] = result
        self._results[second, first] = Estimate(0 - result.mean, result.error)

    def standings(self) -> list[Standing]:
        """The best first, and then those that forfeited."""
        ranked = []
        for bot in self.bots:
            against = {other: self._results[bot, other] for other in self.bots if other != bot}
            means, errors = ([each[part] / len(against) for each in against.values()] for part in (0, 1))
            ranked.append(Standing(bot, Estimate(sum(means), hypot(*errors)), against, self.leaks[bot], None))
        ranked.sort(key=lambda each: -round(each.result.mean, 9) if each.result else 0)
        out = [name for name in self.entered if name in self._forfeits]
        return ranked + [Standing(name, None, {}, None, self._forfeits[name]) for name in out]

    def stop(self, bot: str) -> None:
        """End its process, to free the memory."""
        with self._lock:
            if process := self._processes.pop(bot, None):
                process.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for bot in list(self._processes):
            self.stop(bot)
