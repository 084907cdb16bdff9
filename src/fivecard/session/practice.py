"""The user's habits, and sets of exercises, in which mistakes come back until they are learned."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from fivecard.checks import one_of
from fivecard.engine.advice import Advice
from fivecard.engine.agents import Opponent
from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.engine.review import Decision, Verdict
from fivecard.engine.rules import Move
from fivecard.engine.trainer import Exercise, Habit, Trainer, exercise_for
from fivecard.errors import FivecardError, IllegalMoveError, OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.storage.learning import FIRST_RATING, Mistake, PracticeRecord, rating_after

PRACTISED_GAMES = tuple(name for name, entry in GAMES.items() if entry.trainer)
SET_SIZE = 10
RECENT_DECISIONS = 400
_RECENT_GAMES, _GAMES_REVIEWED = 400, 10
_MOST_NAMED = 3

_MINUTE, _DAY = 60, 24 * 60 * 60
# A little short of whole days, so that what was due "tomorrow" is there at the same hour.
WAITS = (2 * _MINUTE, 0.8 * _DAY, 2.8 * _DAY, 6.8 * _DAY)
"""Until a mistake comes back, by its right answers in a row. After one more it is learned."""


def trainer_of(game: str) -> Trainer[View]:
    entry = entry_of(game)
    if not entry.trainer:
        raise OptionError(f"{entry.title} has no practice. Choose {', '.join(PRACTISED_GAMES)}.")
    return entry.trainer()


def find_habits(room: Room, game: str, report: Report) -> tuple[int, list[Habit]]:
    """How many recent decisions were looked at, and the costliest habits in them. It is slow."""
    trainer, seen = trainer_of(game), set()
    decisions: list[Decision[View]] = []
    for past in room.history.recent(_RECENT_GAMES, game):
        # The branches of a game share most of their decisions.
        if len(decisions) >= RECENT_DECISIONS or not past.played or past.origin in seen:
            continue
        seen.add(past.origin)
        with suppress(FivecardError):
            for decision in room.reviewer(past.id).latest(RECENT_DECISIONS - len(decisions)):
                decisions.append(decision)
                report(len(decisions), RECENT_DECISIONS)
    return len(decisions), trainer.habits(decisions)[:_MOST_NAMED]


def collect_mistakes(room: Room, game: str, report: Report = lambda done, total: None) -> None:
    """Keep the worst mistakes of the latest games that were never reviewed. It is slow."""
    for past in room.history.recent(_GAMES_REVIEWED, game):
        if not past.played or past.accuracy is not None:
            continue
        with suppress(FivecardError):
            reviewer, latest = room.reviewer(past.id), []
            if past.moves <= 3 * RECENT_DECISIONS:
                reviewer.run(report)
                continue
            # The whole of a very long match would not be done before the set is.
            for decision in reviewer.latest(RECENT_DECISIONS):
                latest.append(decision)
                report(len(latest), RECENT_DECISIONS)
            codes = trainer_of(game).worst_mistakes(latest, past.setup.opponent)
            PracticeRecord(room.database, game).add_mistakes(codes, time.time())


def ratings(room: Room, game: str, most: int = -1) -> list[float]:
    """The first rating, and then the one after each of the latest attempts."""
    return [FIRST_RATING, *PracticeRecord(room.database, game).ratings(most)]


class Problem(NamedTuple):
    setup: Setup
    exercise: Exercise[View]
    mistake: Mistake | None
    """The earlier one that this repeats."""


class Attempt(NamedTuple):
    verdict: Verdict
    advice: Advice
    rating: float
    change: float


class ExerciseSet:
    """Mixed, or on a theme, which a habit's key also names. Its methods may run on any thread."""

    def __init__(
        self,
        room: Room,
        game: str,
        theme: str | None = None,
        size: int = SET_SIZE,
        dice: Random | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.entry, self.trainer = entry_of(game), trainer_of(game)
        names = {key: kind.theme for key, kind in self.trainer.habit_kinds.items()}
        names |= {key: key for key in self.trainer.themes}
        self.theme = None if theme is None else names[one_of("A habit or theme", theme, list(names))]
        self.size, self.rating = size, ratings(room, game, 1)[-1]
        self.problems: list[Problem] = []
        self.attempts: list[Attempt] = []
        self._dice, self._clock, self._record = dice or Random(), clock, PracticeRecord(room.database, game)
        self._lessons = self.trainer.lessons(self.theme, size, self._dice)
        self._lock = threading.Lock()

    def ask(self) -> int | None:
        """The place of the problem to answer, which is made if need be. None after the last."""
        with self._lock:
            place = len(self.attempts)
            if place == self.size:
                return None
            if place == len(self.problems):
                self.problems.append(self._problem(place))
            return place

    def answer(self, place: int, move: Move) -> Attempt:
        """Only the first answer to a problem counts, and any later one gets the first one's result."""
        with self._lock:
            if not 0 <= place < len(self.problems):
                raise IllegalMoveError("That spot has not been asked.")
            if place == len(self.attempts):
                self.attempts.append(self._attempt(self.problems[place], move))
            return self.attempts[place]

    def _problem(self, place: int) -> Problem:
        """In a mixed set, mistakes that are due take turns with new exercises."""
        seen = {problem.exercise.key for problem in self.problems}
        repeats = not self.theme and not (self.problems and self.problems[-1].mistake)
        for mistake in self._record.due(self._clock(), SET_SIZE) if repeats else ():
            try:
                exercise = self.trainer.vary(mistake.code, self._dice)
            except ValueError:
                # Garbled, or from a newer version. It stays, but out of the way.
                self._record.store(mistake._replace(due=self._clock() + WAITS[-1]))
                continue
            if exercise.key not in seen:
                return Problem(self._setup(exercise), exercise, mistake)
        exercise = exercise_for(self._lessons[place], self.rating, self._dice, seen)
        return Problem(self._setup(exercise), exercise, None)

    def _setup(self, exercise: Exercise[View]) -> Setup:
        return Setup(self.entry.name, self.entry.complete(exercise.options), 1, exercise.opponent)

    def _attempt(self, problem: Problem, move: Move) -> Attempt:
        exercise = problem.exercise
        coach = self.entry.coach(Opponent(exercise.opponent) if exercise.opponent else None)
        advice = coach.advise(exercise.view)
        # A match's coach refuses an illegal move itself. A solitaire's lists all the legal ones.
        legal = exercise.opponent or any(choice.move == move for choice in advice.choices)
        if not legal or not (verdict := coach.judge(exercise.view, move)):
            raise IllegalMoveError("That is no move here.")
        solved = not verdict.mistaken
        mistake = self._mistake_after(problem, move, solved)
        # A guess solves half of a theme's spots, so none of them counts as harder than that.
        difficulty = min(exercise.rating, self.rating) if self.theme else exercise.rating
        unstored = self.rating, rating_after(self.rating, difficulty, solved, len(self.attempts))
        before, self.rating = self._record.add_attempt(difficulty, solved, mistake) or unstored
        return Attempt(verdict, advice, self.rating, self.rating - before)

    def _mistake_after(self, problem: Problem, move: Move, solved: bool) -> Mistake | None:
        exercise, earlier = problem.exercise, problem.mistake
        if solved and earlier:
            streak = max(int(earlier.streak), 0) + 1
            return Mistake(
                earlier.code, streak, self._clock() + WAITS[streak] if streak < len(WAITS) else None
            )
        if solved:
            return None
        code = earlier.code if earlier else self.trainer.code(exercise.view, exercise.opponent, move)
        return Mistake(code, 0, self._clock() + WAITS[0]) if code else None
