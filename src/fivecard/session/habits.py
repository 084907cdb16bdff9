"""Looking over the user's recent play for habits, and for mistakes to practise."""

from contextlib import suppress
from typing import NamedTuple

from fivecard.engine.events import View
from fivecard.engine.review import Decision
from fivecard.engine.trainer import Habit
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.text import count

RECENT_DECISIONS = 400
_RECENT_GAMES = 400
_MOST_NAMED = 3


class Habits(NamedTuple):
    game: str
    decisions: int
    """How many were looked at."""
    found: list[Habit]

    @property
    def summary(self) -> str:
        if not self.decisions:
            return f"Play some {entry_of(self.game).title}, and your costliest habits appear here."
        sample = f"your last {count(self.decisions, 'decision')}"
        if self.found:
            return f"From {sample}, the costliest first."
        more = " The more you play, the more can be seen." * (self.decisions < RECENT_DECISIONS)
        return f"No habit shows clearly in {sample}.{more}"


def find_habits(room: Room, game: str, report: Report = lambda done, total: None) -> Habits:
    """It is slow, and may run on any thread."""
    trainer, seen = entry_of(game).trainer, set()
    assert trainer
    decisions: list[Decision[View]] = []
    for past in room.history.recent(_RECENT_GAMES, game):
        # The branches of a game share most of their decisions.
        if len(decisions) >= RECENT_DECISIONS or not past.played or past.origin in seen:
            continue
        seen.add(past.origin)
        earlier: list[Decision[View]] = []
        with suppress(FivecardError):
            for decision in room.reviewer(past.id).latest(RECENT_DECISIONS - len(decisions)):
                earlier.append(decision)
                report(len(decisions) + len(earlier), RECENT_DECISIONS)
        decisions = earlier + decisions
    return Habits(game, len(decisions), trainer().habits(decisions)[:_MOST_NAMED])
