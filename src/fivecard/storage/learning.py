"""What builds up from game to game: an opponent's memory, the user's runs, and their practice."""

import sqlite3
import time
from collections.abc import Iterable
from typing import NamedTuple

from fivecard.engine.log import Setup
from fivecard.storage.database import Database

FIRST_RATING = 1000.0
"""A new user's. Exercises run from about 600, the plainest, to about 2,200."""
_STEP = 20
"""Elo's K."""
_GUESS = 0.5
"""Every kind of spot has one with the opposite answer, so one answer for all solves half."""
_LOWEST_RATING = 400.0
LONGEST_WAIT = 7 * 24 * 60 * 60
"""No mistake is put off for longer, so one that is due later than that was dated by a wrong clock."""
_STORE_MISTAKE = "REPLACE INTO mistakes VALUES (?, ?, ?, ?)"
_SETS_KEPT = 50


class Memories:
    """A memory is added to only by the match that began from it, so that none is replaced by an older one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: str, opponent: str) -> str:
        return self._database.read(lambda db: memory_of(db, game, opponent), None) or ""

    def forget(self, game: str, opponent: str) -> None:
        """A match that is already under way then adds nothing either."""

        def write(db: sqlite3.Connection) -> None:
            db.execute("REPLACE INTO memories VALUES (?, ?, '', 1)", (game, opponent))
            stop_teaching(db, game, opponent)

        self._database.write(write, None)


def memory_of(db: sqlite3.Connection, game: str, opponent: str | None) -> str | None:
    query = "SELECT memory FROM memories WHERE game = ? AND opponent = ?"
    return next((str(memory) for (memory,) in db.execute(query, (game, opponent))), None)


def store_memory(db: sqlite3.Connection, setup: Setup, memory: str, game_id: int) -> None:
    db.execute(
        "INSERT INTO memories VALUES (?, ?, ?, 0)"
        " ON CONFLICT (game, opponent) DO UPDATE SET memory = excluded.memory",
        (setup.game, setup.opponent, memory),
    )
    stop_teaching(db, setup.game, setup.opponent, but=game_id)


def stop_teaching(db: sqlite3.Connection, game: str, opponent: str | None, but: int = 0) -> None:
    db.execute(
        "UPDATE games INDEXED BY games_teaching SET teaches = 0"
        " WHERE teaches AND game = ? AND opponent = ? AND id != ?",
        (game, opponent, but),
    )


class Run(NamedTuple):
    """Unassisted wins in a row, in a game with no opponent."""

    current: int = 0
    best: int = 0


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: str) -> Run:
        return self._database.read(lambda db: _run_of(db, game), Run())


def _run_of(db: sqlite3.Connection, game: str) -> Run:
    lengths = db.execute(
        "SELECT (SELECT length + 0 FROM runs WHERE game = :game ORDER BY id DESC LIMIT 1),"
        " (SELECT max(length) FROM runs WHERE game = :game) + 0",
        {"game": game},
    ).fetchone()
    return Run(*(int(length or 0) for length in lengths))


def add_to_run(db: sqlite3.Connection, game: str, key: str, *, won: bool) -> None:
    """Anything but a win ends it."""
    length = _run_of(db, game).current + 1 if won else 0
    db.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?)", (game, key, length))


class Mistake(NamedTuple):
    code: str
    streak: int
    """Right answers in a row."""
    due: float | None
    """None once it is learned."""


class StoredSet(NamedTuple):
    """A set of practice, finished or not."""

    id: int
    theme: str | None
    size: int
    seed: int
    spots: str
    """Those asked so far, with their answers, as JSON."""


def rating_after(rating: float, difficulty: float, solved: bool) -> float:
    """Elo's rule, with an allowance for guessing. No spot counts as easier than a new user's rating."""
    knows = 1 / (1 + 10 ** min((max(difficulty, FIRST_RATING) - rating) / 400, 99))
    return max(rating + _STEP * (solved - _GUESS - (1 - _GUESS) * knows), _LOWEST_RATING)


class PracticeRecord:
    """Of one game."""

    def __init__(self, database: Database, game: str) -> None:
        self._database, self._game = database, game

    def ratings(self, most: int = -1) -> list[float]:
        """After each of the latest attempts, the oldest first."""
        return self._database.read(lambda db: self._ratings(db, most), [])

    def due(self, now: float, most: int = -1) -> list[Mistake]:
        """The longest overdue first."""
        query = "SELECT code || '', CAST(streak AS INTEGER), due + 0.0 FROM mistakes WHERE game = ?"
        rows = self._database.rows(
            f"{query} AND due NOT BETWEEN ? AND ? ORDER BY due LIMIT ?",
            self._game,
            now + 1e-3,
            now + LONGEST_WAIT,
            most,
        )
        return [Mistake(*row) for row in rows]

    def add_mistakes(self, codes: Iterable[str], due: float) -> None:
        """One that is already known, or learned, stays as it is."""
        if rows := [(self._game, code, due) for code in codes]:
            insert = "INSERT OR IGNORE INTO mistakes VALUES (?, ?, 0, ?)"
            self._database.write(lambda db: db.executemany(insert, rows).rowcount, 0)

    def add_attempt(
        self, difficulty: float, solved: bool, mistake: Mistake | None = None
    ) -> tuple[float, float] | None:
        """Rate an answer and store where its mistake now stands: both or neither.

        Gives the rating before and after, or None if nothing could be stored. It is read within the
        transaction, so that the answers of two sittings at once all count.
        """

        def write(db: sqlite3.Connection) -> tuple[float, float]:
            (before,) = self._ratings(db, 1) or [FIRST_RATING]
            after = rating_after(before, difficulty, solved)
            attempt = (self._game, time.time(), solved, after, difficulty)
            db.execute("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)", attempt)
            if mistake:
                db.execute(_STORE_MISTAKE, (self._game, *mistake))
            return before, after

        return self._database.write(write, None)

    def store(self, mistake: Mistake) -> None:
        """Where it now stands."""
        self._database.change(_STORE_MISTAKE, self._game, *mistake)

    def find_set(self, set_id: int) -> StoredSet | None:
        return self._last_set("id = ?", set_id)

    def latest_set(self, theme: str | None) -> StoredSet | None:
        return self._last_set("theme IS ?", theme)

    def store_set(self, stored: StoredSet) -> int:
        """Gives its id, which is new if it was 0. Old sets go, except the latest on each theme."""

        def write(db: sqlite3.Connection) -> int:
            row = (stored.id or None, self._game, *stored[1:])
            set_id = db.execute("REPLACE INTO practice_sets VALUES (?, ?, ?, ?, ?, ?)", row).lastrowid or 0
            latest = "SELECT max(id) FROM practice_sets GROUP BY game, theme"
            db.execute(
                f"DELETE FROM practice_sets WHERE id < ? AND id NOT IN ({latest})", (set_id - _SETS_KEPT,)
            )
            return set_id

        return self._database.write(write, stored.id)

    def _last_set(self, condition: str, value: object) -> StoredSet | None:
        query = (
            f"SELECT id, theme, size + 0, seed, spots || '' FROM practice_sets WHERE game = ? AND {condition}"
        )
        rows = self._database.rows(f"{query} ORDER BY id DESC LIMIT 1", self._game, value)
        return StoredSet(*rows[0]) if rows else None

    def _ratings(self, db: sqlite3.Connection, most: int) -> list[float]:
        query = "SELECT rating + 0.0 FROM attempts WHERE game = ? ORDER BY id DESC LIMIT ?"
        return [rating for (rating,) in db.execute(query, (self._game, most))][::-1]
