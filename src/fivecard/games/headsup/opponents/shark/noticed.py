"""What the Shark says of the user after a match: only counts, and a habit only if too far out to be luck."""

from collections.abc import Iterator, Sequence
from math import comb, log
from statistics import fmean
from typing import NamedTuple

from fivecard.engine.agents import Noticed
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.expert import bucket_choices
from fivecard.games.headsup.opponents.played import Played, opponent_moves
from fivecard.games.headsup.solver.buckets import bucket_sizes
from fivecard.ranking import Category
from fivecard.ranking.classes import CLASSES
from fivecard.text import count

_BY_LUCK = 0.005
"""A habit is named only if sound play would show it less often than this."""
_FEWEST = 5
_ENOUGH_ROUNDS = 40


class _Move(NamedTuple):
    spot: Spot
    wager: int
    shown: int | None


class _Finding(NamedTuple):
    surprise: float
    """Minus the logarithm of its chance by luck."""
    words: str
    habit: str


def noticed(rounds: Sequence[Played]) -> Noticed:
    moves = [_Move(*move, played.opponent_strength) for played in rounds for move in opponent_moves(played)]
    faced = [move for move in moves if move.spot.to_call]
    free = [move for move in moves if not move.spot.to_call]
    found = sorted([*_folding(faced), *_betting(free), *_bluffing(moves), *_sizing(moves)], reverse=True)
    if clear := [finding for finding in found if finding.surprise > -log(_BY_LUCK)][:2]:
        words = " Also, ".join(finding.words for finding in clear)
        return Noticed(
            f"Over your last {count(len(rounds), 'round')}, the Shark noticed that {words}",
            clear[0].habit,
        )
    if len(rounds) < _ENOUGH_ROUNDS:
        return Noticed(f"The Shark has not seen enough to be sure of any habit.{_tally(faced, free)}")
    return Noticed(f"The Shark found no clear habit in your last {len(rounds)} rounds.{_tally(faced, free)}")


def _tally(faced: list[_Move], free: list[_Move]) -> str:
    """What it has to go on, short of a finding."""
    parts = []
    if len(faced) > 1:
        parts.append(f"folded to {sum(not move.wager for move in faced)} of its {len(faced)} bets and raises")
    if len(free) > 1:
        parts.append(_times_bet(free))
    return f" You {', and '.join(parts)}." if parts else ""


def _times_bet(free: list[_Move]) -> str:
    return f"bet {sum(move.wager > 0 for move in free)} of the {len(free)} times that you could have checked"


def _folding(faced: list[_Move]) -> Iterator[_Finding]:
    folds = [move.wager == 0 for move in faced]
    bets = f"of its {len(folds)} bets and raises"
    yield from _compared(
        folds,
        [_expert_rate(move.spot, betting=False) for move in faced],
        (f"you fold too much: you gave up against {sum(folds)} {bets}.", "folding"),
        (f"you call too much: you stayed in against {folds.count(False)} {bets}.", "calling"),
    )


def _betting(free: list[_Move]) -> Iterator[_Finding]:
    bets, tally = [move.wager > 0 for move in free], f"you {_times_bet(free)}."
    rates = [_expert_rate(move.spot, betting=True) for move in free]
    yield from _compared(
        bets, rates, (f"you bet too often: {tally}", "bluffing"), (f"you seldom bet: {tally}", "passive")
    )


def _bluffing(moves: list[_Move]) -> Iterator[_Finding]:
    shown = [move for move in moves if move.shown and move.wager > move.spot.to_call]
    bluffs = [CLASSES[(move.shown or 0) - 1].category is Category.HIGH_CARD for move in shown]
    tally = f"{sum(bluffs)} of the {len(bluffs)} bets and raises that it called had no pair."
    # A sound player bluffs just so often that a call breaks even.
    rates = [(move.wager - move.spot.to_call) / (move.spot.ante + 2 * move.wager) for move in shown]
    yield from _compared(
        bluffs,
        rates,
        (f"you bluff too much: {tally}", "bluffing"),
        (f"you seldom bluff: {tally}", "never-bluffing"),
    )


def _sizing(moves: list[_Move]) -> Iterator[_Finding]:
    """Whether some size parts the shown bets into good hands and poor ones."""
    bets = sorted(
        (move.wager / move.spot.pot, move.shown)
        for move in moves
        if move.shown and move.wager and not move.spot.to_call
    )
    cuts = [cut for cut in range(3, len(bets) - 2) if bets[cut - 1][0] < bets[cut][0]]
    findings = []
    for cut in cuts:
        small, large = ([shown for _, shown in part] for part in (bets[:cut], bets[cut:]))
        # Of all the ways to deal these hands to the two sizes, only two part them cleanly.
        surprise = log(comb(len(bets), cut) / 2 / len(cuts))
        if min(large) > max(small) or min(small) > max(large):
            verdict = "better" if large[0] > small[0] else "worse"
            words = f"the {len(large)} largest bets that it called were {verdict} hands than the other {cut}."
            findings.append(_Finding(surprise, f"your bet size gives your hand away: {words}", "overbetting"))
    yield from sorted(findings)[-1:]


def _expert_rate(spot: Spot, *, betting: bool) -> float:
    """How often the Expert bets here, or folds, with the hands that it comes here with."""
    hands = bucket_sizes()
    if len(spot.wagers) == 2:
        opens = bucket_choices(Spot(spot.ante, spot.balance, spot.opponent_balance))
        hands = hands * (1 - opens[0] if spot.wagers[0] else opens[0]).clip(1e-9)
    passes = float(hands @ bucket_choices(spot)[0] / hands.sum())
    return 1 - passes if betting else passes


def _compared(
    seen: list[bool], rates: list[float], too_often: tuple[str, str], too_seldom: tuple[str, str]
) -> Iterator[_Finding]:
    """The finding that something came more or less often than at these rates, by the binomial's tail."""
    if len(seen) >= _FEWEST:
        tries, times, rate = len(seen), sum(seen), min(max(fmean(rates), 0.01), 0.99)
        often = times > tries * rate
        tail = range(times, tries + 1) if often else range(times + 1)
        chance = sum(comb(tries, hits) * rate**hits * (1 - rate) ** (tries - hits) for hits in tail)
        yield _Finding(-log(chance + 1e-300), *(too_often if often else too_seldom))
