"""The `fivecard` program."""

import codecs
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from fivecard.cli.ending import exit_code

_PLAIN = dict(zip("–—‘’“”…·×−±≥≤", (*"--''\"\"", "...", *"-x-", "+/-", ">=", "<="), strict=True))


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """What a stream cannot show becomes its plain likeness, or failing that an escape."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    return _PLAIN.get(letter, ascii(letter)[1:-1]), error.start + 1


def run(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run one command line, and exit."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")
    sys.exit(exit_code(lambda: _obey(words)))


def _obey(words: list[str]) -> None:
    if words or "_FIVECARD_COMPLETE" in os.environ:
        from fivecard.cli.commands import run_command

        run_command(words)
    else:
        # With nothing to parse, the window need not wait for Typer, nor for the collector, which it restarts.
        gc.disable()
        from fivecard.cli.launch import launch

        launch()
