"""What the commands share when they print."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def print_json(value: object) -> None:
    """One JSON value on one line."""
    print(json.dumps(value))


@contextmanager
def progress(label: str) -> Iterator[Callable[[float, float], None]]:
    """Gives `report(done, total)`, which draws a bar on standard error if a person is watching it."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # Rich would send redirected output to standard error, so only lines for the screen go above the bar.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(escape(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
