"""One solved game, played at stakes that it was not quite solved for."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import ceil, floor

import numpy as np

from fivecard.games.spot import Spot
from fivecard.solver import ladder
from fivecard.solver.game import Table

Choice = tuple[int, Table]
"""A wager, and the chance that each bucket makes it."""

_SELDOM = 1e-6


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


class FittedRung:
    """A rung's strategy in the chips of a real round. Its all-in becomes the real one."""

    def __init__(self, rung: ladder.Rung, ante: int, stack: int) -> None:
        self._tree, self._profile = ladder.load(rung)
        self._ante, self._stack = ante, stack

        def chips(size: int) -> float:
            return stack if size == rung.stack else size * ante / rung.ante

        self._bets = [chips(size) for size in self._tree.bets.tolist()]
        self._raises = [chips(size) for size in self._tree.raises.tolist()]

    def choices(self, spot: Spot) -> Iterator[Choice]:
        match spot.wagers:
            case ():
                for size, opens in zip(self._bets, self._profile.opens, strict=True):
                    yield from self._whole(size, opens)
            case (bet,):
                yield from self._answers(bet)
            case (bet, total):
                yield from self._last_words(bet, total)

    def _whole(self, size, chances):
        knots = [floor(size), ceil(size)]
        for place, share in neighbours(knots, size, self._ante):
            yield knots[place], share * chances

    def _answers(self, bet: int) -> Iterator[Choice]:
        count = len(self._bets)
        for place, share in neighbours(self._bets, bet, self._ante):
            yield 0, share * self._profile.answers[place]
            yield bet, share * self._profile.answers[count + place]
            for row in np.flatnonzero(self._tree.raised == place):
                for total, chances in self._whole(self._raises[row], self._profile.answers[2 * count + row]):
                    yield min(max(total, bet + 1), self._stack), share * chances

    def _last_words(self, bet: int, total: int) -> Iterator[Choice]:
        reaches = {place: _SELDOM * share for place, share in neighbours(self._bets, bet, self._ante)}
        for place, size in enumerate(self._bets):
            for chips, reach in self._whole(size, self._profile.opens[place]):
                if chips == bet:
                    reaches[place] = reaches.get(place, 0) + reach
        for place, reach in reaches.items():
            rows = [row for row in np.flatnonzero(self._tree.raised == place) if self._raises[row] > bet]
            knots = [bet, *(self._raises[row] for row in rows)]
            calls = [np.ones_like(self._profile.opens[0]), *self._profile.calls[rows]]
            calling = sum(share * calls[k] for k, share in neighbours(knots, total, self._ante + bet))
            yield 0, reach * np.maximum(1 - calling, 0)
            yield total - bet, reach * calling
