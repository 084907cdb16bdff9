"""Cards as people write them."""

from fivecard.errors import CardError, quoted

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def read_cards(text: str) -> list[int]:
    """The index of each card in the text, in order."""
    indices = []
    for word in text.split():
        rank, suit = word[:-1].upper().replace("10", "T"), word[-1].lower()
        if len(rank) != 1 or rank not in RANK_LETTERS or suit not in SUIT_LETTERS:
            raise CardError(f"{quoted(word)} is not a card.")
        indices.append(4 * RANK_LETTERS.index(rank) + SUIT_LETTERS.index(suit))
    return indices
