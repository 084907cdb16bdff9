"""The rows of a file of hands, as editors and spreadsheets save them."""

import csv
import re
from collections.abc import Callable, Iterator
from typing import Generic

from fivecard.cards.notation import LONE_CARD, SEPARATOR
from fivecard.cli.hand_files.headers import Header, read_header
from fivecard.cli.hand_files.layouts import Layout, Row
from fivecard.cli.hand_files.lines import MAX_LINE_BYTES, Lines
from fivecard.cli.hand_files.titles import is_totals, looks_like_a_hand
from fivecard.errors import CardError, FileError
from fivecard.text import quoted

MAX_HEADINGS = 50

_EMPTY = re.compile(f"{SEPARATOR}*")


class Rows(Generic[Row]):
    """Gives what each row holds. A row that is not empty is read, refused, or skipped with a note to `tell`.

    Commas, semicolons, tabs and quotes are all separators in card notation, so only a header splits a row.
    """

    def __init__(self, lines: Lines, layout: Layout[Row], tell: Callable[[str], None]) -> None:
        self.tell = tell
        self._lines = lines
        self._layout = layout
        self._header: Header | None = None
        self._number = 0

    @property
    def place(self) -> str:
        """Where the last row starts, for a message."""
        return f"{self._lines.name}, line {self._number}"

    def __iter__(self) -> Iterator[Row]:
        rows = self._filled_rows()
        yield from self._first(rows)
        for row in rows:
            try:
                yield self._parse(row)
            except CardError as error:
                if is_totals(row) or (self._header and self._header.is_bare_totals(row)):
                    self.tell(self._note("totals", row))
                elif self._header and self._header == read_header(row, self._layout.columns):
                    self.tell(self._note("repeated header", row))
                else:
                    raise self._refusal(error, row) from None

    def peek_block(self) -> list[str]:
        """The next lines, if each is a whole row with no other columns. `skip_block` passes over them."""
        if self._header and self._header.has_other_columns:
            return []
        block = self._lines.peek_block()
        return [] if self._header and any(line.count('"') % 2 for line in block) else block

    def skip_block(self) -> None:
        self._lines.skip_block()

    def _filled_rows(self) -> Iterator[str]:
        for line in self._lines:
            self._number = self._lines.number
            if self._header and '"' in line:
                line = _whole_row(line, self._lines, self._header.delimiter, self.place)
            if not _EMPTY.fullmatch(line):
                yield line

    def _first(self, rows: Iterator[str]) -> Iterator[Row]:
        """The first row that holds cards. Notes wait for it, so that a bad file gets just one message."""
        notes: list[str] = []
        first_refusal = None
        for row in rows:
            try:
                found = self._parse(row)
            except CardError as error:
                refusal = self._refusal(error, row)
                first_refusal = first_refusal or refusal
                header = read_header(row, self._layout.columns)
                if "\0" in row or not (header or self._is_title(row)):
                    raise refusal from None
                if len(notes) == MAX_HEADINGS:
                    raise first_refusal from None
                notes.append(self._note("header" if header else "title", row))
                self._header = header
            else:
                for note in notes:
                    self.tell(note)
                yield found
                return
        if self._header:
            raise FileError(f"Found only a header in {self._lines.name}.")
        if first_refusal:
            raise FileError(f"Found no hands. {first_refusal}")

    def _parse(self, row: str) -> Row:
        return self._layout.parse(self._header.cards_of(row) if self._header else row)

    def _is_title(self, row: str) -> bool:
        # Under a header, whatever fits it is data.
        return not (self._header and self._header.covers(row)) and not looks_like_a_hand(row)

    def _note(self, kind: str, row: str) -> str:
        return f"note: {self.place}: skipped the {kind} {quoted(row.strip(), 80)}."

    def _refusal(self, error: CardError, row: str) -> FileError:
        if "\0" in row:
            return FileError(f"{self.place}: It has a NUL byte, so it is not text. Save it as text or CSV.")
        rest, cards = re.subn(LONE_CARD, "", row)
        if (
            not self._header
            and cards
            and cards % 5 == 0
            and re.search("[,;\t]", rest)
            and re.search(r"\w", rest)
        ):
            advice = f"A table with other columns needs a header that names {self._layout.header_advice}."
            return FileError(f"{self.place}: {error} {advice}")
        return FileError(f"{self.place}: {error}")


def _whole_row(line: str, below: Lines, delimiter: str, place: str) -> str:
    """The row that starts on this line, as one line. It takes more if a quoted cell holds a line break."""
    taken = [line]
    unclosed = FileError(f"{place}: A cell opens a quote and does not close it within 64 KB.")

    def as_needed() -> Iterator[str]:
        yield line
        size = len(line)
        for more in below:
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
