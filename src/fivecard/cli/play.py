"""`fivecard play`."""

import inspect
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from fivecard.cli.ending import exit_at_once
from fivecard.errors import OptionError
from fivecard.play.catalogue import FIRST_GAME, GAMES, Entry, Option, entry_of
from fivecard.play.dealer import Dealer
from fivecard.storage.room import Room


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar=f"[{'|'.join(GAMES)}]",
            help="Without it, the game that you played last.",
            autocompletion=lambda: list(GAMES),
        ),
    ] = None,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play here, and not in a window.")] = False,
    deal: Annotated[int | None, typer.Option(metavar="N", help="The deal number, 1 to 2^63 - 1.")] = None,
    opponent: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Heads-Up: classic, expert, or your own path/to/bot.py:Name."),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--open", metavar="FILE", help="Go on with a saved game.")
    ] = None,
    **flags: Any,
) -> None:
    """Play a game. It resumes where it stood, unless a flag sets up a new one.

    Example: fivecard play headsup --opponent expert --balance 500 --ante 5
    """
    options = {name: value for name, value in flags.items() if value is not None}
    with closing(Room()) as room:
        if opponent is not None:
            room.admit(opponent)
        if file is None:
            dealer = _start_or_resume(room, game, options, opponent, deal)
        elif options or deal is not None or (opponent and not room.custom_bots):
            raise OptionError("A saved game has its own deal, options and opponent, so --open takes none.")
        else:
            dealer = room.open(file, entry_of(game).name if game else None)
        if terminal:
            _in_terminal(room, dealer)
        else:
            _in_window(room, dealer)


def _start_or_resume(
    room: Room, game: str | None, options: dict[str, Any], opponent: str | None, deal: int | None
) -> Dealer:
    if not options and deal is None and opponent is None:
        return room.resume(room.last_game() if game is None else entry_of(game).name)
    owners = [
        (entry, option) for entry in GAMES.values() for option in entry.options if option.name in options
    ]
    if game is None:
        game = owners[0][0].name if owners else FIRST_GAME
    chosen = entry_of(game)
    for entry, option in owners:
        if option.name not in chosen.complete({}):
            raise OptionError(f"{option.flag} belongs to {entry.title}, not {chosen.title}.")
    # Naming a custom bot is the only way back to a match against it, so that alone starts no new one.
    if room.custom_bots and not options and deal is None and (dealer := room.resume_against(game, opponent)):
        return dealer
    return room.start(game, options, opponent, deal)


def _in_terminal(room: Room, dealer: Dealer) -> None:
    from fivecard.terminal.session import Session

    Session(room, dealer).run()


def _in_window(room: Room, dealer: Dealer) -> None:
    from fivecard.desktop.launch import launch

    def no_window(reason: str) -> NoReturn:
        def instead() -> None:
            print(f"fivecard: {reason} Playing in the terminal.", file=sys.stderr)
            with closing(room):
                _in_terminal(room, dealer)

        exit_at_once(instead)

    launch(room, dealer, no_window)


def _flag(entry: Entry, option: Option) -> inspect.Parameter:
    kind = type(option.default)
    metavar = "|".join(option.words) or ("N" if kind is int else None)
    default = "" if kind is bool else f"  [default: {option.default}]"
    flag = typer.Option(option.flag, metavar=metavar, help=f"{entry.title}: {option.help}.{default}")
    annotation = Annotated[kind | None, flag]  # type: ignore[valid-type]
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


# Typer reads a command's flags from its signature, so each option in the catalogue is added to it.
_FLAGS = {option.name: _flag(entry, option) for entry in GAMES.values() for option in entry.options}
_FIXED = list(inspect.signature(play).parameters.values())[:-1]
play.__signature__ = inspect.Signature([*_FIXED, *_FLAGS.values()])  # type: ignore[attr-defined]
play.__annotations__.update({name: flag.annotation for name, flag in _FLAGS.items()})
