"""The subcommands of `fivecard`."""

from collections.abc import Callable
from typing import Annotated

import typer

from fivecard import __version__
from fivecard.errors import OptionError

_COMMANDS = (
    *("play", "practice", "review", "habits", "stats", "history"),
    *("eval", "compare", "odds", "demo", "arena", "exploit", "tournament", "serve"),
)


def _command(name: str) -> Callable[..., None]:
    """Only the one that is wanted is loaded, so that it starts sooner."""
    match name:
        case "play":
            from fivecard.cli.play import play

            return play
        case "practice":
            from fivecard.cli.coaching import practice

            return practice
        case "review":
            from fivecard.cli.coaching import review

            return review
        case "habits":
            from fivecard.cli.coaching import habits

            return habits
        case "stats":
            from fivecard.cli.record import stats

            return stats
        case "history":
            from fivecard.cli.record import history

            return history
        case "eval":
            from fivecard.cli.evaluate import evaluate

            return evaluate
        case "compare":
            from fivecard.cli.compare import compare

            return compare
        case "odds":
            from fivecard.cli.odds import odds

            return odds
        case "demo":
            from fivecard.cli.demo import demo

            return demo
        case "arena":
            from fivecard.cli.arena import arena

            return arena
        case "serve":
            from fivecard.cli.serve import serve

            return serve
        case "tournament":
            from fivecard.cli.tournament import tournament

            return tournament
        case _:
            from fivecard.cli.arena import exploit

            return exploit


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
        app.command(name)(_command(name))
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
