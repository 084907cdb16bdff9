"""Reading the rows of a damaged record straight from its pages: https://www.sqlite.org/fileformat.html

SQLite refuses a whole file for a bad header or schema, or for being cut short, and ends a scan at the first
bad page. Its own `.recover` is not in Python's `sqlite3`.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from fivecard.errors import FileError
from fivecard.storage.schema import NEWER, is_newer, migrate

_MAGIC = b"SQLite format 3\0"
_PAGE = 4096
"""SQLite's default size, which every record has."""
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FIRST_ROOTS = {"games": 2, "moves": 7, "balances": 8, "dealt": 9}
"""These tables were made first and never since, so they can be found with no schema."""
_GAMES_COLUMNS = {1: 15, 2: 21, 3: 24}
"""In each version. They tell which it is when the header does not."""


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
