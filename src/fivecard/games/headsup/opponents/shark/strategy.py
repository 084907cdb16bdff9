"""The Shark's play: the best response to its beliefs, and the Expert's game where it finds no habit."""

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.expert import bucket_choices
from fivecard.games.headsup.opponents.played import Played, opponent_moves
from fivecard.games.headsup.opponents.policy import Policy
from fivecard.games.headsup.opponents.shark.beliefs import Beliefs
from fivecard.games.headsup.opponents.shark.memory import first_kept
from fivecard.games.headsup.opponents.shark.response import values
from fivecard.games.headsup.opponents.sizes import round_wager
from fivecard.games.headsup.solver.buckets import buckets
from fivecard.games.headsup.solver.game import Table

_SHARES = (0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12)
"""The bets and raises that it weighs, as shares of the pot."""
_FIRST_LIMIT = 20
_LIMIT_GROWTH = 4
"""It wagers no more than so many pots, or so many times the most antes that it has seen the player stake."""
_INDIFFERENCE = 0.01
"""As a share of the pot. It mixes wagers whose values are about this close."""
_SAFE_FROM, _SAFE_AT = 0.7, 0.95
"""Between these chances that the player is sound, it goes over to the Expert's game."""
_NEVER = 0.01


class Shark:
    """Its policy depends on the spot and on the last rounds observed, and on nothing else."""

    def __init__(self) -> None:
        self._rounds: list[Played] = []
        self._beliefs = Beliefs()
        self._most_antes = 0.0

    def observe(self, played: Played) -> None:
        self._rounds.append(played)
        new = [played]
        if forgotten := first_kept(len(self._rounds)):
            new = self._rounds = self._rounds[forgotten:]
            self._beliefs, self._most_antes = Beliefs(), 0.0
        for each in new:
            self._beliefs.learn(each)
            staked = sum(wager for _, wager in opponent_moves(each))
            self._most_antes = max(self._most_antes, staked / each.ante)

    def policy(self, spot: Spot) -> Policy:
        wagers = self._wagers(spot)
        safety = min(max((self._beliefs.sound - _SAFE_FROM) / (_SAFE_AT - _SAFE_FROM), 0), 1)
        parts = (1 - safety, self._response), (safety, _as_the_expert)
        table = np.sum([share * play(spot, wagers) for share, play in parts if share], axis=0)
        made = np.flatnonzero(table.any(axis=1))
        return Policy([wagers[row] for row in made], table[made].take(buckets(), axis=1).T)

    def _wagers(self, spot: Spot) -> list[int]:
        wagers = {0, spot.to_call}
        if spot.max_wager > spot.to_call:
            most = max(_FIRST_LIMIT, _LIMIT_GROWTH * self._most_antes * spot.ante / (spot.pot + spot.to_call))
            larger = np.geomspace(_FIRST_LIMIT, most, 4).tolist()
            wagers.update(round_wager(spot, share) for share in (*_SHARES, *larger))
        return sorted(wagers)

    def _response(self, spot: Spot, wagers: list[int]) -> Table:
        worth = values(self._beliefs, spot, wagers) / spot.pot
        chances = np.exp(np.maximum((worth - worth.max(axis=0)) / _INDIFFERENCE, -20))
        chances[chances < _NEVER] = 0
        table: Table = chances / chances.sum(axis=0)
        return table


def _as_the_expert(spot: Spot, wagers: list[int]) -> Table:
    """The Expert's policy, with each bet or raise moved to the nearest of these."""
    choices = bucket_choices(spot)
    table = np.zeros((len(wagers), len(choices[0])), dtype=np.float32)
    for wager, chances in choices.items():
        alike = [each for each in wagers if (each > spot.to_call) == (wager > spot.to_call)]
        table[wagers.index(min(alike, key=lambda each: abs(each - wager)))] += chances
    table[table.max(axis=1) < _NEVER] = 0
    table /= table.sum(axis=0)
    return table
