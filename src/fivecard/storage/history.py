"""Reading past games from the record."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fivecard.engine.coach import GRADING
from fivecard.engine.log import GameLog, Setup
from fivecard.engine.rules import Move
from fivecard.errors import FileError
from fivecard.storage.database import Database
from fivecard.text import printable

LEFT = "left"
"""The result of a game that was given up for another."""

_COLUMNS = (
    "id, coalesce(origin, id), revision, started, game, options, deal, opponent, memory, rules, position,"
    " assisted, deal_shown, outcome, accuracy, day, played, key, teaches, grading,"
    f" EXISTS (SELECT 1 FROM results WHERE origin = coalesce(games.origin, games.id) AND outcome = '{LEFT}')"
)
_PAGE = 1000
_WITHOUT_HIDDEN_DEALS = """
    DELETE FROM games WHERE key NOT IN (SELECT key FROM games WHERE outcome NOT NULL OR deal_shown);
    DELETE FROM moves WHERE game_id NOT IN (SELECT id FROM games);
    DELETE FROM balances WHERE game_id NOT IN (SELECT id FROM games);
    DELETE FROM dealt WHERE deal NOT IN (SELECT deal FROM games);
    DELETE FROM assisted_deals;
    -- A game that was left still counts, under an id that no later one will take.
    UPDATE results SET origin = -origin, game_id = -game_id WHERE game_id NOT IN (SELECT id FROM games);
    VACUUM;
"""


@dataclass(frozen=True)
class PastGame:
    """A line of the history."""

    id: int
    origin: int
    """The first line of this game, if an undo, a save or another copy has branched it."""
    revision: int
    started: float
    setup: Setup
    rules: int
    moves: int
    assisted: bool
    deal_shown: bool
    outcome: str | None
    accuracy: float | None
    """None until the game has been graded by today's rule."""
    day: str | None
    played: bool
    left: bool
    key: str
    """The game's name outside the record, which its branches share."""
    teaches: bool

    @property
    def start_time(self) -> datetime:
        return datetime.fromtimestamp(self.started).astimezone()

    @property
    def deal_number(self) -> int | None:
        """None while it would give away the hidden cards of a game that can still be played."""
        return self.setup.deal_number if self.outcome or self.deal_shown else None


def options_text(setup: Setup) -> str:
    return json.dumps(dict(setup.options), sort_keys=True)


def moves_of(db: sqlite3.Connection, game_id: int) -> list[Move]:
    return [
        move for (move,) in db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY ply", (game_id,))
    ]


