"""What one seat can see of a match of Five-Card Draw."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fivecard.cards import Card
from fivecard.engine.events import Action, Dealt, Drew, Ended, Event, Posted, Shown, Wagered, Won
from fivecard.engine.rules import Outcome, Seat
from fivecard.games.draw.betting import (
    BIG_BLIND,
    FOLD,
    RAISE,
    SMALL_BLIND,
    Phase,
    Role,
    Spot,
    spot_at,
    steps_to,
)
from fivecard.ranking import Hand


def button_of(round_number: int) -> Seat:
    return Seat.USER if round_number % 2 else Seat.COMPUTER


def role_of(seat: Seat, round_number: int) -> Role:
    return Role.BUTTON if seat is button_of(round_number) else Role.BIG_BLIND


def wagered(seat: Seat, spot: Spot, step: str) -> Wagered:
    """A betting step as an event."""
    chips = spot.cost(step)
    earlier = spot.line.paid[spot.actor] if spot.drawn else 0
    total = 0 if step == FOLD else spot.paid[spot.actor] + chips - earlier
    return Wagered(seat, Action(spot.word(step)), chips, spot.bet_size if step == RAISE else 0, total)


class Round(NamedTuple):
    """A settled hand, as one seat saw it."""

    number: int
    history: str
    winner: Seat | None
    gain: int
    winnings: int
    """The seat's, with this hand's gain."""
    dealt: Hand
    hand: Hand
    opponent_hand: Hand | None
    """None after a fold."""

    @property
    def pot(self) -> int:
        return spot_at(self.history).pot


@dataclass(frozen=True, slots=True)
class DrawView:
    seat: Seat
    round_number: int
    """0 before the first deal."""
    hands: int
    """How many the match has."""
    history: str
    dealt: Hand | None
    """The seat's hand before the draw."""
    hand: Hand | None
    opponent_hand: Hand | None = None
    """None unless it was shown."""
    winnings: int = 0
    """Over the settled hands."""
    outcome: Outcome | None = None
    """For the first seat, whichever seat this is."""
    rounds: tuple[Round, ...] = field(default=(), repr=False)

    @property
    def spot(self) -> Spot:
        """The phase, the legal steps and their cost. Once the hand is settled, how it ended."""
        return spot_at(self.history)

    @property
    def turn(self) -> Seat | None:
        return None if self.hand is None or self.spot.over else self.seat_at(self.spot.actor)

    @property
    def button(self) -> Seat:
        return button_of(self.round_number)

    @property
    def role(self) -> Role:
        return role_of(self.seat, self.round_number)

    @property
    def pot(self) -> int:
        """All that both have put in, or 0 once the hand is settled."""
        return self.spot.pot if self.turn else 0

    @property
    def to_call(self) -> int:
        return self.spot.to_call if self.turn is self.seat else 0

    @property
    def drawing(self) -> bool:
        """Whether this seat must now choose its discards."""
        return self.turn is self.seat and self.spot.phase is Phase.DRAW

    @property
    def bets(self) -> tuple[str, ...]:
        """The betting moves that this seat can make now: ("fold", "call", "raise")."""
        if self.turn is not self.seat or self.drawing:
            return ()
        return tuple(map(self.spot.word, self.spot.steps))

    @property
    def discards(self) -> tuple[Card, ...]:
        """The seat's own, from the left."""
        return tuple(card for card in self.dealt or () if card not in (self.hand or ()))

    def seat_at(self, role: Role) -> Seat:
        return self.button if role is Role.BUTTON else self.button.opponent

    def paid_by(self, seat: Seat) -> int:
        """All that a seat has put in this hand, its blind included."""
        return self.spot.paid[role_of(seat, self.round_number)] if self.hand else 0

    def drawn_by(self, seat: Seat) -> int | None:
        """How many cards a seat drew, or None before it has."""
        return self.spot.drawn_by(role_of(seat, self.round_number))

    @property
    def events(self) -> tuple[Event, ...]:
        if self.dealt is None or self.hand is None:
            return ()
        events: list[Event] = [
            Posted(self.button, SMALL_BLIND, "small blind"),
            Posted(self.button.opponent, BIG_BLIND, "big blind"),
            Dealt(self.round_number, self.dealt.cards),
        ]
        for spot, step in steps_to(self.spot):
            seat = self.seat_at(spot.actor)
            events.append(Drew(seat, int(step)) if spot.phase is Phase.DRAW else wagered(seat, spot, step))
        if self.opponent_hand:
            hands = {self.seat: self.hand, self.seat.opponent: self.opponent_hand}
            events += (Shown(seat, hands[seat]) for seat in Seat)
        if self.spot.over:
            events.append(Won(self.rounds[-1].winner, self.spot.pot))
        if self.outcome:
            events.append(Ended(self.outcome))
        return tuple(events)
