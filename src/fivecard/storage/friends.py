"""The results in today's deal that a server's players share."""

from typing import NamedTuple

from fivecard.storage.players import SharedDatabase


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
        """The first stands, though its accuracy may come later."""
        with self._database.writing() as db:
            db.execute(
                "INSERT INTO day_results SELECT ?, ?, id, ?, ?, ? FROM players WHERE id = ?"
                " ON CONFLICT (game, day, player) DO UPDATE SET accuracy = excluded.accuracy"
                " WHERE accuracy IS NULL AND excluded.accuracy NOT NULL",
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
