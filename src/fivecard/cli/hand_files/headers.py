"""Header rows, and which columns they say hold the cards."""

import csv
import re
from collections.abc import Callable
from typing import NamedTuple

from fivecard.cli.hand_files.titles import looks_like_a_hand
from fivecard.errors import CardError

ColumnFinder = Callable[[list[str]], list[int]]
"""From a header's names, the places of the cards in reading order, or none."""

_CARD = r"(?:card|c|v)[ _#-]*\d\d?|\d\d?(?:st|nd|rd|th) card"
_OWNER = r"(?:player|hand|seat|p|h)[ _#-]*(?:\d\d?|(?<![a-z])[a-z])"


class Header(NamedTuple):
    delimiter: str
    width: int
    places: list[int]

    @property
    def has_other_columns(self) -> bool:
        return self.places != list(range(self.width))

    def covers(self, line: str) -> bool:
        return len(_cells(line, self.delimiter)) <= self.width

    def is_bare_totals(self, line: str) -> bool:
        """Whether the row has only numbers, with nothing in its first cell or where the cards go."""
        filled = {at for at, cell in enumerate(_cells(line, self.delimiter)) if cell}
        return filled.isdisjoint([0, *self.places]) and self.covers(line) and not any(map(str.isalpha, line))

    def cards_of(self, line: str) -> str:
        """The row without its other columns. One that is wider than the header is left whole."""
        cells = _cells(line, self.delimiter)
        if len(cells) > self.width:
            return line
        ours = [cells[at] for at in self.places if at < len(cells)]
        # Closing the gap would give one player's cards to another.
        if "" in ours[:-1] and any(ours[ours.index("") :]):
            raise CardError(f"Column {self.places[ours.index('')] + 1} is empty, but a later one has cards.")
        return "\t".join(ours)


def read_header(line: str, find_columns: ColumnFinder) -> Header | None:
    """The line as a header, if it is one."""
    for delimiter in ",;\t|":
        names = _cells(line, delimiter)
        places = find_columns(names)
        others = [name for at, name in enumerate(names) if at not in places]
        # "Cards,52" is a note about the table, and "hand,As Ks Qs Js" is a row of it.
        if places and not any(map(str.isdigit, others)) and not looks_like_a_hand(" ".join(others)):
            return Header(delimiter, len(names), places)
    return None


def one_hand(names: list[str]) -> list[int]:
    # "Hand" comes last, since beside columns of cards it is the row's number or the hand's name.
    choices = ((_card_columns(names), 5), (_named("cards", names), 1), (_named("hand", names), 1))
    return next((places for places, wanted in choices if len(places) == wanted), None) or _numbered(names)


def several_hands(names: list[str]) -> list[int]:
    cards = _named(f"(?:{_OWNER}|[a-z]+)[ _.-]+(?:{_CARD})|{_OWNER}(?:{_CARD})", names) or _card_columns(
        names
    )
    if cards and len(cards) % 5 == 0:
        return _by_number(cards, names)
    # "Player" comes last, since beside columns of hands it holds a name.
    for pattern in (r"(?:hand|cards)[ _#-]*(?:\d\d?|(?<![a-z])[a-z])|.+[ _](?:hand|cards)", _OWNER):
        if len(places := _named(f"(?!winn|best)(?:{pattern})", names)) > 1:
            return _by_number(places, names)
    return _named("hands|cards", names) or _numbered(names)


def uci(names: list[str]) -> list[int]:
    suits, ranks = (_named(rf"(?:{word})(?: of card)?[ _#]*[1-5]", names) for word in ("s|suit", "c|r|rank"))
    if len(suits) == len(ranks) == 5:
        return [place for pair in zip(suits, ranks, strict=True) for place in pair]
    return _numbered(names)


def _named(pattern: str, names: list[str]) -> list[int]:
    return [at for at, name in enumerate(names) if re.fullmatch(pattern, name, re.IGNORECASE)]


def _by_number(places: list[int], names: list[str]) -> list[int]:
    """Each player's columns together, and "hand 1" before "hand 2", wherever they stand."""
    if len({names[at] for at in places}) < len(places):
        return places
    words = [re.sub(r"\d", "", name) for name in names]
    return sorted(
        places, key=lambda at: (words.index(words[at]), [*map(int, re.findall(r"\d\d?", names[at]))])
    )


def _card_columns(names: list[str]) -> list[int]:
    places = _named(_CARD, names)
    # C1 to C5 are columns, but C1, C5, C7, C8, C9 are clubs.
    clubs = [int(names[at][1:]) for at in _named(r"c\d\d?", names)]
    in_order = [list(range(first, first + len(clubs))) for first in (0, 1)]
    return places if clubs in in_order or clubs[::-1] in in_order else []


def _numbered(names: list[str]) -> list[int]:
    """The columns that pandas names 0, 1, 2 and so on, after its index or not."""
    if "0" not in names:
        return []
    first = names.index("0")
    run = next((n for n, name in enumerate(names[first:]) if name != str(n)), len(names) - first)
    # "Errors,0" is a note about the table.
    if run == 1 and len(_named(r"|index|id|unnamed: \d+", names[:first])) < first:
        return []
    return list(range(first, first + run))


def _cells(line: str, delimiter: str) -> list[str]:
    """The cells up to the last that holds anything."""
    if '"' in line:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
