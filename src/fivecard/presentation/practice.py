"""Habits and practice as plain data, with all their words."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Frame, Hint
from fivecard.presentation.games import position_of
from fivecard.presentation.position import Position
from fivecard.session.practice import (
    PRACTISED_GAMES,
    RECENT_DECISIONS,
    SET_SIZE,
    ExerciseSet,
    collect_mistakes,
    find_habits,
    ratings,
    trainer_of,
)
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.text import capital, count, signed

__all__ = ["PRACTISED_GAMES", "SET_SIZE", "collect_mistakes"]

SEARCHING = "Looking over your recent play…"
_GRAPH_POINTS = 100


class ThemeOffer(Struct, frozen=True):
    """A set to start: `PracticeSet(room, game, key)`."""

    key: str | None
    """None for a mixed set."""
    label: str
    about: str = ""


class HabitLine(Struct, frozen=True):
    title: str
    claim: str
    cure: str
    cost: float
    cost_in_words: str
    practice: ThemeOffer
    """Its key is the habit's."""


class HabitsPage(Struct, frozen=True):
    game: str
    title: str
    summary: str
    decisions: int
    """How many were looked at."""
    habits: tuple[HabitLine, ...]


class RatingGraph(Struct, frozen=True):
    title: str
    axis: str
    points: tuple[tuple[int, int], ...]
    """Some numbers of spots answered, from 0, each with the rating after so many."""


class PracticeMenu(Struct, frozen=True):
    game: str
    title: str
    summary: str
    rating: str
    themes: tuple[ThemeOffer, ...]
    graph: RatingGraph


class Question(Struct, frozen=True):
    number: int
    """From 1. An answer names it, so that one sent twice cannot land on the next spot."""
    title: str
    progress: str
    prompt: str
    rating: str
    marks: tuple[bool | None, ...]
    """For each spot of the set: solved, missed, or still to come."""
    frame: Frame


class Answer(Struct, frozen=True):
    number: int
    solved: bool
    headline: str
    reason: str
    rating: str
    marks: tuple[bool | None, ...]
    frame: Frame
    """The same spot, with no move on offer."""
    hint: Hint
    """To lay over it."""
    next_label: str


class SpotLine(Struct, frozen=True):
    solved: bool
    cards: tuple[str, ...]
    situation: str
    result: str


class SetSummary(Struct, frozen=True):
    title: str
    headline: str
    detail: str
    rating: str
    spots: tuple[SpotLine, ...]
    graph: RatingGraph
    again: ThemeOffer


def habits_page(room: Room, game: str, report: Report = lambda done, total: None) -> HabitsPage:
    """It is slow, and may run on any thread."""
    trainer, title = trainer_of(game), entry_of(game).title
    decisions, habits = find_habits(room, game, report)
    lines = []
    for key, claim, cost in habits:
        kind = trainer.habit_kinds[key]
        offer = ThemeOffer(key, "Practise", trainer.themes[kind.theme].title)
        lines.append(HabitLine(kind.title, claim, kind.cure, cost, trainer.cost_in_words(cost), offer))
    sample = count(decisions, "decision")
    if not decisions:
        summary = f"Play some {title}, and your costliest habits will appear here."
    elif habits:
        summary = f"From your last {sample}, the costliest first."
    elif decisions < RECENT_DECISIONS:
        summary = f"No habit shows clearly in your last {sample}. The more you play, the more can be seen."
    else:
        summary = f"No habit shows clearly in your last {sample}."
    return HabitsPage(game, title, summary, decisions, tuple(lines))


def practice_menu(room: Room, game: str) -> PracticeMenu:
    """The first call for a game loads its trainer, which takes a moment."""
    themes = (ThemeOffer(key, theme.title, theme.about) for key, theme in trainer_of(game).themes.items())
    mixed = ThemeOffer(None, "Mixed", "A bit of everything, and your own mistakes.")
    graph = rating_graph(room, game)
    return PracticeMenu(
        game,
        f"Practice: {entry_of(game).title}",
        f"A set is {SET_SIZE} spots. Find the best play in each.",
        _rating(graph.points[-1][1]),
        (mixed, *themes),
        graph,
    )


