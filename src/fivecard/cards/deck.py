"""A shuffled deck."""

from fivecard.cards.card import CARDS, Card
from fivecard.cards.shuffle import block, deal_number_or_new
from fivecard.checks import in_range, whole_number
from fivecard.errors import CardError
from fivecard.text import quoted


class Deck:
    """The 52 cards in the order that a deal number and a round fix. With no number, the order is a new one.

    Fisher-Yates runs from the top, one step for each card drawn, so a round pays for ten cards and not 52.
    """

    __slots__ = ("_blocks", "_bytes", "_cards", "_drawn", "_key")

    def __init__(self, deal_number: int | None = None, round_number: int = 1) -> None:
        round_number = in_range("A round number", round_number, 1, 2**63)
        self._key = f"cards/{deal_number_or_new(deal_number)}/{round_number}"
        self._cards = list(CARDS)
        self._drawn = 0
        self._blocks = 0
        self._bytes: list[int] = []

    def draw(self, count: int = 1) -> tuple[Card, ...]:
        """Take cards off the top."""
        cards, top, unused = self._cards, self._drawn, self._bytes
        number = whole_number(count)
        if number is None or not 0 <= number <= 52 - top:
            raise CardError(f"Cannot draw {quoted(count)} cards from a deck of {len(self)}.")
        end = self._drawn = top + number
        while top < end:
            if not unused:
                unused.extend(block(self._key, self._blocks)[::-1])
                self._blocks += 1
            byte, left = unused.pop(), 52 - top
            # A byte past the last whole multiple would favour the first cards, so it is thrown away.
            if byte < 256 - 256 % left:
                pick = top + byte % left
                cards[top], cards[pick] = cards[pick], cards[top]
                top += 1
        return tuple(cards[end - number : end])

    def shuffle_back(self) -> None:
        """Return the last card drawn, and shuffle it in with those that are left."""
        if not self._drawn:
            raise CardError("No card has been drawn.")
        # Each draw picks afresh among the undrawn cards, so putting it back is the whole shuffle.
        self._drawn -= 1

    def __len__(self) -> int:
        return 52 - self._drawn

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"
