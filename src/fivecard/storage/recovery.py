"""Merging what can be read of set-aside records back into the record.

Their rows are read straight from their pages (https://www.sqlite.org/fileformat.html). SQLite refuses a whole
file for a bad header or schema, or for being cut short, and its own `.recover` is not in Python's `sqlite3`.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from fivecard.errors import FileError
from fivecard.storage.database import Database, in_memory
from fivecard.storage.files import cause, set_aside_files
from fivecard.storage.history import LEFT, moves_of
from fivecard.storage.learning import FIRST_RATING, add_to_run, rating_after, stop_teaching
from fivecard.storage.recorder import store_result
from fivecard.storage.schema import NEWER, is_newer, migrate

# These have primary keys, so copying a row that the record already has does nothing.
_KEYED_TABLES = ("dealt", "assisted_deals", "mistakes", "days", "lessons")
_PLAYED_SINCE = (
    "SELECT 1 FROM games WHERE pending AND played AND game = :game AND day IS :day AND id <= :newest"
)
CANNOT_WRITE = "the record cannot be written"

_MAGIC = b"SQLite format 3\0"
_PAGE = 4096
"""SQLite's default size, which every record has."""
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FIRST_ROOTS = {"games": 2, "moves": 7, "balances": 8, "dealt": 9}
"""These tables were made first and never since, so they can be found with no schema."""
_GAMES_COLUMNS = {1: 15, 2: 21, 3: 24, 4: 24}
"""In each version. They tell which it is when the header does not."""


class Recovered(NamedTuple):
    path: Path
    added: int
    known: int
    """Games that the record already had."""
    fault: str
    """Why nothing came of the file, if so."""


def recover(database: Database) -> list[Recovered]:
    """The set-aside files are only read, so doing it again adds nothing."""
    # If the record itself is damaged, this sets it aside, so that it is recovered with the others.
    database.check()
    # What is recovered goes before all that the record has, so the newest file is read first.
    return [_recover(database, path) for path in reversed(set_aside_files(database.path))][::-1]


def recover_once(database: Database) -> list[Recovered]:
    """Recover the set-aside files that this has not yet. An empty file beside each says that it has."""
    waiting = [path for path in set_aside_files(database.path) if not path.with_suffix(".done").exists()]
    recovered = [_recover(database, path) for path in reversed(waiting)]
    for each in recovered:
        if each.fault != CANNOT_WRITE:
            with suppress(OSError):
                each.path.with_suffix(".done").touch()
    return recovered


def _recover(database: Database, path: Path) -> Recovered:
    try:
        with closing(in_memory()) as saved:
            salvage(path, saved)
            counts = database.write(lambda db: _merge(saved, db), None)
    except (sqlite3.Error, OSError, ValueError) as error:
        return Recovered(path, 0, 0, cause(error))
    return Recovered(path, *counts, "") if counts else Recovered(path, 0, 0, CANNOT_WRITE)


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
    elif (
        game["pending"]
        and not game["outcome"]
        and not db.execute(_PLAYED_SINCE, game | {"newest": newest}).fetchone()
    ):
        changes["pending"] = 1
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
    """A memory that was begun since the damage is replaced by a longer one whose matches are recovered."""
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
    for when, solved, _, difficulty in later:
        if when not in known:
            rating = rating_after(merged[-1][2], difficulty or FIRST_RATING, solved)
            merged.append((when, solved, rating, difficulty))
    db.execute("DELETE FROM attempts WHERE game = ?", (game,))
    db.executemany("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)", ((game, *row) for row in merged))


def salvage(path: Path, saved: sqlite3.Connection) -> None:
    """Copy every row that can be read into an empty database, and bring that up to the latest version."""
    file = _Pages(path)
    roots = _FIRST_ROOTS | file.roots()
    header, first_game = file.page(1), next(file.rows(roots["games"]), [])
    if not (header.startswith(_MAGIC) or first_game):
        raise FileError("file is not a database")
    version = int.from_bytes(header[60:64])
    if is_newer(version) and header.startswith(_MAGIC):
        raise FileError(NEWER)
    fitting = [each for each, columns in _GAMES_COLUMNS.items() if columns == len(first_game)] or [
        *_GAMES_COLUMNS
    ]
    migrate(saved, version if version in fitting else fitting[-1])
    for (table,) in saved.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        for row in file.rows(roots.get(table, 0)):
            with suppress(sqlite3.Error):
                saved.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    migrate(saved)


