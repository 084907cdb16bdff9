"""For the window, until it is on `presentation.practice`."""

from typing import NamedTuple

from fivecard.session import practice
from fivecard.session.reviewing import Report
from fivecard.session.room import Room


class Habit(NamedTuple):
    key: str
    claim: str
    cure: str
    cost_in_words: str


class Habits(NamedTuple):
    game: str
    summary: str
    found: list[Habit]


def find_habits(room: Room, game: str, report: Report) -> Habits:
    kinds, (_, found) = practice.trainer_of(game).habit_kinds, practice.find_habits(room, game, report)
    return Habits(
        game, "Habits", [Habit(key, claim, kinds[key].cure, f"{cost:.0f}") for key, claim, cost in found]
    )
