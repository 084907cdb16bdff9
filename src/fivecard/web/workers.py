"""The processes that do slow jobs, so that a review shares neither a core nor Python's lock with a move."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException

from fivecard.errors import FivecardError
from fivecard.session.room import Room
from fivecard.storage.database import StorageError
from fivecard.web import guards

_MOST = 3


class Workers:
    """Each is started when it is first needed. Jobs beyond their number wait in line."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_MOST, "fivecard-slow")
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False

    async def run(self, folder: Path, today: date, job: Callable[..., Any], *arguments: object) -> Any:
        """What `job(room, *arguments)` gives, in a room on that folder."""
        request = folder, today, job, arguments
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._run, request)

    def end_spare_ones(self) -> None:
        with self._lock:
            spare, self._idle[:-1] = self._idle[:-1], []
        for worker in spare:
            worker.end()

    def abandon(self) -> None:
        """Have every job fail at once, now and from now on."""
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()

    def close(self) -> None:
        self.abandon()
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().end()

    def _run(self, request: object) -> Any:
        with self._lock:
            if self._closed:
                raise _interrupted()
            worker = self._idle.pop() if self._idle else None
            if worker and not worker.is_alive():
                worker.end()
                worker = None
            self._busy.add(worker := worker or _Worker())
        try:
            answer = worker.ask(request)
        except BaseException:
            with self._lock:
                self._busy.remove(worker)
            worker.end()
            raise
        with self._lock:
            self._busy.remove(worker)
            self._idle.append(worker)
        if isinstance(answer, HTTPException | FivecardError):
            raise answer
        return answer


class _Worker:
    def __init__(self) -> None:
        # Not fork, which Windows lacks and which is unsafe beside threads.
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        if sys.platform != "win32":
            # It inherits a block on Ctrl+C for while it starts. Starting the tracker later would lift that.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        with theirs:
            self._process.start()
        self.kill, self.is_alive = self._process.kill, self._process.is_alive
        if sys.platform != "win32" and self._process.pid:
            with suppress(OSError):
                # Moves come first, even while it starts.
                os.setpriority(os.PRIO_PROCESS, self._process.pid, 10)

    def ask(self, request: object) -> Any:
        try:
            self._connection.send(request)
            if not self._connection.poll(guards.SLOW_JOB_SECONDS):
                raise HTTPException(503, "That takes too long to work out on this server.")
            return self._connection.recv()
        except (EOFError, OSError):
            raise _interrupted() from None

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._connection.close()


def _interrupted() -> HTTPException:
    return HTTPException(503, "The coach was interrupted. Try again.")


def _serve(connection: Connection) -> None:
    # Ctrl+C reaches every process, and it is the server that ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            connection.send(_answer(*connection.recv()))


def _answer(folder: Path, today: date, job: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        with closing(Room(folder, lambda: today)) as room:
            return job(room, *arguments)
    except (HTTPException, FivecardError) as refusal:
        return refusal
    except StorageError as error:
        return HTTPException(503, str(error))
    except Exception as error:
        return guards.logged_failure(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
