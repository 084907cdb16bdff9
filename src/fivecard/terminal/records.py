"""Statistics, the calendar and past games as text."""

from collections.abc import Sequence

from fivecard.engine.log import GameLog
from fivecard.games.catalogue import game_title
from fivecard.presentation import records
from fivecard.session.room import Room
from fivecard.terminal.screen import Screen, a_dozen_of
from fivecard.text import printable


def print_statistics(screen: Screen, room: Room, game: str, opponent: str | None) -> None:
    screen.heading(printable(game_title(game, opponent)))
    for section in records.statistics(room, game, opponent):
        if section.table:
            headings, *rows = section.table
            screen.table((section.title, *headings[1:]), rows, range(1, len(headings)))
            screen.say()
        for name, points in section.plot.lines.items() if section.plot else ():
            if section.plot and points:
                values = a_dozen_of([round(value) for _, value in points])
                shown = ", ".join(f"{value:,}{section.plot.unit}" for value in values)
                screen.say(f"  {section.title} ({name.lower() or 'the latest match'}): {shown}")


def print_calendar(screen: Screen, room: Room, game: str) -> None:
    from fivecard.presentation.today import calendar

    month = calendar(room, game)
    screen.heading(month.title)
    weeks = [
        [f"{day.number}{'*' if day.done else ' '}" if day else "" for day in week] for week in month.weeks
    ]
    screen.table(month.weekdays, weeks, right=range(7))
    screen.say(f"A star marks a day that you played. {month.streak}")


def history_row(game_id: object, cells: Sequence[str]) -> str:
    """Fixed columns, so that a long history prints as it is read."""
    return "{:>5}  {:<16}  {:<34}  {:<20}  {:>6}  {:>8}  {}".format(game_id, *cells)


def print_replay(screen: Screen, log: GameLog) -> None:
    from fivecard.presentation.playback import Playback
    from fivecard.terminal.table import Table

    table, playback = Table(screen), Playback(log, screen.settings)
    screen.say(playback.position.title, style="bold")
    table.show(playback.go("first"))
    while not playback.at_end:
        table.show(playback.go("next"))
