"""The SQLite file behind the record, and what happens when it cannot be used."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from fivecard.storage import connections
from fivecard.storage.files import set_aside
from fivecard.storage.schema import transaction

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

# The last two come from values that cannot be bound, and from a record of a newer version.
_FAILURES = (sqlite3.Error, OSError, OverflowError, ValueError)


class Database:
    """Runs work against the record, from any thread. Any failure is reported, and none is raised.

    The file is set aside only when SQLite's own check finds it corrupt.
    """

    def __init__(
        self, path: Path, notify: Callable[[str], None], failed: Callable[[Exception], None]
    ) -> None:
        self.path, self.notify, self._failed = path, notify, failed
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._copy: sqlite3.Connection | None = None
        self._file: int | None = None

    def read(self, work: Work[T], otherwise: T) -> T:
        """What the work returns, or `otherwise` if the record cannot be read just now."""
        return self._run(lambda: work(self._readable()), otherwise)

    def write(self, work: Work[T], otherwise: T) -> T:
        """The same for work that writes: all of it, or none."""

        def attempt() -> T:
            with transaction(db := self._writable()):
                return work(db)

        return self._run(attempt, otherwise)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self.read(lambda db: db.execute(query, values).fetchall(), [])

    def change(self, statement: str, *values: object) -> None:
        self.write(lambda db: db.execute(statement, values).rowcount, 0)

    def check(self) -> None:
        """Look for damage that no statement has met yet. It reads the whole file."""
        self._run(self._set_aside_if_corrupt, None)

    def close(self) -> None:
        with self._lock:
            for db in (self._db, self._copy):
                if db:
                    db.close()
            self._db = self._copy = None

    def _run(self, attempt: Callable[[], T], otherwise: T) -> T:
        with self._lock:
            try:
                try:
                    return attempt()
                except sqlite3.DatabaseError as error:
                    if not connections.says_corrupt(error):
                        raise
                self._set_aside_if_corrupt()
                return attempt()
            except _FAILURES as error:
                self._failed(error)
                if self._db:
                    # Having waited once for a lock, do not freeze every later move on it.
                    with suppress(sqlite3.Error):
                        self._db.execute("PRAGMA busy_timeout = 200")
                return otherwise

    def _writable(self) -> sqlite3.Connection:
        if self._db and self._file != self._file_now():
            # Another copy has set it aside.
            self.close()
        if self._db is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with connections.one_copy_at_a_time(self.path):
                self._db, self._file = connections.open_to_write(self.path), self._file_now()
        return self._db

    def _readable(self) -> sqlite3.Connection:
        if self._copy and not self._db:
            return self._copy
        try:
            return self._writable()
        except (sqlite3.OperationalError, OSError):
            if not self.path.is_file():
                raise
        self._copy = connections.copy_in_memory(self.path)
        return self._copy

    def _file_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside_if_corrupt(self) -> None:
        with connections.one_copy_at_a_time(self.path):
            self.close()
            # Checked under the lock, so that of several copies only the first finds it so.
            if connections.is_corrupt(self.path):
                aside = set_aside(self.path, "-wal", "-shm", "-journal")
                self.notify(
                    f"The record of games was damaged, so a new one is begun. The old one is kept as {aside}."
                    " Recover in History, or fivecard history --recover, brings back what can be read."
                )
