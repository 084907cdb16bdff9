"""One screen that is enough to play by, and the ranking of the hands."""

from functools import cache

from fivecard.cards import Card
from fivecard.presentation.frame import Slot
from fivecard.presentation.home import rankings
from fivecard.presentation.night.frame import Guide, Highlight

STEPS = (
    "Everybody gets five cards. Two players pay the blinds, small forced bets that start the pot.",
    "In turn, you fold to give up, call to match the bet, or raise it. With nothing to match, you can check.",
    "Then comes the draw: swap any of your cards for new ones, once. Keep any pair.",
    "Everybody bets again. Then the best hand wins the pot, or else the last player who has not folded.",
    "Short of chips? Go all in. You can win that much from each player, and the rest makes a side pot.",
)
_KEYS = (
    "Keys: F folds, C checks or calls, R bets or raises, and + and − change the amount. 1 to 5 pick cards,"
    " and D draws. X is check/fold, S skips ahead, T says something, and M opens the menu."
)


def slots_of(cards: tuple[Card, ...]) -> tuple[Slot, ...]:
    return tuple(Slot(str(card), str(card), card.describe()) for card in cards)


@cache
def guide() -> Guide:
    hands = (
        Highlight(each.name, each.meaning, slots_of(tuple(map(Card.parse, each.cards))))
        for each in rankings()
    )
    return Guide(STEPS, tuple(hands), _KEYS)
