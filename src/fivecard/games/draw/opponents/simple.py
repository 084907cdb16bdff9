"""The bots that go by a few rules: Classic, the three easy opponents, and the baselines."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, RAISE, Phase
from fivecard.games.draw.discards import BITS, DISCARDS
from fivecard.games.draw.opponents.policy import DrawStrategy, legal_columns, question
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


@dataclass(frozen=True)
class Classic:
    """Bets good hands, calls with fair ones and with good draws, and makes the natural draw.

    It never looks at how many cards were drawn. A tuple has an entry for each number of bets in the round
    so far: from one before the draw, and from none after it.
    """

    first_calls: tuple[int, ...] = (_ACE_HIGH, _PAIR, _PAIR, _PAIR)
    first_raises: tuple[int, ...] = (_EIGHTS, _TWO_PAIR, _THREE_OF_A_KIND, _NOTHING)
    second_calls: tuple[int, ...] = (_ANYTHING, _JACKS, _JACKS_UP, _THREE_OF_A_KIND, _THREE_OF_A_KIND)
    second_raises: tuple[int, ...] = (_ACES, _THREE_OF_A_KIND, _STRAIGHT, _FULL_HOUSE, _NOTHING)
    """The least strengths that call, and that bet or raise."""
    first_bluffs: tuple[float, ...] = (0, 0, 0, 0)
    second_bluffs: tuple[float, ...] = (0.1, 0, 0, 0, 0)
    """How often it bets or raises with less than a pair."""

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, strengths = question(history, hands)
        if spot.phase is Phase.DRAW:
            return np.eye(DISCARDS)[_discards(cards, strengths)]
        if spot.phase is Phase.FIRST_BETTING:
            row = spot.bets - 1
            stays = (strengths >= self.first_calls[row]) | (odd_card(cards) > 0)
            least, bluffs = self.first_raises[row], self.first_bluffs[row]
        else:
            stays = strengths >= self.second_calls[spot.bets]
            least, bluffs = self.second_raises[spot.bets], self.second_bluffs[spot.bets]
        stays |= not spot.to_call
        raises = np.where(strengths >= least, 1.0, np.where(strengths < _PAIR, bluffs, 0.0))
        return np.stack([~stays * (1 - raises), stays * (1 - raises), raises], axis=1)


def _discards(cards: NDArray[np.intp], strengths: NDArray[np.int16]) -> NDArray[np.intp]:
    ranks = cards // 4
    unmatched = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2) == 1
    below_top_two = (ranks[:, :, None] < ranks[:, None, :]).sum(axis=2) >= 2
    odd = odd_card(cards)
    return np.select(
        [strengths >= _STRAIGHT, strengths >= _PAIR, odd > 0],
        [0, unmatched @ BITS, odd],
        below_top_two @ BITS,
    )


def odd_card(cards: NDArray[np.intp]) -> NDArray[np.intp]:
    """The discard that leaves four to a flush, or else four to a straight open at both ends, or else 0."""
    rank_bits, suit_bits = 1 << (cards.T >> 2), 1 << (cards.T & 3)
    to_flush, to_straight = np.zeros((2, len(cards)), np.intp)
    for position, bit in enumerate(BITS):
        ranks, suits = (np.bitwise_or.reduce(np.delete(bits, position, 0)) for bits in (rank_bits, suit_bits))
        to_flush[suits & (suits - 1) == 0] = bit
        # Four ranks in a row, and none of them the ace.
        to_straight[(ranks == 0b1111 * (ranks & -ranks)) & (ranks < 1 << 12)] = bit
    return np.where(to_flush, to_flush, to_straight)


class Always:
    """Takes one betting step wherever it is legal, and elsewhere checks or calls. It stands pat."""

    def __init__(self, step: str) -> None:
        self._step = step

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, _ = question(history, hands)
        if spot.phase is Phase.DRAW:
            row = np.eye(DISCARDS)[0]
        else:
            row = np.eye(3)[BETTING_STEPS.index(self._step if self._step in spot.steps else CALL)]
        return np.tile(row, (len(cards), 1))


class Random:
    """Picks evenly among its legal moves, and among the 32 discards."""

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, _ = question(history, hands)
        legal = legal_columns(spot)
        return np.tile(legal / legal.sum(), (len(cards), 1))


SIMPLE: dict[str, DrawStrategy] = {
    "caller": Classic(first_calls=(_ANYTHING,) * 4, second_calls=(_ANYTHING, _ANYTHING, _PAIR, _PAIR, _PAIR)),
    "folder": Classic(
        first_calls=(_EIGHTS, _ACES, _TWO_PAIR, _TWO_PAIR),
        first_raises=(_ACES, _THREE_OF_A_KIND, _STRAIGHT, _NOTHING),
        second_calls=(_ANYTHING, _THREE_OF_A_KIND, _STRAIGHT, _FULL_HOUSE, _FULL_HOUSE),
        second_raises=(_TWO_PAIR, _STRAIGHT, _FULL_HOUSE, _FULL_HOUSE, _NOTHING),
    ),
    "bluffer": Classic(
        first_calls=(_ANYTHING,) * 4, first_bluffs=(0.9, 0.9, 0.9, 0), second_bluffs=(0.9, 0.9, 0.9, 0.9, 0)
    ),
    "classic": Classic(),
    "always-fold": Always(FOLD),
    "always-call": Always(CALL),
    "always-raise": Always(RAISE),
    "random": Random(),
}
