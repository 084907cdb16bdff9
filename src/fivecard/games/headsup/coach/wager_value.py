"""What a wager is worth with a known hand, against a known strategy."""

from typing import NamedTuple

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.coach.opponent import KnownOpponent
from fivecard.games.headsup.matchups import Vector
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.counting import opponent_counts

_NEVER = 1e-12


class Prospect(NamedTuple):
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on. A fold is worth 0."""
    folds: float = 0.0
    """How often the opponent gives up."""
    wins_if_met: float = 0.0
    """How often the hand wins when the opponent stays in."""


class Prospects:
    """The user's hand in the view's spot, against the hands that the opponent can hold there."""

    def __init__(self, view: HeadsUpView, opponent: KnownOpponent) -> None:
        assert view.spot and view.hand
        self.spot, self.hand = view.spot, view.hand
        self._view, self._opponent, self._row = view, opponent, view.hand.strength - 1
        counts = opponent_counts(view.hand)
        self.unseen: Vector = counts / counts.sum()
        """The chance that the opponent was dealt each strength."""
        reach = opponent.reach(view, view.spot)
        likely = self.unseen if reach is None else self.unseen * reach
        # The user's cards can block every hand that would be played this way.
        self.range: Vector = likely / likely.sum() if likely.any() else self.unseen
        """The chance that it holds each, given its wager."""
        self.wins = self.beats(self.range)

    def beats(self, hands: Vector) -> float:
        """The share of these hands that the user's beats, counting a tie as half."""
        total = hands.sum()
        return float((hands[: self._row].sum() + hands[self._row] / 2) / total) if total > _NEVER else 0.0

    def of(self, wager: int) -> Prospect:
        spot, hands, row = self.spot, self.range, self._row
        if wager == 0 and spot.to_call:
            return Prospect(0.0)
        following = spot.after(wager)
        if following is None:
            return Prospect(self._showdown(hands[:row].sum(), hands[row], spot.pot + wager) - wager)
        policy = self._opponent.policy(self._view, following)
        table = policy.probabilities
        beaten, tied = hands[:row] @ table[:row], hands[row] * table[row]
        made = beaten + hands[row:] @ table[row:]
        chips, folds, wins = -float(wager), 0.0, 0.0
        for answer, chance, beats, ties in zip(
            policy.amounts, made.tolist(), beaten.tolist(), tied.tolist(), strict=True
        ):
            pot, extra = following.pot + answer, answer - following.to_call
            if extra < 0:
                chips, folds = chips + chance * pot, chance
            else:
                # After a raise, the user takes the better of folding and calling.
                chips += max(0.0, self._showdown(beats, ties, pot + extra) - extra * chance)
                wins += beats + ties / 2
        return Prospect(chips, folds, wins / (1 - folds) if 1 - folds > _NEVER else 0.0)

    def _showdown(self, beats: float, ties: float, pot: int) -> float:
        paid_ante = len(self.spot.wagers) == 1
        return float(beats * pot + ties * ((pot + paid_ante) // 2))


def price(spot: Spot) -> float:
    """How often a call must win to pay."""
    return spot.to_call / (spot.pot + spot.to_call)
