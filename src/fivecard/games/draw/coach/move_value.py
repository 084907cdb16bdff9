"""What each move is worth with a known hand, against a known strategy.

A worth counts on the best betting from there on, and on the Expert's draw if that is still to come.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from fivecard.cards import Card
from fivecard.games.draw.betting import BETTING_STEPS, DRAW_STEPS, RAISE, Phase, Position, Spot, round_from
from fivecard.games.draw.coach.ranges import EXPERT, Ranges, ranges_of
from fivecard.games.draw.coach.sample import Floats, buckets, deals, dealt_shares
from fivecard.games.draw.completions import Draws, completions
from fivecard.games.draw.discards import BITS, CARDS_DRAWN, DISCARDS, THROWN
from fivecard.games.draw.kinds import classify
from fivecard.ranking import Hand
from fivecard.ranking.classes import HANDS, STRENGTHS
from fivecard.ranking.counting import opponent_counts

# Looking ahead, a step that is rarer than this is left out.
_RARE = 0.003


class Prospects:
    """One hand in one position. Its worth is what comes back from the pot, less what goes in from now on."""

    def __init__(
        self, opponent: Ranges, position: Position, hand: Hand, discards: Iterable[Card] = ()
    ) -> None:
        self._opponent, self._expert = opponent, ranges_of(EXPERT)
        self._position, self.hand = position, hand
        self._cards = tuple(card.index for card in hand)
        # The cards that the user has seen leave the opponent fewer ways to hold each strength.
        self._unblocked = opponent_counts([*hand, *discards]) / (HANDS * dealt_shares())
        self._unblocked_deals = self._unblocked[deals().rows]
        self._winnings: dict[str, float] = {}

    def expert(self, spot: Spot) -> Floats:
        """How often the Expert makes each move with this hand, as a row of a policy."""
        return self._expert.chances(spot, self.hand)

    def worths(self, spot: Spot) -> Floats:
        """At the user's turn, of each column of a policy. A fold is worth 0, and an illegal move -inf."""
        if spot.phase is Phase.DRAW:
            values = np.array([self._final_values(spot.after(step)) for step in DRAW_STEPS])
            kinds, order = classify(np.array([self._cards]))
            draws = Draws(kinds.repeat(DISCARDS), THROWN[:, order[0]] @ BITS)
            won = draws.mean_values(values[:, buckets().of_row])
        else:
            won = np.array(
                [self.winnings(spot.after(step)) if step in spot.steps else -np.inf for step in BETTING_STEPS]
            )
        return won + spot.paid[self._position]

    def winnings(self, spot: Spot) -> float:
        """What the hand wins on average, counted from before the blinds."""
        if spot.history not in self._winnings:
            self._winnings[spot.history] = self._worked_out(spot)
        return self._winnings[spot.history]

    def finals(self, discard: int) -> Floats:
        """The exact chance that a discard ends at each strength − 1."""
        return _finals(self._cards, discard)

    def held(self, spot: Spot) -> Floats:
        """The chance that the opponent holds each strength − 1: as dealt, until both have drawn."""
        other = self._position.other
        if len(spot.drawn) < 2:
            held = np.bincount(deals().rows, self.dealt(spot), STRENGTHS).astype(np.float64, copy=False)
        else:
            held = self._opponent.finals(other, spot) * self._unblocked
        shares: Floats = held / held.sum()
        return shares

    def dealt(self, spot: Spot) -> Floats:
        """The weight of each of `deals()` in the opponent's range, at a spot before the second betting."""
        return self._opponent.dealt(self._position.other, spot.history) * self._unblocked_deals

    def beats(self, spot: Spot) -> float:
        """How much of what the opponent holds the hand beats, counting a tie as half."""
        return float(beaten(self.held(spot))[self.hand.strength - 1])

    def answers(self, spot: Spot) -> Floats:
        """At the opponent's turn, the chance of each betting step, or of each number of cards."""
        if spot.phase is Phase.SECOND_BETTING:
            weights = self._opponent.betting(spot) @ buckets().totals(self.held(spot))
        elif spot.phase is Phase.DRAW:
            weights = self._opponent.drawn(spot).chances @ self.dealt(spot)
        else:
            weights = self._opponent.betting(spot) @ self.dealt(spot)
        shares: Floats = weights / weights.sum()
        return shares

    def _worked_out(self, spot: Spot) -> float:
        if spot.phase is Phase.FOLDED:
            return spot.winnings(self._position)
        if spot.phase is Phase.SHOWDOWN:
            return spot.winnings(self._position, 1) * (2 * self.beats(spot) - 1)
        if spot.actor is not self._position:
            steps = DRAW_STEPS if spot.phase is Phase.DRAW else BETTING_STEPS
            return sum(
                chance * self.winnings(spot.after(steps[at])) for at, chance in _likely(self.answers(spot))
            )
        if spot.phase is not Phase.DRAW:
            # Each raise before the draw opens a whole new line, so only the Expert's are looked into.
            idle = spot.phase is Phase.FIRST_BETTING and self.expert(spot)[-1] < _RARE
            return max(self.winnings(spot.after(step)) for step in spot.steps if step != RAISE or not idle)
        likely = _likely(self.expert(spot))
        counts = {CARDS_DRAWN[discard] for discard, _ in likely}
        values = {count: self._final_values(spot.after(DRAW_STEPS[count])) for count in counts}
        return sum(
            chance * float(buckets().totals(self.finals(discard)) @ values[CARDS_DRAWN[discard]])
            for discard, chance in likely
        )

    def _final_values(self, spot: Spot) -> Floats:
        """Once the user has drawn, the winnings of a hand that ends in each bucket."""
        if spot.phase is Phase.DRAW:
            likely = _likely(self.answers(spot))
            return reduce(np.add, [chance * self._final_values(spot.after(str(at))) for at, chance in likely])
        folds, stakes, decisions = _second_betting(self._position, spot.line)
        theirs = self._opponent.endings(self._position.other, spot) * buckets().totals(self.held(spot))
        values = list((folds - stakes) * theirs.sum(axis=1, keepdims=True) + 2 * stakes * beaten(theirs))
        for own, following in decisions:
            values.append(reduce(np.maximum if own else np.add, [values[place] for place in following]))
        best: Floats = values[-1]
        return best


