"""The user's habits, and sets of exercises, in which mistakes come back until they are learned."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

from fivecard.checks import one_of
from fivecard.engine.advice import Advice
from fivecard.engine.agents import Opponent
from fivecard.engine.events import View
from fivecard.engine.review import Decision, Verdict
from fivecard.engine.rules import Move
from fivecard.engine.trainer import Exercise, Habit, Trainer, exercise_for
from fivecard.errors import FivecardError, IllegalMoveError, OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.storage.learning import FIRST_RATING, Mistake, PracticeRecord, StoredSet, rating_after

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
        raise OptionError(f"{entry.title} has no practice.")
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


Mark = Literal["right", "wrong", "missed"]
"""A missed chance neither passes nor fails."""


class Attempt(Struct, frozen=True):
    """A spot's first answer, with what a set's summary says of it."""

    move: Move
    mark: Mark
    rating: float
    change: float
    cards: tuple[str, ...]
    situation: str
    played: str
    best: str
    cost: str


class Spot(Struct):
    """What it takes, with its set's seed, to make an exercise again."""

    key: str
    rating: float
    """The user's, when it was asked."""
    mistake: Mistake | None
    """The earlier one that this repeats."""
    attempt: Attempt | None = None


def spots_in(stored: StoredSet | None) -> list[Spot]:
    """A set that is garbled starts again."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(stored.spots, type=list[Spot]) if stored else []
    return []


def answered(stored: StoredSet | None) -> int:
    return sum(bool(spot.attempt) for spot in spots_in(stored))


def under_way(record: PracticeRecord, theme: str | None) -> StoredSet | None:
    """The latest set on that theme, unless it is finished."""
    stored = record.latest_set(theme)
    return stored if stored and answered(stored) < stored.size else None


@lru_cache(256)
def _exercise(
    game: str, plan: StoredSet, rating: float, code: str | None, seen: tuple[str, ...]
) -> Exercise[View]:
    """The one that follows those `seen` in a set. The same arguments always give the same exercise."""
    trainer, dice = trainer_of(game), Random(f"{plan.seed}/{len(seen)}")
    if code is not None:
        return trainer.vary(code, dice)
    lesson = trainer.lessons(plan.theme, plan.size, Random(plan.seed))[len(seen)]
    return exercise_for(lesson, rating, dice, seen)


class ExerciseSet:
    """Mixed, or on a theme, which a habit's key also names. Its methods may run on any thread.

    It is stored as it goes. With no `size`, the theme's unfinished set goes on if there is one.
    """

    def __init__(
        self,
        room: Room,
        game: str,
        theme: str | None = None,
        size: int | None = None,
        dice: Random | None = None,
        clock: Callable[[], float] = time.time,
        stored: StoredSet | None = None,
    ) -> None:
        self.room, self.game, self.entry, self.trainer = room, game, entry_of(game), trainer_of(game)
        self._clock, self._record, self._lock = clock, PracticeRecord(room.database, game), threading.Lock()
        names = {key: kind.theme for key, kind in self.trainer.habit_kinds.items()}
        names |= {key: key for key in self.trainer.themes}
        theme = stored.theme if stored else theme
        self.theme = None if theme is None else names[one_of("A habit or theme", theme, list(names))]
        stored = stored or (None if size else under_way(self._record, self.theme))
        stored = stored or StoredSet(
            0, self.theme, size or SET_SIZE, (dice or Random()).getrandbits(60), "[]"
        )
        self.id, self.size, self.spots = stored.id, stored.size, spots_in(stored)
        self._plan, self.rating = stored._replace(id=0, spots=""), ratings(room, game, 1)[-1]

    @property
    def attempts(self) -> list[Attempt]:
        return [spot.attempt for spot in self.spots if spot.attempt]

    def exercise(self, place: int) -> Exercise[View]:
        """Of a spot that has been asked."""
        return self._make(place, self.spots[place].rating, self.spots[place].mistake)

    def next_place(self) -> int | None:
        """The place of the spot to answer, which is made if need be. None after the last."""
        with self._lock:
            self._catch_up()
            if (place := len(self.attempts)) >= self.size:
                return None
            if place == len(self.spots):
                self.spots.append(self._next_spot(place))
                self._store()
            return place

    def attempt(self, place: int, move: Move) -> tuple[Attempt, Verdict, Advice]:
        """Only the first answer to a spot counts, and any later one gets the first one's result."""
        with self._lock:
            self._catch_up()
            if not 0 <= place < len(self.spots):
                raise IllegalMoveError("That spot has not been asked.")
            spot, exercise = self.spots[place], self.exercise(place)
            move = spot.attempt.move if spot.attempt else move
            coach = self.entry.coach(Opponent(exercise.opponent) if exercise.opponent else None)
            advice = coach.advise(exercise.view)
            # A match's coach refuses an illegal move itself. A solitaire's lists all the legal ones.
            legal = exercise.opponent or any(choice.move == move for choice in advice.choices)
            if not legal or not (verdict := coach.judge(exercise.view, move)):
                raise IllegalMoveError("That is no move here.")
            if not spot.attempt:
                spot.attempt = self._attempt(spot, exercise, verdict, advice)
                self._store()
            return spot.attempt, verdict, advice

    def _catch_up(self) -> None:
        """The same set may be open in the window and on a phone."""
        stored = spots_in(self._record.find_set(self.id))
        if (sum(bool(spot.attempt) for spot in stored), len(stored)) > (len(self.attempts), len(self.spots)):
            self.spots = stored

    def _store(self) -> None:
        spots = msgspec.json.encode(self.spots).decode()
        self.id = self._record.store_set(self._plan._replace(id=self.id, spots=spots))

    def _make(self, place: int, rating: float, mistake: Mistake | None) -> Exercise[View]:
        seen = tuple(spot.key for spot in self.spots[:place])
        return _exercise(self.game, self._plan, rating, mistake.code if mistake else None, seen)

    def _next_spot(self, place: int) -> Spot:
        """In a mixed set, mistakes that are due take turns with new exercises."""
        repeats = not self.theme and not (self.spots and self.spots[-1].mistake)
        for mistake in self._record.due(self._clock(), SET_SIZE) if repeats else ():
            try:
                key = repr(self._make(place, self.rating, mistake).key)
            except ValueError:
                # Garbled, or from a newer version. It stays, but out of the way.
                self._record.store(mistake._replace(due=self._clock() + WAITS[-1]))
                continue
            if all(spot.key != key for spot in self.spots):
                return Spot(key, self.rating, mistake)
        return Spot(repr(self._make(place, self.rating, None).key), self.rating, None)

    def _attempt(self, spot: Spot, exercise: Exercise[View], verdict: Verdict, advice: Advice) -> Attempt:
        mark: Mark = "wrong" if verdict.mistaken else "missed" if verdict.missed else "right"
        mistake, before = self._mistake_after(spot, exercise, verdict), self.rating
        # A spot that cannot be failed must not raise the rating either.
        if verdict.mistaken or (verdict.passes and any(choice.mistaken for choice in advice.choices)):
            unstored = before, rating_after(before, exercise.rating, verdict.passes)
            before, self.rating = (
                self._record.add_attempt(exercise.rating, verdict.passes, mistake) or unstored
            )
        elif mistake:
            self._record.store(mistake)
        words = " ".join(verdict.action), verdict.played.label, advice.best.label, verdict.amount
        cards = tuple(map(str, verdict.cards))
        return Attempt(verdict.played.move, mark, self.rating, self.rating - before, cards, *words)

    def _mistake_after(self, spot: Spot, exercise: Exercise[View], verdict: Verdict) -> Mistake | None:
        """A missed chance leaves an earlier mistake's streak as it is."""
        if verdict.mistaken:
            earlier = spot.mistake.code if spot.mistake else None
            code = earlier or self.trainer.code(exercise.view, exercise.opponent, verdict.played.move)
            return Mistake(code, 0, self._clock() + WAITS[0]) if code else None
        if not spot.mistake:
            return None
        streak = max(spot.mistake.streak, 0) + verdict.passes
        return Mistake(
            spot.mistake.code, streak, self._clock() + WAITS[streak] if streak < len(WAITS) else None
        )
