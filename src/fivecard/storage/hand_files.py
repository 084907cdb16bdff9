"""Files of hands, one to a row, as editors and spreadsheets save them."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fivecard.cards.notation import SEPARATOR
from fivecard.errors import CardError, FileError
from fivecard.ranking import Hand
from fivecard.storage.headings import card_columns, looks_like_a_hand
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
    columns = None
    headings: list[str] = []
    begun = False
    for number, line in read_lines(stream, name, report):
        if is_empty(line):
            continue
        cards = columns.cards_of(line) if columns else line
        try:
            hand = _parse(cards, line)
        except CardError as error:
            fault = f"line {number}: {error}"
            if not begun and "\0" in line:
                raise FileError(f"{name}, line {number}: This is not text. Save it as text or CSV.") from None
            if begun or looks_like_a_hand(line) or looks_like_a_hand(cards):
                raise FileError(f"{name}, {fault}") from None
            headings.append(fault)
            if len(headings) > MAX_HEADINGS:
                break
            columns = card_columns(line)
        else:
            begun = True
            yield hand
    if headings and not begun:
        raise FileError(f"{name} does not start with hands. At {headings[0]}")


def _parse(cards: str, line: str) -> Hand:
    try:
        return Hand.parse(cards)
    except CardError:
        # What passed for a header may have been a title, such as "Cards" over the middle one of five columns.
        with suppress(CardError):
            return Hand.parse(line)
        raise
