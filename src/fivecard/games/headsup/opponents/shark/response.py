"""What each wager is worth against the play that the Shark expects.

A value has an entry for each bucket that the Shark may hold, and counts from an even split of the ante.
"""

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.shark import habits
from fivecard.games.headsup.opponents.shark.bands import SHARES, against_bands
from fivecard.games.headsup.opponents.shark.beliefs import Beliefs
from fivecard.games.headsup.opponents.shark.choices import Kind, aggression_in
from fivecard.games.headsup.opponents.shark.exploring import promise
from fivecard.games.headsup.solver.game import Table

_EXPLORING = 4.0
"""How many rounds' worth of a bet's promise it will pay, to try the bet."""
_CAUTION = 0.3
"""At first it counts this share of a called bet as lost, or a few wild guesses would have it bet too much."""
_CURIOSITY = 0.03
"""What it would pay at first to see a hand, as a share of the pot."""
_EARLY_ROUNDS = 10
"""After this many, caution and curiosity have halved."""


def values(beliefs: Beliefs, spot: Spot, wagers: list[int]) -> Table:
    """A row for each wager."""
    held = _range(beliefs, spot)
    table: Table = np.array([_value(beliefs, spot, wager, held) for wager in wagers])
    table /= held @ against_bands().chance
    if spot.to_call:
        table[wagers.index(spot.to_call)] += _CURIOSITY * _early(beliefs) * spot.pot
    if spot.max_wager > spot.to_call:
        table += _EXPLORING * np.minimum(promise(beliefs, spot, wagers, table, held), spot.pot)[:, None]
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
