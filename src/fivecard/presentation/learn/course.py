"""The course as a whole: the list of lessons, what Home says of it, and what follows a lesson."""

from typing import Literal

from msgspec import Struct

from fivecard.games.catalogue import GAMES
from fivecard.presentation.learn.exercises import Lead, Lesson
from fivecard.presentation.learn.lessons import BASICS, FIRST_MATCH, LESSONS
from fivecard.session.room import Room
from fivecard.storage.lessons import Progress, lesson_progress, store_progress


class Welcome(Struct, frozen=True):
    """The one question of a first visit."""

    question: str = "New to poker?"
    note: str = "Four short lessons, about five minutes in all, will have you playing."
    cards: str = "Ts Js Qs Ks As"
    yes: str = "Yes, teach me"
    no: str = "No, let me play"
    first_lesson: str = next(iter(LESSONS))


WELCOME = Welcome()


class LessonLine(Struct, frozen=True):
    name: str
    number: int
    title: str
    about: str
    picture: str
    state: Literal["done", "next", ""]
    badge: str
    """The state in words."""


class Part(Struct, frozen=True):
    title: str
    lessons: tuple[LessonLine, ...]


class Course(Struct, frozen=True):
    summary: str
    """How far the player has come, or where to start."""
    parts: tuple[Part, ...]
    next: LessonLine | None
    """The first lesson that is not done."""
    go_on: str
    """The label of the button that leads there, or to `first_match`."""
    is_start: bool
    """Whether Home should point here first: the basics are not done, and no game has been played."""
    first_match: Lead = FIRST_MATCH


def course(room: Room) -> Course:
    progress = lesson_progress(room.database)
    done = [name for name in LESSONS if progress.get(name, Progress()).finished]
    following = next((name for name in LESSONS if name not in done), None)

    def line(number: int, lesson: Lesson) -> LessonLine:
        state: Literal["done", "next", ""] = ""
        badge = "Begun" if lesson.name in progress else ""
        if lesson.name in done:
            state, badge = "done", "Done"
        elif lesson.name == following:
            state, badge = "next", "Next" if progress else "Start here"
        return LessonLine(lesson.name, number, lesson.title, lesson.about, lesson.picture, state, badge)

    lines = [line(*each) for each in enumerate(LESSONS.values(), 1)]
    parts = Part("How to play", tuple(lines[:BASICS])), Part("How to win", tuple(lines[BASICS:]))
    coming = next((each for each in lines if each.state == "next"), None)
    if not coming:
        return Course(
            "You have done every lesson. The Caller is waiting.", parts, None, FIRST_MATCH.label, False
        )
    is_start = coming.number <= BASICS and not any(
        past.played for past in room.history.recent(len(GAMES) + 1)
    )
    if not progress:
        return Course("New to poker? Start here.", parts, coming, "Start", is_start)
    summary = f"{len(done)} of {len(lines)} lessons done. Next: {coming.title}."
    return Course(summary, parts, coming, "Continue", is_start)


def first_step(room: Room, lesson: Lesson) -> int:
    """Where the player left off, or the beginning of a lesson that is done."""
    steps, finished = lesson_progress(room.database).get(lesson.name, Progress())
    return 0 if finished else min(steps, lesson.steps - 1)


def note_step_done(room: Room, lesson: Lesson, number: int) -> None:
    store_progress(room.database, lesson.name, Progress(number + 1, number + 1 == lesson.steps))


class Ending(Struct, frozen=True):
    """What is shown after a lesson's last step."""

    headline: str
    learned: str
    picture: str
    next: str
    """The name of the lesson to go on to, if there is one."""
    next_label: str
    leads: tuple[Lead, ...]
    """With no next lesson, the first of them is the main way on."""


def ending(lesson: Lesson) -> Ending:
    lessons, picture = list(LESSONS.values()), lesson.picture
    number = list(LESSONS).index(lesson.name) + 1
    if number == len(lessons):
        learned = f"{lesson.learned} Now meet the Caller, who is the first opponent on the ladder."
        return Ending("That is the whole course", learned, picture, "", "", (FIRST_MATCH, lesson.lead))
    headline = "You know how to play" if number == BASICS else f"Lesson {number} is done"
    following = lessons[number]
    return Ending(
        headline, lesson.learned, picture, following.name, f"Next: {following.title}", (lesson.lead,)
    )
