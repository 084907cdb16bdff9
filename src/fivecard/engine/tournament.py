"""What every game's tournament shares: the entries, their processes, forfeits and standings."""

import os
import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from functools import partial
from itertools import combinations
from math import hypot, isclose
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from fivecard.engine.bot_process import BotProcess
from fivecard.engine.measures import Estimate, Progress, Study
from fivecard.engine.user_bots import bots_in, helpers_among
from fivecard.errors import BotError, OptionError

P = ParamSpec("P")
T = TypeVar("T")

_MOST_AT_ONCE = 4
_ROUNDING = 1e-7
_NO_BOT = (
    "The file defines no bot: a class with a policy method, "
    "or a function under @from_function or @from_draw_function."
)


class Standing(NamedTuple):
    """How one entry did. One that forfeited has only its name, the reason and its warnings."""

    bot: str
    warnings: list[str]
    forfeit: str | None = None
    rank: int | None = None
    result: Estimate | None = None
    """Its mean over its opponents."""
    against: Mapping[str, Estimate] = {}
    study: Study | None = None
    same_as: Sequence[str] = ()
    """The entries and built-in bots that play as it does."""

    @property
    def pairings_won(self) -> int:
        """A sampled pairing counts only if the lead is over two standard errors."""
        return sum(mean > 2 * error + _ROUNDING for mean, error in self.against.values())


RANKINGS: dict[str, Callable[[Standing, Estimate, Study], tuple[float, ...]]] = {
    "mean": lambda standing, result, study: (result.mean,),
    "wins": lambda standing, result, study: (standing.pairings_won, result.mean),
    "exploitability": lambda standing, result, study: (-study.exploitability,),
}
"""For each `--rank-by`, a bot's merit."""


class Pairing(NamedTuple):
    first: str
    second: str
    number: int
    """It picks the cards, if they are sampled. No two pairings of one entry have the same."""


class _ForfeitError(Exception):
    """The work in hand is dropped, because a bot in it has forfeited."""


class Tournament:
    """Bots, each in a process of its own, and their results so far. A bot's first fault is its forfeit."""

    def __init__(self, time_limit: float, progress: Progress) -> None:
        self.progress, self._time_limit = progress, time_limit
        self.entered: list[str] = []
        self.panel: list[str] = []
        """If there is one, the entries play only these."""
        self.studies: dict[str, Study] = {}
        self._forfeits: dict[str, str] = {}
        self._warnings: dict[str, list[str]] = {}
        self._results: dict[tuple[str, str], Estimate] = {}
        self._processes: dict[str, BotProcess] = {}
        self._lock, self._closed = threading.Lock(), False

    @property
    def bots(self) -> list[str]:
        """The entries and the panel, but for those that have forfeited."""
        return [name for name in dict.fromkeys(self.entered + self.panel) if name not in self._forfeits]

    @property
    def pairings(self) -> list[Pairing]:
        """Against a panel every entry gets the same cards, so that no figure depends on a classmate."""
        self._check_panel()
        if not self.panel:
            return [Pairing(*pair, number) for number, pair in enumerate(combinations(self.bots, 2))]
        return [
            Pairing(entry, member, number)
            for entry in self._ranked
            for number, member in enumerate(self.panel)
            if entry != member
        ]

    def find_bots(self, names: Iterable[str], files: Sequence[Path]) -> list[str]:
        """These bots, and those in these files. A file with none forfeits, unless it is a sound helper."""
        found: dict[str, list[str]] = {}
        bots, helpers = list(names), helpers_among(files)

        def read(file: str) -> None:
            found[file] = self.call(file, bots_in, file, helpers.get(Path(file)))
            self.stop(file)

        self.each("Reading the files", read, list(map(str, files)))
        for file in map(str, files):
            if file in found and (found[file] or Path(file) in helpers):
                bots += found[file]
            else:
                bots.append(file)
                self._forfeits.setdefault(file, _NO_BOT)
        return list(dict.fromkeys(bots))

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
        finally:
            self._warnings[bot] = list(dict.fromkeys(self._warnings.get(bot, []) + process.warnings))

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

    def study_all(
        self, study: Callable[[str], None], built_in: Collection[str], fingerprint: Callable[[str], float]
    ) -> None:
        """Have `study` fill in `studies` for each bot, and for any built-in one that may be copied."""
        self._check_panel()
        self.each("Finding each bot's leaks", study, self.bots)
        own = [found.fingerprint for name, found in self.studies.items() if name not in built_in]

        def study_if_copied(name: str) -> None:
            if any(map(partial(_same, fingerprint(name)), own)):
                study(name)

        if own:
            self.each(
                "Looking for copies", study_if_copied, [name for name in built_in if name not in self.bots]
            )

    def record(self, pairing: Pairing, result: Estimate) -> None:
        """What the first wins from the second."""
        self._results[pairing.first, pairing.second] = result
        if not self.panel:
            self._results[pairing.second, pairing.first] = Estimate(0 - result.mean, result.error)

    def standings(self, rank_by: str) -> list[Standing]:
        """The best first, and then those that forfeited. Bots that tie share a rank."""
        self._check_panel()
        merits, ranked = {}, []
        for bot in self._ranked:
            # Over both seats, a bot breaks even with itself.
            opponents = self.panel or [other for other in self.bots if other != bot]
            against = {
                other: Estimate(0.0) if other == bot else self._results[bot, other] for other in opponents
            }
            means, errors = ([each[part] / len(against) for each in against.values()] for part in (0, 1))
            result, study = Estimate(sum(means), hypot(*errors)), self.studies[bot]
            standing = Standing(
                bot, self._warnings.get(bot, []), None, None, result, against, study, self._copies(bot)
            )
            merits[bot] = [round(each, 9) for each in RANKINGS[rank_by](standing, result, study)]
            ranked.append(standing)
        ranked.sort(key=lambda each: merits[each.bot], reverse=True)
        return [
            *(each._replace(rank=1 + sum(m > merits[each.bot] for m in merits.values())) for each in ranked),
            *(
                Standing(name, self._warnings.get(name, []), self._forfeits[name])
                for name in self.entered
                if name in self._forfeits
            ),
        ]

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

    @property
    def _ranked(self) -> list[str]:
        return [name for name in self.entered if name not in self._forfeits]

    def _copies(self, bot: str) -> list[str]:
        own = self.studies[bot]
        return sorted(
            name
            for name, other in self.studies.items()
            if name != bot
            and _same(own.fingerprint, other.fingerprint)
            and _same(own.exploitability, other.exploitability)
        )

    def _check_panel(self) -> None:
        for name in self.panel:
            if name in self._forfeits:
                raise OptionError(
                    f"Nobody can be ranked, because {name} of the panel failed. {self._forfeits[name]}"
                )


def _same(one: float, other: float) -> bool:
    return isclose(one, other, abs_tol=_ROUNDING)
