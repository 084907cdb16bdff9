"""The record's results. A game has one, however many branches it has."""

import sqlite3
import time

from fivecard.storage.history import LEFT

_OF_ORIGIN = "deal = ? AND coalesce(origin, id) = ?"


def store_result(
    db: sqlite3.Connection, game_id: int, outcome: str, assisted: bool, ended: float | None = None
) -> None:
    """An unassisted result stands. An assisted one gives way to a later one, and "left" to any other."""
    db.execute(
        "INSERT INTO results (origin, game, opponent, outcome, assisted, game_id, ended)"
        " SELECT coalesce(origin, id), game, opponent, ?, ?, id, ? FROM games WHERE id = ?"
        " ON CONFLICT (origin) DO UPDATE"
        " SET outcome = excluded.outcome, assisted = excluded.assisted, game_id = excluded.game_id"
        f" WHERE excluded.outcome != '{LEFT}' AND (assisted OR outcome = '{LEFT}')",
        (outcome, assisted, time.time() if ended is None else ended, game_id),
    )


def give_up_others(db: sqlite3.Connection, game: str, origin: int | None) -> None:
    """Each other pending game of this kind is left, or dropped if the user never moved in it."""
    pending = (
        "SELECT id, deal, coalesce(origin, id) FROM games INDEXED BY games_pending WHERE pending AND game = ?"
    )
    for game_id, *key in db.execute(pending, (game,)).fetchall():
        db.execute("UPDATE games SET pending = 0 WHERE id = ?", (game_id,))
        played, assisted = db.execute(
            f"SELECT max(played), max(assisted) FROM games WHERE {_OF_ORIGIN}", key
        ).fetchone()
        if key[1] == origin:
            continue
        if played:
            store_result(db, game_id, LEFT, assisted)
            continue
        if assisted:
            db.execute("INSERT OR IGNORE INTO assisted_deals VALUES (?)", key[:1])
        for table in ("moves", "balances"):
            db.execute(f"DELETE FROM {table} WHERE game_id IN (SELECT id FROM games WHERE {_OF_ORIGIN})", key)
        db.execute(f"DELETE FROM games WHERE {_OF_ORIGIN}", key)
