"""What a game offers for finding the user's habits, and for practice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, NamedTuple

from fivecard.engine.events import V
from fivecard.engine.log import Options
from fivecard.engine.review import Decision

FIRST_RATING = 1000.0
"""A new user's. Exercises run from about 600, the plainest, to about 2,200."""


class Habit(NamedTuple):
    key: str
    """Names it to `Trainer.exercise`, and on the command line."""
    claim: str
    """With the numbers: "You fold to 71% of pot-sized bets."."""
    cure: str
    cost: float
    """In the game's own unit, over the decisions that were looked at."""
    cost_in_words: str


@dataclass(frozen=True)
class Exercise(Generic[V]):
    """A decision with a clear answer that is worth something. The game's coach grades it."""

    view: V
    rating: float
    """How hard it is, on the scale of the user's rating."""
    opponent: str | None = None
    """A built-in one that does not learn."""
    options: Options = field(default_factory=dict)


class Trainer(ABC, Generic[V]):
    @abstractmethod
    def habits(self, decisions: Sequence[Decision[V]]) -> list[Habit]:
        """Only those that the sample supports, the costliest first."""

    @abstractmethod
    def exercise(self, rating: float, dice: Random, habit: str | None = None) -> Exercise[V]:
        """A new one, about as hard as the rating. An unknown habit is an `OptionError` that lists them."""

    @abstractmethod
    def code(self, view: V, opponent: str | None) -> str | None:
        """A spot that the user got wrong, as text to store for good. None if it makes no fair exercise."""

    @abstractmethod
    def vary(self, code: str, dice: Random) -> Exercise[V]:
        """The stored spot with other suits and kickers, and the same answer. A bad code is a `ValueError`."""
