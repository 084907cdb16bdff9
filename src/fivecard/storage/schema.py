"""The tables of the record, and the steps from each version of them to the next."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from fivecard.errors import FileError

# Step n takes a record from version n to n + 1. A released step never changes: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            origin INTEGER,            -- the first row of this game, if a save or another copy branched it
            game TEXT NOT NULL,
            rules INTEGER NOT NULL,
            options TEXT NOT NULL,     -- JSON
            opponent TEXT NOT NULL,    -- empty in a solitaire
            deal INTEGER NOT NULL,
            started REAL NOT NULL,     -- seconds since 1970, UTC
            touched INTEGER NOT NULL,  -- highest for the game on the table most recently
            revision INTEGER NOT NULL DEFAULT 0,  -- counts writes, so that a copy notices another's
            position INTEGER NOT NULL DEFAULT 0,
            assisted INTEGER NOT NULL DEFAULT 0,
            deal_shown INTEGER NOT NULL DEFAULT 0,
            outcome TEXT,              -- at the position: null while unfinished
            accuracy REAL              -- null until reviewed
        )""",
        "CREATE INDEX games_by_recency ON games (touched)",
        "CREATE INDEX games_by_opponent ON games (game, opponent, touched)",
        "CREATE INDEX games_by_game ON games (game, touched)",
        "CREATE INDEX games_by_deal ON games (deal)",
        """CREATE TABLE moves (
            game_id INTEGER, ply INTEGER, move NOT NULL, PRIMARY KEY (game_id, ply)
        ) WITHOUT ROWID""",
        """CREATE TABLE balances (
            game_id INTEGER, round INTEGER, balance INTEGER NOT NULL, PRIMARY KEY (game_id, round)
        ) WITHOUT ROWID""",
        # The keys of these two are what makes a deal count once.
        """CREATE TABLE dealt (
            game TEXT, opponent TEXT, deal INTEGER, round INTEGER,
            user INTEGER NOT NULL, computer INTEGER NOT NULL,
            PRIMARY KEY (game, opponent, deal, round)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY, origin INTEGER NOT NULL UNIQUE,
            game TEXT NOT NULL, opponent TEXT NOT NULL, outcome TEXT NOT NULL, assisted INTEGER NOT NULL
        )""",
    ),
)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, with the write lock taken first so that two copies queue instead of colliding."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise FileError("it was written by a newer version of fivecard")
    return version


def migrate(db: sqlite3.Connection) -> None:
    if version_of(db) == len(MIGRATIONS):
        return
    with transaction(db):
        # Another copy may have done it while this one waited for the lock.
        for step in MIGRATIONS[version_of(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
