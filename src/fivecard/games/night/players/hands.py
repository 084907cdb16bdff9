"""What the computer players make of their cards: which to keep, and which hands to play alike."""

from bisect import bisect_right
from collections import Counter
from enum import IntEnum
from functools import lru_cache

from fivecard.ranking import Hand

GROUPS = 48
"""The Expert tells apart this many groups of hands before the draw, and as many after it."""
MOST_DRAWN = 3
"""The Expert never draws more, and takes a draw of four or five for one of three."""


def weakest(ranks: str) -> int:
    """The strength of five ranks such as "JJ432", of mixed suits, or of one suit if an "s" follows."""
    suits = "sssss" if ranks.endswith("s") else "cdhsc"
    return Hand.parse([rank + suit for rank, suit in zip(ranks[:5], suits, strict=True)]).strength


def _strengths(hands: str) -> tuple[int, ...]:
    return tuple(map(weakest, hands.split()))


QUEEN_HIGH, ACE_HIGH, PAIR, SIXES, EIGHTS, JACKS, QUEENS, KINGS, ACES = _strengths(
    "Q5432 A6432 22543 66432 88432 JJ432 QQ432 KK432 AA432"
)
TWO_PAIR, JACKS_UP, ACES_UP, TRIPS, STRAIGHT, FULL_HOUSE = _strengths("33224 JJ223 AA223 22243 5432A 22233")

# The weakest hand of each group but the first. Groups are narrow among the hands that play big pots.
_DEALT = _strengths(
    "K5432 A6432 AQ432 22543 33542 44532 55432 66432 77432 88432 99432 TT432 JJ432 QQ432 KK432 AA432 "
    "33224 66223 88223 TT223 JJ223 QQ223 KK223 AA223 22243 55532 88832 JJJ32 KKK32 "
    "5432A T9876 75432s K5432s A6432s 22233 99922 22223"
)
_FINAL = _strengths(
    "K5432 A6432 AQ432 22543 44532 66432 77432 88432 99432 TT432 JJ432 QQ432 KK432 KKQ32 AA432 AAJ32 AAK32 "
    "33224 66223 88223 99223 TT223 JJ223 QQ223 KK223 AA223 AA882 "
    "22243 44432 66632 88832 TTT32 JJJ32 QQQ32 KKK32 AAA32 "
    "5432A 98765 QJT98 75432s Q5432s A6432s AQ432s 22233 77722 JJJ22 22223"
)


class Outs(IntEnum):
    """What one new card could complete."""

    NOTHING = 0
    INSIDE_STRAIGHT = 1
    OPEN_STRAIGHT = 2
    FLUSH = 3
    STRAIGHT_OR_FLUSH = 4


_STRAIGHTS = (0b1_0000_0000_1111, *(0b11111 << low for low in range(9)))
_STRAIGHT_ENDS = Counter(run ^ 1 << rank for run in _STRAIGHTS for rank in range(13) if run >> rank & 1)
"""For four ranks, as bits, how many other ranks make a straight of them."""


@lru_cache(maxsize=64)
def best_outs(hand: Hand) -> tuple[Outs, int]:
    """The best that four of the cards can draw to, and the position of the fifth."""
    cards = [card.index for card in hand]
    best = (0, 0, 0)
    for position, odd in enumerate(cards):
        a, b, c, d = cards[:position] + cards[position + 1 :]
        outs = _STRAIGHT_ENDS.get(1 << (a >> 2) | 1 << (b >> 2) | 1 << (c >> 2) | 1 << (d >> 2), 0)
        if a & 3 == b & 3 == c & 3 == d & 3:
            outs = Outs.STRAIGHT_OR_FLUSH if outs else Outs.FLUSH
        best = max(best, (outs, -odd, position))
    return Outs(best[0]), best[2]


def dealt_group(hand: Hand) -> int:
    """The hand's group before the draw: by strength, and then ten groups of hands that draw to something."""
    strength, first = hand.strength, len(_DEALT) + 1
    outs = best_outs(hand)[0] if strength < QUEENS else Outs.NOTHING
    if strength >= PAIR and outs >= Outs.OPEN_STRAIGHT:
        return first + 6 + 2 * (outs >= Outs.FLUSH) + (strength >= EIGHTS)
    if strength >= PAIR or not outs:
        return bisect_right(_DEALT, strength)
    high = strength >= (ACE_HIGH if outs is Outs.FLUSH else QUEEN_HIGH)
    return first + (0, 1 + high, 3 + high, 5)[outs - 1]


def final_group(strength: int) -> int:
    """The group after the draw. A higher group beats a lower one."""
    return bisect_right(_FINAL, strength)


def discards(hand: Hand, count: int) -> list[int]:
    """The positions to replace, for a player who has chosen how many."""
    if count == 1 and hand.strength < TWO_PAIR:
        outs, position = best_outs(hand)
        if outs >= (Outs.INSIDE_STRAIGHT if hand.strength < PAIR else Outs.OPEN_STRAIGHT):
            return [position]
    ranks = [card.rank for card in hand]
    return sorted(range(5), key=lambda position: (ranks.count(ranks[position]), ranks[position]))[:count]


def natural_draw(hand: Hand) -> int:
    """How many cards a player draws who has nothing to hide."""
    if hand.strength < PAIR:
        return 1 if best_outs(hand)[0] >= Outs.OPEN_STRAIGHT else 3
    return (3, 1, 2, 0)[bisect_right((TWO_PAIR, TRIPS, STRAIGHT), hand.strength)]
