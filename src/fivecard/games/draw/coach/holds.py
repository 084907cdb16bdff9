"""The cards that a discard keeps: what kind of hold they are, and what they can end as."""

from collections import Counter
from enum import Enum

import numpy as np

from fivecard.cards import Card
from fivecard.games.draw.coach.sample import Floats, categories
from fivecard.ranking import Category, Hand

_SHORT_NAMES = (
    *("no pair", "pair", "2 pair", "trips", "straight", "flush"),
    *("full house", "quads", "straight flush", "royal"),
)
_MOST_NAMED = 4
_STRAIGHTS = [{14, 2, 3, 4, 5}, *(set(range(low, low + 5)) for low in range(2, 11))]


class Hold(Enum):
    """Each value names the play in a sentence."""

    MADE = "keeping the made hand"
    DISGUISE = "standing pat"
    BLUFF = "standing pat as a bluff"
    MATCHED = "drawing with no kicker"
    KICKER = "keeping a kicker"
    FLUSH_DRAW = "drawing to the flush"
    STRAIGHT_DRAW = "drawing to the straight"
    PAIR_FOR_FLUSH = "breaking the pair for the flush"
    PAIR_FOR_STRAIGHT = "breaking the pair for the straight"
    HIGH_CARDS = "drawing to the best cards"
    NOTHING = "drawing five"
    BROKEN = "breaking up the hand"


def kept(hand: Hand, discard: int) -> list[Card]:
    """The matched cards first, and then from the highest down."""
    cards = [card for position, card in enumerate(hand) if not discard >> position & 1]
    copies = Counter(card.rank for card in cards)
    return sorted(cards, key=lambda card: (-copies[card.rank], -card.index))


def hold_of(hand: Hand, discard: int) -> Hold:
    cards, copies = kept(hand, discard), Counter(card.rank for card in hand)
    if not discard:
        if hand.category <= Category.ONE_PAIR:
            return Hold.BLUFF
        return Hold.MADE if hand.category >= Category.STRAIGHT else Hold.DISGUISE
    ranks, matched = {card.rank for card in cards}, {card for card in hand if copies[card.rank] > 1}
    if len(ranks) == 4 and hand.category <= Category.ONE_PAIR:
        if len({card.suit for card in cards}) == 1:
            return Hold.PAIR_FOR_FLUSH if matched else Hold.FLUSH_DRAW
        if any(ranks < straight for straight in _STRAIGHTS):
            return Hold.PAIR_FOR_STRAIGHT if matched else Hold.STRAIGHT_DRAW
    if hand.category is Category.HIGH_CARD:
        return Hold.HIGH_CARDS if cards else Hold.NOTHING
    if not matched or not matched <= set(cards):
        return Hold.BROKEN
    return Hold.MATCHED if len(cards) == len(matched) else Hold.KICKER


def by_category(finals: Floats) -> dict[Category, float]:
    """The chance of each category that a draw can end as, the weakest first."""
    chances = np.bincount(categories(), finals).tolist()
    return {category: chance for category, chance in zip(Category, chances, strict=True) if chance}


def improvements(finals: Floats) -> str:
    """For a narrow column: "2 pair 16.0%, trips 11.4%". It leaves out ending with no more than is kept."""
    chances = by_category(finals)
    if len(chances) == 1:
        return f"{_SHORT_NAMES[min(chances)]} 100%"
    del chances[min(chances)]
    named = [(_SHORT_NAMES[category], chance) for category, chance in chances.items()]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = [("better", sum(chance for _, chance in named[_MOST_NAMED - 1 :]))]
    return ", ".join(f"{name} {chance:.{1 if chance >= 0.001 else 2}%}" for name, chance in named)
