"""The settled rounds of a match, as the log and the result screen tell them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from fivecard.cards.notation import RANK_NAMES
from fivecard.engine.events import View
from fivecard.engine.rules import Outcome, Seat
from fivecard.ranking import Category, Hand
from fivecard.text import capital


class MatchView(View, Protocol):
    @property
    def round_number(self) -> int: ...
    @property
    def hand(self) -> Hand | None: ...
    @property
    def opponent_hand(self) -> Hand | None: ...
    @property
    def turn(self) -> Seat | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def rounds(self) -> Sequence[object]: ...


class Settled(NamedTuple):
    number: int
    winner: Seat | None
    pot: int
    gain: int
    """The user's."""
    total: int
    """The user's balance or winnings afterwards."""
    best_hand: Hand | None
    """None after a fold."""


class Rounds(NamedTuple):
    """Each is worked out only when it is wanted, since a match may have thousands."""

    length: int
    at: Callable[[int], Settled]


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "\N{MINUS SIGN}") if chips else "0"


def story(settled: Settled, opponent: str) -> str:
    """How a round ended: "Won with two pair", "You folded"."""
    won = settled.winner is Seat.USER
    if settled.winner and not settled.gain:
        return "You got your ante back" if won else f"{capital(opponent)} got its ante back"
    if not settled.best_hand:
        return f"{capital(opponent) if won else 'You'} folded"
    return f"{'Won with' if won else 'Lost to' if settled.winner else 'Tied with'} {_kind(settled.best_hand)}"


def _kind(hand: Hand) -> str:
    match hand.category:
        case Category.HIGH_CARD:
            return f"{RANK_NAMES[max(card.rank for card in hand) - 2]} high"
        case Category.ONE_PAIR:
            return "a pair"
        case Category.TWO_PAIR | Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return str(hand.category)
    return f"a {hand.category}"
