"""Heads-Up's observations and actions."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from fivecard.engine.rules import Seat
from fivecard.games.headsup.betting import Spot, Wagers, betting_is_over, pot_sized, to_call_after
from fivecard.games.headsup.exploit.arena import Entrant
from fivecard.games.headsup.exploit.matches import seated
from fivecard.games.headsup.opponents.played import played_by
from fivecard.games.headsup.opponents.policy import Policy, combined
from fivecard.games.headsup.opponents.registry import strategy
from fivecard.games.headsup.rules import Game
from fivecard.ranking.classes import STRENGTHS
from fivecard.rl.episode import (
    HAND_FEATURES,
    Choose,
    Episode,
    Masks,
    Observations,
    Reply,
    chances_of,
    hand_features,
)

_BALANCE, _ANTE = 200, 10
_POT_SHARES = (0.5, 1, 2)
_SEATS = Seat.COMPUTER, Seat.USER
"""In a match's first round the second seat opens."""


class HeadsUpEpisode(Episode):
    NAME, ACTIONS, FEATURES = "headsup", 3 + len(_POT_SHARES), HAND_FEATURES + 8

    def __init__(self, deal_number: int) -> None:
        self._game = Game(_BALANCE, _ANTE, deal_number)
        self._game.deal()
        self._strengths = [view.hand.strength for view in map(self._game.view, _SEATS) if view.hand]
        self._spot: Spot | None = Spot(_ANTE, _BALANCE, _BALANCE - _ANTE)
        self._wagers: Wagers = ()
        self.turn = 0

    def observe(self, seat: int) -> tuple[Observations, Masks]:
        public = _public_features(_ANTE, _BALANCE - _ANTE, self._wagers, seat)
        mask = (
            _actions(self._spot)[1].copy()
            if self._spot and seat == self.turn
            else np.zeros(self.ACTIONS, np.int8)
        )
        return np.concatenate([hand_features()[self._strengths[seat] - 1], public]), mask

    def act(self, action: int) -> None:
        assert self._spot
        self._wager(_actions(self._spot)[0][action])

    def reward(self, seat: int) -> float:
        return (self._game.view(_SEATS[seat]).balance - _BALANCE) / _ANTE

    def describe(self, seat: int) -> str:
        return f"Hand: {self._game.view(_SEATS[seat]).hand}. Wagers: {list(self._wagers)}."

    @staticmethod
    def bot(choose: Choose) -> object:
        return _TrainedBot(choose)

    @staticmethod
    def replies_of(opponent: Any) -> Reply:
        is_name = isinstance(opponent, str)
        entrant, wager = seated(
            Entrant(strategy(opponent), opponent) if is_name else Entrant(opponent, "opponent")
        )
        latest: tuple[HeadsUpEpisode, int] | None = None

        def reply(episode: HeadsUpEpisode, roll: float) -> None:
            nonlocal latest
            assert episode._spot and episode.turn is not None
            # A bot that learns hears of a round as it begins the next.
            if entrant.learns and latest and latest[0].turn is None:
                ended, seat = latest
                entrant.observe(
                    played_by(_SEATS[seat], ended._game.view(_SEATS[seat]).rounds[-1], ended._strengths[seat])
                )
            latest = episode, episode.turn
            episode._wager(wager(episode._spot, episode._strengths[episode.turn], roll))

        return reply

    def _wager(self, chips: int) -> None:
        assert self._spot
        self._game.wager(chips)
        self._wagers += (chips,)
        self._spot = _after(self._spot, chips)
        self.turn = len(self._wagers) % 2 if self._spot else None


@dataclass(frozen=True)
class _TrainedBot:
    decide: Choose

    def policy(self, spot: Spot) -> Policy:
        public = _public_features(spot.ante, spot.stack, spot.wagers, len(spot.wagers) % 2)
        observations = np.hstack([hand_features(), np.tile(public, (STRENGTHS, 1))])
        wagers, mask = _actions(spot)
        chances = chances_of(self.decide, observations, np.tile(mask, (STRENGTHS, 1)))
        return combined(zip(wagers, chances.T, strict=True))


_after = lru_cache(4096)(Spot.after)


@lru_cache(4096)
def _actions(spot: Spot) -> tuple[list[int], Masks]:
    """Each action's wager, and the mask. A size is masked if the one after it is the same."""
    wagers = [0, spot.to_call, *(pot_sized(spot, share) for share in _POT_SHARES), spot.max_wager]
    sizes = [spot.to_call < size not in wagers[place + 1 :] for place, size in enumerate(wagers[2:], 2)]
    mask = [spot.to_call > 0, True, *sizes]
    played = [wager if legal else spot.to_call for wager, legal in zip(wagers, mask, strict=True)]
    return played, np.array(mask, np.int8)


@lru_cache(4096)
def _public_features(ante: int, stack: int, wagers: Wagers, seat: int) -> Observations:
    to_call = 0 if betting_is_over(wagers) or len(wagers) % 2 != seat else to_call_after(wagers)
    first, second, *_ = *wagers, 0, 0
    steps = [len(wagers) == step for step in range(3)]
    price = to_call / (ante + sum(wagers) + to_call)
    return np.array([seat, *steps, price, first / stack, second / stack, ante / (ante + stack)], np.float32)
