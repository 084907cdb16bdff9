"""Reading a file of hands in constant memory, and printing as it is read."""

import codecs
import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import cast

from fivecard.cli.hand_files import phh
from fivecard.cli.hand_files.layouts import ONE_HAND, Layout, Row
from fivecard.cli.hand_files.rows import MAX_LINE, Rows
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
    name = "standard input" if path == Path("-") else str(path)
    unprinted: list[str] = []

    def flush() -> None:
        # One write for many lines is far quicker, and nothing is held back while we wait for input.
        text = "".join(unprinted)
        unprinted.clear()
        # In pieces, since a large copy to encode would be fetched from the system anew for each block.
        for start in range(0, len(text), MAX_LINE):
            print(text[start : start + MAX_LINE], end="", flush=True)

    def tell(message: str) -> None:
        flush()
        print(f"fivecard: {printable(message)}", file=sys.stderr)

    def chunks(stream: io.BufferedIOBase) -> Iterator[bytes]:
        """The bytes as they arrive. The first four come together, since they tell the encoding."""
        size, done, bar = _size(stream), 0, None
        with _reading(name):
            chunk = stream.read1(MAX_LINE)
            chunk += stream.read(max(0, 4 - len(chunk)))
        while chunk:
            yield chunk
            flush()
            done += len(chunk)
            if max(size, done) > _LONG_FILE_BYTES:
                bar = bar or stack.enter_context(progress(label))
                if size:
                    bar(done, size)
            with _reading(name):
                chunk = stream.read1(MAX_LINE)

    with ExitStack() as stack:
        stack.callback(flush)
        if path != Path("-"):
            with _reading(name):
                stream: io.BufferedIOBase = stack.enter_context(path.open("rb"))
        elif sys.stdin is not None:
            stream = cast(io.BufferedIOBase, sys.stdin.buffer)
        else:
            raise FileError("Cannot read standard input: it is closed.")
        blocks = blocks_of_lines(chunks(stream))
        if layout is ONE_HAND:
            blocks = phh.as_rows(blocks, name)
        yield Rows(blocks, name, layout, tell), unprinted.append


def blocks_of_lines(chunks: Iterator[bytes]) -> Iterator[list[str]]:
    """The lines that each chunk completes. One that grows too long is given unfinished, to be refused."""
    chunk, rest = next(chunks, b""), ""
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))("replace")
    decode = io.IncrementalNewlineDecoder(decoder, translate=True).decode
    while chunk and len(rest) <= MAX_LINE:
        # The dot keeps a last line in being, even if it is still empty.
        *lines, rest = f"{rest}{decode(chunk)}.".splitlines()
        rest = rest[:-1]
        yield lines
        chunk = next(chunks, b"")
    yield (rest + decode(b"", final=True)).splitlines()


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot read {name}: {cause(error)}.") from None


def _size(stream: io.BufferedIOBase) -> int:
    """0 where it is not known."""
    with suppress(OSError):
        return os.fstat(stream.fileno()).st_size if stream.seekable() else 0
    return 0