class _Pages:
    def __init__(self, path: Path) -> None:
        self._data, self._logged = path.read_bytes(), _committed_pages(Path(f"{path}-wal"))

    def page(self, number: int) -> bytes:
        return self._logged.get(number) or self._data[(number - 1) * _PAGE : number * _PAGE]

    def roots(self) -> dict[str, int]:
        """Each table's first page. The schema is looked for everywhere, since page 1 may be bad."""
        roots: dict[str, int] = {}
        pages = range(1, max(len(self._data) // _PAGE, *self._logged, 1) + 1)
        for number in (number for number in pages if b"CREATE TABLE" in self.page(number)):
            for row in self.rows(number, ids=False):
                match row:
                    case [kind, str(name), str(again), int(root), str(sql)] if (
                        kind == "table" or "TABLE" in sql
                    ):
                        # The name is there twice, so one may be garbled.
                        roots = {name: root, again: root} | roots
        return roots

    def rows(self, root: int, *, ids: bool = True) -> Iterator[list[Any]]:
        """Of that tree, but for what lies under a bad page. With `ids`, a row's first value is its id."""
        waiting, seen = [root], set()
        while waiting:
            if (number := waiting.pop()) in seen:
                continue
            seen.add(number)
            page, start = self.page(number), 100 if number == 1 else 0
            kind = page[start] if len(page) == _PAGE else None
            if kind not in (_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF):
                continue
            interior = kind in (_INDEX_INTERIOR, _TABLE_INTERIOR)
            if interior:
                waiting.append(int.from_bytes(page[start + 8 : start + 12]))
            cells, first = int.from_bytes(page[start + 3 : start + 5]), start + (12 if interior else 8)
            for pointer in range(first, min(first + 2 * cells, _PAGE), 2):
                at = int.from_bytes(page[pointer : pointer + 2])
                if interior:
                    waiting.append(int.from_bytes(page[at : at + 4]))
                    at += 4
                if kind != _TABLE_INTERIOR:
                    with suppress(IndexError, ValueError, struct.error):
                        yield self._row(page, at, kind == _TABLE_LEAF, ids)

    def _row(self, page: bytes, at: int, has_id: bool, ids: bool) -> list[Any]:
        size, at = _varint(page, at)
        row_id, at = _varint(page, at) if has_id else (0, at)
        # How much of a long row stays in its page is fixed by the format. The rest is in a chain of pages.
        most, least = _PAGE - 35 if has_id else (_PAGE - 12) * 64 // 255 - 23, (_PAGE - 12) * 32 // 255 - 23
        here = size if size <= most else least + (size - least) % (_PAGE - 4)
        here = here if here <= most else least
        if size > len(self._data) + _PAGE * len(self._logged):
            raise ValueError
        data, following = bytearray(page[at : at + here]), page[at + here : at + here + 4]
        for _ in range(here, size, _PAGE - 4):
            overflow = self.page(int.from_bytes(following))
            following = overflow[:4]
            data += overflow[4:]
        values = _values(bytes(data[:size]))
        return [row_id, *values[1:]] if has_id and ids else values


def _committed_pages(log: Path) -> dict[int, bytes]:
    """From a write-ahead log. Frames with another salt are left over from before its last checkpoint."""
    data = log.read_bytes() if log.exists() else b""
    committed: dict[int, bytes] = {}
    pages = {}
    for at in range(32, len(data) - 24 - _PAGE + 1, 24 + _PAGE):
        number, commits, salt = struct.unpack_from(">II8s", data, at)
        if salt != data[16:24]:
            break
        pages[number] = data[at + 24 : at + 24 + _PAGE]
        if commits:
            committed |= pages
            pages = {}
    return committed


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends. No size or id in a record needs the ninth byte."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    raise ValueError


def _values(row: bytes) -> list[Any]:
    """A row is a header of types, and then the values."""
    values: list[Any] = []
    header, at = _varint(row, 0)
    end = header
    while at < header:
        kind, at = _varint(row, at)
        start, end = end, end + (8 if kind == 7 else _INTEGER_SIZES.get(kind, max(kind - 12, 0) // 2))
        if kind in _INTEGER_SIZES:
            values.append(int.from_bytes(row[start:end], signed=True))
        elif kind == 7:
            values += struct.unpack(">d", row[start:end])
        else:
            values.append(row[start:end].decode(errors="replace") if kind >= 12 else {8: 0, 9: 1}.get(kind))
    if end != len(row):
        raise ValueError
    return values
