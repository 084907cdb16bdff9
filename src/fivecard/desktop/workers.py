"""Slow work, off the UI thread."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from fivecard.errors import FivecardError

T = TypeVar("T")

_NAME = "fivecard worker"
_REPORT_SECONDS = 0.05


class _Dropped(BaseException):
    """Unwinds work whose result nobody wants any more."""


def wait_for_workers(seconds: float) -> None:
    """In all, since a user's bot may never return, and must not keep the window from closing."""
    deadline = time.monotonic() + seconds
    for thread in threading.enumerate():
        if thread.name == _NAME:
            thread.join(max(deadline - time.monotonic(), 0))


def message_of(error: Exception) -> str:
    """For the user. An error that is a bug is raised again."""
    if not isinstance(error, FivecardError):
        raise error
    return str(error)


class Worker(QObject):
    """Runs one job at a time, and hands its result to the UI thread. A new job makes the last one stale."""

    progressed = Signal(int, int)
    failed = Signal(Exception)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: threading.Thread | None = None
        self._reported = 0.0
        self._finished.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[], T], then: Callable[[T], object] = lambda result: None) -> None:
        def job() -> None:
            try:
                ending: Callable[[], object] = partial(then, work())
            except _Dropped:
                return
            except Exception as error:
                ending = partial(lambda error: self.failed.emit(error), error)
            # Qt may have deleted this worker along with its dialog.
            with suppress(RuntimeError):
                if self._job is thread:
                    self._finished.emit(thread, ending)

        self._job = thread = threading.Thread(target=job, name=_NAME, daemon=True)
        thread.start()

    def report(self, done: float, total: float) -> None:
        """For long work to call now and then. It shows progress, and ends work that is stale."""
        if threading.current_thread() is not self._job:
            raise _Dropped
        if time.monotonic() > self._reported + _REPORT_SECONDS:
            self._reported = time.monotonic()
            with suppress(RuntimeError):
                self.progressed.emit(int(done), int(total))

    def drop(self) -> None:
        self._job = None

    def _deliver(self, job: threading.Thread, ending: Callable[[], None]) -> None:
        if job is self._job:
            self._job = None
            ending()
