"""One playing card."""

from __future__ import annotations

from enum import IntEnum

from fivecard.cards.notation import RANK_LETTERS, RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, read_cards
from fivecard.checks import whole_number
from fivecard.errors import CardError
from fivecard.text import quoted


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card:
    """A card of the 52, with a rank from 2 to 14 (the ace). Immutable, and ordered by rank, then suit."""

    __slots__ = ("_index",)

    def __init__(self, rank: int, suit: int) -> None:
        if whole_number(rank) not in range(2, 15):
            raise CardError(f"A rank is 2 to 14, not {quoted(rank)}.")
        if whole_number(suit) not in range(4):
            raise CardError(f"A suit is 0 to 3 (clubs, diamonds, hearts, spades), not {quoted(suit)}.")
        self._index = 4 * (int(rank) - 2) + int(suit)

    @staticmethod
    def parse(text: str) -> Card:
        """The one card that the text names, such as `Td`, `10♦` or `ten of diamonds`."""
        indices = read_cards(text)
        if len(indices) != 1:
            raise CardError(f"Expected one card, but {quoted(text)} has {len(indices)}.")
        return CARDS[indices[0]]

    @property
    def index(self) -> int:
        """0 to 51: 4 × (rank − 2) + suit."""
        return self._index

    @property
    def rank(self) -> int:
        return self._index // 4 + 2

    @property
    def suit(self) -> Suit:
        return Suit(self._index % 4)

    def describe(self) -> str:
        """In words: "ten of diamonds"."""
        return f"{RANK_NAMES[self._index // 4]} of {SUIT_NAMES[self._index % 4]}"

    def __str__(self) -> str:
        return RANK_LETTERS[self._index // 4] + SUIT_LETTERS[self._index % 4]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __eq__(self, other: object) -> bool:
        return self._index == other._index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self._index

    def __lt__(self, other: Card) -> bool:
        return self._index < other._index if isinstance(other, Card) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self._index <= other._index if isinstance(other, Card) else NotImplemented


CARDS = tuple(Card(rank, suit) for rank in range(2, 15) for suit in Suit)
"""Every card, at its index."""
