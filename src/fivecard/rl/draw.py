"""Five-Card Draw's observations and actions.

They go by the kind of hand before the draw, and by its strength afterwards, so any policy can be counted.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.engine.rules import SEATS
from fivecard.games.draw.betting import BIG_BLIND, START, Phase, Role, Spot, spot_at
from fivecard.games.draw.discards import BITS, DISCARDS, placed
from fivecard.games.draw.kinds import all_kinds, classify, hand_of_each_strength
from fivecard.games.draw.moves import move_at, step_of
from fivecard.games.draw.opponents.policy import consult, legal_columns, question
from fivecard.games.draw.opponents.registry import BUILT_IN, draw_strategy
from fivecard.games.draw.opponents.simple import odd_card
from fivecard.games.draw.rules import Draw
from fivecard.ranking import Hand
from fivecard.rl.episode import (
    CALL,
    HAND_FEATURES,
    Choose,
    Episode,
    Masks,
    Observations,
    Reply,
    chances_of,
    hand_features,
)

_STAND_PAT, _DRAW_TO_FOUR = 3, 9
_MOST_STEPS = len("crrrrc")
_PHASES = Phase.FIRST_BETTING, Phase.DRAW, Phase.SECOND_BETTING


class DrawEpisode(Episode):
    NAME, ACTIONS = "draw", _DRAW_TO_FOUR + 1
    FEATURES = HAND_FEATURES + 2 + 1 + len(_PHASES) + 2 * 6 + 2 * 2 * _MOST_STEPS

    def __init__(self, deal_number: int) -> None:
        self._game = Draw(deal_number, 2)
        self._game.deal()
        self._spot = START
        self._hands = [self._hand(seat) for seat in (0, 1)]
        kinds, orders = classify(np.array([_indices(hand) for hand in self._hands]))
        self._kinds, self._orders = kinds.tolist(), orders.tolist()
        self._four_cards = _by_kind().four_cards.take(kinds, axis=0).tolist()
        self.turn = 0

    def observe(self, seat: int) -> tuple[Observations, Masks]:
        four = self._four_cards[seat]
        mask = _mask(self._spot).copy() if seat == self.turn else np.zeros(self.ACTIONS, np.int8)
        mask[_DRAW_TO_FOUR] &= any(four)
        parts = (
            hand_features()[self._hands[seat].strength - 1],
            four,
            _public_features(self._spot.history, seat),
        )
        return np.concatenate(parts, dtype=np.float32), mask

    def act(self, action: int) -> None:
        spot = self._spot
        if spot.phase is Phase.DRAW:
            # As `placed` does, but NumPy is slow for one hand.
            thrown = int(_by_kind().discards[self._kinds[spot.actor], action])
            self._play(
                sum(1 << place for bit, place in enumerate(self._orders[spot.actor]) if thrown >> bit & 1)
            )
        else:
            self._play(action if _mask(spot)[action] else CALL)

    def reward(self, seat: int) -> float:
        return self._game.view(SEATS[seat]).winnings / BIG_BLIND

    def describe(self, seat: int) -> str:
        return f"Hand: {self._game.view(SEATS[seat]).hand}. History: {self._spot.history!r}."

    @staticmethod
    def bot(choose: Choose) -> object:
        return _TrainedBot(choose)

    @staticmethod
    def replies_of(opponent: Any) -> Reply:
        bot, name = (
            (draw_strategy(opponent), opponent) if isinstance(opponent, str) else (opponent, "opponent")
        )

        def reply(episode: DrawEpisode, roll: float) -> None:
            spot, seat = episode._spot, episode._spot.actor
            hand = episode._hands[seat]
            if name not in BUILT_IN:
                chances = consult(bot, name, spot.history, np.array([_indices(hand)]))[0]
            elif spot.phase is Phase.DRAW:
                chances = bot.policy(spot.history, [_indices(hand)])[0]
            else:
                chances = _betting_table(name, spot)[
                    hand.strength - 1 if spot.drawn else episode._kinds[seat]
                ]
            # As `sample` does, but NumPy is slow for one row.
            totals = list(accumulate(chances.tolist()))
            episode._play(bisect_right(totals, roll * totals[-1]))

        return reply

    def _play(self, column: int) -> None:
        spot = self._spot
        move, self._spot = _move_and_next_spot(spot.history, column)
        self._game.play(move)
        if spot.phase is Phase.DRAW:
            self._hands[spot.actor], self._four_cards[spot.actor] = self._hand(spot.actor), [0, 0]
        self.turn = None if self._spot.over else int(self._spot.actor)

    def _hand(self, seat: int) -> Hand:
        hand = self._game.view(SEATS[seat]).hand
        assert hand
        return hand


def _indices(hand: Hand) -> list[int]:
    return [card.index for card in hand.cards]


@cache
def _move_and_next_spot(history: str, column: int) -> tuple[str, Spot]:
    spot = spot_at(history)
    move = move_at(spot, column)
    return move, spot.after(step_of(spot, move))


@dataclass(frozen=True)
class _TrainedBot:
    decide: Choose

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, strengths = question(history, hands)
        kinds, orders = classify(cards)
        four = _by_kind().four_cards[kinds] * (spot.phase is not Phase.SECOND_BETTING)
        public = np.tile(_public_features(history, spot.actor), (len(cards), 1))
        masks = np.tile(_mask(spot), (len(cards), 1))
        masks[:, _DRAW_TO_FOUR] &= four.any(axis=1)
        chances = chances_of(self.decide, np.hstack([hand_features()[strengths - 1], four, public]), masks)
        drawing = spot.phase is Phase.DRAW
        policy, rows = np.zeros((len(cards), DISCARDS if drawing else 3)), np.arange(len(cards))
        for action, chance in enumerate(chances.T):
            if drawing:
                policy[rows, placed(_by_kind().discards[kinds, action], orders)] += chance
            else:
                policy[:, action if _mask(spot)[action] else CALL] += chance
        return policy


@lru_cache(1024)
def _betting_table(name: str, spot: Spot) -> NDArray[Any]:
    """A built-in bot's chances by kind, or after the draw by strength. Asking hand by hand is far slower."""
    hands = hand_of_each_strength() if spot.drawn else all_kinds().hands
    return draw_strategy(name).policy(spot.history, hands).astype(np.float32)


