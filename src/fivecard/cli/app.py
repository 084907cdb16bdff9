"""The `fivecard` command, and its subcommands."""

import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from fivecard import __version__
from fivecard.cli.ending import exit_code

_COMMANDS = {
    "play": "play:play",
    "eval": "hands:evaluate",
    "compare": "hands:compare",
    "odds": "odds:odds",
    "review": "review:review",
    "stats": "record:stats",
    "history": "record:history",
    "demo": "demo:demo",
    "arena": "arena:arena",
    "exploit": "exploit:exploit",
}


def _show_version(asked: bool) -> None:
    if asked:
        print(f"fivecard {__version__}")
        raise typer.Exit


def _fivecard(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """A five-card poker room. With no command, it opens the desktop app.

    Example: fivecard play poker --terminal
    """


def _build(first_word: str) -> typer.Typer:
    """The app, with only the named command in it if there is one, which makes it quicker to start."""
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_fivecard)
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        app.command(name)(pkgutil.resolve_name(f"fivecard.cli.{_COMMANDS[name]}"))
    return app


def run(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run one command line, and exit."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words and "_FIVECARD_COMPLETE" not in os.environ:
        words = ["play"]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(exit_code(lambda: _build(words[0] if words else "")(words, prog_name="fivecard")))
