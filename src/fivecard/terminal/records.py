"""Statistics, the calendar and past games as text."""

from collections.abc import Sequence

from fivecard.engine.log import GameLog
from fivecard.presentation import records
from fivecard.session.room import Room
from fivecard.terminal.screen import Screen, a_dozen_of
from fivecard.text import count

_POINTS_SHOWN = 12


def print_statistics(screen: Screen, room: Room, game: str, opponent: str | None) -> None:
    page = records.statistics(room, game, opponent)
    screen.heading(page.title)
    screen.table(page.results.headings, page.results.rows, (1, 2))
    if page.dealt:
        screen.say()
        screen.table(page.dealt.headings, page.dealt.rows, (1, 2, 3, 4))
    if page.matches and (balances := room.totals.balances(page.matches[0][0])):
        shown = ", ".join(f"{balance:,}" for balance in a_dozen_of(balances))
        screen.say()
        screen.say(f"  Your balance over the latest match, {count(len(balances), 'round')}: {shown}")
    for kind, shares in records.accuracy_graph(room, game, opponent).series.items():
        if shown := ", ".join(f"{share:.0f}%" for share in shares[-_POINTS_SHOWN:]):
            screen.say(
                f"  Accuracy in the latest {kind.lower()} games that you reviewed, oldest first: {shown}"
            )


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
