"""One exercise after another: the user's rating, and mistakes that come back until they are learned."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from fivecard.engine.advice import Advice
from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.engine.review import Verdict
from fivecard.engine.rules import Move
from fivecard.engine.trainer import FIRST_RATING, Exercise
from fivecard.errors import FivecardError, IllegalMoveError, OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.storage.learning import Mistake, PracticeRecord

PRACTISED_GAMES = tuple(name for name, entry in GAMES.items() if entry.trainer)

_MINUTE, _DAY = 60, 24 * 60 * 60
# A little short of whole days, so that what was due "tomorrow" is there at the same hour.
WAITS = (2 * _MINUTE, 0.8 * _DAY, 2.8 * _DAY, 6.8 * _DAY)
"""Until a mistake comes back, by its right answers in a row. After one more it is learned."""
_STEP, _FIRST_STEP, _FIRST_ATTEMPTS = 24, 64, 10
"""Elo's K. It is larger at first, so that a new user soon meets exercises that suit."""
_GAMES_SEARCHED = 10


class Question(NamedTuple):
    setup: Setup
    exercise: Exercise[View]
    coach: Coach[View]
    mistake: Mistake | None
    """The earlier one that this repeats."""


class Answer(NamedTuple):
    verdict: Verdict
    advice: Advice
    rating: float
    change: float

    @property
    def headline(self) -> str:
        played = self.verdict.played.label
        return (
            f"No: “{played}” loses {self.verdict.cost}." if self.verdict.mistaken else f"Right: “{played}”."
        )


def rating_after(rating: float, difficulty: float, solved: bool, attempts: int) -> float:
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    return rating + (_FIRST_STEP if attempts < _FIRST_ATTEMPTS else _STEP) * (solved - expected)


class Practice:
    """Its methods may be slow, and may run on any thread. Only the first answer to a question counts."""

    def __init__(
        self,
        room: Room,
        game: str,
        habit: str | None = None,
        dice: Random | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.entry = entry_of(game)
        if not self.entry.trainer:
            raise OptionError(f"{self.entry.title} has no practice. Choose {', '.join(PRACTISED_GAMES)}.")
        self._room, self._trainer, self._habit = room, self.entry.trainer(), habit
        self._dice, self._clock = dice or Random(), clock
        self._record = PracticeRecord(room.database, game)
        self.ratings = [FIRST_RATING, *self._record.ratings()]
        self._asked: Question | None = None
        self._repeated = False
        self._lock = threading.RLock()

    def collect_mistakes(self, report: Report = lambda done, total: None) -> None:
        """Review the latest games that have not been, which keeps their worst mistakes."""
        for past in self._room.history.recent(_GAMES_SEARCHED, self.entry.name):
            if past.played and past.accuracy is None:
                with suppress(FivecardError):
                    self._room.reviewer(past.id).run(report)

    def ask(self) -> Question:
        """Mistakes that are due take turns with new exercises."""
        with self._lock:
            repeat = None if self._habit or self._repeated else self._due_mistake()
            self._repeated = bool(repeat)
            exercise, mistake = repeat or (
                self._trainer.exercise(self.ratings[-1], self._dice, self._habit),
                None,
            )
            setup = Setup(self.entry.name, self.entry.complete(exercise.options), 1, exercise.opponent)
            coach = self.entry.coach(Opponent(exercise.opponent) if exercise.opponent else None)
            self._asked = Question(setup, exercise, coach, mistake)
            return self._asked

    def answer(self, question: Question, move: Move) -> Answer:
        with self._lock:
            exercise, before = question.exercise, self.ratings[-1]
            if not (verdict := question.coach.judge(exercise.view, move)):
                raise IllegalMoveError("That is no move here.")
            if question is self._asked:
                self._asked = None
                self._score(question, solved=not verdict.mistaken)
            advice = question.coach.advise(exercise.view)
            return Answer(verdict, advice, self.ratings[-1], self.ratings[-1] - before)

    def _score(self, question: Question, solved: bool) -> None:
        now, exercise, earlier = self._clock(), question.exercise, question.mistake
        code = (
            earlier.code
            if earlier
            else None
            if solved
            else self._trainer.code(exercise.view, exercise.opponent)
        )
        streak = max(int(earlier.streak), 0) + 1 if earlier and solved else 0
        mistake = (
            Mistake(code, streak, now + WAITS[streak] if streak < len(WAITS) else None) if code else None
        )
        self.ratings.append(rating_after(self.ratings[-1], exercise.rating, solved, len(self.ratings) - 1))
        self._record.store(mistake, (now, solved, self.ratings[-1]))

    def _due_mistake(self) -> tuple[Exercise[View], Mistake] | None:
        for mistake in self._record.due(self._clock(), 5):
            try:
                return self._trainer.vary(mistake.code, self._dice), mistake
            except ValueError:
                # Garbled, or from a newer version. It stays, but out of the way.
                self._record.store(mistake._replace(due=self._clock() + WAITS[-1]))
        return None
