"""The lines above a file's hands: telling a title from a mistyped hand, and reading a header."""

import csv
import re
import unicodedata
from typing import NamedTuple

from fivecard.cards.notation import CARD, OF, RANK, SEPARATOR, SHORT_RANK, SUIT_NAME, WORD

# Short words that say nothing of cards: dates, times, and columns labelled c1 to c5, 0 to 4 or A to E.
_LABELS = "|".join(
    (
        r"\b\d{1,4}([-./])\d\d?\1\d{1,4}\b(?!\1)|\b\d\d?:\d\d\b",
        r"\b(\w??)1\W+\2[2]\W+\2[3]\W+\2[4]\W+\2[5]\b",
        r"\b(\w??)0\W+\3[1]\W+\3[2]\W+\3[3]\W+\3[4]\b",
        r"(?i:\ba\W+b\W+c\W+d\W+e\b)",
    )
)
_PHRASE = rf"(?:{CARD})(?={SEPARATOR}|$)|{WORD}(?:\s+(?ai:of)\s+{WORD})?"
_NEARLY_A_CARD = "|".join(
    (
        rf"(?:(?:{SHORT_RANK}|1[1-9]?)\D)+\w?",  # Ax, 1s, AxKxQxJxTx
        rf"(?:(?ai:[cdhs]|\W){SHORT_RANK})+",  # ♠A
        rf"(?!\d+$)(?:{RANK}|{SHORT_RANK}{{4,}}\w?)",  # king, AKQJT
        rf"{RANK}{OF}\w+|(?:\w+{OF})?{SUIT_NAME}",  # ace of spuds, ice of spades
        r"(?ai:joker)|[🂠-🃿]+",
    )
)
_ENGLISH = ("as", "ad", "ah")
_CARD_COLUMN = r"(?i:(?:poker )?hand|cards|(?:card|c)[ _#-]*\d|\d(?:st|nd|rd|th) card)"


def looks_like_a_hand(line: str) -> bool:
    """Whether a line that is not a hand was meant as one. In doubt it was, since an error loses nothing."""
    line = re.sub(_LABELS, " ", unicodedata.normalize("NFKC", line))
    phrases = [match[0] for match in re.finditer(_PHRASE, line)]
    cards = [_cards_in(phrase) for phrase in phrases]
    if sum(count for phrase, count in zip(phrases, cards, strict=True) if phrase not in _ENGLISH) >= 2:
        return True
    if len(phrases) >= 4 and all(len(phrase) <= 2 for phrase in phrases):
        return True
    near = sum(bool(n or re.fullmatch(_NEARLY_A_CARD, p)) for p, n in zip(phrases, cards, strict=True))
    return 2 * near > len(phrases)


def _cards_in(phrase: str) -> int:
    """How many cards it holds, unless they are there by chance, as two are in the word "tasks"."""
    rest, count = re.subn(CARD, "", phrase)
    return count if not rest or (count >= 2 + phrase.isalpha() and 2 * len(rest) <= len(phrase)) else 0


class Columns(NamedTuple):
    """Where the cards are, in a table that has other columns too."""

    delimiter: str
    width: int
    places: list[int]

    def cards_of(self, line: str) -> str:
        """The cells that hold the cards. A row that does not fit the header is left whole."""
        cells = _cells(line, self.delimiter)
        if not self.places[-1] < len(cells) <= self.width:
            return line
        return " ".join(cells[place] for place in self.places)


def card_columns(header: str) -> Columns | None:
    """The one column or five that a header names as cards, if there are others to leave out."""
    for delimiter in ",;\t":
        names = [cell.strip() for cell in _cells(header, delimiter)]
        places = [place for place, name in enumerate(names) if re.fullmatch(_CARD_COLUMN, name)]
        if len(places) in (1, 5) and (places[0] > 0 or sum(map(bool, names)) > len(places)):
            return Columns(delimiter, len(names), places)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
