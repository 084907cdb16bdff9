"""Files of hands, one to a row, as editors and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from fivecard.cards.notation import CARD, SEPARATOR
from fivecard.cli.hand_files.headings import Header, looks_like_a_hand, read_header
from fivecard.cli.hand_files.lines import MAX_LINE_BYTES, Report, read_lines
from fivecard.errors import CardError, FileError
from fivecard.ranking import Hand
from fivecard.storage.files import cause

MAX_HEADINGS = 50

_OTHER_COLUMNS = "A table with other columns needs a header that names 'hand', or 'card 1' to 'card 5'."


def open_hands(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise FileError(f"Cannot read {path}: {cause(error)}.") from None


def read_hands(stream: io.BufferedIOBase, name: str, report: Report) -> Iterator[Hand]:
    """The hand in each row. Empty rows are skipped, and so are titles above the first hand; nothing else is.

    Commas, semicolons, tabs and quotes are all separators in card notation, so a row needs no splitting.
    """
    is_empty = re.compile(f"{SEPARATOR}*").fullmatch
    header = None
    headings: list[str] = []
    begun = False
    lines = read_lines(stream, name, report)
    for number, line in lines:
        if header and '"' in line:
            line = _whole_row(line, lines, header.delimiter, f"{name}, line {number}")
        if is_empty(line):
            continue
        try:
            hand = Hand.parse(header.cards_of(line) if header else line)
        except CardError as error:
            fault = f"{name}, line {number}: {_cause(error, line, header)}"
            if begun or not _is_heading(line, header):
                raise FileError(fault) from None
            headings.append(fault)
            if len(headings) > MAX_HEADINGS:
                raise FileError(headings[0]) from None
            header = read_header(line)
        else:
            begun = True
            yield hand
    if headings and not begun:
        raise FileError(f"Found only a header in {name}." if header else f"Found no hands. {headings[0]}")


def _whole_row(line: str, below: Iterator[tuple[int, str]], delimiter: str, place: str) -> str:
    """The row that starts on this line, as one line. It takes more if a quoted cell holds a line break."""
    taken = [line]
    unclosed = FileError(f"{place}: A cell opens a quote and does not close it within 64 KB.")

    def as_needed() -> Iterator[str]:
        yield line
        size = len(line)
        for _, more in below:
            if (size := size + len(more) + 1) > MAX_LINE_BYTES:
                break
            taken.append(more)
            yield more
        raise unclosed

    try:
        next(csv.reader(as_needed(), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # Loose quoting is harmless within a line, but across lines it would swallow the hands between.
        if len(taken) > 1:
            raise unclosed from None
    return " ".join(taken)


def _cause(error: CardError, line: str, header: Header | None) -> str:
    if "\0" in line:
        return "It has a NUL byte, so it is not text. Save it as text or CSV."
    rest, cards = re.subn(rf"(?<!\w)(?:{CARD})(?!\w)", "", line)
    if header is None and cards == 5 and re.search("[,;\t]", rest) and re.search(r"\w", rest):
        return f"{error} {_OTHER_COLUMNS}"
    return str(error)


def _is_heading(line: str, above: Header | None) -> bool:
    if "\0" in line or looks_like_a_hand(line):
        return False
    # Under a header, whatever fits it is data, unless it is the header's second row.
    return above is None or not above.covers(line) or read_header(line) is not None
