"""The subcommands of `fivecard`."""

from pkgutil import resolve_name
from typing import Annotated

import typer

from fivecard import __version__
from fivecard.errors import OptionError

# By name, so that only the one that is wanted is loaded, and it starts sooner.
_COMMANDS = {
    "play": "play:play",
    "serve": "serve:serve",
    "practice": "coaching:practice",
    "review": "coaching:review",
    "habits": "coaching:habits",
    "stats": "record:stats",
    "history": "record:history",
    "eval": "evaluate:evaluate",
    "compare": "compare:compare",
    "odds": "odds:odds",
    "demo": "demo:demo",
    "arena": "arena:arena",
    "exploit": "arena:exploit",
    "tournament": "tournament:tournament",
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
    """The app, with only the named command in it if there is one."""
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_fivecard)
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        app.command(name)(resolve_name(f"fivecard.cli.{_COMMANDS[name]}"))
    return app


def run_command(words: list[str]) -> None:
    command = typer.main.get_command(_build(words[0] if words else ""))
    if not words:
        command.main(words, prog_name="fivecard")  # A shell is asking for completions.
    # Not through `main`, which has its own ideas about closed pipes and about how long an error should be.
    try:
        with command.make_context("fivecard", words.copy()) as context:
            command.invoke(context)
    except typer.Exit as ending:
        raise SystemExit(ending.exit_code) from None
    except Exception as error:
        # Typer exports no base class for its usage errors.
        if not hasattr(error, "format_message"):
            raise
        asked = f"fivecard {words[0]}" if words[0] in _COMMANDS else "fivecard"
        raise OptionError(f"{error.format_message().rstrip('.')}. See {asked} --help") from None