def _past_game(fields: Any) -> PastGame:
    game, options, deal, opponent, memory, rules, moves, assisted, shown, outcome, accuracy = fields[4:15]
    day, played, key, teaches, grading, left = fields[15:]
    accuracy = None if accuracy is None else float(accuracy)
    past = PastGame(
        id=fields[0],
        origin=int(fields[1]),
        revision=int(fields[2]),
        started=float(fields[3]),
        setup=Setup(printable(game), {**json.loads(options)}, int(deal), opponent + "" or None, memory + ""),
        rules=int(rules),
        moves=int(moves),
        assisted=bool(assisted),
        deal_shown=bool(shown),
        outcome=printable(outcome) if outcome else None,
        accuracy=accuracy if grading == GRADING else None,
        day=printable(day) if day else None,
        played=bool(played),
        left=bool(left) and not outcome,
        key=key + "",
        teaches=bool(teaches),
    )
    past.start_time  # noqa: B018  # Raises for a time that no calendar has.
    return past


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._skipped: set[int] = set()

    def ids(self) -> list[int]:
        """Of every game in which the user has moved, the newest first."""
        return self._ids("WHERE played ORDER BY sequence DESC")

    def __iter__(self) -> Iterator[PastGame]:
        """Every game, the oldest first, without holding them all at once."""
        ids = self._ids("ORDER BY sequence")
        for start in range(0, len(ids), _PAGE):
            page = ", ".join(map(str, ids[start : start + _PAGE]))
            yield from self._select(f"WHERE id IN ({page}) ORDER BY sequence")

    def find(self, game_id: int) -> PastGame | None:
        return next(iter(self._select("WHERE id = ?", game_id)), None)

    def recent(
        self, size: int, game: str | None = None, opponent: str | None = None, played: bool | None = None
    ) -> list[PastGame]:
        """The games most recently on the table."""
        columns = {"game": game, "opponent": opponent, "played": played}
        wanted = {name: value for name, value in columns.items() if value is not None}
        condition = " AND ".join(f"{name} = ?" for name in wanted) or "1"
        return self._select(f"WHERE {condition} ORDER BY touched DESC LIMIT ?", *wanted.values(), size)

    def pending(self, game: str) -> list[PastGame]:
        """The user's own unfinished games that have not been given up, the most recent first."""
        own = "pending AND game = ? AND day IS NULL"
        return self._select(f"INDEXED BY games_pending WHERE {own} ORDER BY touched DESC", game)

    def with_key(self, key: str) -> PastGame | None:
        """The branch that the game goes on in."""
        found = self._select("WHERE key = ? ORDER BY revision DESC LIMIT 1", key) if key.isascii() else []
        return found[0] if found else None

    def in_place_of(self, key: str) -> PastGame | None:
        """If that deal gave way to another before any move, the latest game of its kind."""
        query = "SELECT game FROM replaced_deals WHERE key = ?"
        games = [] if self.with_key(key) else self._database.rows(query, printable(key))
        return next((past for (game,) in games for past in self.recent(1, str(game))), None)

    def days(self, game: str) -> set[str]:
        """The dates whose deal was finished on that date or the next."""
        return {str(day) for (day,) in self._database.rows("SELECT day FROM days WHERE game = ?", game)}

    def of_deal(self, deal_number: int) -> list[PastGame]:
        """The most recent first."""
        return self._select("INDEXED BY games_by_deal WHERE deal = ? ORDER BY touched DESC", deal_number)

    def unreviewed(self, game: str | None = None, opponent: str | None = None) -> list[int]:
        """The ids of the finished games with no accuracy by today's rule, the oldest first.

        With no game named, they are those of any game that have one by an earlier rule.
        """
        which = "game = ? AND opponent = ?" if game else "accuracy NOT NULL"
        clause = f"WHERE outcome NOT NULL AND grading < {GRADING} AND {which} ORDER BY sequence"
        return self._ids(clause, *((game, opponent or "") if game else ()))

    def load(self, game_id: int) -> tuple[PastGame, GameLog]:
        """A game and its moves, read at one instant since another copy may be playing it."""

        def read(db: sqlite3.Connection) -> tuple[PastGame | None, list[Move]]:
            db.execute("SAVEPOINT loading")
            try:
                return self.find(game_id), moves_of(db, game_id)
            finally:
                db.execute("RELEASE loading")

        nothing: tuple[PastGame | None, list[Move]] = None, []
        past, moves = self._database.read(read, nothing) if 0 < game_id < 2**63 else nothing
        if past is None:
            raise FileError(f"The history has no game {game_id}.")
        return past, GameLog(past.setup, moves, past.moves, past.assisted, past.deal_shown)

    def export(self) -> bytes:
        """A copy of the record, if there is one, without the games whose deal number is still hidden."""
        with TemporaryDirectory() as folder:
            with closing(sqlite3.connect(path := Path(folder, "record.sqlite3"))) as copy:
                self._database.read(lambda db: db.backup(copy), None)
                if not copy.execute("PRAGMA user_version").fetchone()[0]:
                    return b""
                copy.executescript(f"PRAGMA journal_mode = DELETE; {_WITHOUT_HIDDEN_DEALS}")
            return path.read_bytes()

    def _ids(self, clause: str, *values: object) -> list[int]:
        return [game_id for (game_id,) in self._database.rows(f"SELECT id FROM games {clause}", *values)]

    def _select(self, clause: str, *values: object) -> list[PastGame]:
        games = []
        for fields in self._database.rows(f"SELECT {_COLUMNS} FROM games {clause}", *values):
            try:
                games.append(_past_game(fields))
            except (ValueError, TypeError, AttributeError, OverflowError, OSError, RecursionError):
                # SQLite has no checksums, so damage can also show up as nonsense in a row.
                if fields[0] not in self._skipped:
                    self._skipped.add(fields[0])
                    self._database.notify(f"Game {fields[0]} in the record is garbled, and is skipped.")
        return games
