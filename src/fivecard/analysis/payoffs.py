"""One round at fixed balances: where it starts, and what each ending is worth."""

from collections.abc import Callable
from typing import NamedTuple

from fivecard.analysis.joint import Meetings, Vector
from fivecard.bots.contract import Strategy
from fivecard.bots.policy import Policy, consult
from fivecard.errors import in_range
from fivecard.games.spot import MAX_CHIPS, Spot, Wagers, ends_in_fold

OPENER = 0
"""A seat is the number of wagers made before its first."""

Report = Callable[[float, float], None]
"""Hears how much of the work is done, and how much there is."""


def unreported(done: float, total: float) -> None:
    """The report that nobody hears."""


class Entrant(NamedTuple):
    """A bot under measurement, and the name that its faults are reported under."""

    bot: Strategy
    name: str

    def policy(self, spot: Spot) -> Policy:
        return consult(self.bot, self.name, spot)


def opening(balance: int, ante: int) -> Spot | None:
    """The opener's spot when both have this balance before the ante, or None if the ante ends the betting."""
    balance, ante = in_range("A balance", balance, 1, MAX_CHIPS), in_range("The ante", ante, 1, MAX_CHIPS)
    return Spot(ante, balance, balance - ante) if balance > ante else None


def moves(policy: Policy) -> dict[int, Vector]:
    """Each wager that some hand makes, and the chance that each strength makes it."""
    columns = zip(policy.amounts, policy.probabilities.T, strict=True)
    return {wager: chances for wager, chances in columns if chances.any()}


def payoff(seat: int, ante: int, wagers: Wagers, met: Meetings) -> Vector:
    """What a round that ends with these wagers adds to the seat's mean gain, by the seat's strength."""
    if not ends_in_fold(wagers):
        staked = wagers[1]
        if seat == OPENER:
            return (ante + staked) * met.wins + ante // 2 * met.ties - staked * met.losses
        return staked * met.wins - ante // 2 * met.ties - (ante + staked) * met.losses
    to_opener = ante if len(wagers) == 2 else -wagers[0]
    return (to_opener if seat == OPENER else -to_opener) * met.total
