"""The SQLite file behind the record, and what happens when it cannot be used."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, TypeVar
from urllib.parse import quote

from fivecard.storage.files import cause, set_aside
from fivecard.storage.schema import migrate, transaction, version_of

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

# The last two come from values that cannot be bound, and from a record of a newer version.
_FAILURES = (sqlite3.Error, OSError, OverflowError, ValueError)
_WAIT_SECONDS = 5.0
_OPENING_SECONDS = 30.0
"""How long to wait for another copy, which may be checking or migrating a large record."""
HOW_TO_RECOVER = " Recover in History, or fivecard history --recover, brings back what can be read."


class StorageError(Exception):
    """What had to be stored could not be, and nothing has changed. It is no fault of the input."""

    def __init__(self, error: Exception) -> None:
        super().__init__(f"That could not be stored, so nothing has changed: {cause(error)}.")


class Database:
    """Runs work against the record, from any thread.

    A failure is reported, and raised only within `all_or_nothing`. The file is set aside only when a check
    finds it corrupt.
    """

    def __init__(
        self, path: Path, notify: Callable[[str], None], failed: Callable[[Exception], None]
    ) -> None:
        self.path, self.notify, self._failed = path, notify, failed
        self.lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._copy: sqlite3.Connection | None = None
        self._file: int | None = None
        self._strict = self._checked = False

    def read(self, work: Work[T], otherwise: T) -> T:
        """What the work returns, or `otherwise` if there is no record yet, or it cannot be read just now."""
        return self._run(
            lambda: work(self._readable()) if self._db or self.path.exists() else otherwise, otherwise
        )

    def write(self, work: Work[T], otherwise: T) -> T:
        """The same for work that writes: all of it, or none."""

        def attempt() -> T:
            db = self._writable()
            if self._strict:
                return work(db)
            with transaction(db):
                return work(db)

        return self._run(attempt, otherwise)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """One transaction for all that is done within. Other threads and copies wait for its end."""
        with self.lock:
            if self._strict:
                yield
                return
            db = self._or_raise(
                lambda: self._retrying(lambda: self._writable().execute("BEGIN IMMEDIATE"))
            ).connection
            try:
                self._strict = True
                try:
                    yield
                    self._or_raise(db.commit)
                finally:
                    self._strict = False
                    self._or_raise(db.rollback)
            except StorageError as error:
                if self._suspects_damage(error.__cause__):
                    self.check()
                raise

    def report(self, error: Exception) -> None:
        """That something could not be stored."""
        with self.lock:
            if self._strict:
                raise StorageError(error) from error
        self._failed(error)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self.read(lambda db: db.execute(query, values).fetchall(), [])

    def change(self, statement: str, *values: object) -> None:
        self.write(lambda db: db.execute(statement, values).rowcount, 0)

    def check(self) -> None:
        """Look for damage that no statement has met yet. It reads the whole file."""
        self._run(self._set_aside_if_corrupt, None)

    def owns(self, path: Path) -> bool:
        """Whether this is one of the record's files, by any name.

        Only SQLite may open those: closing any descriptor on a file drops all of a process's locks on it.
        """
        for own in (self.path, f"{self.path}-wal", f"{self.path}-shm", self.path.with_suffix(".lock")):
            with suppress(OSError, ValueError):
                if path.samefile(own):
                    return True
        return False

    def close(self) -> None:
        with self.lock:
            for db in (self._db, self._copy):
                if db:
                    db.close()
            self._db = self._copy = None

    def _run(self, attempt: Callable[[], T], otherwise: T) -> T:
        with self.lock:
            if self._strict:
                return self._or_raise(attempt)
            try:
                return self._retrying(attempt)
            except _FAILURES as error:
                self._failed(error)
                if self._db:
                    # Having waited once for a lock, do not freeze every later move on it.
                    with suppress(*_FAILURES):
                        self._db.execute("PRAGMA busy_timeout = 200")
                return otherwise

    @staticmethod
    def _or_raise(attempt: Callable[[], T]) -> T:
        try:
            return attempt()
        except _FAILURES as error:
            raise StorageError(error) from error

    def _retrying(self, attempt: Callable[[], T]) -> T:
        try:
            return attempt()
        except _FAILURES as error:
            if not self._suspects_damage(error):
                raise
        self._set_aside_if_corrupt()
        return attempt()

    def _suspects_damage(self, error: BaseException | None) -> bool:
        """A garbled schema can fail in any way, so the first failure of a statement is worth a check too."""
        if _code_of(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT) and not self._checked:
            self._checked = True
            return True
        return _says_corrupt(error)

    def _writable(self) -> sqlite3.Connection:
        if self._db and not self._strict and self._file != self._file_now():
            # Another copy has set it aside.
            self.close()
        if self._db is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _one_copy_at_a_time(self.path):
                self._db, self._file = _open_to_write(self.path), self._file_now()
        return self._db

    def _readable(self) -> sqlite3.Connection:
        if self._copy and not self._db:
            return self._copy
        try:
            return self._writable()
        except (sqlite3.OperationalError, OSError):
            if not self.path.is_file():
                raise
        self._copy = _copy_in_memory(self.path)
        return self._copy

    def _file_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside_if_corrupt(self) -> None:
        with _one_copy_at_a_time(self.path):
            self.close()
            # Checked under the lock, so that of several copies only the first finds it so.
            if _is_corrupt(self.path):
                aside = set_aside(self.path, "-wal", "-shm", "-journal")
                self.notify(
                    f"The record of games was damaged, so a new one is begun. The old one is kept as {aside}."
                    + HOW_TO_RECOVER
                )


def _code_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _says_corrupt(error: BaseException | None) -> bool:
    # SQLite quotes a garbled schema in its message, which Python then fails to decode.
    undecodable = isinstance(error, UnicodeDecodeError)
    return undecodable or _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _is_corrupt(path: Path) -> bool:
    """By SQLite's check, or by a schema that is not ours. A check that cannot be made finds nothing."""
    try:
        with closing(_open_to_read(path)) as db, closing(in_memory()) as sound:
            if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                return True
            migrate(sound, version_of(db))
            found, expected = _columns(db), _columns(sound)
            # Damage changes a column. If tables were only dropped, or only added, a person did that.
            return bool(found - expected and (expected - found or not expected))
    except _FAILURES as error:
        return _says_corrupt(error) or str(error) == "unsupported file format"


