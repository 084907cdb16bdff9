"""Merging what can be read of set-aside records back into the record."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from fivecard.storage.database import Database, in_memory
from fivecard.storage.database import _open_to_read as open_to_read
from fivecard.storage.files import cause, set_aside_files
from fivecard.storage.history import LEFT, moves_of
from fivecard.storage.recorder import store_result
from fivecard.storage.schema import migrate, version_of

# Their keys are what makes a row count once.
_KEYED_TABLES = ("dealt", "assisted_deals", "memories", "attempts", "mistakes")
_MOST_PROBES = 20_000


class Recovered(NamedTuple):
    path: Path
    added: int
    known: int
    """Games that the record already had."""
    fault: str
    """Why nothing came of the file, if so."""


def recover(database: Database) -> list[Recovered]:
    """The set-aside files are only read, so doing it again adds nothing."""
    # Any damage to the record itself must come to light first, so that it is among them.
    database.check()
    return [_recover(database, path) for path in set_aside_files(database.path)]


def _recover(database: Database, path: Path) -> Recovered:
    try:
        with closing(open_to_read(path)) as damaged, closing(in_memory()) as saved:
            _salvage(damaged, saved)
            counts = database.write(lambda db: _merge(saved, db), None)
    except (sqlite3.Error, OSError, ValueError) as error:
        return Recovered(path, 0, 0, cause(error))
    return Recovered(path, *counts, "") if counts else Recovered(path, 0, 0, "the record cannot be written")


def _salvage(damaged: sqlite3.Connection, saved: sqlite3.Connection) -> None:
    """Copy every row that can be read, and bring the copy up to the latest version."""
    # This lets SQLite read a file that is cut short.
    damaged.execute("PRAGMA writable_schema = ON")
    migrate(saved, version_of(damaged))
    for (table,) in saved.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        for row in _readable_rows(damaged, table):
            with suppress(sqlite3.Error):
                _insert(saved, table, row)
    migrate(saved)


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """A bad page stops a scan, so the table is then read from its other end, and key by key between."""
    ends = []
    for order in ("", "ORDER BY 1 DESC"):
        row = None
        with suppress(sqlite3.DatabaseError):
            for row in db.execute(f"SELECT * FROM {table} {order}"):
                yield row
            return
        ends.append(row[0] if row and isinstance(row[0], int) else None)
    first = ends[0] or 0
    key = {"games": "id", "results": "id", "moves": "game_id", "balances": "game_id"}.get(table)
    for number in range(first, min(ends[1] or 2**62, first + _MOST_PROBES) + 1) if key else ():
        with suppress(sqlite3.DatabaseError):
            yield from db.execute(f"SELECT * FROM {table} WHERE {key} = ?", (number,))


def _insert(db: sqlite3.Connection, table: str, row: Any) -> int | None:
    return db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row).lastrowid


def _merge(saved: sqlite3.Connection, db: sqlite3.Connection) -> tuple[int, int]:
    newest = db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0]
    ids: dict[int, int] = {}
    origins: dict[int, int] = {}
    games = saved.execute("SELECT * FROM games WHERE played ORDER BY id")
    names = [column[0] for column in games.description]
    for game in (dict(zip(names, row, strict=True)) for row in games.fetchall()):
        old_id, old_origin = game["id"], game["origin"] or game["id"]
        plies = saved.execute("SELECT ply, move FROM moves WHERE game_id = ? ORDER BY ply", (old_id,))
        moves = [move for _, (_, move) in takewhile(lambda each: each[0] == each[1][0], enumerate(plies))]
        twin, origin = _counterpart(db, game, moves, newest)
        origin = origins.get(old_origin, origin)
        ids[old_id] = twin or _add(saved, db, game | {"origin": origin}, moves)
        origins[old_origin] = origin or ids[old_id]
        result = saved.execute(
            "SELECT outcome, assisted, ended FROM results WHERE origin = ? AND game_id = ?",
            (old_origin, old_id),
        ).fetchone()
        unlisted = not saved.execute("SELECT 1 FROM results WHERE origin = ?", (old_origin,)).fetchone()
        if unlisted and game["outcome"]:
            result = game["outcome"], game["assisted"], game["started"]
        if result and not (twin and (result[1] or result[0] == LEFT)):
            store_result(db, ids[old_id], *result)
    for table in _KEYED_TABLES:
        for row in saved.execute(f"SELECT * FROM {table}"):
            _insert(db, table, row)
    added = sum(game_id > newest for game_id in ids.values())
    return added, len(ids) - added


def _counterpart(
    db: sqlite3.Connection, game: dict[str, Any], moves: list[Any], newest: int
) -> tuple[int | None, int | None]:
    """The row that already holds this game, if any, and the origin of the game that it is a branch of."""
    alike = db.execute(
        "SELECT id, coalesce(origin, id), started FROM games INDEXED BY games_by_deal WHERE id <= :newest"
        " AND (deal, game, options, opponent) = (:deal, :game, :options, :opponent)",
        game | {"newest": newest},
    ).fetchall()
    alike.sort(key=lambda row: row[2] != game["started"])
    for game_id, origin, _ in alike:
        if moves_of(db, game_id)[: len(moves)] == moves:
            return game_id, origin
    # A typed deal number can be played many times, each a game of its own.
    same = [origin for _, origin, started in alike if started == game["started"] or not game["deal_shown"]]
    return None, next(iter(same), None)


def _add(saved: sqlite3.Connection, db: sqlite3.Connection, game: dict[str, Any], moves: list[Any]) -> int:
    changes: dict[str, object] = {"id": None, "touched": 0, "pending": 0}
    if not isinstance(game["position"], int) or game["position"] > len(moves):
        changes |= {"position": len(moves), "outcome": None, "accuracy": None, "assisted": 1}
    game_id = _insert(db, "games", list((game | changes).values()))
    assert game_id
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((game_id, *each) for each in enumerate(moves)))
    balances = saved.execute(
        "SELECT ?, round, balance FROM balances WHERE game_id = ?", (game_id, game["id"])
    )
    db.executemany("INSERT INTO balances VALUES (?, ?, ?)", balances)
    return game_id
