"""What the record adds up to."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.engine.rules import Outcome
from fivecard.engine.timeline import Timeline
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.ranking import Category
from fivecard.ranking.classes import HANDS, category_counts
from fivecard.session.room import Room
from fivecard.storage.history import LEFT
from fivecard.storage.totals import Totals


@dataclass(frozen=True)
class Results:
    played: int
    won: int
    lost: int
    tied: int
    left: int
    winning_streak: int
    losing_streak: int
    current_streak: int
    """Wins in a row up to now, or losses as a negative number. A tie or a game left ends either."""

    @staticmethod
    def of(outcomes: Iterable[str]) -> "Results":
        runs: dict[str, list[int]] = {outcome: [0] for outcome in (*Outcome, LEFT)}
        current = 0
        for outcome, run in groupby(outcome for outcome in outcomes if outcome in runs):
            runs[outcome].append(length := len(list(run)))
            current = length if outcome == Outcome.WON else -length if outcome == Outcome.LOST else 0
        won, lost, tied, left = map(sum, runs.values())
        streaks = max(runs[Outcome.WON]), max(runs[Outcome.LOST]), current
        return Results(won + lost + tied + left, won, lost, tied, left, *streaks)


class CategoryCount(NamedTuple):
    """How often one category was dealt to each side, beside what a fair shuffle would give."""

    category: Category
    user: int
    computer: int
    expected: float
    odds: float


@dataclass(frozen=True)
class Summary:
    """The statistics of one game against one opponent."""

    game: str
    opponent: str | None
    unassisted: Results
    assisted: Results
    hands: int
    dealt: list[CategoryCount]


class Accuracy(NamedTuple):
    """Of each reviewed game, the oldest first."""

    unassisted: list[float]
    assisted: list[float]


def results_of(totals: Totals, game: str, opponent: str | None) -> tuple[Results, Results]:
    """The unassisted, and the assisted."""
    plain, assisted = (Results.of(totals.outcomes(game, opponent, assisted=kind)) for kind in (False, True))
    return plain, assisted


def first_wins(room: Room, entry: Entry[View]) -> dict[str, int]:
    """Each opponent that is beaten, with the id of the match that first did it."""
    wins: dict[str, int] = {}
    for game_id in room.totals.first_wins(entry.name):
        with suppress(FivecardError):
            if (past := room.history.find(game_id)) and entry.counts_for_ladder(past.setup.options):
                wins.setdefault(past.setup.opponent or "", game_id)
    return wins


def summary_of(totals: Totals, game: str, opponent: str | None) -> Summary:
    pairs = totals.categories(game, opponent)
    hands = sum(times for _, _, times in pairs)
    dealt = [
        CategoryCount(
            category,
            sum(times for user, _, times in pairs if user == category),
            sum(times for _, computer, times in pairs if computer == category),
            hands * ways / HANDS,
            ways / HANDS,
        )
        for category, ways in category_counts().items()
    ]
    return Summary(game, opponent, *results_of(totals, game, opponent), hands, dealt if hands else [])


def accuracies_of(totals: Totals, game: str, opponent: str | None) -> Accuracy:
    rows = totals.accuracies(game, opponent)
    return Accuracy(*([share for share, assisted in rows if assisted == kind] for kind in (False, True)))


def best_scores(room: Room, setup: Setup) -> list[int]:
    """The top two, unassisted, with these options. Games that have no stored score are replayed, once."""
    entry = entry_of(setup.game)
    if entry.rules().score is None:
        return []
    for game_id in room.totals.unscored(setup.game):
        with suppress(FivecardError):
            room.totals.store_score(game_id, Timeline(entry, room.load(game_id)[1]).rules.score)
    return room.totals.best_scores(setup)
