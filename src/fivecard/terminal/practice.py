"""Habits and practice in a terminal."""

import sys
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress

from rich.text import Text

from fivecard.errors import FivecardError
from fivecard.presentation.practice import (
    SET_SIZE,
    Answer,
    HabitsPage,
    PracticeSet,
    Question,
    SetSummary,
    collect_mistakes,
)
from fivecard.session.room import Room
from fivecard.terminal.screen import Screen, a_dozen_of
from fivecard.terminal.table import Table

_COLOURS = {"right": "green", "wrong": "red", "missed": "magenta"}
_LEAVING = ("quit", "exit")


def print_habits(screen: Screen, page: HabitsPage) -> None:
    screen.heading(page.title)
    screen.say(page.summary)
    for habit, section in zip(page.habits, page.sections, strict=False):
        screen.heading(section.title)
        screen.say(f"{habit.claim} {section.alert}")
        screen.say(section.note)
        screen.say(f"To practise: fivecard practice {page.game} --habit {habit.key}", style="cyan")


def practise(screen: Screen, room: Room, game: str, theme: str | None, spots: int | None) -> None:
    """So many spots, in sets. With no number it goes on until told to stop, which only a person is asked."""
    drill = PracticeSet(room, game, theme, spots and min(spots, SET_SIZE))
    screen.say(f"{drill.title}. Enter quit to stop.", style="bold")
    with _collecting_mistakes(room, game):
        while _play_set(screen, drill):
            if spots is not None:
                if (spots := spots - SET_SIZE) <= 0:
                    break
            elif sys.stdin.isatty():
                reply = screen.ask(f"{drill.summary().again.label}? (yes or no)")
                if reply is None or reply.lower() in ("n", "no", *_LEAVING):
                    break
            drill = PracticeSet(room, game, theme, spots and min(spots, SET_SIZE))


@contextmanager
def _collecting_mistakes(room: Room, game: str) -> Iterator[None]:
    """Review recent games while the user thinks, and stop when the user does."""
    stopped = threading.Event()

    def report(done: float, total: float) -> None:
        if stopped.is_set():
            raise CancelledError

    def collect() -> None:
        with suppress(CancelledError):
            collect_mistakes(room, game, report)

    (thread := threading.Thread(target=collect, daemon=True)).start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _play_set(screen: Screen, drill: PracticeSet) -> bool:
    """Whether the user stayed to the end."""
    while (question := drill.ask()) and (answer := _pose(screen, drill, question)):
        hint = answer.hint
        screen.say(answer.headline, style=f"bold {_COLOURS[answer.mark]}")
        screen.say(answer.reason)
        if hint.rows:
            screen.table(hint.headings, hint.rows, right=range(1, len(hint.headings)))
        if hint.note:
            screen.say(hint.note)
        screen.say(f"{answer.rating}.")
    _print_summary(screen, drill.summary())
    return question is None


def _pose(screen: Screen, drill: PracticeSet, question: Question) -> Answer | None:
    position = drill.position(question.number)
    screen.heading(f"Spot {question.progress}: {question.title}")
    screen.say(question.prompt)
    Table(screen).show([question.frame])
    while (line := screen.ask(f"{question.frame.question} >")) is not None and line.lower() not in _LEAVING:
        try:
            return drill.answer(question.number, position.read(line))
        except FivecardError as error:
            screen.warn(str(error))
    return None


def _print_summary(screen: Screen, summary: SetSummary) -> None:
    if not summary.spots:
        return
    screen.heading(f"{summary.headline} {summary.rating}.")
    rows = [
        (Text(spot.mark, _COLOURS[spot.mark]), screen.faces(spot.cards), spot.situation, spot.result)
        for spot in summary.spots
    ]
    screen.table(("",) * 4, rows)
    if summary.detail:
        screen.say(summary.detail)
    if ratings := a_dozen_of([round(rating) for _, rating in summary.graph.lines[""]]):
        screen.say(f"{summary.graph.title}: ", " ".join(f"{rating:,}" for rating in ratings))
