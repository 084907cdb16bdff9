"""What a row may hold (one hand, several, or the UCI data's numbers), and the columns that a header names."""

import csv
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from fivecard.cards.card import CARDS, Card, Suit
from fivecard.cards.notation import MEANT_AS_CARDS, card_groups, read_cards
from fivecard.errors import CardError
from fivecard.ranking import Hand
from fivecard.text import count, quoted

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
        if places and not any(map(str.isdigit, others)) and not re.search(MEANT_AS_CARDS, " ".join(others)):
            return Header(delimiter, len(names), places)
    return None


def _one_hand_columns(names: list[str]) -> list[int]:
    # "Hand" comes last, since beside columns of cards it is the row's number or the hand's name.
    choices = ((_card_columns(names), 5), (_named("cards", names), 1), (_named("hand", names), 1))
    return next((places for places, wanted in choices if len(places) == wanted), None) or _numbered(names)


def _several_hands_columns(names: list[str]) -> list[int]:
    owned = f"(?:{_OWNER}|[a-z]+)[ _.-]+(?:{_CARD})|{_OWNER}(?:{_CARD})"
    cards = _named(owned, names) or _card_columns(names)
    if cards and len(cards) % 5 == 0:
        return _by_number(cards, names)
    # "Player" comes last, since beside columns of hands it holds a name.
    for pattern in (r"(?:hand|cards)[ _#-]*(?:\d\d?|(?<![a-z])[a-z])|.+[ _](?:hand|cards)", _OWNER):
        if len(places := _named(f"(?!winn|best)(?:{pattern})", names)) > 1:
            return _by_number(places, names)
    return _named("hands|cards", names) or _numbered(names)


def _uci_columns(names: list[str]) -> list[int]:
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


Row = TypeVar("Row")


class Layout(NamedTuple, Generic[Row]):
    parse: Callable[[str], Row]
    columns: ColumnFinder
    header_advice: str
    """What a header must name, if the table has other columns."""


_EVAL_ENDING = re.compile(r"  [A-Z][a-z, -]{,80} \(strength \d+ of 7462, score \d+\)")
_UCI_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)
_UCI_CARDS: dict[tuple[float, float], Card] = {
    (suit_number, rank_number): Card(rank, suit)
    for suit_number, suit in enumerate(_UCI_SUITS, 1)
    for rank_number, rank in enumerate((14, *range(2, 14)), 1)
}


def _one_hand(row: str) -> Hand:
    try:
        return Hand.parse(_EVAL_ENDING.sub("", row) if "(" in row else row)
    except CardError as error:
        if re.match(r"\W*(?i:s1\W+c1\W|(?:[1-4]\W+\d\d?\b\W*){5})", row):
            raise CardError("It has no cards. If these are the UCI data's numbers, add --uci.") from None
        if _size(row) in range(10, 53, 5):
            raise CardError(f"{error} For several hands in a row, use fivecard compare.") from None
        raise


def _uci_hand(row: str) -> Hand:
    cells = re.split(r" *[,;\t|] *| +", row.replace('"', "").strip(",;\t|[] "))
    try:
        numbers = [float(cell) for cell in cells]
    except ValueError:
        numbers = []
    if len(numbers) == 11 and numbers[-1] in range(10):
        numbers.pop()
    elif row.lstrip(" ").startswith((",", ";")):
        numbers = []  # The first suit may be missing, which would shift the rest.
    if len(numbers) != 10:
        raise CardError(
            f"{quoted(row)} is not a UCI row. Expected a suit and a rank for each of five cards, "
            "and perhaps a class from 0 to 9, as in 1,10,1,11,1,13,1,12,1,1,9."
        )
    try:
        return Hand([_UCI_CARDS[pair] for pair in zip(numbers[::2], numbers[1::2], strict=True)])
    except KeyError as error:
        pair = "{:g},{:g}".format(*error.args[0])
        raise CardError(
            f"'{pair}' is not a UCI card. Expected a suit (1 to 4) and a rank (1 to 13)."
        ) from None


def _several_hands(row: str) -> list[Hand]:
    row = re.sub(r"(?i)\b(?:vs|versus)\b", "|", row)
    cards = [CARDS[index] for index in read_cards(row)]
    if len(cards) < 10 or len(cards) % 5:
        raise CardError(f"Expected two hands or more of five cards, but it has {count(len(cards), 'card')}.")
    for groups in (card_groups(row), *(row.split(mark) for mark in ",;\t|/ ")):
        if len(groups) > 1:
            _check_groups([size for size in map(_size, groups) if size], len(cards))
    return [Hand(cards[start : start + 5]) for start in range(0, len(cards), 5)]


def _size(group: str) -> int:
    try:
        return len(read_cards(group))
    except CardError:
        return 0


def _check_groups(sizes: list[int], cards: int) -> None:
    """Refuse a row that its writer parted into four cards and six, say, rather than move a card across."""
    # A mark does not part hands if it cuts a card in two, as in "ten of clubs", or mostly parts single cards.
    parts_hands = sum(sizes) == cards and 1 < len(sizes) >= 2 * sizes.count(1)
    if parts_hands and not set(accumulate(sizes)).issuperset(range(5, cards, 5)):
        raise CardError(f"A hand is five cards, but these are in groups of {', '.join(map(str, sizes))}.")


ONE_HAND = Layout(_one_hand, _one_hand_columns, "'hand', or 'card 1' to 'card 5'")
SEVERAL_HANDS = Layout(_several_hands, _several_hands_columns, "'hand 1', 'hand 2' and so on")
UCI = Layout(_uci_hand, _uci_columns, "'S1', 'C1' to 'S5', 'C5'")
