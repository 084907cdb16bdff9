"""Habits and practice as plain data, with all their words."""

from msgspec import Struct
from msgspec.structs import replace

from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move
from fivecard.engine.trainer import Habit
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Frame, Hint
from fivecard.presentation.games import position_of
from fivecard.presentation.position import Position
from fivecard.presentation.sections import Plot, Section
from fivecard.session.practice import (
    PRACTISED_GAMES,
    RECENT_DECISIONS,
    SET_SIZE,
    ExerciseSet,
    Mark,
    answered,
    collect_mistakes,
    find_habits,
    ratings,
    trainer_of,
    under_way,
)
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.storage.learning import PracticeRecord
from fivecard.text import capital, count, signed

__all__ = ["PRACTISED_GAMES", "SET_SIZE", "collect_mistakes"]

SEARCHING = "Looking over your recent play…"
_PRACTISE = "Practise: {}"
_HEADLINES = {"right": "Right. {}", "wrong": "Wrong. {}", "missed": "{}"}


class ThemeOffer(Struct, frozen=True):
    """A set to start: `PracticeSet(room, game, key)`."""

    key: str | None
    """None for a mixed set."""
    label: str
    about: str = ""


class HabitsPage(Struct, frozen=True):
    game: str
    title: str
    summary: str
    decisions: int
    """How many were looked at."""
    habits: list[Habit]
    sections: list[Section]
    """One for each habit, or with none, for each theme."""


class PracticeMenu(Struct, frozen=True):
    game: str
    title: str
    summary: str
    rating: str
    themes: tuple[ThemeOffer, ...]
    graph: Plot


class Question(Struct, frozen=True):
    set: int
    """Its set's id in the record."""
    number: int
    """From 1. An answer names it, so that one sent twice cannot land on the next spot."""
    title: str
    progress: str
    prompt: str
    rating: str
    marks: tuple[Mark | None, ...]
    """For each spot of the set: how it went, or None if it is still to come."""
    frame: Frame


class Answer(Struct, frozen=True):
    number: int
    mark: Mark
    headline: str
    reason: str
    rating: str
    marks: tuple[Mark | None, ...]
    frame: Frame
    """The same spot, with no move on offer."""
    hint: Hint
    """To lay over it."""
    next_label: str


class SpotLine(Struct, frozen=True):
    mark: Mark
    cards: tuple[str, ...]
    situation: str
    result: str


class SetSummary(Struct, frozen=True):
    title: str
    headline: str
    detail: str
    rating: str
    spots: tuple[SpotLine, ...]
    graph: Plot
    again: ThemeOffer


def habits_page(room: Room, game: str, report: Report = lambda done, total: None) -> HabitsPage:
    """It is slow, and may run on any thread."""
    trainer, title = trainer_of(game), entry_of(game).title
    decisions, habits = find_habits(room, game, report)
    sample, sections = count(decisions, "decision"), []
    for number, habit in enumerate(habits, 1):
        kind = trainer.habit_kinds[habit.key]
        drill = _PRACTISE.format(trainer.themes[kind.theme].title.lower()), habit.key
        heading, cost = f"{number}. {kind.title}", trainer.cost_in_words(habit.cost)
        sections.append(Section(heading, cost, habit.claim, note=kind.cure, practice=drill))
    if not habits:
        sections.append(Section("Where habits tend to form", note="You can practise any of these now."))
        for key, theme in trainer.themes.items():
            drill = _PRACTISE.format(theme.title.lower()), key
            sections.append(Section(theme.title, note=theme.about, practice=drill))
    if not decisions:
        summary = f"Play some {title}, and your costliest habits will appear here."
    elif habits:
        summary = f"From your last {sample}, the costliest first."
    elif decisions < RECENT_DECISIONS:
        summary = f"No habit shows clearly in your last {sample}. The more you play, the more can be seen."
    else:
        summary = f"No habit shows clearly in your last {sample}."
    return HabitsPage(game, title, summary, decisions, habits, sections)


