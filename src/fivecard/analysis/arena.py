"""One bot against another at fixed balances, computed exactly."""

from collections.abc import Callable

import numpy as np

from fivecard.analysis.joint import Vector, meetings
from fivecard.analysis.payoffs import OPENER, Entrant, Report, moves, opening, payoff, unreported
from fivecard.games.spot import Spot
from fivecard.ranking.classes import STRENGTHS


def chips_per_round(
    first: Entrant, second: Entrant, *, balance: int = 200, ante: int = 10, report: Report = unreported
) -> float:
    """The first bot's mean gain over both seats, when each has `balance` before the ante."""
    start = opening(balance, ante)
    if start is None:
        return 0.0
    opens = _to_opener((first, second), start, lambda part: report(part, 2))
    posts = -_to_opener((second, first), start, lambda part: report(1 + part, 2))
    return (opens + posts) / 2


def _to_opener(seats: tuple[Entrant, Entrant], start: Spot, report: Callable[[float], None]) -> float:
    """The opener's mean gain. `report` hears what part of the work is done."""
    opener, poster = seats

    def value(spot: Spot, wager: int, opener_reach: Vector, poster_reach: Vector) -> float:
        reply = spot.after(wager)
        if reply is None:
            ending = payoff(OPENER, spot.ante, (*spot.wagers, wager), meetings(poster_reach))
            return float(opener_reach @ ending)
        if len(reply.wagers) == 1:
            answers = moves(poster.policy(reply)).items()
            return sum(value(reply, answer, opener_reach, chances) for answer, chances in answers)
        last_words = moves(opener.policy(reply)).items()
        return sum(value(reply, last, opener_reach * chances, poster_reach) for last, chances in last_words)

    bets, total = moves(opener.policy(start)), 0.0
    for done, (bet, chances) in enumerate(bets.items(), 1):
        total += value(start, bet, chances, np.ones(STRENGTHS))
        report(done / len(bets))
    return total
