"""What every game's rules offer, so that undo, saves and statistics are written once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, StrEnum
from typing import Generic, NamedTuple, TypeVar

from fivecard.errors import IllegalMoveError
from fivecard.ranking import Category

Move = int | str
V = TypeVar("V", covariant=True)

SHUFFLE = "shuffle"
"""The move behind Game > Shuffle, in the games that have it."""


class Seat(Enum):
    """The first seat and the second. A person or a program can sit in either."""

    USER = 0
    COMPUTER = 1

    @property
    def opponent(self) -> Seat:
        return Seat.COMPUTER if self is Seat.USER else Seat.USER


SEATS = tuple(Seat)
"""By value. Indexing this is far quicker than calling `Seat`."""


class Outcome(StrEnum):
    """How a game ended for one seat."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"

    def for_seat(self, seat: Seat) -> Outcome:
        """The first seat's outcome, as it is for this one."""
        if seat is Seat.USER or self is Outcome.TIED:
            return self
        return Outcome.LOST if self is Outcome.WON else Outcome.WON


class Tally(NamedTuple):
    """What statistics keep of one settled round: the categories dealt, and the user's balance after it."""

    user: Category
    computer: Category
    balance: int | None = None


class Rules(ABC, Generic[V]):
    """A game in progress. It does no I/O, and checks a move before it changes anything.

    It is built as `Rules(deal_number=..., **options)`, and `copy.deepcopy` gives an independent game.
    """

    _tallies: Sequence[Tally] = ()
    """One for each settled round. They know the folded hands, so they are for the record alone."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How it ended for the first seat, or None while it goes on."""

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is."""

    @abstractmethod
    def view(self, seat: Seat = Seat.USER) -> V:
        """A frozen picture of what that seat can see."""

    def outcome_for(self, seat: Seat) -> Outcome | None:
        return self.outcome and self.outcome.for_seat(seat)

    def legal_moves(self) -> Sequence[Move]:
        """Each different move that the seat whose turn it is can make."""
        raise NotImplementedError

    @property
    def turn(self) -> Seat | None:
        """Who must move. None between rounds, and when the game is over."""
        return None if self.outcome else Seat.USER

    def deal(self) -> None:
        """Start the next round, in a game that has rounds."""
        raise IllegalMoveError("This game has only one deal.")

    @property
    def score(self) -> int | None:
        """The user's points so far, in a game that is played for a best score."""
        return None


def tallies_of(rules: Rules[object]) -> Sequence[Tally]:
    return rules._tallies
