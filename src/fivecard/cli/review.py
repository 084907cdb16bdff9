"""`fivecard review`."""

from pathlib import Path
from typing import Annotated

import typer

from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.cli.record import open_room
from fivecard.errors import OptionError
from fivecard.games.catalogue import REVIEWED_GAMES, game_title
from fivecard.session.dealer import Dealer
from fivecard.session.room import Room
from fivecard.storage.saves import read_save


def review(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A saved game.")] = None,
    game_id: Annotated[int | None, typer.Option("--id", metavar="ID", help="A game in the history.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what each decision cost in your last game.

    Example: fivecard review match.fivecard
    """
    from fivecard.session import review as coach
    from fivecard.terminal.reports import print_review
    from fivecard.terminal.screen import Screen

    if file is not None and game_id is not None:
        raise OptionError("Choose a file or --id, not both.")
    with open_room() as room:
        if file is not None:
            log = read_save(file)
        else:
            game_id = _last_played(room, REVIEWED_GAMES) if game_id is None else game_id
            log = room.history.load(game_id)[1]
        with progress("Reviewing") as report:
            result = coach.review(log, report)
        if game_id:
            room.history.note_accuracy(game_id, result.accuracy)
    if not as_json:
        screen = Screen(room.settings.current)
        screen.say(game_title(log.setup.game, log.setup.opponent), style="bold")
        print_review(screen, result)
        return
    decisions = [
        {
            "number": decision.number,
            "hand": str(decision.view.hand).split(),
            "played": decision.played.move,
            "best": decision.advice.best.move,
            "loss": decision.loss,
            "grade": decision.grade,
        }
        for decision in result.decisions
    ]
    split = result.split and {name: line[-1] for name, line in result.split._asdict().items()}
    print_json({"game": result.game, "accuracy": result.accuracy, "decisions": decisions, "split": split})


def _last_played(room: Room, games: tuple[str, ...]) -> int:
    """The latest of these games in which the user made a move."""
    for past in room.history.recent(1000):
        if past.setup.game in games and past.moves and Dealer(room.history.load(past.row.id)[1]).can_undo:
            return past.row.id
    raise OptionError(
        "There is no Heads-Up match or Poker deal to review yet. Play one, or name a saved game."
    )