class _KindTables(NamedTuple):
    four_cards: Observations
    """Whether it has four cards of a suit, or else four in a row that are open at both ends."""
    discards: NDArray[np.intp]
    """What each action throws away of the kind's own hand. A masked one throws nothing."""


@cache
def _by_kind() -> _KindTables:
    hands = all_kinds().hands
    ranks, suits = np.divmod(hands, 4)
    matches, suited = ((each[:, :, None] == each[:, None, :]).sum(axis=2) for each in (ranks, suits))
    least_useful_first = np.argsort(13 * matches + ranks, axis=1, kind="stable")
    odd, to_flush = odd_card(hands), (suited >= 4).any(axis=1)
    nothing = np.zeros((len(hands), _STAND_PAT + 1), np.intp)
    return _KindTables(
        np.column_stack([to_flush, (odd > 0) & ~to_flush]).astype(np.float32),
        np.column_stack([nothing, BITS[least_useful_first].cumsum(axis=1), odd]),
    )


@cache
def _mask(spot: Spot) -> Masks:
    mask = np.zeros(DrawEpisode.ACTIONS, np.int8)
    if spot.phase is Phase.DRAW:
        mask[_STAND_PAT:] = 1
    else:
        mask[:_STAND_PAT] = legal_columns(spot)
    return mask


@cache
def _public_features(history: str, seat: int) -> Observations:
    spot, own = spot_at(history), Role(seat)
    first, _, second, *_ = *history.split("/"), "", ""
    return np.array(
        [
            seat,
            *(spot.phase is phase for phase in _PHASES),
            *(spot.drawn_by(role) == cards for role in (own, own.other) for cards in range(6)),
            *(
                step == kind
                for betting in (first, second)
                for step in betting.ljust(_MOST_STEPS)
                for kind in "cr"
            ),
        ],
        np.float32,
    )
