"""What happens at a table, as data. The words, the animations and the sounds all come from it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeVar

from fivecard.cards import Card
from fivecard.engine.rules import Outcome, Seat
from fivecard.ranking import Hand


class Action(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


ACTION_LETTERS = {"f": "fold", "k": "check", "x": "check", "c": "call", "b": "bet", "r": "raise"}
"""What a player may type for each."""


@dataclass(frozen=True, slots=True)
class Dealt:
    round_number: int
    cards: tuple[Card, ...]
    """The viewer's own."""


@dataclass(frozen=True, slots=True)
class Posted:
    seat: Seat
    chips: int
    name: str
    """What the forced bet is called: "ante", "big blind"."""


@dataclass(frozen=True, slots=True)
class Wagered:
    seat: Seat
    action: Action
    chips: int = 0
    """Added now."""
    by: int = 0
    """Beyond the call."""
    to: int = 0
    """All that the seat has wagered in this betting."""
    unmatched: int = 0
    """Beyond what the other seat could match, and so kept."""


@dataclass(frozen=True, slots=True)
class Drew:
    seat: Seat
    count: int


@dataclass(frozen=True, slots=True)
class Placed:
    card: Card


@dataclass(frozen=True, slots=True)
class Shown:
    seat: Seat
    hand: Hand


@dataclass(frozen=True, slots=True)
class Won:
    seat: Seat | None
    """None for a split pot."""
    chips: int


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = Dealt | Posted | Wagered | Drew | Placed | Shown | Won | Ended


class View(Protocol):
    """A frozen picture of what one seat can see."""

    @property
    def events(self) -> tuple[Event, ...]:
        """This round so far. Like the rest of the view, they hold no hidden card."""


V = TypeVar("V", bound=View)


def news(before: View | None, now: View) -> tuple[Event, ...]:
    """What has happened since the earlier view, or the whole round if that was of another."""
    told, events = before.events if before else (), now.events
    return events[len(told) :] if events[: len(told)] == told else events
