"""The lines of a text file, however it was saved, read in constant memory."""

import codecs
import io
import os
import re
import stat
from collections import deque
from collections.abc import Callable, Iterator

from fivecard.errors import FileError
from fivecard.storage.files import cause

MAX_LINE_BYTES = 64 * 1024

Report = Callable[[int, int | None], None]
"""Hears how many bytes have been read, and how many there are if that is known."""

# The first match wins. With no byte-order mark, UTF-16 shows in the zero half of a plain character.
_ENCODINGS = (
    (rb"\xff\xfe\0\0", "utf-32-le"),
    (rb"\0\0\xfe\xff", "utf-32-be"),
    (rb"\xff\xfe", "utf-16-le"),
    (rb"\xfe\xff", "utf-16-be"),
    (rb"[^\0]\0", "utf-16-le"),
    (rb"\0[^\0]", "utf-16-be"),
    (rb"(?s)(..)*?[ -~]\0[ -~]\0", "utf-16-le"),
    (rb"(?s)(..)*?\0[ -~]\0[ -~]", "utf-16-be"),
    (rb"", "utf-8"),
)
# U+DCA0 stands for the byte that is a no-break space in the Windows code pages.
_STAND_INS = (("\x85", "\n"), ("\u2028", "\n"), ("\u2029", "\n"), ("\udca0", " "))


class Lines:
    """Gives a line at a time. `report` is called whenever the block at hand is used up."""

    def __init__(self, stream: io.BufferedIOBase, name: str, report: Report) -> None:
        self.name = name
        self.number = 0
        """Of the last line given."""
        self._blocks = _blocks(stream, name, report)
        self._block: deque[str] = deque()
        self._peeked = False

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        while not self._block:
            self._block, self._peeked = deque(next(self._blocks)), False
        self.number += 1
        return self._block.popleft().removeprefix("\ufeff")

    def peek_block(self) -> list[str]:
        """The lines that have been read but not given. Each block is shown only once."""
        peeked, self._peeked = self._peeked, True
        return [] if peeked else list(self._block)

    def skip_block(self) -> None:
        self.number += len(self._block)
        self._block.clear()


def _blocks(stream: io.BufferedIOBase, name: str, report: Report) -> Iterator[list[str]]:
    """The lines that each chunk completes."""
    chunks = _chunks(stream, name, report)
    chunk = next(chunks)
    while 0 < len(chunk) < 4 and (more := next(chunks)):
        chunk += more
    encoding = next(encoding for start, encoding in _ENCODINGS if re.match(start, chunk))
    # Bytes that are not text are kept, since a title may be in any code page. In a hand they are refused.
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)

    def check_length(line: str, number: int) -> None:
        if len(line.encode(encoding, "replace")) > MAX_LINE_BYTES:
            raise FileError(f"{name}, line {number}: The line is over 64 KB long. Expected one hand a line.")

    number, rest = 1, ""
    while True:
        text = rest + newlines.decode(chunk, final=not chunk) + ("" if chunk else "\n")
        for character, meaning in _STAND_INS:
            text = text.replace(character, meaning)
        *lines, rest = text.split("\n")
        if lines:
            check_length(lines[0], number)  # The others lie within one chunk.
            yield lines
            number += len(lines)
        if not chunk:
            return
        check_length(rest, number)
        chunk = next(chunks, b"")


def _chunks(stream: io.BufferedIOBase, name: str, report: Report) -> Iterator[bytes]:
    """The bytes as they arrive, without waiting on a pipe for more, and then one empty chunk."""
    done, size = 0, _size(stream)
    while True:
        try:
            chunk = stream.read1(MAX_LINE_BYTES)
        except OSError as error:
            raise FileError(f"Cannot read {name}: {cause(error)}.") from None
        yield chunk
        if not chunk:
            return
        done += len(chunk)
        report(done, size)


def _size(stream: io.BufferedIOBase) -> int | None:
    try:
        status = os.fstat(stream.fileno())
    except OSError:
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None