def rating_graph(room: Room, game: str) -> RatingGraph:
    line = ratings(room, game)
    places = sorted({(len(line) - 1) * point // _GRAPH_POINTS for point in range(_GRAPH_POINTS + 1)})
    points = tuple((place, round(line[place])) for place in places)
    return RatingGraph(f"Your rating in {entry_of(game).title}", "Spots answered", points)


class PracticeSet:
    """`theme` is a theme's key or a habit's. Any method may take a moment, and may run on any thread.

    It never waits for a review: run `collect_mistakes` beside it, and what that finds joins a mixed set.
    """

    def __init__(
        self,
        room: Room,
        game: str,
        theme: str | None = None,
        size: int = SET_SIZE,
        dice: Random | None = None,
    ) -> None:
        self._room, self._practice = room, (practice := ExerciseSet(room, game, theme, size, dice))
        self.game, self.theme = game, practice.theme
        self.title = practice.trainer.themes[practice.theme].title if practice.theme else "Mixed practice"

    @property
    def asked(self) -> int:
        return len(self._practice.problems)

    def ask(self) -> Question | None:
        """The same question until it is answered. None once the set is over."""
        practice = self._practice
        if (place := practice.ask()) is None:
            return None
        position = self.position(place + 1)
        prompt = "Find the best play."
        if practice.problems[place].mistake:
            prompt = "You once got a spot like this wrong. Find the best play."
        return Question(
            place + 1,
            position.title,
            f"{place + 1:,} of {practice.size:,}",
            f"{_about_opponent(position)} {prompt}".lstrip(),
            _rating(practice.rating),
            self._marks(),
            _outside_a_match(position.frames(None)[-1]),
        )

    def position(self, number: int, *, playable: bool = True) -> Position[View]:
        """Of a question that has been asked, for reading what is typed."""
        setup, exercise, _ = self._practice.problems[number - 1]
        return position_of(setup, exercise.view, self._room.settings.current, playable=playable)

    def answer(self, number: int, move: Move) -> Answer:
        """An illegal move raises, and does not count. Answering again gives the first answer's result."""
        attempt = self._practice.answer(number - 1, move)
        verdict, position = attempt.verdict, self.position(number, playable=False)
        return Answer(
            number,
            not verdict.mistaken,
            f"Wrong. {verdict.remark}" if verdict.mistaken else f"Right. {verdict.remark}",
            verdict.reason,
            _rating(attempt.rating, attempt.change),
            self._marks(),
            _outside_a_match(position.frame()),
            replace(position.hint(attempt.advice), title=f"Best: {attempt.advice.best.label}"),
            "Next" if number < self._practice.size else "See how you did",
        )

    def summary(self) -> SetSummary:
        """Of the spots answered so far."""
        practice, spots = self._practice, []
        attempts = list(practice.attempts)
        for verdict, advice, *_ in attempts:
            result = verdict.played.label
            if verdict.mistaken:
                result = f"“{result}” costs {verdict.amount}. The best play is “{advice.best.label}”."
            spots.append(
                SpotLine(
                    not verdict.mistaken, tuple(map(str, verdict.cards)), " ".join(verdict.action), result
                )
            )
        solved = sum(spot.solved for spot in spots)
        missed = len(spots) - solved
        if missed > 1:
            detail = f"The {missed} that you missed will come back in mixed sets, until you know them."
        elif missed:
            detail = "The one that you missed will come back in mixed sets, until you know it."
        else:
            detail = "A perfect set." if solved == practice.size else ""
        return SetSummary(
            f"{practice.entry.title}: {self.title}",
            f"You solved {solved:,} of {len(spots):,}.",
            detail,
            _rating(practice.rating, sum(each.change for each in attempts)),
            tuple(spots),
            rating_graph(self._room, self.game),
            ThemeOffer(self.theme, "Another set"),
        )

    def _marks(self) -> tuple[bool | None, ...]:
        marks = [not attempt.verdict.mistaken for attempt in self._practice.attempts]
        return (*marks, *[None] * (self._practice.size - len(marks)))


def _rating(rating: float, change: float | None = None) -> str:
    """The change is that of the rounded figure, so that the two add up on the screen."""
    if change is None:
        return f"Rating {round(rating):,}"
    return f"Rating {round(rating):,} ({signed(round(rating) - round(rating - change))})"


def _about_opponent(position: Position[View]) -> str:
    """The answer depends on who is there, so the question says what they are like."""
    opponents = entry_of(position.setup.game).opponents
    for profile in opponents.ladder if opponents else ():
        if profile.name == position.setup.opponent:
            return f"{capital(profile.title)} {profile.style[0].lower()}{profile.style[1:]}"
    return ""


def _outside_a_match(frame: Frame) -> Frame:
    """A spot has no round number, log or table talk."""
    if frame.board.kind != "match":
        return frame
    board = replace(frame.board, title="Practice", outlook="", rounds=0, log=(), remark="")
    return replace(frame, board=board, told=tuple(line for line in frame.told if line.style != "heading"))
