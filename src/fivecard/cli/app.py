"""The `fivecard` program."""

import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from fivecard.cli.ending import exit_code


def run(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run one command line, and exit."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(exit_code(lambda: _obey(words)))


def _obey(words: list[str]) -> None:
    if words or "_FIVECARD_COMPLETE" in os.environ:
        from fivecard.cli.commands import run_command

        run_command(words)
    else:
        # With nothing to parse, the window need not wait for Typer.
        from fivecard.cli.seating import sit_down

        sit_down()
