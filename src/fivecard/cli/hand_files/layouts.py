"""What a row may hold: one hand, several, or the numbers of the UCI Poker Hand data."""

import re
from collections.abc import Callable
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from fivecard.cards.card import CARDS, Card, Suit
from fivecard.cards.notation import BRACKETS, read_cards
from fivecard.cli.hand_files import headers
from fivecard.errors import CardError
from fivecard.ranking import Hand
from fivecard.text import count, quoted

Row = TypeVar("Row")


class Layout(NamedTuple, Generic[Row]):
    parse: Callable[[str], Row]
    columns: headers.ColumnFinder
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
    except CardError:
        if re.match(r"\W*(?i:s1\W+c1\W|(?:[1-4]\W+\d\d?\b\W*){5})", row):
            raise CardError("It has no cards. If these are the UCI data's numbers, add --uci.") from None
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
    for groups in (re.findall(BRACKETS, row), *(row.split(mark) for mark in ",;\t|/ ")):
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


ONE_HAND = Layout(_one_hand, headers.one_hand, "'hand', or 'card 1' to 'card 5'")
SEVERAL_HANDS = Layout(_several_hands, headers.several_hands, "'hand 1', 'hand 2' and so on")
UCI = Layout(_uci_hand, headers.uci, "'S1', 'C1' to 'S5', 'C5'")
