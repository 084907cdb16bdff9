"""A perfect opponent's choice in one spot, against a bot whose policies it knows."""

import numpy as np

from fivecard.analysis.joint import Vector, meetings
from fivecard.analysis.payoffs import Entrant, moves, payoff
from fivecard.games.spot import Spot, betting_is_over, ends_in_fold
from fivecard.ranking.classes import STRENGTHS


class Response:
    """For each strength, the best of the wagers tried so far in a spot where the responder picks a size.

    `reach` is the chance that the bot, with each strength, plays so as to come here. Every value is a part of
    the responder's mean gain per round in this seat, and so is weighted by how often it arises.
    """

    def __init__(self, entrant: Entrant, spot: Spot, reach: Vector) -> None:
        self.spot = spot
        self._entrant, self._reach = entrant, reach
        self._met = meetings(reach)
        self.habits = moves(entrant.policy(spot))
        """What the bot itself does in this spot."""
        self.habit_value: Vector = np.zeros(STRENGTHS)
        """What those habits earn against the bot, once they have all been tried."""
        self.value: Vector = np.full(STRENGTHS, -np.inf)
        self.wager = np.zeros(STRENGTHS, dtype=np.int64)
        self.ahead = np.zeros(STRENGTHS, dtype=np.bool_)
        """Whether the hand beats most of the hands that stay in against its best wager."""
        self.fold_rates: dict[int, float] = {}
        """How often the bot folds to each wager that was tried."""

    @property
    def gains(self) -> Vector:
        """How much more the best wager earns than the bot's own habits would."""
        return self.value - self.habit_value

    def attempt(self, wager: int) -> None:
        """Try one more wager with every hand."""
        ante, seat = self.spot.ante, len(self.spot.wagers)
        wagers = (*self.spot.wagers, wager)
        reply = self.spot.after(wager)
        value, lead, folds = np.zeros(STRENGTHS), np.zeros(STRENGTHS), 0.0
        if reply is None:
            value = payoff(seat, ante, wagers, self._met)
        else:
            for answer, chances in moves(self._entrant.policy(reply)).items():
                met, line = meetings(self._reach * chances), (*wagers, answer)
                if betting_is_over(line):
                    value += payoff(seat, ante, line, met)
                else:
                    fold, call = (payoff(seat, ante, (*line, last), met) for last in (0, answer - wager))
                    value += np.maximum(fold, call)
                if ends_in_fold(line):
                    folds = float(met.total.sum() / self._met.total.sum())
                else:
                    lead += met.wins - met.losses
        self.fold_rates[wager] = folds
        self.habit_value += self.habits.get(wager, 0.0) * value
        # Rounding must not pick between wagers that are worth the same.
        better = value > self.value + 1e-11 * np.abs(value)
        self.value[better], self.wager[better], self.ahead[better] = value[better], wager, lead[better] > 0
