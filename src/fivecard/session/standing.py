"""The user's progress in a game, in a few words for the home screen."""

from datetime import date
from typing import NamedTuple

from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.statistics import best_score, unassisted_results
from fivecard.storage.learning import PracticeRecord
from fivecard.text import capital, count


class Standing(NamedTuple):
    lines: list[str]
    under_way: bool
    """Whether there is a game to go on with."""
    today_done: bool


def standing(room: Room, entry: Entry[View]) -> Standing:
    game, today = entry.name, date.today()
    opponents = [opponent for name, opponent in room.totals.pairings() if name == game]
    results = {opponent: unassisted_results(room.totals, game, opponent) for opponent in opponents}
    won, played = sum(each.won for each in results.values()), sum(each.played for each in results.values())
    first = [f"won {won:,} of {played:,}" if played else "no result yet"]
    ladder = entry.opponents.ladder if entry.opponents else ()
    if beaten := [profile for profile in ladder if profile.name in results and results[profile.name].won]:
        first.append(f"beat {beaten[-1].title}")
    for past in room.history.recent(1, game):
        if (best := best_score(room, past.setup)) is not None:
            first.append(f"best score {best:,}")
    second = [f"rating {rating:,.0f}" for rating in PracticeRecord(room.database, game).ratings(1)]
    if days := daily.streak(room, game, today):
        second.append(f"streak of {count(days, 'day')}")
    lines = [capital("  ·  ".join(parts)) for parts in (first, second) if parts]
    under_way = any(past.played for past in room.history.pending(game))
    return Standing(lines, under_way, today.isoformat() in room.totals.days(game))
