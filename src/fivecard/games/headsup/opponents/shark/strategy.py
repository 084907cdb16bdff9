"""The Shark's play: the best response to its beliefs, and the Expert's game where it finds no habit.

A value has an entry for each bucket that the Shark may hold, and counts from an even split of the ante.
"""

import numpy as np

from fivecard.games.headsup.betting import Spot, round_wager
from fivecard.games.headsup.opponents.expert import bucket_choices
from fivecard.games.headsup.opponents.played import Played, first_kept, opponent_moves
from fivecard.games.headsup.opponents.policy import Policy
from fivecard.games.headsup.opponents.shark import habits
from fivecard.games.headsup.opponents.shark.beliefs import Beliefs, Kind, aggression_in
from fivecard.games.headsup.opponents.shark.habits import SHARES, against_bands
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Table
from fivecard.ranking.classes import HANDS

_POT_SHARES = (0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12)
"""The bets and raises that it weighs, as shares of the pot."""
_FIRST_LIMIT = 20
_LIMIT_GROWTH = 4
"""It wagers no more than so many pots, or so many times the most antes that it has seen the player stake."""
_INDIFFERENCE = 0.01
"""As a share of the pot. It mixes wagers whose values are about this close."""
_SAFE_FROM, _SAFE_AT = 0.7, 0.95
"""Between these chances that the player is sound, it goes over to the Expert's game."""
_NEVER = 0.01
_EXPLORING = 4.0
"""To try a bet, it will pay what the answer could gain it over this many rounds."""
_CAUTION = 0.3
"""At first it counts this share of a called bet as lost, or a few wild guesses would have it bet too much."""
_CURIOSITY = 0.03
"""What it would pay at first to see a hand, as a share of the pot."""
_EARLY_ROUNDS = 10
"""After this many, caution and curiosity have halved."""
_EDGES = np.array([0, 0.25, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 1])
_TYPICAL = np.searchsorted(bucket_sizes().cumsum() / HANDS, (_EDGES[1:] + _EDGES[:-1]) / 2)
"""A few buckets that stand for all, each for the share of hands between two edges."""
_TYPICAL_SHARES = np.diff(_EDGES).astype(np.float32)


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
            wagers.update(round_wager(spot, share) for share in (*_POT_SHARES, *larger))
        return sorted(wagers)

    def _response(self, spot: Spot, wagers: list[int]) -> Table:
        in_pots = values(self._beliefs, spot, wagers) / spot.pot
        chances = np.exp(np.maximum((in_pots - in_pots.max(axis=0)) / _INDIFFERENCE, -20))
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


def values(beliefs: Beliefs, spot: Spot, wagers: list[int]) -> Table:
    """A row for each wager."""
    held = _range(beliefs, spot)
    table: Table = np.array([_value(beliefs, spot, wager, held) for wager in wagers])
    table /= held @ against_bands().chance
    if spot.to_call:
        table[wagers.index(spot.to_call)] += _CURIOSITY * _early(beliefs) * spot.pot
    if spot.max_wager > spot.to_call:
        table += (
            _EXPLORING * np.minimum(gain_from_trying(beliefs, spot, wagers, table, held), spot.pot)[:, None]
        )
    return table


def _early(beliefs: Beliefs) -> float:
    return _EARLY_ROUNDS / (_EARLY_ROUNDS + beliefs.rounds)


def _range(beliefs: Beliefs, spot: Spot) -> Table:
    """How likely each band was to make the opponent's wager."""
    if not spot.wagers:
        return np.ones_like(SHARES)
    *earlier, wager = spot.wagers
    before = Spot(spot.ante, spot.opponent_balance, spot.balance, tuple(earlier))
    if not spot.to_call:
        return 1 - beliefs.expects(Kind.BET, before)
    size, by_size = habits.size_of(before, wager), _bets(beliefs, before)
    held: Table = by_size[size:].sum(axis=0) if wager == before.max_wager else by_size[size]
    return held


def _bets(beliefs: Beliefs, spot: Spot) -> Table:
    """The chance of a bet or raise, by size and band."""
    whether, how_much = aggression_in(spot)
    return beliefs.expects(whether, spot) * beliefs.expects(how_much, spot)


def _value(beliefs: Beliefs, spot: Spot, wager: int, held: Table) -> Table:
    chance, edge = against_bands()
    half = spot.ante / 2
    staked = half + sum(spot.wagers[:-1]) + wager
    reply = spot.after(wager)
    if reply is None:
        return staked * (held @ edge) if wager == spot.to_call else -staked * (held @ chance)

    value: Table = np.zeros_like(chance[0])
    if reply.max_wager > reply.to_call:
        raising = _bets(beliefs, reply)
        totals = np.minimum(
            wager + np.array(habits.SIZES, dtype=np.float32) * (reply.pot + wager), spot.stack
        )
        value += np.maximum(-staked * (raising @ chance), (half + totals[:, None]) * (raising @ edge)).sum(
            axis=0
        )
        held = held - raising.sum(axis=0)
    calling = held * beliefs.expects(Kind.CALL, reply) if reply.to_call else held
    value += (half + sum(spot.wagers)) * ((held - calling) @ chance) + staked * (calling @ edge)
    value -= _CAUTION * _early(beliefs) * (wager - spot.to_call) * (calling @ chance)
    return value


def gain_from_trying(beliefs: Beliefs, spot: Spot, wagers: list[int], values: Table, held: Table) -> Table:
    """Each bet's expected improvement on the best wager, if the calling habit were known.

    Betting only what looks best, the Shark would never find the size that somebody always folds to, or pays.
    """
    chance, edge = (table[:, _TYPICAL] for table in against_bands())
    by_guess = np.repeat(values[:, None, _TYPICAL], habits.GUESSES, axis=1)
    weights = np.zeros(habits.GUESSES, dtype=np.float32)
    for row, wager in enumerate(wagers):
        if wager > spot.to_call and (reply := spot.after(wager)):
            weights = beliefs.guesses(Kind.CALL, reply)
            call_less_fold = (spot.ante / 2 + wager) * edge - (spot.ante / 2 + spot.to_call) * chance
            gains = habits.calls(reply) @ (held[:, None] * call_less_fold / (held @ chance))
            by_guess[row] += gains - weights @ gains
    best = by_guess[values[:, _TYPICAL].argmax(axis=0), :, np.arange(len(_TYPICAL))].T
    # Any wager gains where the best one proves poor, but trying it would not have shown that.
    anyway = np.maximum(values[:, None, _TYPICAL] - best, 0)
    improvements: Table = (np.maximum(by_guess - best, 0) - anyway) @ _TYPICAL_SHARES @ weights
    return np.maximum(improvements, 0)