def practice_menu(room: Room, game: str) -> PracticeMenu:
    """The first call for a game loads its trainer, which takes a moment."""
    record = PracticeRecord(room.database, game)

    def offer(key: str | None, label: str, about: str) -> ThemeOffer:
        stored = under_way(record, key)
        if stored and (done := answered(stored)):
            about = f"Go on with your set, from spot {done + 1} of {stored.size}."
        return ThemeOffer(key, label, about)

    themes = [offer(key, theme.title, theme.about) for key, theme in trainer_of(game).themes.items()]
    return PracticeMenu(
        game,
        f"Practice: {entry_of(game).title}",
        f"A set is {SET_SIZE} spots. Find the best play in each.",
        _rating(ratings(room, game, 1)[-1]),
        (offer(None, "Mixed", "A bit of everything, and your own mistakes."), *themes),
        rating_graph(room, game),
    )


def rating_graph(room: Room, game: str) -> Plot:
    line, title = ratings(room, game), f"Your rating in {entry_of(game).title}"
    empty = "Answer a spot, and your rating appears here."
    return Plot(title, "Spots rated", {"": [*enumerate(line)] if line[1:] else []}, empty=empty, in_view=())


class PracticeSet(ExerciseSet):
    """The same in words and frames. Any method may take a moment.

    It never waits for a review: run `collect_mistakes` beside it, and what that finds joins a mixed set.
    """

    @property
    def title(self) -> str:
        return self.trainer.themes[self.theme].title if self.theme else "Mixed practice"

    @property
    def is_over(self) -> bool:
        return None not in self._marks()

    def ask(self) -> Question | None:
        """The same question until it is answered. None once the set is over."""
        if (place := self.next_place()) is None:
            return None
        position = self.position(place + 1)
        prompt = "Find the best play."
        if self.spots[place].mistake:
            prompt = "You once got a spot like this wrong. Find the best play."
        return Question(
            self.id,
            place + 1,
            position.title,
            f"{place + 1:,} of {self.size:,}",
            f"{_about_opponent(position)} {prompt}".lstrip(),
            _rating(self.rating),
            self._marks(),
            _outside_a_match(position.frames(None)[-1]),
        )

    def position(self, number: int, *, playable: bool = True) -> Position[View]:
        """Of a question that has been asked, for reading what is typed."""
        exercise = self.exercise(number - 1)
        setup = Setup(self.game, self.entry.complete(exercise.options), 1, exercise.opponent)
        return position_of(setup, exercise.view, self.room.settings.current, playable=playable)

    def answer(self, number: int, move: Move) -> Answer:
        """An illegal move raises, and does not count. Answering again gives the first answer's result."""
        attempt, verdict, advice = self.attempt(number - 1, move)
        position = self.position(number, playable=False)
        return Answer(
            number,
            attempt.mark,
            _HEADLINES[attempt.mark].format(verdict.remark),
            verdict.reason,
            _rating(attempt.rating, attempt.change),
            self._marks(),
            _outside_a_match(position.frame()),
            replace(position.hint(advice), title=f"Best: {advice.best.label}"),
            "See how you did" if self.is_over else "Next",
        )

    def summary(self) -> SetSummary:
        """Of the spots answered so far."""
        attempts, marks = self.attempts, self._marks()
        results = {
            "right": "{0.played}",
            "wrong": "“{0.played}” costs {0.cost}. The best play is “{0.best}”.",
            "missed": "“{0.played}” is sound, but against this opponent “{0.best}” wins {0.cost} more.",
        }
        wrong, missed, sentences = marks.count("wrong"), marks.count("missed"), []
        if missed:
            sentences.append(f"The rating leaves out {count(missed, 'missed chance')}.")
        if wrong > 1:
            sentences.append(
                f"The {wrong} that you got wrong will come back in mixed sets, until you know them."
            )
        elif wrong:
            sentences.append("The one that you got wrong will come back in mixed sets, until you know it.")
        return SetSummary(
            f"{self.entry.title}: {self.title}",
            f"You solved {marks.count('right'):,} of {len(attempts):,}.",
            " ".join(sentences) or ("A perfect set." if self.is_over else ""),
            _rating(attempts[-1].rating, sum(each.change for each in attempts)) if attempts else "",
            tuple(
                SpotLine(each.mark, each.cards, each.situation, results[each.mark].format(each))
                for each in attempts
            ),
            rating_graph(self.room, self.game),
            ThemeOffer(self.theme, "Another set" if self.is_over else "Go on"),
        )

    def _marks(self) -> tuple[Mark | None, ...]:
        marks = [attempt.mark for attempt in self.attempts]
        return (*marks, *[None] * (self.size - len(marks)))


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
