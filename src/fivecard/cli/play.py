"""`fivecard play`."""

import inspect
from pathlib import Path
from typing import Annotated, Any

import typer

from fivecard.cli.launch import launch
from fivecard.engine.entry import Entry, Option
from fivecard.engine.events import View
from fivecard.games.catalogue import GAMES

_LADDERS = ". ".join(
    f"{entry.title}: {', '.join(profile.name for profile in entry.opponents.ladder)}"
    for entry in GAMES.values()
    if entry.opponents
)


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=f"One of {', '.join(GAMES)}. Without it, the game that you played last.",
            autocompletion=lambda: list(GAMES),
        ),
    ] = None,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play here, and not in a window.")] = False,
    deal: Annotated[int | None, typer.Option(metavar="N", help="The deal number, 1 to 2^63 - 1.")] = None,
    opponent: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"{_LADDERS}. Or your own: path/to/bot.py:Name."),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--open", metavar="FILE", help="Go on with a saved game.")
    ] = None,
    today: Annotated[bool, typer.Option("--today", help="Play today's deal, the same for everyone.")] = False,
    **flags: Any,
) -> None:
    """Play a game. It resumes where it stood, unless a flag sets up a new one.

    Example: fivecard play headsup --opponent expert --balance 500 --ante 5
    """
    options = {name: value for name, value in flags.items() if value is not None}
    launch(game, options, opponent, deal, file, terminal=terminal, today=today)


def _flag(entry: Entry[View], option: Option) -> inspect.Parameter:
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