def beaten(held: Floats) -> Floats:
    """How much of a range lies below each of its places, counting a tie as half."""
    below: Floats = held.cumsum(axis=-1) - held / 2
    return below


def _likely(chances: Floats) -> list[tuple[int, float]]:
    columns = np.flatnonzero(chances >= _RARE)
    return list(zip(columns.tolist(), (chances[columns] / chances[columns].sum()).tolist(), strict=True))


class _SecondBetting(NamedTuple):
    folds: Floats
    stakes: Floats
    """A row for each end: what the user wins by a fold there, and with the better hand at a showdown."""
    decisions: list[tuple[bool, list[int]]]
    """From the last to the first: whether it is the user's, and the ends or decisions that it leads to."""


@cache
def _second_betting(position: Position, line: Spot) -> _SecondBetting:
    decisions, ends = round_from(line.after("0").after("0"))
    spots = ends + decisions[::-1]
    folds = np.array([[end.winnings(position)] for end in ends], np.float64)
    return _SecondBetting(
        folds,
        np.array([[end.winnings(position, 1)] for end in ends]) - folds,
        [
            (at.actor is position, [spots.index(at.after(step)) for step in at.steps])
            for at in decisions[::-1]
        ],
    )


@lru_cache(maxsize=32)
def _finals(cards: tuple[int, ...], discard: int) -> Floats:
    ways = completions(cards, discard)
    chances: Floats = ways / ways.sum()
    return chances
