"""The queries behind the statistics. A garbled cell reads as 0 or is left out, and never fails one."""

from fivecard.engine.coach import GRADING
from fivecard.engine.log import Setup
from fivecard.storage.database import Database
from fivecard.storage.history import options_text

_PAIRING = "game = ? AND opponent = ?"


class Totals:
    def __init__(self, database: Database) -> None:
        self._rows, self._change = database.rows, database.change

    def pairings(self) -> list[tuple[str, str | None]]:
        """Each game and opponent that the user has played."""
        rows = self._rows("SELECT DISTINCT game, opponent FROM games WHERE played ORDER BY game, opponent")
        return [(str(game), str(opponent) or None) for game, opponent in rows]

    def outcomes(self, game: str, opponent: str | None, *, assisted: bool) -> list[str]:
        """The oldest first."""
        query = f"SELECT outcome FROM results WHERE {_PAIRING} AND assisted = ? ORDER BY ended, id"
        return [outcome for (outcome,) in self._rows(query, game, opponent or "", assisted)]

    def categories(self, game: str, opponent: str | None) -> list[tuple[int, int, int]]:
        """Each pair of categories dealt to the user and the computer, and how often."""
        query = f"SELECT user, computer, count(*) FROM dealt WHERE {_PAIRING} GROUP BY 1, 2"
        return [(user, computer, times) for user, computer, times in self._rows(query, game, opponent or "")]

    def accuracies(self, game: str, opponent: str | None) -> list[tuple[float, bool]]:
        """One for each finished game that today's rule has graded, with whether it was assisted."""
        rows = self._rows(
            "SELECT accuracy + 0.0, g.assisted FROM games g"
            " JOIN results r ON r.origin = coalesce(g.origin, g.id) AND r.game_id = g.id"
            " WHERE g.game = ? AND g.opponent = ? AND g.outcome NOT NULL AND accuracy NOT NULL"
            " AND grading = ? ORDER BY g.sequence, g.id",
            *(game, opponent or "", GRADING),
        )
        return [(accuracy, bool(assisted)) for accuracy, assisted in rows]

    def balances(self, game_id: int) -> list[int]:
        """The user's balance after each round of a match."""
        query = "SELECT balance + 0 FROM balances WHERE game_id = ? ORDER BY round"
        return [balance for (balance,) in self._rows(query, game_id)]

    def best_scores(self, setup: Setup) -> list[int]:
        """The top two of the unassisted games with these options."""
        query = (
            "SELECT score + 0 FROM games WHERE game = ? AND options = ? AND NOT assisted AND score NOT NULL"
            " ORDER BY 1 DESC LIMIT 2"
        )
        return [score for (score,) in self._rows(query, setup.game, options_text(setup))]

    def first_wins(self, game: str) -> list[int]:
        """The ids of the first unassisted win against each opponent with each set of options, in order."""
        query = (
            "SELECT game_id, min(ended) FROM results r JOIN games g ON g.id = game_id"
            " WHERE r.game = ? AND r.outcome = 'won' AND NOT r.assisted"
            " GROUP BY r.opponent, options ORDER BY 2"
        )
        return [game_id for game_id, _ in self._rows(query, game)]

    def unscored(self, game: str) -> list[int]:
        """The finished games from before scores were kept."""
        query = "SELECT id FROM games WHERE game = ? AND outcome NOT NULL AND score IS NULL"
        return [game_id for (game_id,) in self._rows(query, game)]

    def store_score(self, game_id: int, score: int | None) -> None:
        self._change("UPDATE games SET score = ? WHERE id = ?", score, game_id)
