"""What happens in a hand, as data. Every event is public."""

from dataclasses import dataclass

from fivecard.engine.events import Action
from fivecard.ranking import Hand


@dataclass(frozen=True, slots=True)
class Posted:
    seat: int
    chips: int
    big: bool
    all_in: bool


@dataclass(frozen=True, slots=True)
class Wagered:
    seat: int
    action: Action
    chips: int
    """Added now."""
    to: int
    """The seat's total for this round."""
    by: int
    """How far a bet or raise goes beyond the call."""
    all_in: bool


@dataclass(frozen=True, slots=True)
class Returned:
    """Chips that nobody matched go back."""

    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    hand: Hand


@dataclass(frozen=True, slots=True)
class Won:
    """One pot is paid out."""

    pot: int
    """0 for the main pot, and from 1 for the side pots."""
    chips: int
    seats: tuple[int, ...]
    """The seats that could win it."""
    shares: tuple[tuple[int, int], ...]
    """Each winner's seat and chips, from the button's left."""


Event = Posted | Wagered | Returned | Drew | Shown | Won
