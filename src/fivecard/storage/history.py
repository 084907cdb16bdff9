"""Reading past games from the record."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from fivecard.engine.log import GameLog, Setup
from fivecard.errors import FileError
from fivecard.games.catalogue import entry_of, game_title
from fivecard.storage.database import Database
from fivecard.storage.recorder import Row, options_text
from fivecard.text import printable

HISTORY_HEADINGS = ("Started", "Game", "Result", "Moves", "Accuracy", "Deal")

_COLUMNS = (
    "id, coalesce(origin, id), revision, game, options, deal, opponent,"
    " rules, started, position, assisted, deal_shown, outcome, accuracy"
)


@dataclass(frozen=True)
class PastGame:
    """A line of the history."""

    row: Row
    setup: Setup
    rules: int
    started: datetime
    moves: int
    assisted: bool
    deal_shown: bool
    outcome: str | None
    accuracy: float | None

    @property
    def deal_number(self) -> int | None:
        """None while it would give away the hidden cards of a game that can still be played."""
        return self.setup.deal_number if self.outcome or self.deal_shown else None

    def in_words(self) -> tuple[str, ...]:
        """The fields under `HISTORY_HEADINGS`."""
        return (
            f"{self.started:%Y-%m-%d %H:%M}",
            printable(game_title(self.setup.game, self.setup.opponent)),
            (self.outcome or "unfinished").capitalize() + ", assisted" * self.assisted,
            f"{self.moves:,}",
            "" if self.accuracy is None else f"{self.accuracy:.0%}",
            str(self.deal_number or "hidden"),
        )


def _past_game(fields: tuple[Any, ...]) -> PastGame:
    game, options, deal, opponent, rules, started, moves, assisted, deal_shown, outcome, accuracy = fields[3:]
    try:
        setup = Setup(
            printable(game), dict(json.loads(options)), int(deal), (opponent and str(opponent)) or None
        )
        began = datetime.fromtimestamp(started).astimezone()
        outcome, accuracy = outcome and printable(outcome), accuracy and float(accuracy)
        return PastGame(
            Row(*fields[:3]),
            setup,
            int(rules),
            began,
            int(moves),
            bool(assisted),
            bool(deal_shown),
            outcome,
            accuracy,
        )
    except (ValueError, TypeError, AttributeError, OverflowError, OSError) as error:
        # SQLite has no checksums, so a damaged page can also show up as nonsense in a row.
        raise sqlite3.DatabaseError("a game's row is garbled") from error


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _select(self, clause: str, *values: object) -> list[PastGame]:
        query = f"SELECT {_COLUMNS} FROM games {clause}"
        return self._database.run(lambda db: [_past_game(fields) for fields in db.execute(query, values)], [])

    def _ids(self, clause: str, *values: object) -> list[int]:
        query = f"SELECT id FROM games {clause}"
        return self._database.run(lambda db: [game_id for (game_id,) in db.execute(query, values)], [])

    def ids(self) -> list[int]:
        """Of every game, the newest first."""
        return self._ids("ORDER BY id DESC")

    def unreviewed(self, game: str, opponent: str | None) -> list[int]:
        """The ids of the finished games that have no accuracy, the oldest first."""
        clause = "WHERE game = ? AND opponent = ? AND outcome NOT NULL AND accuracy IS NULL ORDER BY id"
        return self._ids(clause, game, opponent or "")

    def find(self, game_id: int) -> PastGame | None:
        return next(iter(self._select("WHERE id = ?", game_id)), None)

    def __iter__(self) -> Iterator[PastGame]:
        """Every game, the oldest first, without holding them all at once."""
        after = 0
        while page := self._select("WHERE id > ? ORDER BY id LIMIT 1000", after):
            yield from page
            after = page[-1].row.id

    def recent(self, size: int, game: str | None = None, opponent: str | None = None) -> list[PastGame]:
        """The games most recently on the table."""
        wanted = {
            name: value for name, value in (("game", game), ("opponent", opponent)) if value is not None
        }
        condition = " AND ".join(f"{name} = ?" for name in wanted) or "1"
        return self._select(f"WHERE {condition} ORDER BY touched DESC LIMIT ?", *wanted.values(), size)

    def branches(self, setup: Setup) -> list[PastGame]:
        """The games with this very setup, the most recent first."""
        return self._select(
            "INDEXED BY games_by_deal WHERE deal = ? AND game = ? AND options = ? AND opponent = ?"
            " ORDER BY touched DESC",
            *(setup.deal_number, setup.game, options_text(setup), setup.opponent or ""),
        )

    def load(self, game_id: int) -> tuple[PastGame, GameLog]:
        """A game and its moves, read at one instant since another copy may be playing it."""

        def read(db: sqlite3.Connection) -> tuple[PastGame, GameLog] | None:
            db.execute("BEGIN")
            try:
                fields = db.execute(f"SELECT {_COLUMNS} FROM games WHERE id = ?", (game_id,)).fetchone()
                rows = db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY ply", (game_id,))
                moves = [move for (move,) in rows]
            finally:
                db.rollback()
            if fields is None:
                return None
            past = _past_game(fields)
            return past, GameLog(past.setup, moves, past.moves, past.assisted, past.deal_shown)

        found = self._database.run(read, None) if 0 < game_id < 2**63 else None
        if found is None:
            raise FileError(f"The history has no game {game_id}.")
        if found[0].rules > entry_of(found[0].setup.game).rules_version:
            raise FileError(f"Game {game_id} was played in a newer version of fivecard.")
        return found

    def note_accuracy(self, game_id: int, accuracy: float | None) -> None:
        update = "UPDATE games SET accuracy = ? WHERE id = ?"
        self._database.run(lambda db: db.execute(update, (accuracy, game_id)).rowcount, 0)
