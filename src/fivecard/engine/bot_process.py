"""A process for a user's bot to run in, so that it can be stopped when it takes too long.

This guards against accidents and not against malice: the bot still has all of the user's rights.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Any, ParamSpec, TypeVar, cast

from fivecard.engine import user_bots
from fivecard.engine.measures import TIME_LIMIT, Progress
from fivecard.errors import BotError, FivecardError

P = ParamSpec("P")
T = TypeVar("T")


MEMORY_GB = 2
_MOST_WARNINGS = 5
_TICK = 0.05
_LONGEST_QUESTION = 2000

_parent: Connection | None = None
"""In a bot's process, the way to the one that started it."""


class BotProcess:
    """A process that runs a bot's code, and is ended when one question takes too long.

    It prints to standard error. A `confined` one is silent but for its `warnings`, and on Linux has limited
    memory. With no `time_limit` it is a table's, which has the usual limit and ends with the program.
    """

    def __init__(
        self, time_limit: float | None = None, progress: Progress | None = None, *, confined: bool = False
    ) -> None:
        self.warnings: list[str] = []
        # Not fork, which Windows lacks and which is unsafe beside threads.
        context = multiprocessing.get_context("spawn")
        self._time_limit, self._progress, self._lock = time_limit, progress, threading.Lock()
        self._question = context.RawArray("c", _LONGEST_QUESTION + 1)
        self._connection, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs, self._question, confined), daemon=time_limit is None
        )
        # Spawning would run the main script again, and one that calls `Game.main()` may have no guard.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        # Otherwise the order of a set, and `hash` of a text, would be dice that differ from run to run.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        try:
            self._process.start()
        finally:
            sys.modules["__main__"] = main
        theirs.close()

    def call(self, function: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        """Run a top-level function there. A bot that takes too long, or ends the process, is a BotError."""
        with self._lock:
            try:
                self._connection.send((function, arguments, keywords))
                return cast(T, self._answer())
            except (EOFError, OSError):
                self._process.join(1)
                raise self._fault(f"its process ended, with exit code {self._process.exitcode}.") from None

    @property
    def is_running(self) -> bool:
        return self._process.is_alive()

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def _answer(self) -> object:
        question, waited = b"", 0.0
        while True:
            start = time.monotonic()
            if self._connection.poll(_TICK):
                kind, value = self._connection.recv()
                if kind == "answer":
                    return value
                if kind == "error":
                    raise value
                if kind == "warning":
                    self.warnings.append(value)
                elif self._progress:
                    self._progress(*value)
            # A long gap means that this process was suspended too.
            waited += min(time.monotonic() - start, 1)
            if not question or question != self._question.value:
                question, waited = self._question.value, 0
            if waited > (limit := self._time_limit or TIME_LIMIT):
                self.close()
                raise self._fault(
                    f"it gave no answer within the time limit of {limit:g} s. "
                    "Look for a loop that never ends."
                    + (" To allow more time, use --time-limit." if self._time_limit else "")
                )

    def _fault(self, reason: str) -> BotError:
        where = self._question.value.decode(errors="replace").partition(" ")[2]
        return BotError(f"{where or 'The bot failed:'} {reason}")


def send_progress(stage: str, done: float, total: float) -> None:
    """The `Progress` to hand to a function that runs in a bot's process."""
    assert _parent
    _parent.send(("progress", (stage, done, total)))


def _serve(connection: Connection, question: Any, confined: bool) -> None:
    global _parent
    _parent, asked = connection, 0

    def announce(lead: str) -> None:
        # Numbered, so that the same question asked again starts the clock again.
        nonlocal asked
        asked += 1
        question.value = f"{asked} {lead}".encode(errors="replace")[:_LONGEST_QUESTION] if lead else b""

    user_bots.announce = announce
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if confined:
        _confine(connection)
    with suppress(OSError):
        os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments, keywords = connection.recv()
            try:
                connection.send(("answer", function(*arguments, **keywords)))
            except FivecardError as error:
                connection.send(("error", error))
            except MemoryError:
                connection.send(("error", BotError("The bot ran out of memory.")))


def _confine(connection: Connection) -> None:
    sent: set[str] = set()

    def send_warning(
        message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: Any
    ) -> None:
        text = f"{' '.join(str(message).split())[:300]} ({Path(filename).name}, line {lineno})"
        if text not in sent and len(sent) < _MOST_WARNINGS:
            sent.add(text)
            connection.send(("warning", text))

    vars(warnings)["showwarning"] = send_warning
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    # The other cores are for the other bots, and each of these threads would count against the memory.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The user's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_GB << 30, MEMORY_GB << 30))


def _end_with_parent() -> None:
    """Even a parent that is killed leaves no bot running."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
