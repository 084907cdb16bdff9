"""Advice on one decision, in any game."""

import importlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

from fivecard.errors import OptionError
from fivecard.games.contract import Move
from fivecard.play.catalogue import entry_of

EXPERT_PLAY = 0.05
"""A play that the Expert makes at least this often with the hand is best, whatever its figure."""


@dataclass(frozen=True)
class Choice:
    move: Move
    label: str
    worth: float
    """In the game's own unit: chips, equity or points."""
    figure: str
    """The worth, as a table shows it."""
    chance: float = 0.0
    """How often the coach itself plays it."""


@dataclass(frozen=True)
class Advice:
    best: Choice
    why: str
    choices: tuple[Choice, ...]

    def choice(self, move: Move) -> Choice:
        return next(choice for choice in self.choices if choice.move == move)


class Coach(Protocol):
    """The module in this package that has a game's name."""

    def best_move(self, view: Any) -> Move:
        """The move that `advise` would mark."""

    def advise(self, view: Any, also: Sequence[Move] = ()) -> Advice:
        """The best move and the others worth seeing, among them any in `also`."""


def coach_for(game: str) -> Coach:
    name = f"{__package__}.{entry_of(game).name}"
    try:
        return cast(Coach, importlib.import_module(name))
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise OptionError(f"{entry_of(game).title} has no coach.") from None
