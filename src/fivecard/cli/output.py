"""What the commands share when they print."""

import csv
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

import typer

from fivecard.text import never_a_formula, printable

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def print_json(value: object) -> None:
    """One JSON value on one line."""
    print(json.dumps(value))


def print_csv(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    return printable(never_a_formula(value)) if isinstance(value, str) else value


@contextmanager
def stages() -> Iterator[Callable[[str, float, float], None]]:
    """Gives `report(label, done, total)`, which draws a bar on standard error if a person is watching it."""
    if not sys.stderr.isatty():
        yield lambda label, done, total: None
        return

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # Rich would send redirected output to standard error, so only lines for the screen go above the bar.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("", total=None)
        yield lambda label, done, total: bar.update(
            task, description=escape(label), completed=done, total=total
        )


@contextmanager
def progress(label: str) -> Iterator[Callable[[float, float], None]]:
    """The same for work of one stage."""
    with stages() as report:
        yield partial(report, label)
