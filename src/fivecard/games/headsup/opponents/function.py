"""A strategy made from a plain function of a hand and a spot."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.checks import whole_number
from fivecard.engine.user_bots import blamed
from fivecard.errors import BotError
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.policy import Policy, Strategy, combined
from fivecard.ranking import Hand
from fivecard.ranking.classes import CLASSES, STRENGTHS
from fivecard.text import quoted

Decide = Callable[[Hand, Spot], int | Mapping[int, float]]


def from_function(decide: Decide) -> Strategy:
    """The strategy that asks `decide(hand, spot)` about one hand of each strength. It works as a decorator.

    The function returns a wager, or a dict from each wager to its probability.
    """
    return _FunctionStrategy(decide)


@cache
def _one_hand_of_each_strength() -> tuple[Hand, ...]:
    # Equal ranks are neighbours, so suits dealt in turn never repeat a card and never make a flush.
    return tuple(
        Hand(Card(rank, 3 if hand_class.suited else place % 4) for place, rank in enumerate(hand_class.ranks))
        for hand_class in CLASSES
    )


@dataclass(frozen=True)
class _FunctionStrategy:
    decide: Decide

    def policy(self, spot: Spot) -> Policy:
        columns: defaultdict[int, NDArray[np.float64]] = defaultdict(lambda: np.zeros(STRENGTHS))
        for row, hand in enumerate(_one_hand_of_each_strength()):
            try:
                answer = self.decide(hand, spot)
                if type(answer) is int and answer >= 0:
                    columns[answer][row] = 1
                else:
                    for wager, chance in _chances(answer).items():
                        columns[wager][row] = chance
            except BaseException as error:
                raise blamed(f"with {hand},", error) from error
        return combined(columns.items())


def _chances(answer: int | Mapping[int, float]) -> dict[int, float]:
    chances = {}
    for wager, chance in answer.items() if isinstance(answer, Mapping) else [(answer, 1.0)]:
        chips = whole_number(wager)
        if chips is None or chips < 0:
            raise BotError(f"{quoted(wager)} is not a wager. Give a whole number of chips, 0 or more.")
        chances[chips] = chance
    if not abs(sum(chances.values()) - 1) <= 1e-4:
        raise BotError(f"the probabilities in {quoted(answer)} do not sum to 1.")
    return chances
