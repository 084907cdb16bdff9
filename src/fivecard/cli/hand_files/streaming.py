"""Printing as a file of hands is read."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import cast

from fivecard.cli.hand_files.layouts import Layout, Row
from fivecard.cli.hand_files.lines import Lines
from fivecard.cli.hand_files.rows import Rows
from fivecard.cli.output import progress
from fivecard.errors import FileError
from fivecard.storage.files import cause
from fivecard.text import printable

# A shorter file is over before anyone could read a progress bar.
_LONG_FILE_BYTES = 256 * 1024


@contextmanager
def open_rows(
    path: Path, layout: Layout[Row], label: str
) -> Iterator[tuple[Rows[Row], Callable[[str], None]]]:
    """The rows of a file, or of standard input for `-`, and a function that prints text."""
    held: list[str] = []
    bar = None

    def flush() -> None:
        # One write for many lines is far quicker, and nothing is held back while we wait for input.
        text = "".join(held)
        held.clear()
        print(text, end="", flush=True)

    def report(done: int, size: int | None) -> None:
        nonlocal bar
        flush()
        if (size or done) > _LONG_FILE_BYTES:
            bar = bar or stack.enter_context(progress(label))
            if size:
                bar(done, size)

    def tell(message: str) -> None:
        flush()
        print(f"fivecard: {printable(message)}", file=sys.stderr)

    with ExitStack() as stack:
        stack.callback(flush)
        if path != Path("-"):
            lines = Lines(stack.enter_context(_open(path)), str(path), report)
        elif sys.stdin is not None:
            lines = Lines(cast(io.BufferedIOBase, sys.stdin.buffer), "standard input", report)
        else:
            raise FileError("Cannot read standard input: it is closed.")
        yield Rows(lines, layout, tell), held.append


def _open(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise FileError(f"Cannot read {path}: {cause(error)}.") from None
