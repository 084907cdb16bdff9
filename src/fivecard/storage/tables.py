"""A server's shared tables as they are stored: a row for each, its log, and who belongs to it."""

import json
import logging
import time
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

import msgspec

from fivecard.cards.shuffle import Secret
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move
from fivecard.storage.players import SharedDatabase


class TableRow(NamedTuple):
    """What a table was opened with, and what is kept beside its log so that a list need replay none."""

    id: str
    game: str
    options: str
    secret: str
    """In hexadecimal. It fixes the cards."""
    clock: int | None
    invite: str | None
    made: Annotated[float, msgspec.Meta(ge=0, le=1e10)]
    summary: str = ""
    """JSON, of a shape that the kind of table chooses."""
    ended: bool = False
    timed: bool = False
    """Whether something will happen without a person, so that a restart must take the table up."""
    lapses: float | None = None
    """When the table is deleted, unless something happens first."""

    @property
    def setup(self) -> Setup:
        return Setup(self.game, json.loads(self.options), Secret(self.secret, 16), None)

    def __repr__(self) -> str:
        return f"<table {self.id}>"


class LogEntry(NamedTuple):
    """One thing that happened at a table."""

    player: str
    """The id of whoever did it. It is empty for the table's own doing, such as a deal."""
    action: str
    detail: Move
    at: float


class TableChange(NamedTuple):
    row: TableRow
    stored: int
    """How many entries come before these."""
    entries: Sequence[LogEntry]
    members: Mapping[str, bool] | None
    """Whether each has opened the table, or None if that is as it was. With nobody, the table goes."""


_COLUMNS = ", ".join(TableRow._fields)
_UPSERT = (
    f"INSERT INTO tables ({_COLUMNS}) VALUES ({', '.join('?' for _ in TableRow._fields)}) ON CONFLICT (id) DO"
    " UPDATE SET invite = excluded.invite, summary = excluded.summary, ended = excluded.ended,"
    " timed = excluded.timed, lapses = excluded.lapses"
)


class TableStore:
    def __init__(self, database: SharedDatabase) -> None:
        self._database, self._damaged = database, set[str]()

    def report_damage(self, table_id: str) -> None:
        """Once for each table, and without the error's words, which might name a card."""
        if table_id not in self._damaged:
            self._damaged.add(table_id)
            logging.getLogger("fivecard").error(
                "The table %s in %s is damaged, and is skipped.", table_id, self._database.path
            )

    def has(self, table_id: str) -> bool:
        return bool(self._select("id = ?", table_id))

    def load(self, table_id: str) -> tuple[TableRow, list[LogEntry], list[str]] | None:
        """Its row, its log, and the members who have opened it."""
        if not (rows := self._select("id = ?", table_id)):
            return None
        read = self._database.rows
        log = read(
            "SELECT player, action, detail, at FROM entries WHERE table_id = ? ORDER BY place", table_id
        )
        opened = read("SELECT player FROM members WHERE table_id = ? AND opened", table_id)
        return rows[0], list(map(LogEntry._make, log)), [player for (player,) in opened]

    def with_invite(self, invite: str) -> TableRow | None:
        return next(iter(self._select("invite = ?", invite)), None)

    def of_player(self, player_id: str) -> list[TableRow]:
        """The newest first."""
        return self._select("id IN (SELECT table_id FROM members WHERE player = ?)", player_id)

    def timed(self) -> list[TableRow]:
        return self._select("timed")

    def removed_members(self) -> list[tuple[str, str]]:
        """The id of each table and member where the server no longer has that player."""
        query = "SELECT table_id, player FROM members WHERE player NOT IN (SELECT id FROM players)"
        return self._database.rows(query)

    def write(self, changes: Sequence[TableChange]) -> None:
        """All of them or none, with one sync."""
        entries = [
            (change.row.id, place, *entry)
            for change in changes
            for place, entry in enumerate(change.entries, change.stored)
        ]
        with self._database.writing() as db:
            db.executemany(_UPSERT, [change.row for change in changes])
            db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", entries)
            for row, _, _, members in changes:
                if members:
                    db.execute("DELETE FROM members WHERE table_id = ?", (row.id,))
                    db.executemany(
                        "INSERT INTO members VALUES (?, ?, ?)", [(row.id, *each) for each in members.items()]
                    )
                elif members is not None:
                    db.execute("DELETE FROM tables WHERE id = ?", (row.id,))

    def delete_lapsed(self) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM tables WHERE lapses <= ?", (time.time(),))

    def _select(self, condition: str, *values: object) -> list[TableRow]:
        query = f"SELECT {_COLUMNS} FROM tables WHERE {condition} AND (lapses IS NULL OR lapses > ?)"
        sound = []
        for row in self._database.rows(f"{query} ORDER BY number DESC", *values, time.time()):
            try:
                sound.append(msgspec.convert(row, TableRow, strict=False))
            except msgspec.ValidationError:
                self.report_damage(row[0])
        return sound
