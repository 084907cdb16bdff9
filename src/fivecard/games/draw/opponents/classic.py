"""The Classic opponent, who plays a sound beginner's game and never looks at how many cards were drawn."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.games.draw.betting import Phase
from fivecard.games.draw.discards import BITS, DISCARDS
from fivecard.games.draw.opponents.policy import question
from fivecard.ranking import Hand
from fivecard.ranking.classes import STRENGTHS

_ANYTHING, _NOTHING = 1, STRENGTHS + 1
_ACE_HIGH, _PAIR, _EIGHTS, _JACKS, _ACES, _TWO_PAIR, _JACKS_UP, _THREE_OF_A_KIND, _STRAIGHT, _FULL_HOUSE = (
    Hand.parse(weakest).strength
    for weakest in (
        "Ac 6d 4c 3c 2c",
        "2c 2d 5c 4c 3c",
        "8c 8d 4c 3c 2c",
        "Jc Jd 4c 3c 2c",
        "Ac Ad 4c 3c 2c",
        "3c 3d 2c 2d 4c",
        "Jc Jd 2c 2d 3c",
        "2c 2d 2h 4c 3c",
        "Ac 2d 3c 4c 5c",
        "2c 2d 2h 3c 3d",
    )
)

# By the bets so far in the round: the least strength that calls, and the least that bets or raises.
_BEFORE_THE_DRAW = {
    1: (_ACE_HIGH, _EIGHTS),
    2: (_PAIR, _TWO_PAIR),
    3: (_PAIR, _THREE_OF_A_KIND),
    4: (_PAIR, _NOTHING),
}
_AFTER_THE_DRAW = {
    0: (_ANYTHING, _ACES),
    1: (_JACKS, _THREE_OF_A_KIND),
    2: (_JACKS_UP, _STRAIGHT),
    3: (_THREE_OF_A_KIND, _FULL_HOUSE),
    4: (_THREE_OF_A_KIND, _NOTHING),
}
_BLUFF_RATE = 0.1
"""How often it bets less than a pair after the draw, when nobody has bet."""


class Classic:
    """Bets good hands, calls with fair ones and with good draws, and makes the natural draw."""

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, strengths = question(history, hands)
        if spot.phase is Phase.DRAW:
            return np.eye(DISCARDS)[_discards(cards, strengths)]
        first = spot.phase is Phase.FIRST_BETTING
        calls_from, raises_from = (_BEFORE_THE_DRAW if first else _AFTER_THE_DRAW)[spot.bets]
        stays = (strengths >= calls_from) | (not spot.to_call)
        if first:
            stays |= _odd_card(cards) > 0
        raises = (strengths >= raises_from) + _BLUFF_RATE * (spot.bets == 0) * (strengths < _PAIR)
        return np.stack([~stays, stays - raises, raises], axis=1)


def _discards(cards: NDArray[np.intp], strengths: NDArray[np.int16]) -> NDArray[np.intp]:
    ranks = cards // 4
    unmatched = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2) == 1
    below_top_two = (ranks[:, :, None] < ranks[:, None, :]).sum(axis=2) >= 2
    odd_card = _odd_card(cards)
    return np.select(
        [strengths >= _STRAIGHT, strengths >= _PAIR, odd_card > 0],
        [0, unmatched @ BITS, odd_card],
        below_top_two @ BITS,
    )


def _odd_card(cards: NDArray[np.intp]) -> NDArray[np.intp]:
    """The discard that leaves four to a flush, or else four to a straight open at both ends, or else 0."""
    rank_bits, suit_bits = 1 << (cards.T >> 2), 1 << (cards.T & 3)
    to_flush, to_straight = np.zeros((2, len(cards)), np.intp)
    for position, bit in enumerate(BITS):
        ranks, suits = (np.bitwise_or.reduce(np.delete(bits, position, 0)) for bits in (rank_bits, suit_bits))
        to_flush[suits & (suits - 1) == 0] = bit
        # Four ranks in a row, and none of them the ace.
        to_straight[(ranks == 0b1111 * (ranks & -ranks)) & (ranks < 1 << 12)] = bit
    return np.where(to_flush, to_flush, to_straight)
