"""What a wager is worth with a known hand, against the Expert's strategy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.expert import Expert
from fivecard.ranking import Hand
from fivecard.ranking.counting import opponent_counts

Range = NDArray[np.float64]
"""For each strength, the chance that the opponent holds it and has played this way."""


class Prospect(NamedTuple):
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on. A fold is worth 0."""
    folds: float = 0.0
    """How often the opponent gives up."""
    wins_if_met: float = 0.0
    """How often the hand wins when the opponent calls or raises."""


EXPERT = Expert()


class Prospects:
    """One hand in one spot, against an opponent who plays as the Expert does."""

    def __init__(self, spot: Spot, hand: Hand) -> None:
        self._spot, self._row = spot, hand.strength - 1
        self._opener = len(spot.wagers) != 1
        counts = opponent_counts(hand)
        likely = counts * EXPERT.opponent_range(spot)
        # The user's cards can block every hand that the Expert would play this way.
        self._range: Range = likely / likely.sum() if likely.any() else counts / counts.sum()

    @property
    def wins(self) -> float:
        """How often the hand would win a showdown now, counting a tie as half."""
        return self._equity(self._range)

    def of(self, wager: int) -> Prospect:
        spot = self._spot
        if wager == 0 and spot.to_call:
            return Prospect(0.0)
        following = spot.after(wager)
        if following is None:
            return Prospect(self._showdown(self._range, spot.pot + wager) - wager)
        policy = EXPERT.policy(following)
        chips, met = -float(wager), self._range.copy()
        for answer, chances in zip(policy.amounts, policy.probabilities.T, strict=True):
            hands, pot = self._range * chances, following.pot + answer
            if answer == 0 and following.to_call:
                chips += hands.sum() * pot
                met -= hands
            elif extra := answer - following.to_call:
                # The last word is the user's, who takes the better of folding and calling.
                chips += max(0.0, self._showdown(hands, pot + extra) - extra * hands.sum())
            else:
                chips += self._showdown(hands, pot)
        return Prospect(float(chips), float(1 - met.sum()), self._equity(met))

    def _showdown(self, hands: Range, pot: int) -> float:
        half = pot // 2 if self._opener else pot - pot // 2
        return float(hands[: self._row].sum() * pot + hands[self._row] * half)

    def _equity(self, hands: Range) -> float:
        total = hands.sum()
        return float((hands[: self._row].sum() + hands[self._row] / 2) / total) if total > 1e-12 else 0.0
