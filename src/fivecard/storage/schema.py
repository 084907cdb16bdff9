"""The tables of the record, and the steps from each version of them to the next."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from fivecard.errors import FileError

NEWER = "it was written by a newer version of fivecard"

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
    (
        # Whether the user has moved. Version 1's one game with an opponent begins with the computer's move.
        "ALTER TABLE games ADD COLUMN played INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET played = outcome NOT NULL
            OR (SELECT count(*) FROM moves WHERE game_id = id) > (opponent != '')""",
        # Whether it is unfinished, and not yet given up for another.
        "ALTER TABLE games ADD COLUMN pending INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET pending = 1 WHERE outcome IS NULL
            AND touched IN (SELECT max(touched) FROM games GROUP BY game)""",
        # Which way of grading gave the accuracy.
        "ALTER TABLE games ADD COLUMN grading INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN score INTEGER",
        # What a learning opponent knew at the start.
        "ALTER TABLE games ADD COLUMN memory TEXT NOT NULL DEFAULT ''",
        # The date of a today's deal.
        "ALTER TABLE games ADD COLUMN day TEXT",
        "CREATE INDEX games_pending ON games (game) WHERE pending",
        "CREATE INDEX games_by_day ON games (game, day) WHERE day NOT NULL",
        "CREATE INDEX games_by_start ON games (started)",
        "ALTER TABLE results RENAME TO old_results",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY, origin INTEGER NOT NULL UNIQUE,
            game TEXT NOT NULL, opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,     -- won, lost, tied or left
            assisted INTEGER NOT NULL,
            game_id INTEGER NOT NULL,  -- the branch that gave the result
            ended REAL NOT NULL        -- puts recovered results among the others
        )""",
        """INSERT INTO results SELECT r.*,
            coalesce((SELECT min(id) FROM games b INDEXED BY games_by_deal WHERE b.deal = g.deal
                AND coalesce(b.origin, b.id) = r.origin AND b.outcome = r.outcome), r.origin),
            coalesce(max(g.started) OVER (ORDER BY r.id), 0)
            FROM old_results r LEFT JOIN games g ON g.id = r.origin""",
        "DROP TABLE old_results",
        "CREATE INDEX results_in_order ON results (game, opponent, assisted, ended)",
        # Deals that were dropped unplayed after help was given, which a save must not bring back unassisted.
        "CREATE TABLE assisted_deals (deal INTEGER PRIMARY KEY)",
        """CREATE TABLE memories (
            game TEXT, opponent TEXT, memory TEXT NOT NULL,
            since REAL NOT NULL,       -- a game that began before this adds nothing
            PRIMARY KEY (game, opponent)
        ) WITHOUT ROWID""",
        """CREATE TABLE attempts (
            game TEXT, time REAL, solved INTEGER NOT NULL,
            rating REAL NOT NULL,      -- the user's, afterwards
            PRIMARY KEY (game, time)
        ) WITHOUT ROWID""",
        """CREATE TABLE mistakes (
            game TEXT, code TEXT,
            streak INTEGER NOT NULL,   -- right answers in a row
            due REAL,                  -- null once it is learned
            PRIMARY KEY (game, code)
        ) WITHOUT ROWID""",
        "CREATE INDEX mistakes_by_due ON mistakes (game, due)",
    ),
    (
        # A game's name outside the record. Its branches share it, and no other game ever has it.
        "ALTER TABLE games ADD COLUMN key TEXT NOT NULL DEFAULT ''",
        """UPDATE games SET key = printf('%x-%x', coalesce(origin, id), CAST(1e6 * coalesce(
            (SELECT started FROM games g WHERE g.id = games.origin), started) AS INTEGER))""",
        "CREATE INDEX games_by_key ON games (key)",
        # From here on, the branch with the highest revision is the one that a game goes on in.
        "UPDATE games SET revision = touched",
        # The order in which games began, which a clock cannot be trusted for. Recovered ones are negative.
        "ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET sequence = CASE touched WHEN 0
            THEN id - (SELECT max(id) + 1 FROM games) ELSE id END""",
        "DROP INDEX games_by_start",
        "CREATE INDEX games_in_order ON games (sequence)",
        # Likewise the order of results, in place of a time.
        """UPDATE results SET ended = CASE WHEN (SELECT sequence FROM games g WHERE g.id = game_id) < 0
            THEN id - (SELECT max(id) + 1 FROM results) ELSE id END""",
        # Whether the match began from the opponent's present memory, and so may add to it.
        "ALTER TABLE games ADD COLUMN teaches INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET teaches = 1 WHERE pending AND opponent != '' AND started >= coalesce(
            (SELECT since FROM memories m WHERE (m.game, m.opponent) = (games.game, games.opponent)), 0)""",
        "CREATE INDEX games_teaching ON games (game, opponent) WHERE teaches",
        "ALTER TABLE memories RENAME TO old_memories",
        """CREATE TABLE memories (
            game TEXT, opponent TEXT, memory TEXT NOT NULL,
            forgotten INTEGER NOT NULL,  -- whether it was ever told to forget, which recovery must not undo
            PRIMARY KEY (game, opponent)
        ) WITHOUT ROWID""",
        "INSERT INTO memories SELECT game, opponent, memory, memory = '' FROM old_memories",
        "DROP TABLE old_memories",
        "ALTER TABLE attempts RENAME TO old_attempts",
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL,
            time REAL NOT NULL,        -- only tells one attempt from another in recovery
            solved INTEGER NOT NULL,
            rating REAL NOT NULL,      -- the user's, afterwards
            difficulty REAL            -- the exercise's rating; null before version 3
        )""",
        "INSERT INTO attempts SELECT NULL, *, NULL FROM old_attempts ORDER BY time",
        "DROP TABLE old_attempts",
        "CREATE INDEX attempts_in_order ON attempts (game)",
        # The dates whose deal was finished in time.
        "CREATE TABLE days (game TEXT, day TEXT, PRIMARY KEY (game, day)) WITHOUT ROWID",
        """INSERT OR IGNORE INTO days SELECT game, day FROM games WHERE day NOT NULL AND (outcome NOT NULL
            OR coalesce(origin, id) IN (SELECT origin FROM results WHERE outcome != 'left'))""",
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL,
            key TEXT NOT NULL,         -- the game that added to the run, or ended it
            length INTEGER NOT NULL    -- afterwards
        )""",
        """INSERT INTO runs SELECT NULL, game, key, sum(won) OVER (PARTITION BY game, run ORDER BY ended)
            FROM (SELECT *, sum(NOT won) OVER (PARTITION BY game ORDER BY ended) AS run FROM (
                SELECT r.game, coalesce(key, '') AS key, ended, r.outcome = 'won' AND NOT r.assisted AS won
                FROM results r LEFT JOIN games g ON g.id = game_id
                WHERE r.opponent = '' AND (r.outcome != 'tied' OR r.assisted)
            )) ORDER BY ended""",
        "CREATE INDEX runs_in_order ON runs (game)",
        "CREATE INDEX runs_by_length ON runs (game, length)",
    ),
    (
        """CREATE TABLE lessons (
            name TEXT PRIMARY KEY,
            step INTEGER NOT NULL,     -- where to go on from
            finished INTEGER NOT NULL
        ) WITHOUT ROWID""",
        """CREATE TABLE practice_sets (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL,
            theme TEXT,                -- null for a mixed set
            size INTEGER NOT NULL, seed INTEGER NOT NULL,
            spots TEXT NOT NULL        -- JSON: those asked so far, with their answers
        )""",
        # Deals that gave way to another before any move, so that an old page of one can lead to the other.
        "CREATE TABLE replaced_deals (key TEXT PRIMARY KEY, game TEXT NOT NULL) WITHOUT ROWID",
    ),
)


class UnknownVersionError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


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


def is_newer(version: int) -> bool:
    """A number far beyond ours is no release's, but garbled."""
    return len(MIGRATIONS) < version < 256


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if is_newer(version):
        raise FileError(NEWER)
    if not 0 <= version <= len(MIGRATIONS):
        raise UnknownVersionError("its version is garbled")
    return version


def migrate(db: sqlite3.Connection, target: int | None = None) -> None:
    """Take the record to that version, or the latest. If any step fails, nothing has changed."""
    steps = MIGRATIONS[:target]
    if version_of(db) == len(steps):
        return
    with transaction(db):
        # Another copy may have done it while this one waited for the lock.
        for step in steps[version_of(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(steps)}")
