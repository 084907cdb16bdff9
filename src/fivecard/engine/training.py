"""What the games' trainers share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from math import log
from random import Random
from typing import NamedTuple

from fivecard.cards import Card
from fivecard.engine.events import V
from fivecard.engine.trainer import Exercise

_SLIPS = 0.03
"""How often anybody may err without its being a habit."""
_BY_CHANCE = 0.005
"""Sound play is accused of one habit no more often than this. A trainer can then test ten."""
_FEWEST = 5

_PLAINEST, _FINEST, _SURPRISE = 600, 1600, 600
_NEAR_ENOUGH = 100


class Trial(NamedTuple):
    """A decision in which a habit could have shown."""

    shown: bool
    expected: float = 0.0
    """The chance that it would have shown in sound play."""


def is_habit(trials: Sequence[Trial]) -> bool:
    """Whether it showed too often to be put down to chance, by the exact tail of the count."""
    shown = sum(trial.shown for trial in trials)
    if shown < _FEWEST:
        return False
    # The chance of each count short of the one seen.
    fewer = [1.0] + [0.0] * (shown - 1)
    for trial in trials:
        chance = trial.expected + (1 - trial.expected) * _SLIPS
        fewer = [
            same * (1 - chance) + less * chance for same, less in zip(fewer, [0.0, *fewer], strict=False)
        ]
    return 1 - sum(fewer) < _BY_CHANCE


def difficulty(margin: float, finest: float, plainest: float, surprise: float) -> float:
    """An exercise's rating. It grows as the right answer's margin shrinks from the plainest to the finest.

    `surprise` runs from 0, where a beginner's rule gives the answer, to 1, where it is far out.
    """
    fineness = log(plainest / min(max(margin, finest), plainest)) / log(plainest / finest)
    return _PLAINEST + (_FINEST - _PLAINEST) * fineness + _SURPRISE * min(max(surprise, 0.0), 1.0)


def nearest(make: Callable[[], Exercise[V] | None], rating: float, tries: int) -> Exercise[V]:
    """Of so many tries at an exercise, the nearest to the rating. It goes on for longer only if all fail."""
    made: list[Exercise[V]] = []
    for tried in count(1):
        made += filter(None, [make()])
        if made and (tried >= tries or abs(made[-1].rating - rating) < _NEAR_ENOUGH):
            break
    return min(made, key=lambda exercise: abs(exercise.rating - rating))


def with_other_suits(cards: Iterable[Card], dice: Random) -> list[Card]:
    """Every suit swapped for another, which changes no odds."""
    order = dice.sample(range(4), 4)
    return [Card(card.rank, order[order.index(card.suit) - 1]) for card in cards]
