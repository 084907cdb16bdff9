"""The rows of a file of hands. Its first hand says what kind of file it is.

If that hand stands among words, the file is a hand history: the lines that show five cards are read, and the
rest are counted. Otherwise it is a list: titles may stand above the first hand, and every row below is read.
"""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Generic, NamedTuple

from fivecard.cards.notation import CARD, FOUR_CARDS, LONE_CARD, MEANT_AS_CARDS, SEPARATOR
from fivecard.cli.hand_files.layouts import ONE_HAND, Header, Layout, Row, read_header
from fivecard.errors import CardError, FileError
from fivecard.text import count, quoted

MAX_LINE = 64 * 1024
MAX_ROWS_ABOVE = 2000

_EMPTY = re.compile(f"{SEPARATOR}*")
_TOTALS = r"(?i)\W*(?:grand |sub-?)?(?:totals?|totale|totaal|sum|summe|gesamt|count|average|mean)\b"
_COUNTING_UP = r"(?i)^\D*(?:0\D+)?1\D+2\D+3\D+4(?:\D+5)?\D*$|a\W+b\W+c\W+d"
_BOARD = re.compile(
    rf"(?i)\W*(?:(?:first|second|third|final|dealing|the)\s+)*(?:board|flop|turn|river|community)"
    rf"(?:\s+cards?|\s*\(.*?\))?\W*(?:is\b\W*)?(?:{CARD})"
)
_HOLE_CARDS = re.compile(r"(?i)\W*dealt to .*\[\W*\w+\W+\w+\W*\]")
_FIVE_CARDS = rf"(?<!\w)(?>{CARD})(?:{SEPARATOR}*+(?>{CARD})){{4,}}(?!\w)"


class _Above(NamedTuple):
    """A row above the first hand."""

    row: str
    refusal: FileError
    note: str | None
    """What to say on skipping it, or None if it was meant as a hand."""


class Rows(Generic[Row]):
    """Gives what each row holds. A row that is not empty is read, refused, or skipped with a note to `tell`.

    Commas, semicolons, tabs and quotes are all separators in card notation, so only a header splits a row.
    """

    def __init__(
        self, blocks: Iterator[list[str]], name: str, layout: Layout[Row], tell: Callable[[str], None]
    ) -> None:
        self.tell, self._name, self._layout = tell, name, layout
        self._lines = self._each_line(blocks)
        self._block: deque[str] = deque()
        self._block_is_new = False
        self._header: Header | None = None
        self._lines_read = self._row_start = 0

    @property
    def place(self) -> str:
        """Where the last row starts, for a message."""
        return f"{self._name}, line {self._row_start}"

    def convert_block(self, convert: Callable[[list[str]], str | None]) -> str:
        """Offers the lines at hand, once, if each is a row of only cards. If converted, they are used up."""
        is_new, self._block_is_new = self._block_is_new, False
        if not is_new or (self._header and self._header.has_other_columns):
            return ""
        if self._header and any(line.count('"') % 2 for line in self._block):
            return ""
        if text := convert(list(self._block)):
            self._lines_read += len(self._block)
            self._block.clear()
        return text or ""

    def __iter__(self) -> Iterator[Row]:
        rows = self._filled_rows()
        # The rows above the first hand are judged when it is found, since they may be part of a history.
        above: list[_Above] = []
        for row in islice(rows, MAX_ROWS_ABOVE):
            try:
                if self._layout is ONE_HAND and not self._header and _begins_a_history(row, not above):
                    return self._history(above, chain([row], rows))
                return self._list(above, self._parse(row), rows)
            except CardError as error:
                header = read_header(row, self._layout.columns)
                is_data = self._header and self._header.covers(row)
                if is_data and not header:
                    raise self._refusal(error, row) from None
                kind = "header" if header else "title" if _is_title(row) else None
                above.append(_Above(row, self._refusal(error, row), kind and self._note(kind, row)))
                self._header = header
        _refuse_mistyped(above)
        if self._header:
            raise FileError(f"Found only a header in {self._name}.")
        if above:
            raise FileError(f"Found no hands in {count(self._row_start, 'line')}. {above[0].refusal}")
        return iter(())

    def _list(self, above: list[_Above], first: Row, rows: Iterator[str]) -> Iterator[Row]:
        _refuse_mistyped(above)
        for each in above:
            self.tell(f"{each.note}")
        yield first
        for row in rows:
            try:
                yield self._parse(row)
            except CardError as error:
                if self._is_totals(row):
                    self.tell(self._note("totals", row))
                elif self._header and self._header == read_header(row, self._layout.columns):
                    self.tell(self._note("repeated header", row))
                else:
                    raise self._refusal(error, row) from None

    def _history(self, above: list[_Above], rows: Iterator[str]) -> Iterator[Row]:
        for each in above:
            self._note_if_nearly_a_hand(each.row, each.refusal)
        skipped, found = len(above), False
        for row in rows:
            if _BOARD.match(row):
                skipped += 1
                continue
            try:
                yield self._parse(_shown(row))
                found = True
            except CardError as error:
                skipped += 1
                self._note_if_nearly_a_hand(row, FileError(f"{self.place}: {error}"))
        if not found:
            raise no_hand_in(self._name)
        if skipped:
            self.tell(f"note: {self._name}: skipped {count(skipped, 'line')} with no hand of five cards.")

    def _note_if_nearly_a_hand(self, row: str, refusal: FileError) -> None:
        if re.search(FOUR_CARDS, row):
            self.tell(f"note: skipped {refusal}")

    def _each_line(self, blocks: Iterator[list[str]]) -> Iterator[str]:
        for block in blocks:
            self._block, self._block_is_new = deque(block), True
            while self._block:
                self._lines_read += 1
                if len(line := self._block.popleft()) > MAX_LINE:
                    place = f"{self._name}, line {self._lines_read}"
                    raise FileError(f"{place}: The line is over 64 KB long. Expected one hand a line.")
                yield line.removeprefix("\ufeff")

    def _filled_rows(self) -> Iterator[str]:
        for line in self._lines:
            self._row_start = self._lines_read
            if self._header and '"' in line:
                line = _whole_row(line, self._lines, self._header.delimiter, self.place)
            if not _EMPTY.fullmatch(line):
                yield line
            elif "\ufffd" in line:
                self.tell(f"note: {self.place}: skipped a row that is not UTF-8.")

    def _parse(self, row: str) -> Row:
        return self._layout.parse(self._header.cards_of(row) if self._header else row)

    def _is_totals(self, row: str) -> bool:
        if self._header and self._header.is_bare_totals(row):
            return True
        return bool(re.match(_TOTALS, row)) and _is_title(row) and not re.search(LONE_CARD, row)

    def _note(self, kind: str, row: str) -> str:
        return f"note: {self.place}: skipped the {kind} {quoted(row.strip(), 80)}."

    def _refusal(self, error: CardError, row: str) -> FileError:
        if "\0" in row:
            return FileError(f"{self.place}: It has a NUL byte, so it is not text. Save it as UTF-8 or CSV.")
        if "\ufffd" in row:
            return FileError(f"{self.place}: {error} It has an unreadable character: save the file as UTF-8.")
        rest, cards = re.subn(LONE_CARD, "", row)
        is_table = re.search("[,;\t]", rest) and re.search(r"\w", rest)
        if is_table and not self._header and cards and cards % 5 == 0:
            advice = f"A table with other columns needs a header that names {self._layout.header_advice}."
            return FileError(f"{self.place}: {error} {advice}")
        return FileError(f"{self.place}: {error}")


