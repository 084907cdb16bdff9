"""Merging what can be read of set-aside records back into the record."""

import sqlite3
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from fivecard.engine.trainer import FIRST_RATING
from fivecard.storage.database import Database, in_memory
from fivecard.storage.files import cause, set_aside_files
from fivecard.storage.history import LEFT, moves_of
from fivecard.storage.learning import add_to_run, difficulty_of, rating_after, stop_teaching
from fivecard.storage.recorder import store_result
from fivecard.storage.salvage import salvage

# Their keys are what makes a row count once.
_KEYED_TABLES = ("dealt", "assisted_deals", "mistakes", "days")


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
    # What is recovered goes before all that the record has, so the newest file is read first.
    return [_recover(database, path) for path in reversed(set_aside_files(database.path))][::-1]


def _recover(database: Database, path: Path) -> Recovered:
    try:
        with closing(in_memory()) as saved:
            salvage(path, saved)
            counts = database.write(lambda db: _merge(saved, db), None)
    except (sqlite3.Error, OSError, ValueError) as error:
        return Recovered(path, 0, 0, cause(error))
    return Recovered(path, *counts, "") if counts else Recovered(path, 0, 0, "the record cannot be written")


def _insert(db: sqlite3.Connection, table: str, row: Any) -> int | None:
    return db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row).lastrowid


def _merge(saved: sqlite3.Connection, db: sqlite3.Connection) -> tuple[int, int]:
    newest = db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0]
    ids = _merge_games(saved, db, newest)
    _merge_memories(saved, db, newest)
    _merge_runs(saved, db)
    for (game,) in saved.execute("SELECT DISTINCT game FROM attempts"):
        _merge_attempts(saved, db, game)
    for table in _KEYED_TABLES:
        for row in saved.execute(f"SELECT * FROM {table}"):
            _insert(db, table, row)
    added = sum(game_id > newest for game_id in ids)
    return added, len(ids) - added


def _merge_games(saved: sqlite3.Connection, db: sqlite3.Connection, newest: int) -> list[int]:
    """With their results. Gives their ids in the record."""
    places = _places_before(
        db, "SELECT min(sequence) FROM games", saved.execute("SELECT id FROM games ORDER BY sequence")
    )
    # A game whose result was lost goes first.
    by_result = "SELECT g.id FROM games g LEFT JOIN results r ON r.game_id = g.id ORDER BY ended, g.id"
    result_places = _places_before(db, "SELECT min(ended) FROM results", saved.execute(by_result))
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
        ids[old_id] = twin or _add(
            saved, db, game | {"origin": origin, "sequence": places[old_id]}, moves, newest
        )
        origins[old_origin] = origin or ids[old_id]
        result = saved.execute(
            "SELECT outcome, assisted FROM results WHERE origin = ? AND game_id = ?",
            (old_origin, old_id),
        ).fetchone()
        unlisted = not saved.execute("SELECT 1 FROM results WHERE origin = ?", (old_origin,)).fetchone()
        if unlisted and game["outcome"]:
            result = game["outcome"], game["assisted"]
        if result and not (twin and (result[1] or result[0] == LEFT)):
            store_result(db, ids[old_id], result[0], result[1], result_places[old_id])
    return list(ids.values())


def _places_before(db: sqlite3.Connection, first_place: str, in_order: sqlite3.Cursor) -> dict[int, int]:
    ids = [game_id for (game_id,) in in_order]
    first = min(db.execute(first_place).fetchone()[0] or 0, 0)
    return {game_id: place for place, game_id in enumerate(ids, int(first) - len(ids))}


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


def _add(
    saved: sqlite3.Connection, db: sqlite3.Connection, game: dict[str, Any], moves: list[Any], newest: int
) -> int:
    changes: dict[str, object] = {"id": None, "touched": 0, "pending": 0, "teaches": 0}
    if game["origin"] and game["origin"] <= newest:
        # The game goes on in the branch that the record already had.
        (key,) = db.execute("SELECT key FROM games WHERE id = ?", (game["origin"],)).fetchone()
        changes |= {"key": key, "revision": 0}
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


def _merge_memories(saved: sqlite3.Connection, db: sqlite3.Connection, newest: int) -> None:
    """One that was begun afresh gives way to a longer one, when that one's matches are recovered."""
    for row in saved.execute("SELECT * FROM memories"):
        _insert(db, "memories", row)
        replaced = db.execute(
            "UPDATE memories SET memory = :memory WHERE (game, opponent) = (:game, :opponent)"
            " AND NOT forgotten AND length(memory) < length(:memory)"
            " AND (game, opponent) IN (SELECT game, opponent FROM games WHERE id > :newest)",
            {"game": row[0], "opponent": row[1], "memory": row[2], "newest": newest},
        )
        if replaced.rowcount:
            stop_teaching(db, row[0], row[1])


def _merge_runs(saved: sqlite3.Connection, db: sqlite3.Connection) -> None:
    query = "SELECT game, key, length > 0 FROM runs ORDER BY id"
    earlier, later = saved.execute(query).fetchall(), db.execute(query).fetchall()
    if (known := set(earlier)) <= set(later):
        return
    db.execute("DELETE FROM runs")
    for game, key, won in [*earlier, *(row for row in later if row not in known)]:
        add_to_run(db, game, key, won=won)


def _merge_attempts(saved: sqlite3.Connection, db: sqlite3.Connection, game: str) -> None:
    """The answers given since are rated again, from the rating that was recovered."""
    query = "SELECT time, solved, rating + 0.0, difficulty + 0.0 FROM attempts WHERE game = ? ORDER BY id"
    merged, later = saved.execute(query, (game,)).fetchall(), db.execute(query, (game,)).fetchall()
    if (known := {row[0] for row in merged}) <= {row[0] for row in later}:
        return
    for attempts, (when, solved, rating, stored) in enumerate(later):
        if when not in known:
            before = later[attempts - 1][2] if attempts else FIRST_RATING
            difficulty = difficulty_of(before, rating, solved, attempts) if stored is None else stored
            merged.append(
                (when, solved, rating_after(merged[-1][2], difficulty, solved, len(merged)), difficulty)
            )
    db.execute("DELETE FROM attempts WHERE game = ?", (game,))
    db.executemany("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)", ((game, *row) for row in merged))
