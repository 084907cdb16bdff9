"""What `arena`, `exploit` and `tournament` ask of a game, and what all tournaments share."""

import os
import re
import threading
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from math import hypot
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from fivecard.engine.bot_process import BotProcess, Progress
from fivecard.engine.user_bots import bots_in
from fivecard.errors import BotError
from fivecard.ranking import Hand
from fivecard.text import count

P = ParamSpec("P")
T = TypeVar("T")

SAMPLED_HANDS = 200
"""How many hands `arena` plays, to pick its samples from."""
_MOST_AT_ONCE = 4


Report = Callable[[float, float], None]
"""Hears how much of the work is done, and how much there is."""


def unreported(done: float, total: float) -> None:
    """The report that nobody hears."""


class Flags(NamedTuple):
    """The commands' flags that only some games take. One that was not given is None."""

    balance: int | None = None
    ante: int | None = None
    matches: int | None = None
    rounds: int | None = None
    runs: int | None = None
    deal: int | None = None
    samples: int | None = None
    all_amounts: bool | None = None


class Finding(NamedTuple):
    """A command's result, as JSON for programs and as lines for people."""

    fields: dict[str, object]
    lines: list[str]

    def followed_by(self, *others: "Finding") -> "Finding":
        fields = {name: value for each in (self, *others) for name, value in each.fields.items()}
        return Finding(fields, [line for each in (self, *others) for line in each.lines])


class Estimate(NamedTuple):
    mean: float
    error: float = 0.0
    """The standard error, which is 0 for an exact figure."""


class Leak(NamedTuple):
    """A part of what a perfect opponent wins from a bot."""

    cost: float
    description: str


class SampleHand(NamedTuple):
    """A hand between two bots, from the first one's side."""

    chips: int
    hands: tuple[Sequence[Hand], Sequence[Hand]]
    """What each held, in order."""
    moves: list[tuple[int, str]]
    """Each is 0 for the first bot or 1 for the second, and what it did."""


def costliest(hands: Iterable[SampleHand], wanted: int, names: tuple[str, str], deal: int) -> Finding:
    """The hands in which the first bot lost most."""
    worst = sorted(hands, key=lambda hand: hand.chips)[:wanted]
    short = [name.rpartition(":")[2] for name in names]
    labels = short if short[0] != short[1] else ["first", "second"]
    width = max(map(len, labels))
    lines, samples = ["", f"Of {SAMPLED_HANDS} hands from deal {deal}, these went worst for {names[0]}:"], []
    for chips, held, moves in worst:
        lines += ["", f"{labels[0]} {'wins' if chips > 0 else 'loses'} {count(abs(chips), 'chip')}."]
        for label, each in zip(labels, held, strict=True):
            lines.append(f"  {label:{width}}  {', then '.join(map(str, each))}  {each[-1].describe()}")
        lines.append("  " + "  ".join(f"{labels[who]}: {move}." for who, move in moves))
        cards = [list(map(str, each)) for each in held]
        samples.append({"chips": chips, "hands": cards, "moves": moves})
    return Finding({"samples": samples, "deal": deal, "deal_text": str(deal)}, lines)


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
        entered = list(names)
        for file in map(str, files):
            if found.get(file) or _is_imported(Path(file)):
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


_NO_BOT = (
    "The file defines no bot: a class with a policy method, "
    "or a function under @from_function or @from_draw_function."
)


def _is_imported(file: Path) -> bool:
    """Whether a file beside it, or beside its package, has an import that names it."""
    name = b"|".join(re.escape(part.encode(errors="replace")) for part in (file.stem, file.parent.name))
    statement = re.compile(rb"^\W*(import|from)\s.*\b(%b)\b" % name, re.MULTILINE)
    others = {*file.parent.glob("*.py"), *file.parent.parent.glob("*.py")} - {file}
    return any(statement.search(other.read_bytes()) for other in others if os.access(other, os.R_OK))


@dataclass(frozen=True)
class Measures:
    """How a game's bots are measured. Each function is at the top level of its module."""

    unit: str
    """Of a tournament's figures, such as "chips a round"."""
    flags: Collection[str]
    """The fields of `Flags` that it takes."""
    arena: Callable[[str, str, Flags, Progress], Finding]
    exploit: Callable[[str, Flags, Progress], Finding]
    tournament: Callable[[Tournament, Flags], Finding]
    """Records each bot's largest leak and each pair's result, and says how it played them."""
