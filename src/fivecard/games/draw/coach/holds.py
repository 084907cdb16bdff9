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


def endings(finals: Floats) -> str:
    """The chance of each category that a draw can end as: "trips 89.6%, full house 6.1%, quads 4.3%"."""
    chances = zip(_SHORT_NAMES, np.bincount(categories(), finals).tolist(), strict=True)
    return ", ".join(f"{name} {_chance(chance)}" for name, chance in chances if chance)


def _chance(chance: float) -> str:
    return f"{100 * chance:.1f}%".replace("100.0", "100") if chance >= 0.001 else f"1 in {1 / chance:,.0f}"
