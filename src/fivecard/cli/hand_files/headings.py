"""The lines above a file's hands: telling a title from a mistyped hand, and reading a header."""

import csv
import re
import unicodedata
from typing import NamedTuple

from fivecard.cards.notation import CARD, OF, RANK, SEPARATOR, SHORT_RANK, SUIT_NAME, WORD

# Short words that say nothing of cards: dates, times, and columns labelled c1 to c5, 0 to 4 or A to E.
_LABELS = "|".join(
    (
        r"(?<![-./])\b\d{1,4}([-./])\d\d?\1\d{1,4}\b(?!\1)|\b\d\d?:\d\d\b",
        r"\b([^\W\d])[0-5](?:\W+\2[0-5]){3,}\b",
        r"\b(?:0\W+1\W+2\W+3\W+4|1\W+2\W+3\W+4\W+5)\b",
        r"(?i:\b(?:a b c d e|one two three four five|1st 2nd 3rd 4th 5th)\b)".replace(" ", r"\W+"),
    )
)
_PHRASE = rf"(?:{CARD})(?={SEPARATOR}|$)|{WORD}(?:\s+(?ai:of)\s+{WORD})?"
_NEARLY_A_CARD = "|".join(
    (
        rf"(?:(?:{SHORT_RANK}|1[1-9]?)\D)+\w?",  # Ax, 1s, AxKxQxJxTx
        rf"(?:(?ai:[cdhs]|\W){SHORT_RANK})+",  # ♠A
        rf"(?!\d+$)(?:{RANK}|{SHORT_RANK}{{4,}}\w?)",  # king, AKQJT
        rf"{RANK}{OF}\w+|\w+{OF}{SUIT_NAME}",  # ace of spuds, ice of spades
        r"(?ai:joker)|[🂠-🃿]+",
    )
)
_ENGLISH = ("as", "ad", "ah")
_CARD_COLUMN = r"(?i:hand|cards|(?:card|c)[ _#-]*\d|\d(?:st|nd|rd|th) card)"


def looks_like_a_hand(line: str) -> bool:
    """Whether a line that is not a hand was meant as one. In doubt it was, since an error loses nothing."""
    line = re.sub(_LABELS, " ", unicodedata.normalize("NFKC", line))
    phrases = [match[0] for match in re.finditer(_PHRASE, line)]
    cards = [_cards_in(phrase) for phrase in phrases]
    sure = sum(count for phrase, count in zip(phrases, cards, strict=True) if phrase not in _ENGLISH)
    if sure >= (1 if len(phrases) == 5 else 2):
        return True
    if len(phrases) >= 4 and all(len(phrase) <= 2 for phrase in phrases):
        return True
    near = sum(bool(n or re.fullmatch(_NEARLY_A_CARD, p)) for p, n in zip(phrases, cards, strict=True))
    return 2 * near > len(phrases)


def _cards_in(phrase: str) -> int:
    """How many cards it holds, unless they are there by chance, as two are in the word "tasks"."""
    rest, count = re.subn(CARD, "", phrase)
    return count if not rest or (count >= 2 + phrase.isalpha() and 2 * len(rest) <= len(phrase)) else 0


class Header(NamedTuple):
    """A row that names the one column or five that hold the cards."""

    delimiter: str
    width: int
    places: list[int]

    def covers(self, line: str) -> bool:
        return len(_cells(line, self.delimiter)) <= self.width

    def cards_of(self, line: str) -> str:
        """The row without its other columns. One that is wider than the header is left whole."""
        if self.width == len(self.places) or not self.covers(line):
            return line
        return " ".join(cell for at, cell in enumerate(_cells(line, self.delimiter)) if at in self.places)


def read_header(line: str) -> Header | None:
    """The line as a header, if it is one."""
    for delimiter in ",;\t":
        names = _cells(line, delimiter)
        places = [at for at, name in enumerate(names) if re.fullmatch(_CARD_COLUMN, name.strip())]
        # "Cards,52" is a note about the table, not its header.
        if len(places) in (1, 5) and not any(name.strip().isdigit() for name in names):
            return Header(delimiter, len(names), places)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    """The cells up to the last that holds anything."""
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
