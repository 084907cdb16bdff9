"""Five-Card Draw's observations and actions.

They go by the kind of hand before the draw, and by its strength afterwards, so any policy can be counted.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.engine.rules import SEATS
from fivecard.games.draw.betting import BIG_BLIND, START, Phase, Role, Spot, spot_at
from fivecard.games.draw.discards import BITS, DISCARDS, placed
from fivecard.games.draw.kinds import all_kinds, classify, hand_of_each_strength
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.policy import consult, legal_columns, question, sample
from fivecard.games.draw.opponents.registry import BUILT_IN, draw_strategy
from fivecard.games.draw.opponents.simple import odd_card
from fivecard.games.draw.rules import Draw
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
        self._hands = np.array([self._cards(seat) for seat in (0, 1)])
        self._strengths = [hand.strength for seat in SEATS if (hand := self._game.view(seat).hand)]
        self._kinds, self._orders = classify(self._hands)
        self.turn = 0

    def observe(self, seat: int) -> tuple[Observations, Masks]:
        spot = self._spot
        four = _by_kind().four_cards[self._kinds[seat]] * (spot.drawn_by(Role(seat)) is None)
        mask = _mask(spot) * np.int8(seat == self.turn)
        mask[_DRAW_TO_FOUR] &= four.any()
        hand = hand_features()[self._strengths[seat] - 1]
        return np.concatenate([hand, four, _public_features(spot.history, seat)]), mask

    def act(self, action: int) -> None:
        if self._spot.phase is Phase.DRAW:
            own = slice(self._spot.actor, self._spot.actor + 1)
            self._play(int(placed(_by_kind().discards[self._kinds[own], action], self._orders[own])[0]))
        else:
            self._play(action if _mask(self._spot)[action] else CALL)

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
            if name not in BUILT_IN or spot.phase is Phase.DRAW:
                chances = consult(bot, name, spot.history, episode._hands[[seat]])[0]
            else:
                row = episode._strengths[seat] - 1 if spot.drawn else episode._kinds[seat]
                chances = _betting_table(name, spot)[row]
            episode._play(int(sample(chances, roll)))

        return reply

    def _play(self, column: int) -> None:
        seat, drew = self._spot.actor, self._spot.phase is Phase.DRAW
        self._game.play(move_at(self._spot, column))
        view = self._game.view(SEATS[seat])
        if drew and view.hand:
            self._hands[seat], self._strengths[seat] = self._cards(seat), view.hand.strength
        self._spot = view.spot
        self.turn = None if self._spot.over else int(self._spot.actor)

    def _cards(self, seat: int) -> list[int]:
        return [card.index for card in self._game.view(SEATS[seat]).hand or ()]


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
