"""What a wager wins with a known hand against a known strategy, and what sound poker makes of it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fivecard.engine.grading import RARE_WITH_GROUP, RARE_WITH_HAND
from fivecard.engine.reasons import SHOWDOWN_VALUE
from fivecard.games.headsup.betting import Spot, Wagers
from fivecard.games.headsup.coach.groups import ROWS, place_of
from fivecard.games.headsup.matchups import Vector
from fivecard.games.headsup.opponents.expert import Expert, bucket_choices
from fivecard.games.headsup.opponents.policy import Policy
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Table
from fivecard.games.headsup.solver.solved_stacks import DEEPEST
from fivecard.ranking.counting import opponent_counts

Policies = Callable[[Spot], Policy]
"""An opponent's strategy, as it stands in one round."""

_NEVER = 1e-12
_ALIKE = 1.5
"""Two sizes are alike if they make pots within this factor of each other."""


class Prospect(NamedTuple):
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on. A fold makes 0."""
    folds: float = 0.0
    """How often the opponent gives up."""
    wins_if_met: float = 0.0
    """How often the hand wins when the opponent stays in."""
    from_worse: float = 0.0
    """The part of `chips` that is won from the hands that this one beats."""
    bluffed: float = 0.0
    """How often the player goes on to fold the best hand."""


class Prospects:
    """The player's hand in the view's spot, against the hands that the opponent can hold there."""

    def __init__(self, view: HeadsUpView, opponent: Policies) -> None:
        assert view.spot and view.hand
        self.spot, self.hand = view.spot, view.hand
        self._opponent, self._row = opponent, view.hand.strength - 1
        counts = opponent_counts(view.hand)
        self.unseen: Vector = counts / counts.sum()
        """The chance that the opponent was dealt each strength."""
        likely = self.unseen * _reach(opponent, view.spot) if view.spot.wagers else self.unseen
        # The player's cards can block every hand that would be played this way.
        self.range: Vector = likely / likely.sum() if likely.any() else self.unseen
        """The chance that it holds each, given its wager."""
        self.wins = self.beats(self.range)

    def beats(self, hands: Vector) -> float:
        """The share of these hands that the player's beats, counting a tie as half."""
        total = hands.sum()
        return float((hands[: self._row].sum() + hands[self._row] / 2) / total) if total > _NEVER else 0.0

    def of(self, wager: int) -> Prospect:
        spot, hands, row = self.spot, self.range, self._row
        if wager == 0 and spot.to_call:
            return Prospect(0.0)
        following = spot.after(wager)
        if following is None:
            chips = self._showdown(hands[:row].sum(), hands[row], spot.pot + wager) - wager
            return Prospect(chips, wins_if_met=self.wins, from_worse=self.wins * spot.pot)
        policy = self._opponent(following)
        table = policy.probabilities
        beaten, tied = hands[:row] @ table[:row], hands[row] * table[row]
        made = beaten + hands[row:] @ table[row:]
        chips, from_worse, folds, wins, bluffed = -float(wager), -wager * self.wins, 0.0, 0.0, 0.0
        for answer, chance, beats, ties in zip(
            policy.amounts, made.tolist(), beaten.tolist(), tied.tolist(), strict=True
        ):
            pot, extra, ahead = following.pot + answer, answer - following.to_call, beats + ties / 2
            if extra < 0:
                chips, from_worse, folds = chips + chance * pot, from_worse + ahead * pot, chance
                continue
            wins += ahead
            # After a raise, the player takes the better of folding and calling.
            if (called := self._showdown(beats, ties, pot + extra) - extra * chance) >= 0:
                chips, from_worse = chips + called, from_worse + ahead * pot
            else:
                bluffed += ahead
        return Prospect(chips, folds, wins / (1 - folds) if 1 - folds > _NEVER else 0.0, from_worse, bluffed)

    def _showdown(self, beats: float, ties: float, pot: int) -> float:
        paid_ante = len(self.spot.wagers) == 1
        return float(beats * pot + ties * ((pot + paid_ante) // 2))


def spot_before(spot: Spot) -> Spot:
    """The other player's spot, in which the last wager was made."""
    return Spot(spot.ante, spot.opponent_balance, spot.balance, spot.wagers[:-1])


def _reach(opponent: Policies, spot: Spot) -> Vector:
    """The chance that each strength makes the wager that led to the spot."""
    policy = opponent(spot_before(spot))
    if spot.wagers[-1] in policy.amounts:
        chances: Vector = policy.probabilities[:, policy.amounts.index(spot.wagers[-1])]
        if np.any(chances):
            return chances
    # The Expert stands in for someone who bets otherwise, or a bot has been edited since the game.
    return Expert().opponent_range(spot)


@lru_cache(maxsize=128)
def _strategy(ante: int, stack: int, wagers: Wagers) -> tuple[list[int], Table]:
    """The Expert's wagers, with a row of chances by bucket for each. It is far smaller than a policy."""
    choices = bucket_choices(Spot(ante, stack, stack, wagers))
    return list(choices), np.array(list(choices.values()), dtype=np.float32)


class ExpertPlay:
    """How the Expert plays the hand, and what a play that it never makes would cost once noticed."""

    def __init__(self, prospects: Prospects) -> None:
        self._prospects, self._spot = prospects, (spot := prospects.spot)
        # It plays all the stacks that are far beyond its deepest alike.
        stack = min(spot.stack, 2 * DEEPEST * spot.ante + sum(spot.wagers))
        amounts, self._table = _strategy(spot.ante, stack, spot.wagers)
        kinds = buckets()[ROWS[place_of(prospects.hand)]]
        self._group = slice(kinds[0], kinds[-1] + 1)
        with_hand, dealt = self._table[:, buckets()[prospects.hand.strength - 1]], bucket_sizes()[self._group]
        self.chances = dict(zip(amounts, with_hand.tolist(), strict=True))
        """The chance of each wager, with this hand."""
        with_group = self._table[:, self._group] @ dealt / dealt.sum()
        self._with_group = dict(zip(amounts, with_group.tolist(), strict=True))

    def is_rare(self, wager: int, prospect: Prospect) -> bool:
        """Whether it all but never plays such a hand so. A bet for value may have any size."""
        call = self._spot.to_call
        for_value = wager > call and prospect.wins_if_met >= 0.5
        alike = [amount for amount in self.chances if amount > call] if for_value else self._alike(wager)
        return (
            sum(self.chances[amount] for amount in alike) < RARE_WITH_HAND
            and sum(self._with_group[amount] for amount in alike) < RARE_WITH_GROUP
        )

    def cost_once_noticed(self, wager: int, sound: float) -> float:
        """What the play loses to someone who expects it of such hands, beside one that wins `sound`."""
        prospects, spot = self._prospects, self._spot
        if wager > spot.to_call:
            callers = self._callers(wager)
            called = prospects.beats(callers) * (spot.pot + 2 * wager - spot.to_call) - wager
            return max(0.0, sound - spot.pot - float(callers.sum()) * (called - spot.pot))
        if wager:
            # They stop bluffing, and a call that could beat nothing else is lost.
            return float(wager) if prospects.wins < 0.5 else 0.0
        if spot.to_call:
            # They bet with any hand, so that a call would pay.
            return max(0.0, prospects.beats(prospects.unseen) * (spot.pot + spot.to_call) - spot.to_call)
        # They stop calling, so that a bluff would take the pot.
        return spot.pot * (1 - prospects.wins) if prospects.wins < SHOWDOWN_VALUE else 0.0

    def _alike(self, wager: int) -> list[int]:
        call, pot = self._spot.to_call, self._spot.pot
        if wager <= call:
            return [amount for amount in self.chances if amount == wager]
        least, most = (pot + wager) / _ALIKE - pot, (pot + wager) * _ALIKE - pot
        return [amount for amount in self.chances if amount > call and least <= amount <= most]

    def _callers(self, wager: int) -> Vector:
        """The hands that should call, if the player's whole group bets so beside the Expert's hands."""
        spot, alike = self._spot, self._alike(wager)
        bettors = self._table[[amount in alike for amount in self.chances]].sum(axis=0)
        bettors[self._group] = 1
        beaten = np.cumsum(bettors * bucket_sizes())
        needed = (wager - spot.to_call) / (spot.pot + 2 * wager - spot.to_call)
        return np.where(buckets() >= beaten.searchsorted(needed * beaten[-1]), self._prospects.range, 0.0)
