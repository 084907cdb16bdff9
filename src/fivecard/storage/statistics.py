"""What the record adds up to."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from fivecard.engine.rules import Outcome
from fivecard.ranking import Category
from fivecard.ranking.classes import HANDS, category_counts
from fivecard.storage.database import Database
from fivecard.text import count


@dataclass(frozen=True)
class Results:
    played: int
    won: int
    lost: int
    tied: int
    winning_streak: int
    losing_streak: int
    current_streak: int
    """Wins in a row up to now, or losses as a negative number. A tie ends either."""

    @staticmethod
    def of(outcomes: Iterable[str]) -> "Results":
        runs: dict[str, list[int]] = {outcome: [0] for outcome in Outcome}
        current = 0
        for outcome, run in groupby(outcomes):
            length = len(list(run))
            runs.setdefault(outcome, []).append(length)
            current = length if outcome == Outcome.WON else -length if outcome == Outcome.LOST else 0
        won, lost, tied = (sum(runs[outcome]) for outcome in Outcome)
        return Results(
            won + lost + tied, won, lost, tied, max(runs[Outcome.WON]), max(runs[Outcome.LOST]), current
        )

    def in_words(self) -> dict[str, str]:
        streak = self.current_streak
        current = count(streak, "win") if streak > 0 else f"{-streak:,} lost" if streak else "none"
        return {
            "Played": f"{self.played:,}",
            "Won": f"{self.won:,} ({self.won / self.played:.0%})" if self.played else "0",
            "Lost": f"{self.lost:,}",
            "Tied": f"{self.tied:,}",
            "Longest winning streak": f"{self.winning_streak:,}",
            "Longest losing streak": f"{self.losing_streak:,}",
            "Current streak": current,
        }


class Dealt(NamedTuple):
    """How often one category was dealt to each side, beside what a fair shuffle would give."""

    category: Category
    user: int
    computer: int
    expected: float
    odds: float

    def in_words(self, hands: int) -> tuple[str, ...]:
        sides = (f"{times:,} ({times / hands:.1%})" if times else "0" for times in (self.user, self.computer))
        odds = f"{self.odds:.1%}" if self.odds > 0.01 else f"1 in {1 / self.odds:,.0f}"
        return (str(self.category).capitalize(), *sides, f"{self.expected:,.1f}", odds)


RESULT_HEADINGS = ("", "Unassisted", "Assisted")
DEALT_HEADINGS = ("Dealt", "You", "Computer", "Expected", "True odds")


@dataclass(frozen=True)
class Summary:
    """The statistics of one game against one opponent."""

    game: str
    opponent: str | None
    unassisted: Results
    assisted: Results
    hands: int
    dealt: list[Dealt]

    def result_rows(self) -> list[tuple[str, str, str]]:
        """The rows under `RESULT_HEADINGS`."""
        plain, assisted = self.unassisted.in_words(), self.assisted.in_words()
        return [(name, plain[name], assisted[name]) for name in plain]


class Accuracy(NamedTuple):
    """Of each reviewed game, the oldest first."""

    unassisted: list[float]
    assisted: list[float]


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def pairings(self) -> list[tuple[str, str | None]]:
        """Each game and opponent on record."""
        query = "SELECT DISTINCT game, opponent FROM games ORDER BY game, opponent"
        return self._database.run(lambda db: [(str(g), str(o) or None) for g, o in db.execute(query)], [])

    def summary(self, game: str, opponent: str | None) -> Summary:
        results = self._rows("SELECT outcome, assisted FROM results WHERE {} ORDER BY id", game, opponent)
        pairs = self._rows(
            "SELECT user, computer, count(*) FROM dealt WHERE {} GROUP BY 1, 2", game, opponent
        )
        hands = sum(times for _, _, times in pairs)
        dealt = [
            Dealt(
                category,
                sum(times for user, _, times in pairs if user == category),
                sum(times for _, computer, times in pairs if computer == category),
                hands * ways / HANDS,
                ways / HANDS,
            )
            for category, ways in category_counts().items()
        ]
        return Summary(
            game,
            opponent,
            Results.of(outcome for outcome, assisted in results if not assisted),
            Results.of(outcome for outcome, assisted in results if assisted),
            hands,
            dealt if hands else [],
        )

    def accuracy(self, game: str, opponent: str | None) -> Accuracy:
        query = "SELECT accuracy + 0.0, assisted FROM games WHERE {} AND accuracy NOT NULL ORDER BY id"
        rows = self._rows(query, game, opponent)
        return Accuracy(*([share for share, assisted in rows if assisted == kind] for kind in (False, True)))

    def balances(self, game_id: int) -> list[int]:
        """The user's balance after each round of a match."""
        query = "SELECT balance + 0 FROM balances WHERE game_id = ? ORDER BY round"
        return self._database.run(lambda db: [balance for (balance,) in db.execute(query, (game_id,))], [])

    def _rows(self, query: str, game: str, opponent: str | None) -> list[sqlite3.Row]:
        """A query's rows, with the game and opponent as the condition in its braces."""
        query = query.format("game = ? AND opponent = ?")
        return self._database.run(lambda db: db.execute(query, (game, opponent or "")).fetchall(), [])
