"""What every game's rules offer, so that undo, saves and statistics are written once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, StrEnum
from typing import Generic, NamedTuple, TypeVar

from fivecard.errors import IllegalMoveError, OptionError, quoted
from fivecard.ranking import Category

Move = int | str
View = TypeVar("View", covariant=True)

SHUFFLE = "shuffle"
"""The move behind Game > Shuffle, in the games that have it."""


class Seat(Enum):
    USER = 0
    COMPUTER = 1

    @property
    def opponent(self) -> Seat:
        return Seat.COMPUTER if self is Seat.USER else Seat.USER


class Outcome(StrEnum):
    """How a game ended for the user."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"


class Tally(NamedTuple):
    """What statistics keep of one settled round: the categories dealt, and the user's balance after it."""

    user: Category
    computer: Category
    balance: int | None = None


class Rules(ABC, Generic[View]):
    """A game in progress. It does no I/O, and checks a move before it changes anything.

    It is built as `Rules(deal_number=..., **options)`, and `copy.deepcopy` gives an independent game.
    """

    _tallies: Sequence[Tally] = ()
    """One for each settled round. They know the folded hands, so they are for the record alone."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How it ended for the user, or None while it goes on."""

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is."""

    @abstractmethod
    def view(self, seat: Seat = Seat.USER) -> View:
        """A frozen picture of what that seat can see."""

    @property
    def turn(self) -> Seat | None:
        """Who must move. None between rounds, and when the game is over."""
        return None if self.outcome else Seat.USER

    def deal(self) -> None:
        """Start the next round, in a game that has rounds."""
        raise IllegalMoveError("This game has only one deal.")


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    """The value of an option that must be one of a few words."""
    if isinstance(value, str) and value in choices:
        return value
    raise OptionError(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}, not {quoted(value)}.")
