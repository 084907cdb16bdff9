"""Files of hands, one to a row, as editors and spreadsheets save them."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from fivecard.cards.notation import SEPARATOR
from fivecard.errors import CardError, FileError
from fivecard.ranking import Hand
from fivecard.storage.headings import Header, looks_like_a_hand, read_header
from fivecard.storage.lines import Report, read_lines

MAX_HEADINGS = 50


def open_hands(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def read_hands(stream: io.BufferedIOBase, name: str, report: Report) -> Iterator[Hand]:
    """The hand in each row. Empty rows are skipped, and so are titles above the first hand; nothing else is.

    Commas, semicolons, tabs and quotes are all separators in card notation, so a row needs no splitting.
    """
    is_empty = re.compile(f"{SEPARATOR}*").fullmatch
    header = None
    headings: list[str] = []
    begun = False
    for number, line in read_lines(stream, name, report):
        if is_empty(line):
            continue
        try:
            hand = Hand.parse(header.cards_of(line) if header else line)
        except CardError as error:
            cause = "It has a NUL byte, so it is not text. Save it as text or CSV." if "\0" in line else error
            fault = f"{name}, line {number}: {cause}"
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
        raise FileError(f"Found no hands. {headings[0]}")


def _is_heading(line: str, above: Header | None) -> bool:
    if "\0" in line or looks_like_a_hand(line):
        return False
    # Under a header, whatever fits it is data, unless it is the header's second row.
    return above is None or not above.covers(line) or read_header(line) is not None
