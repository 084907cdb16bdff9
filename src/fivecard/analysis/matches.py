"""One bot against another in real matches, played to the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from statistics import NormalDist, fmean, pvariance

from fivecard.analysis.payoffs import Entrant, Report, unreported
from fivecard.bots.policy import Policy, sample
from fivecard.cards.shuffle import MAX_DEAL_NUMBER, deal_number_or_new, dice
from fivecard.errors import in_range
from fivecard.games import Game, Seat
from fivecard.games.spot import Spot

MAX_ROUNDS = 10_000
"""A match still going after this many rounds is stopped, and counts as half a win for each."""
MAX_MATCHES = 10_000_000

_POLICIES_KEPT = 128
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Series:
    """How the first bot did."""

    deal: int
    """The first deal's number. The rest count up from it."""
    matches: int
    won: int
    lost: int
    unfinished: int
    rounds: int
    win_rate: float
    interval: tuple[float, float]
    """For the win rate, at 95%."""


def play_matches(
    first: Entrant,
    second: Entrant,
    matches: int,
    *,
    balance: int = 200,
    ante: int = 10,
    deal_number: int | None = None,
    report: Report = unreported,
) -> Series:
    """Play each deal twice, with the seats swapped. So an odd number of matches is rounded up."""
    deals = (in_range("The number of matches", matches, 1, MAX_MATCHES) + 1) // 2
    start = deal_number_or_new(deal_number)
    bots = [lru_cache(_POLICIES_KEPT)(entrant.policy) for entrant in (first, second)]
    scores: list[float] = []
    rounds = 0
    for offset in range(deals):
        number = (start - 1 + offset) % MAX_DEAL_NUMBER + 1
        for seat in Seat:
            game = Game(balance, ante, number)
            rounds += _play(game, number, {seat: bots[0], seat.opponent: bots[1]})
            scores.append(0.5 if game.loser is None else float(game.loser is not seat))
            report(len(scores), 2 * deals)
    pairs = [(one + other) / 2 for one, other in zip(scores[::2], scores[1::2], strict=True)]
    won, lost, unfinished = scores.count(1), scores.count(0), scores.count(0.5)
    return Series(start, len(scores), won, lost, unfinished, rounds, fmean(scores), interval(pairs))


def interval(pairs: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the win rate, from each deal's mean score over its two matches.

    Those two share their cards, so the deal is the unit. As in Agresti and Coull's interval, two deals
    won and two lost are added, so that a short or one-sided series does not claim certainty.
    """
    padded = [*pairs, 0.0, 0.0, 1.0, 1.0]
    centre, margin = fmean(padded), _Z * sqrt(pvariance(padded) / len(padded))
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def _play(game: Game, deal_number: int, policies: dict[Seat, Callable[[Spot], Policy]]) -> int:
    """Play the match out, and give its number of rounds."""
    rounds = 0
    while game.loser is None and rounds < MAX_ROUNDS:
        game.deal()
        rounds += 1
        while (seat := game.turn) is not None:
            view = game.view(seat)
            assert view.spot is not None and view.hand is not None
            roll = dice(deal_number, rounds, len(view.wagers))
            game.wager(sample(policies[seat](view.spot), view.hand.strength, roll))
    return rounds