def no_hand_in(name: str) -> FileError:
    return FileError(f"Found no hand of five cards in {name}. A board, as in Hold'em, is nobody's hand.")


def _is_title(row: str) -> bool:
    """Whether a row that is no hand was never meant as one, in our notation or in a code such as 51 47 43."""
    words = re.findall(r'[^\s,;|"-]+', row)
    codes = [word for word in words if len(word) < 3 or (len(word) == 3 and not word.isalpha())]
    is_short = len(codes) >= max(4, len(words) - 1) and max(map(len, words)) <= 4
    is_coded = is_short and not re.search(_COUNTING_UP, row)
    is_split = len(words) == 2 and re.search(FOUR_CARDS, "".join(words))
    return not (is_coded or is_split or "\0" in row or re.search(MEANT_AS_CARDS, row))


def _refuse_mistyped(above: list[_Above]) -> None:
    for each in above:
        if not each.note:
            raise each.refusal


def _begins_a_history(row: str, is_first: bool) -> bool:
    """Whether it is of Hold'em, or five cards follow words. Under no heading, a label begins a list."""
    if _HOLE_CARDS.fullmatch(row.rstrip()) or (_BOARD.match(row) and not is_first):
        return True
    run = re.search(_FIVE_CARDS, row)
    before = row[: run.start()] if run else ""
    return any(map(str.isalpha, before.rpartition(":")[2] if is_first else before))


def _shown(line: str) -> str:
    """A history's line without its words, or from its first square bracket, which card notation knows."""
    if "[" in line:
        return line[line.index("[") :]
    return " ".join(run[0] for run in re.finditer(_FIVE_CARDS, line)) or line


def _whole_row(line: str, below: Iterator[str], delimiter: str, place: str) -> str:
    """The row that starts on this line, as one line. It takes more if a quoted cell holds a line break."""
    taken = [line]
    unclosed = FileError(f"{place}: A cell opens a quote and does not close it within 64 KB.")

    def as_needed() -> Iterator[str]:
        yield line
        size = len(line)
        for more in below:
            if (size := size + len(more) + 1) > MAX_LINE:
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
