"""What is learned over time: an opponent's memory of the user, and the user's practice."""

import sqlite3
import time
from collections.abc import Iterable
from typing import NamedTuple

from fivecard.storage.database import Database


class Memories:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: str, opponent: str) -> str:
        query = "SELECT memory FROM memories WHERE game = ? AND opponent = ?"
        return next((str(memory) for (memory,) in self._database.rows(query, game, opponent)), "")

    def forget(self, game: str, opponent: str) -> None:
        """A match that is already under way then adds nothing either."""
        self._database.change("REPLACE INTO memories VALUES (?, ?, '', ?)", game, opponent, time.time())


class Mistake(NamedTuple):
    code: str
    streak: int
    """Right answers in a row."""
    due: float | None
    """None once it is learned."""


class PracticeRecord:
    """Of one game."""

    def __init__(self, database: Database, game: str) -> None:
        self._database, self._game = database, game

    def ratings(self, most: int = -1) -> list[float]:
        """After each of the latest attempts, the oldest first."""
        query = "SELECT rating + 0.0 FROM attempts WHERE game = ? ORDER BY time DESC LIMIT ?"
        return [rating for (rating,) in self._database.rows(query, self._game, most)][::-1]

    def due(self, now: float, most: int = -1) -> list[Mistake]:
        """The longest overdue first."""
        query = "SELECT code || '', streak + 0, due FROM mistakes WHERE game = ? AND due <= ?"
        query += " ORDER BY due LIMIT ?"
        return [Mistake(*row) for row in self._database.rows(query, self._game, now, most)]

    def add_mistakes(self, codes: Iterable[str], due: float) -> None:
        """One that is already known, or learned, stays as it is."""
        if rows := [(self._game, code, due) for code in codes]:
            insert = "INSERT OR IGNORE INTO mistakes VALUES (?, ?, 0, ?)"
            self._database.write(lambda db: db.executemany(insert, rows).rowcount, 0)

    def store(self, mistake: Mistake | None, attempt: tuple[float, bool, float] | None = None) -> None:
        """Where a mistake now stands, and an attempt's time, success and new rating: both or neither."""

        def write(db: sqlite3.Connection) -> None:
            if mistake:
                db.execute("REPLACE INTO mistakes VALUES (?, ?, ?, ?)", (self._game, *mistake))
            if attempt:
                db.execute("REPLACE INTO attempts VALUES (?, ?, ?, ?)", (self._game, *attempt))

        self._database.write(write, None)
