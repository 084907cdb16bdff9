"""The SQLite file behind the record, and what happens when it cannot be used."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from fivecard.errors import FileError
from fivecard.storage.files import set_aside
from fivecard.storage.schema import migrate, version_of

T = TypeVar("T")

_WAIT_SECONDS = 5.0
# The statements are fixed, so a plain SQLITE_ERROR means that a table or column is missing.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_UNWRITABLE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


def _code(error: Exception) -> int:
    """SQLite's primary result code. Python's own complaints, such as of garbled text, count as corruption."""
    if isinstance(error, OSError | FileError):
        return sqlite3.SQLITE_CANTOPEN
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


class Database:
    """Runs work against the record. A damaged file is set aside, and any other failure is reported."""

    def __init__(
        self, path: Path, notify: Callable[[str], None], failed: Callable[[Exception], None]
    ) -> None:
        self.generation = 0
        """Goes up when the file is replaced, which makes every row id from before meaningless."""
        self._path, self._notify, self._failed = path, notify, failed
        self._db: sqlite3.Connection | None = None
        self._read_only = False

    def run(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """What the work returns, or `otherwise` if the record cannot be used just now."""
        try:
            try:
                return work(self._connection())
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if _code(error) not in _DAMAGE:
                    raise
                self._replace_damaged()
                return work(self._connection())
        except (sqlite3.Error, OSError, FileError, UnicodeDecodeError) as error:
            self._failed(error)
            if self._read_only:
                # Connect afresh next time, in case the disk has room again.
                self.close()
            elif self._db:
                # Having waited once for a lock, do not freeze every later move on it.
                with suppress(sqlite3.Error):
                    self._db.execute("PRAGMA busy_timeout = 200")
            return otherwise

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db, self._read_only = None, False

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            try:
                self._db = self._open()
            except (sqlite3.OperationalError, OSError) as error:
                if _code(error) not in _UNWRITABLE or not self._path.is_file():
                    raise
                self._db, self._read_only = self._open_to_read(), True
        return self._db

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self._path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            version_of(db)
            _use_write_ahead_log(db)
            # A commit then survives any crash of the program, without waiting for the disk on every move.
            db.execute("PRAGMA synchronous = NORMAL")
            migrate(db)
        except BaseException:
            db.close()
            raise
        return db

    def _open_to_read(self) -> sqlite3.Connection:
        """A copy in which writes fail. SQLite reads a write-ahead log only if it may write beside it."""
        uri = f"{self._path.absolute().as_uri()}?immutable=1"
        db = sqlite3.connect(uri, uri=True, isolation_level=None)
        try:
            version_of(db)
        except BaseException:
            db.close()
            raise
        return db

    def _replace_damaged(self) -> None:
        self.close()
        aside = set_aside(self._path, "-wal", "-shm", "-journal")
        self.generation += 1
        self._notify(
            f"The record of games was damaged, so a new one is begun. The old one is kept as {aside}"
        )


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # This one statement can fail at once, without the usual wait, when two copies start together.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
