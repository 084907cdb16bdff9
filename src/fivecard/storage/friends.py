"""What a server's players share: their matches with each other, and their results in today's deal."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from fivecard.cards.shuffle import Secret
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move, Outcome, Seat
from fivecard.storage.players import SharedDatabase


class MatchRow(NamedTuple):
    id: str
    game: str
    options: str
    secret: str
    """In hexadecimal. It fixes the cards."""
    clock: int | None
    invite: str | None
    made: float
    first: str
    second: str | None = None
    """The players' ids. There is no second until the invite is accepted."""
    turn: str | None = None
    """The id of the player who must move."""
    first_timeouts: int = 0
    second_timeouts: int = 0
    """In a row."""
    outcome: str | None = None
    """For the first player."""
    resigned: bool = False
    rematch_offered_by: str | None = None
    rematch: str | None = None

    @property
    def setup(self) -> Setup:
        return Setup(self.game, json.loads(self.options), Secret(self.secret, 16), None)

    def seat_of(self, player_id: str) -> Seat | None:
        return {self.first: Seat.USER, self.second: Seat.COMPUTER}.get(player_id)

    def player_at(self, seat: Seat) -> str | None:
        return self.first if seat is Seat.USER else self.second

    def timeouts(self, seat: Seat) -> int:
        return self.first_timeouts if seat is Seat.USER else self.second_timeouts

    def with_timeouts(self, seat: Seat, times: int) -> "MatchRow":
        if seat is Seat.USER:
            return self._replace(first_timeouts=times)
        return self._replace(second_timeouts=times)

    def outcome_for(self, seat: Seat) -> Outcome | None:
        return Outcome(self.outcome).for_seat(seat) if self.outcome else None

    def __repr__(self) -> str:
        return f"<match {self.id}>"


_COLUMNS = ", ".join(MatchRow._fields)
_BLANKS = ", ".join("?" for _ in MatchRow._fields)


class MatchStore:
    def __init__(self, database: SharedDatabase) -> None:
        self._database = database

    def find(self, match_id: str) -> MatchRow | None:
        return next(iter(self._select("id = ?", match_id)), None)

    def with_invite(self, invite: str) -> MatchRow | None:
        return next(iter(self._select("invite = ?", invite)), None)

    def of_player(self, player_id: str) -> list[MatchRow]:
        """The newest first."""
        return self._select("first = ? OR second = ? ORDER BY number DESC", player_id, player_id)

    def on_the_clock(self) -> list[MatchRow]:
        return self._select("clock NOT NULL AND turn NOT NULL")

    def unaccepted(self) -> list[MatchRow]:
        return self._select("second IS NULL")

    def has_player(self, player_id: str | None) -> bool:
        return bool(player_id and self._database.player(player_id))

    def moves(self, match_id: str) -> tuple[Move, ...]:
        rows = self._database.rows("SELECT move FROM match_moves WHERE match = ? ORDER BY ply", match_id)
        return tuple(move for (move,) in rows)

    def write(self, *rows: MatchRow, moves: Sequence[Move] = (), stored: int = 0) -> None:
        """In one transaction. The `moves` are the first row's, and so many of them are `stored` already."""
        with self._database.writing() as db:
            db.executemany(
                f"INSERT INTO matches ({_COLUMNS}) VALUES ({_BLANKS})"
                f" ON CONFLICT (id) DO UPDATE SET ({_COLUMNS}) = ({_BLANKS})",
                [(*row, *row) for row in rows],
            )
            new = [(rows[0].id, ply, moves[ply]) for ply in range(stored, len(moves))]
            db.executemany("INSERT INTO match_moves VALUES (?, ?, ?)", new)

    def delete(self, match_id: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM matches WHERE id = ?", (match_id,))

    def _select(self, condition: str, *values: object) -> list[MatchRow]:
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM matches WHERE {condition}", *values)
        return [MatchRow(*row) for row in rows]


class DayEntry(NamedTuple):
    game: str
    day: str
    margin: str
    standing: float
    """Higher is better."""
    accuracy: float | None


class DayRow(NamedTuple):
    player: str
    name: str
    picture: str
    margin: str
    accuracy: float | None


class DayStore:
    """Unassisted first tries. Each is kept, but only a listed player's is shown to the others."""

    def __init__(self, database: SharedDatabase) -> None:
        self._database = database

    def add(self, player_id: str, entry: DayEntry) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT OR IGNORE INTO day_results SELECT ?, ?, id, ?, ?, ? FROM players WHERE id = ?",
                (*entry, player_id),
            )

    def seen_by(self, player_id: str, game: str, day: str) -> list[DayRow]:
        """The best first, with the player's own."""
        rows = self._database.rows(
            "SELECT id, name, picture, margin, accuracy FROM day_results JOIN players ON id = player"
            " WHERE game = ? AND day = ? AND (listed OR id = ?) ORDER BY standing DESC, accuracy DESC, name",
            game,
            day,
            player_id,
        )
        return [DayRow(*row) for row in rows]

    def is_listed(self, player_id: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM players WHERE id = ? AND listed", player_id))

    def set_listed(self, player_id: str, listed: bool) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE players SET listed = ? WHERE id = ?", (listed, player_id))
