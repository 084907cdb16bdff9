"""`fivecard review`."""

from pathlib import Path
from typing import Annotated

import typer

from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.cli.record import open_room
from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES, entry_of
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
    from fivecard.terminal.reports import print_review
    from fivecard.terminal.screen import Screen

    if file is not None and game_id is not None:
        raise OptionError("Choose a file or --id, not both.")
    with open_room() as room:
        if file is not None:
            log = read_save(file)
            reviewer = Reviewer(Session(entry_of(log.setup.game), log))
        else:
            reviewer = room.reviewer(_last_played(room) if game_id is None else game_id)
        if as_json:
            with progress("Reviewing") as report:
                result = reviewer.run(report)
            print_json(review_document(reviewer.setup.game, result))
        else:
            print_review(Screen(room.settings.current), GameReview(reviewer, room.settings.current))


def _last_played(room: Room) -> int:
    """The latest game in which the user made a move."""
    for past in room.history.recent(1000):
        if past.setup.game in GAMES and past.played:
            return past.id
    raise OptionError("There is no game to review yet. Play one, or name a saved game.")
