"""Slow work, off the UI thread."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

T = TypeVar("T")

# Only a custom bot that never returns takes longer, and it must not keep the window from closing.
_JOIN_SECONDS = 3.0


class _Dropped(Exception):
    """Unwinds work whose result nobody wants any more."""


class Worker(QObject):
    """Runs one job at a time, and hands its result to the UI thread. A new job makes the last one stale."""

    progressed = Signal(int, int)
    failed = Signal(Exception)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: threading.Thread | None = None
        self._threads: list[threading.Thread] = []
        self._finished.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def job() -> None:
            try:
                ending = partial(then, work())
            except _Dropped:
                return
            except Exception as error:
                ending = partial(self.failed.emit, error)
            if self._job is thread:
                self._finished.emit(thread, ending)

        self._job = thread = threading.Thread(target=job, daemon=True)
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        thread.start()

    def report(self, done: float, total: float) -> None:
        """For long work to call now and then. It shows progress, and ends work that is stale."""
        if threading.current_thread() is not self._job:
            raise _Dropped
        self.progressed.emit(int(done), int(total))

    def drop(self) -> None:
        self._job = None

    def join(self) -> None:
        self.drop()
        for thread in self._threads:
            thread.join(_JOIN_SECONDS)

    def _deliver(self, job: threading.Thread, ending: Callable[[], None]) -> None:
        if job is self._job:
            self._job = None
            ending()
