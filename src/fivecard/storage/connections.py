"""Ways to open a SQLite file: to use it, to read it without writing, and to check it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from fivecard.storage.schema import migrate, version_of

_WAIT_SECONDS = 5.0
_OPENING_SECONDS = 30.0
"""How long to wait for another copy, which may be checking or migrating a large record."""


def says_corrupt(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_corrupt(path: Path) -> bool:
    """The verdict of SQLite's own check. A check that cannot be made finds nothing."""
    try:
        with closing(open_to_read(path)) as db:
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except sqlite3.Error as error:
        return says_corrupt(error)


@contextmanager
def one_copy_at_a_time(path: Path) -> Iterator[None]:
    """Held while the file is opened or set aside, so that no copy opens one that another is renaming."""
    with ExitStack() as held:
        # SQLite's locks work on every system. Where none can be made, nothing can be renamed either.
        with suppress(sqlite3.Error):
            lock = held.enter_context(closing(_connect(path.with_suffix(".lock"), timeout=_OPENING_SECONDS)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def open_to_write(path: Path) -> sqlite3.Connection:
    with _unless_it_fails(_connect(path)) as db:
        version_of(db)
        db.execute("PRAGMA journal_mode = WAL")
        # A commit then survives any crash of the program, without waiting for the disk on every move.
        db.execute("PRAGMA synchronous = NORMAL")
        # On macOS only a full sync keeps a power cut during a checkpoint from damaging the file.
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        migrate(db)
    return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """The file and its write-ahead log, even where nothing can be written."""
    try:
        with _unless_it_fails(_connect(uri_of(path.absolute(), "mode=ro"))) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if says_corrupt(error):
            # The caller's own statements will meet it again, and may get past it.
            return _connect(uri_of(path.absolute(), "mode=ro"))
        if not Path(f"{path}-wal").exists():
            return _connect(uri_of(path.absolute(), "immutable=1"))
        # The log needs an index. In this mode SQLite keeps that in memory, and not in a file.
        db = _connect(uri_of(path.absolute(), f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"))
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """For reading a record that cannot be written, and so cannot be migrated where it lies."""
    with _unless_it_fails(in_memory()) as copy, closing(open_to_read(path)) as db:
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
