"""One solved game, played at stakes that it was not quite solved for."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import floor

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.solver import solved_stacks
from fivecard.games.headsup.solver.buckets import bucket_sizes
from fivecard.games.headsup.solver.game import Table

Choice = tuple[int, Table]
"""A wager, and the chance that each bucket makes it."""

_FEW_CHIPS = 10
"""Below this, a chip more or less changes a wager's odds."""
_SELDOM = 1e-9
"""The chance given to a bet that the solved game never makes, so that it still has a last word there."""


def neighbours(knots: Sequence[float], point: float, pot: float) -> list[tuple[int, float]]:
    """The places of the two knots around a point, with weights that make it their mean.

    The mean is harmonic in the pot that each would make, because an equilibrium calls in inverse proportion
    to it. Two answers that each leave a bluff nothing to gain thus mix into one that does the same.
    """
    above = bisect_left(knots, point)
    if above in (0, len(knots)) or knots[above] == point:
        return [(min(above, len(knots) - 1), 1.0)]
    low, here, high = (1 / (pot + size) for size in (knots[above - 1], point, knots[above]))
    share = (low - here) / (low - high)
    return [(above - 1, 1 - share), (above, share)]


class FittedStack:
    """A solved game in one spot. A size is in the solved game's chips, and a wager in the spot's.

    Up to `shared`, the stack of the shallower of the two games that are mixed, sizes and wagers are in
    proportion to the antes. From there they stretch or shrink until the solved all-in is the real one. One
    game then takes a wager for less than it is and the other for more, so that their mix has it right.
    """

    def __init__(self, solved: solved_stacks.SolvedStack, spot: Spot, shared: int) -> None:
        self._tree, self._profile = solved_stacks.load(solved)
        self._solved, self._spot, self._shared = solved, spot, shared
        self._bets: list[int] = self._tree.bets.tolist()
        self._chip = spot.ante / solved.ante
        self._all_in = min(spot.stack, solved_stacks.DEEPEST * spot.ante)

    def choices(self) -> Iterator[Choice]:
        match self._spot.wagers:
            case ():
                for size, opens in zip(self._bets, self._profile.opens, strict=True):
                    for wager, share in self._wagers(size):
                        yield wager, share * opens
            case (bet,):
                yield from self._answers(bet)
            case (bet, total):
                yield from self._last_words(bet, total)

    def _answers(self, bet: int) -> Iterator[Choice]:
        count, answers, size = len(self._bets), self._profile.answers, self._size(bet)
        for place, share in neighbours(self._bets, size, self._solved.ante):
            folds, calls = answers[place], answers[count + place]
            # With nothing to call, both rows are the check.
            staying = self._tightened(calls, size) if place else folds + calls
            yield 0, share * (folds + calls - staying)
            yield bet, share * staying
            for row in np.flatnonzero(self._tree.raised == place):
                total = float(self._tree.raises[row])
                if total < self._solved.stack:
                    total = self._in_proportion(total, self._bets[place], size)
                for wager, part in self._wagers(total):
                    yield min(max(wager, bet + 1), self._spot.stack), share * part * answers[2 * count + row]

    def _last_words(self, bet: int, total: int) -> Iterator[Choice]:
        def calls(place: int, size: float, raised_to: float) -> Table:
            return self._calls(place, self._in_proportion(raised_to, size, self._bets[place]))

        # After a bet that it makes, each size that stands for the bet counts as often as it is made.
        lines = [
            (share * self._profile.opens[place], calls(place, self._size(bet), self._size(total)))
            for place, size in enumerate(self._bets)
            for wager, share in self._wagers(size)
            if wager == bet
        ]
        # A hand that never bets so takes the same odds after the nearest bets that can be raised.
        size, raised_to = bet / self._chip, total / self._chip
        for place, share in neighbours(self._bets[:-1] or [0], size, self._solved.ante):
            lines.append((np.array(_SELDOM * share), calls(place, size, raised_to)))
        for reach, calling in lines:
            yield 0, reach * np.maximum(1 - calling, 0)
            yield total - bet, reach * calling

    def _calls(self, place: int, total: float) -> Table:
        """The last word on a raise of one of the solved bets."""
        bet, rows = self._bets[place], self._tree.raised == place
        # A raise by nothing is always called.
        totals = [bet, *self._tree.raises[rows].tolist()]
        calls = np.vstack([np.ones_like(self._profile.opens[0]), self._profile.calls[rows]])
        mix = neighbours(totals, total, self._solved.ante + bet)
        return self._tightened(np.sum([share * calls[knot] for knot, share in mix], axis=0), total)

    def _in_proportion(self, total: float, bet: float, other_bet: float) -> float:
        """The raise of the other bet that is the same share of the pot."""
        half = self._solved.ante / 2
        return (half + total) * (half + other_bet) / (half + bet) - half

    def _tightened(self, calls: Table, size: float) -> Table:
        """Beyond the deepest stack, calls grow rarer as the wager grows, but for the very best hands.

        Keeping some of every caller leaves no card that a bluff could hold to block them all.
        """
        deepest = solved_stacks.DEEPEST * self._solved.ante
        if size <= deepest:
            return calls
        share, hands = deepest / size, bucket_sizes()
        callers = calls * hands
        stronger = callers.sum() - callers.cumsum()
        best = (max(share * callers.sum(), hands[-1]) - stronger) / hands
        tightened: Table = best.clip(share * calls, calls).astype(np.float32)
        return tightened

    def _size(self, wager: int) -> float:
        if wager > self._all_in:
            return wager / self._chip
        return self._stretched(wager / self._chip, self._all_in / self._chip, self._solved.stack)

    def _stretched(self, size: float, all_in: float, other_all_in: float) -> float:
        """The size that stands to the other all-in as this one does to its own. Harmonic, as the mix is."""
        if size <= self._shared:
            return size
        if size >= all_in:
            return other_all_in
        pot = self._solved.ante
        start, here, end, other_end = (1 / (pot + x) for x in (self._shared, size, all_in, other_all_in))
        return 1 / (start + (here - start) / (end - start) * (other_end - start)) - pot

    def _wagers(self, size: float) -> list[tuple[int, float]]:
        """The whole wagers that stand for a size, and the share of each."""
        if size and size >= self._solved.stack:
            return [(self._all_in, 1.0)]
        chips = self._stretched(size, self._solved.stack, self._all_in / self._chip) * self._chip
        if chips >= _FEW_CHIPS:
            return [(round(chips), 1.0)]
        whole = floor(chips), floor(chips) + 1
        return [(whole[place], share) for place, share in neighbours(whole, chips, self._spot.ante)]
