"""The server's shared database: its format, its players, and the tokens that stand for them."""

import hashlib
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from fivecard.errors import FileError
from fivecard.storage.database import StorageError
from fivecard.storage.files import cause
from fivecard.storage.schema import transaction

OWNER = "owner"
"""The id of the player whose record is the data folder's own."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL,"
        " joined REAL NOT NULL, seen REAL NOT NULL, listed INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID",
        "CREATE TABLE tokens (hash BLOB PRIMARY KEY,"
        " player TEXT NOT NULL REFERENCES players ON DELETE CASCADE) WITHOUT ROWID",
        "CREATE INDEX tokens_by_player ON tokens (player)",
        f"INSERT INTO players VALUES ('{OWNER}', '', '', strftime('%s'), strftime('%s'), 0)",
        # A match outlasts one of its players, so it does not reference them.
        "CREATE TABLE matches (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,"
        " options TEXT NOT NULL, secret TEXT NOT NULL, clock INTEGER, invite TEXT UNIQUE, made REAL NOT NULL,"
        " first TEXT NOT NULL, second TEXT, turn TEXT, first_timeouts INTEGER NOT NULL,"
        " second_timeouts INTEGER NOT NULL, outcome TEXT, resigned INTEGER NOT NULL,"
        " rematch_offered_by TEXT, rematch TEXT)",
        "CREATE INDEX matches_by_first ON matches (first)",
        "CREATE INDEX matches_by_second ON matches (second)",
        "CREATE TABLE match_moves (match TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,"
        " ply INTEGER NOT NULL, move NOT NULL, PRIMARY KEY (match, ply)) WITHOUT ROWID",
        "CREATE TABLE day_results (game TEXT NOT NULL, day TEXT NOT NULL,"
        " player TEXT NOT NULL REFERENCES players ON DELETE CASCADE, margin TEXT NOT NULL,"
        " standing REAL NOT NULL, accuracy REAL, PRIMARY KEY (game, day, player)) WITHOUT ROWID",
    ),
)


class PlayerRow(NamedTuple):
    id: str
    name: str
    """Empty until one is given, as the picture is."""
    picture: str
    joined: float
    seen: float
    devices: int


_PLAYERS = (
    "SELECT id, name, picture, joined, seen, (SELECT count(*) FROM tokens WHERE player = id) FROM players"
)


def new_token() -> str:
    """Only letters and digits, since a chat app may cut a dash off the end of a link."""
    return secrets.token_hex(18)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


class SharedDatabase:
    """For any thread. A failure raises `StorageError`, and changes nothing."""

    def __init__(self, path: Path) -> None:
        self._writing, self._reading = threading.RLock(), threading.Lock()
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._writer = _connect(path)
            try:
                _prepare(self._writer)
            except BaseException:
                self._writer.close()
                raise
            # With a connection of its own, a reader never waits for a writer.
            self._reader = _connect(path)
        except (sqlite3.Error, OSError, FileError) as error:
            raise FileError(f"Cannot use {path}: {cause(error)}.") from None

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._writer.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        """Of what is committed."""
        with self._reading, _failing_plainly():
            return self._reader.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        with self._writing, _failing_plainly(), transaction(self._writer):
            yield self._writer

    def players(self) -> list[PlayerRow]:
        return [PlayerRow(*row) for row in self.rows(_PLAYERS)]

    def player(self, player_id: str) -> PlayerRow | None:
        return next((PlayerRow(*row) for row in self.rows(f"{_PLAYERS} WHERE id = ?", player_id)), None)

    def holder_of(self, token: str) -> str | None:
        return next(
            (row[0] for row in self.rows("SELECT player FROM tokens WHERE hash = ?", hashed(token))), None
        )

    def add_player(self, name: str) -> str:
        """Gives the new player's token."""
        player_id, token, now = secrets.token_hex(8), new_token(), time.time()
        with self.writing() as db:
            db.execute("INSERT INTO players VALUES (?, ?, '', ?, ?, 0)", (player_id, name, now, now))
            db.execute("INSERT INTO tokens VALUES (?, ?)", (hashed(token), player_id))
        return token

    def add_token(self, player_id: str) -> str:
        token = new_token()
        with self.writing() as db:
            db.execute(
                "INSERT INTO tokens SELECT ?, id FROM players WHERE id = ?", (hashed(token), player_id)
            )
        return token

    def revoke_other_tokens(self, player_id: str, kept: str) -> None:
        with self.writing() as db:
            db.execute("DELETE FROM tokens WHERE player = ? AND hash != ?", (player_id, hashed(kept)))

    def rename(self, player_id: str, name: str, picture: str) -> None:
        with self.writing() as db:
            db.execute("UPDATE players SET name = ?, picture = ? WHERE id = ?", (name, picture, player_id))

    def mark_seen(self, player_id: str, when: float) -> None:
        with self.writing() as db:
            db.execute("UPDATE players SET seen = ? WHERE id = ?", (when, player_id))

    def remove(self, player_id: str) -> None:
        with self.writing() as db:
            db.execute("DELETE FROM players WHERE id = ?", (player_id,))


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)


def _prepare(db: sqlite3.Connection) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"):
        db.execute(f"PRAGMA {pragma}")
    with transaction(db):
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise FileError("it was written by a newer version of fivecard")
        for number, step in enumerate(MIGRATIONS[version:], version + 1):
            for statement in (*step, f"PRAGMA user_version = {number}"):
                db.execute(statement)


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(error) from error
