"""`fivecard review`, `habits` and `practice`."""

from pathlib import Path
from typing import Annotated

import typer

from fivecard.checks import in_range, one_of
from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.cli.record import open_room
from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.session.practice import PRACTISED_GAMES
from fivecard.session.reviewing import Reviewer
from fivecard.session.room import Room
from fivecard.session.session import Session


def review(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A saved game.")] = None,
    game_id: Annotated[int | None, typer.Option("--id", metavar="ID", help="A game in the history.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what each decision cost in your last game.

    Example: fivecard review match.fivecard
    """
    from fivecard.presentation.review import GameReview, review_document
    from fivecard.storage.saves import read_save

    if file is not None and game_id is not None:
        raise OptionError("Choose a file or --id, not both.")
    with open_room() as room:
        if file is not None:
            log = read_save(file)
            reviewer = Reviewer(Session(entry_of(log.setup.game), log))
        else:
            reviewer = room.reviewer(_last_played(room) if game_id is None else game_id)
        reviewed = GameReview(reviewer, room.settings.current)
        with progress("Reviewing") as report:
            reviewed.run(report)
        if as_json and reviewed.result:
            print_json(review_document(reviewer.setup.game, reviewed.result))
        else:
            from fivecard.terminal.reports import print_review
            from fivecard.terminal.screen import Screen

            print_review(Screen(room.settings.current), reviewed)


def _last_played(room: Room) -> int:
    """The latest game in which the user made a move."""
    for past in room.history.recent(1000):
        if past.setup.game in GAMES and past.played:
            return past.id
    raise OptionError("There is no game to review yet. Play one, or name a saved game.")


def _games(without: str) -> typer.models.ArgumentInfo:
    about = f"One of {', '.join(PRACTISED_GAMES)}. Without it, {without}."
    argument: typer.models.ArgumentInfo = typer.Argument(
        metavar="GAME", help=about, autocompletion=lambda: PRACTISED_GAMES
    )
    return argument


def habits(
    game: Annotated[str | None, _games("each that you have played")] = None, as_json: JsonFlag = False
) -> None:
    """Name the three costliest habits in your recent play, and their cures.

    Example: fivecard habits headsup
    """
    from fivecard.presentation.practice import SEARCHING, habits_page
    from fivecard.terminal.practice import print_habits
    from fivecard.terminal.screen import Screen

    with open_room() as room:
        played = [name for name in PRACTISED_GAMES if room.history.recent(1, name)] or PRACTISED_GAMES[:1]
        for name in played if game is None else [one_of("The game", game, PRACTISED_GAMES)]:
            with progress(SEARCHING) as report:
                page = habits_page(room, name, report)
            if as_json:
                listed = [
                    {"habit": habit.key, "claim": habit.claim, "cure": section.note, "cost": habit.cost}
                    for habit, section in zip(page.habits, page.sections, strict=False)
                ]
                print_json({"game": name, "decisions": page.decisions, "habits": listed})
            else:
                print_habits(Screen(room.settings.current), page)


def practice(
    game: Annotated[str | None, _games("the one that you played last")] = None,
    theme: Annotated[
        str | None,
        typer.Option(
            "--theme",
            "--habit",
            metavar="NAME",
            help="A theme, such as call-or-fold, or a habit that fivecard habits names.",
        ),
    ] = None,
    count: Annotated[int | None, typer.Option(metavar="N", help="Stop after this many spots.")] = None,
) -> None:
    """Solve spots in sets of ten, each graded at once. Your own mistakes come back until you learn them.

    Example: fivecard practice headsup --theme bluffs
    """
    from fivecard.terminal.practice import practise
    from fivecard.terminal.screen import Screen

    spots = None if count is None else in_range("The count", count, 1, 1_000_000)
    with open_room() as room:
        if game is None:
            game = last if (last := room.last_game()) in PRACTISED_GAMES else PRACTISED_GAMES[0]
        practise(Screen(room.settings.current), room, game, theme, spots)
