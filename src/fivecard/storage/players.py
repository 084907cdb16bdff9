"""The server's shared database: its format, its players, and the tokens that stand for them."""

import hashlib
import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from fivecard.errors import FileError
from fivecard.storage.database import StorageError, log_and_sync
from fivecard.storage.files import cause
from fivecard.storage.schema import transaction
from fivecard.storage.tables_migration import TO_SHARED_TABLES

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
    (
        "CREATE TABLE identity AS SELECT lower(hex(randomblob(8))) AS id",
        "CREATE TABLE revoked_tokens (hash BLOB PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID",
        # `erased` is set once the player's files are gone too.
        "CREATE TABLE former_players (id TEXT PRIMARY KEY, reason TEXT NOT NULL,"
        " erased INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID",
        # These were graded by an earlier rule, and cannot be compared with later ones.
        "UPDATE day_results SET accuracy = NULL",
        *TO_SHARED_TABLES,
    ),
)

Reason = Literal["removed", "deleted", "signed out"]
"""Why a token no longer works: the owner removed its player, or they deleted their data or revoked it."""


class PlayerRow(NamedTuple):
    id: str
    name: str
    """Empty until one is given, as the picture is."""
    picture: str
    joined: float
    seen: float


def new_token() -> str:
    """Only letters and digits, since a chat app may cut a dash off the end of a link."""
    return secrets.token_hex(18)


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


class SharedDatabase:
    """For any thread. A failure raises `StorageError`, and changes nothing.

    Players and tokens are kept in memory too, so that looking one up is no query.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._writing, self._reading = path, threading.RLock(), threading.Lock()
        self._logged = ""
        try:
            with ExitStack() as opened:
                db = self._writer = opened.enter_context(closing(_connect(path)))
                _prepare(db)
                # With a connection of its own, a reader never waits for a writer.
                self._reader = opened.enter_context(closing(_connect(path)))
                self.id: str = db.execute("SELECT min(id) FROM identity").fetchone()[0]
                rows = db.execute(f"SELECT {', '.join(PlayerRow._fields)} FROM players")
                self._players = {row[0]: PlayerRow(*row) for row in rows}
                self._holders: dict[bytes, str] = dict(db.execute("SELECT hash, player FROM tokens"))
                self._revoked: dict[bytes, Reason] = dict(db.execute("SELECT * FROM revoked_tokens"))
                self._former: dict[str, Reason] = dict(db.execute("SELECT id, reason FROM former_players"))
                opened.pop_all()
        except (sqlite3.Error, OSError, ValueError) as error:
            raise FileError(f"Cannot use {path}: {cause(error)}.") from None

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._writer.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        """What a query finds among the committed rows."""
        with self._reading, self._failing_plainly():
            return self._reader.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when it ends."""
        with self._writing, self._failing_plainly(), transaction(self._writer):
            yield self._writer

    def players(self) -> list[PlayerRow]:
        return list(self._players.values())

    def player(self, player_id: str) -> PlayerRow | None:
        return self._players.get(player_id)

    def holder_of(self, token: str) -> str | None:
        return self._holders.get(hashed(token))

    def tokens_of(self, player_id: str) -> list[bytes]:
        """The hashes of a player's tokens, one for each device."""
        return [key for key, holder in self._holders.copy().items() if holder == player_id]

    def why_revoked(self, token: str) -> Reason | None:
        return self._revoked.get(hashed(token))

    def why_gone(self, player_id: str) -> Reason | None:
        return self._former.get(player_id)

    def add_player(self, name: str) -> str:
        """Gives the new player's token."""
        row, token = PlayerRow(secrets.token_hex(8), name, "", time.time(), time.time()), new_token()
        with self.writing() as db:
            db.execute("INSERT INTO players VALUES (?, ?, ?, ?, ?, 0)", row)
            db.execute("INSERT INTO tokens VALUES (?, ?)", (hashed(token), row.id))
        self._players[row.id], self._holders[hashed(token)] = row, row.id
        return token

    def add_token(self, player_id: str) -> str:
        key = hashed(token := new_token())
        with self.writing() as db:
            db.execute("INSERT INTO tokens VALUES (?, ?)", (key, player_id))
        self._holders[key] = player_id
        return token

    def revoke_other_tokens(self, player_id: str, kept: str) -> None:
        with self._revoking([key for key in self.tokens_of(player_id) if key != hashed(kept)], "signed out"):
            pass

    def update(self, player_id: str, **fields: Any) -> None:
        """Change some fields of a player's row."""
        with self._writing:
            if row := self.player(player_id):
                row = row._replace(**fields)
                with self.writing() as db:
                    db.execute(
                        "UPDATE players SET name = :name, picture = :picture, seen = :seen WHERE id = :id",
                        row._asdict(),
                    )
                self._players[player_id] = row

    def remove(self, player_id: str, reason: Reason) -> None:
        """The one step that decides it. The player's files stay `unerased` until `mark_erased`."""
        with self._writing:
            with self._revoking(self.tokens_of(player_id), reason) as db:
                db.execute("DELETE FROM players WHERE id = ?", (player_id,))
                db.execute("INSERT OR IGNORE INTO former_players VALUES (?, ?, 0)", (player_id, reason))
            self._former.setdefault(player_id, reason)
            self._players.pop(player_id, None)

    def unerased(self) -> list[str]:
        return [player_id for (player_id,) in self.rows("SELECT id FROM former_players WHERE NOT erased")]

    def mark_erased(self, player_id: str) -> None:
        """It first empties the write-ahead log, whose older pages still hold the player's name."""
        with self._writing, self._reading, self._failing_plainly():
            busy, *_ = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                self._writer.execute("UPDATE former_players SET erased = 1 WHERE id = ?", (player_id,))

    @contextmanager
    def _revoking(self, keys: list[bytes], reason: Reason) -> Iterator[sqlite3.Connection]:
        """One transaction, which also revokes the tokens with these hashes."""
        with self.writing() as db:
            for key in keys:
                db.execute("DELETE FROM tokens WHERE hash = ?", (key,))
                db.execute("INSERT OR IGNORE INTO revoked_tokens VALUES (?, ?)", (key, reason))
            yield db
        for key in keys:
            self._revoked[key] = reason
            self._holders.pop(key, None)

    @contextmanager
    def _failing_plainly(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            # A full disk fails every request alike, and one line says so.
            if self._logged != str(error):
                self._logged = str(error)
                logging.getLogger("fivecard").error("Cannot use %s: %s.", self.path, error)
            raise StorageError(error) from error


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    # Or one garbled byte would fail every query that meets its row.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def _prepare(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise FileError("it is damaged, and should be restored from a backup")
    log_and_sync(db)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    with transaction(db):
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise FileError("it was written by a newer version of fivecard")
        for number, step in enumerate(MIGRATIONS[version:], version + 1):
            for statement in (*step, f"PRAGMA user_version = {number}"):
                db.execute(statement)
