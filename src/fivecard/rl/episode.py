"""One round of a game as numbers: what both environments ask of it, and what the two games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.errors import BotError
from fivecard.ranking import Category
from fivecard.ranking.classes import CLASSES, HANDS

Observations = NDArray[np.float32]
Masks = NDArray[np.int8]
Choose = Callable[[Observations, Masks], ArrayLike]
Reply = Callable[[Any, float], None]
"""Makes a bot's move in an episode, for a roll in [0, 1)."""

FOLD, CALL = 0, 1
HAND_FEATURES = 1 + len(Category) + 13


class Episode(ABC):
    """A round played by the game's real rules. Seat 0 acts first."""

    NAME: ClassVar[str]
    ACTIONS: ClassVar[int]
    FEATURES: ClassVar[int]

    turn: int | None

    @abstractmethod
    def __init__(self, deal_number: int) -> None: ...

    @abstractmethod
    def observe(self, seat: int) -> tuple[Observations, Masks]:
        """What that seat knows, and its legal actions: none unless it is its turn."""

    @abstractmethod
    def act(self, action: int) -> None:
        """Play for the seat whose turn it is. A masked action checks, calls or stands pat."""

    @abstractmethod
    def reward(self, seat: int) -> float:
        """What that seat won once the round is over, in antes or big blinds."""

    @abstractmethod
    def describe(self, seat: int) -> str:
        """A line for people, with only what that seat knows."""

    @staticmethod
    @abstractmethod
    def bot(choose: Choose) -> object:
        """The game's kind of strategy, which plays as `choose` says."""

    @staticmethod
    @abstractmethod
    def replies_of(opponent: Any) -> Reply:
        """How a bot, or the bot of a name, moves in an episode."""


@cache
def hand_features() -> Observations:
    """By strength − 1: the share of hands that it beats, its category, and the rank that leads it."""
    counts = np.array([each.hands for each in CLASSES])
    categories = np.eye(len(Category))[[int(each.category) for each in CLASSES]]
    ranks = np.eye(13)[[each.ranks[0] - 2 for each in CLASSES]]
    return np.column_stack([(counts.cumsum() - counts) / HANDS, categories, ranks]).astype(np.float32)


def chances_of(choose: Choose, observations: Observations, masks: Masks) -> NDArray[np.float64]:
    chances = np.asarray(choose(observations, masks.copy()), np.float64)
    if chances.shape != masks.shape:
        raise BotError(f"choose must return chances in the shape {masks.shape}, not {chances.shape}.")
    return chances
