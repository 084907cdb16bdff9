"""What each wager is worth against the play that the Shark expects.

A value has an entry for each bucket that the Shark may hold, and counts from an even split of the ante.
"""

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.shark import habits
from fivecard.games.headsup.opponents.shark.bands import SHARES, against_bands
from fivecard.games.headsup.opponents.shark.beliefs import Beliefs
from fivecard.games.headsup.opponents.shark.choices import Kind
from fivecard.games.headsup.solver.game import Table


def values(beliefs: Beliefs, spot: Spot, wagers: list[int]) -> Table:
    """A row for each wager."""
    held = _range(beliefs, spot)
    table: Table = np.array([_value(beliefs, spot, wager, held) for wager in wagers])
    return table / (held @ against_bands().chance)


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
    return beliefs.expects(Kind.RAISE if spot.to_call else Kind.BET, spot) * beliefs.expects(Kind.SIZE, spot)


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
    return value