def _columns(db: sqlite3.Connection) -> set[Any]:
    query = "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
    return set(db.execute(query))


@contextmanager
def _one_copy_at_a_time(path: Path) -> Iterator[None]:
    """Held while the file is opened or set aside, so that no copy opens one that another is renaming."""
    with ExitStack() as opened:
        # SQLite's locks work on every system. Where none can be made, nothing can be renamed either.
        with suppress(sqlite3.Error):
            lock = opened.enter_context(
                closing(_connect(path.with_suffix(".lock"), timeout=_OPENING_SECONDS))
            )
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def _open_to_write(path: Path) -> sqlite3.Connection:
    with _unless_it_fails(_connect(path)) as db:
        version_of(db)
        log_and_sync(db)
        migrate(db)
    return db


def log_and_sync(db: sqlite3.Connection) -> None:
    """Have each commit wait for the disk, to outlast a power cut. On macOS that takes a full sync."""
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        db.execute(f"PRAGMA {pragma}")


def _open_to_read(path: Path) -> sqlite3.Connection:
    """The file and its write-ahead log, even where nothing can be written."""
    try:
        with _unless_it_fails(_connect(uri_of(path.absolute(), "mode=ro"))) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if _says_corrupt(error):
            # The caller's own statements will meet it again, and may get past it.
            return _connect(uri_of(path.absolute(), "mode=ro"))
        if not Path(f"{path}-wal").exists():
            return _connect(uri_of(path.absolute(), "immutable=1"))
        # The log needs an index. In this mode SQLite keeps that in memory, and not in a file.
        db = _connect(uri_of(path.absolute(), f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"))
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """For reading a record that cannot be written, and so cannot be migrated where it lies."""
    with _unless_it_fails(in_memory()) as copy, closing(_open_to_read(path)) as db:
        version_of(db)
        db.backup(copy)
        migrate(copy)
    return copy


def in_memory() -> sqlite3.Connection:
    return _connect(":memory:")


def uri_of(path: PurePath, query: str) -> str:
    """Not `as_uri`, which puts a Windows server's name where SQLite refuses it."""
    name = path.as_posix()
    return f"file://{quote(os.fsencode(name if name.startswith('/') else '/' + name), safe='/:')}?{query}"


def _connect(name: Path | str, timeout: float = _WAIT_SECONDS) -> sqlite3.Connection:
    is_uri = isinstance(name, str)
    db = sqlite3.connect(name, timeout=timeout, isolation_level=None, check_same_thread=False, uri=is_uri)
    # One garbled cell must not fail the whole query.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


@contextmanager
def _unless_it_fails(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise
