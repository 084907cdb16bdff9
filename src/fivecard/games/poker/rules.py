"""Poker: the solitaire in which the user replaces up to two cards."""

from dataclasses import dataclass

from fivecard.cards import Card, Deck
from fivecard.checks import one_of, whole_number
from fivecard.engine.events import Dealt, Drew, Ended, Event, Shown
from fivecard.engine.rules import Move, Outcome, Rules, Seat, Tally
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.ranking import Hand
from fivecard.text import quoted

FIND = "find"
REPLACEMENTS = 2
TIE_RULES = ("strength", "category")


@dataclass(frozen=True, slots=True)
class PokerView:
    hand: Hand
    opponent_hand: Hand | None
    """None while the computer's cards are face down."""
    dealt: Hand
    """The user's, before any replacement."""
    discards: tuple[Card, ...]
    replacements_left: int
    ties: str
    outcome: Outcome | None

    @property
    def events(self) -> tuple[Event, ...]:
        events: list[Event] = [Dealt(1, self.dealt.cards), *[Drew(Seat.USER, 1)] * len(self.discards)]
        if self.outcome and self.opponent_hand:
            events += [
                Shown(Seat.USER, self.hand),
                Shown(Seat.COMPUTER, self.opponent_hand),
                Ended(self.outcome),
            ]
        return tuple(events)


class Poker(Rules[PokerView]):
    """One deal. A move is the position of a card to replace, 0 to 4, or "find" to find the winner.

    With `ties="category"`, two hands in the same category tie.
    """

    def __init__(
        self, deal_number: int | None = None, *, face_down: bool = False, ties: str = "strength"
    ) -> None:
        if not isinstance(face_down, bool):
            raise OptionError(f"Face down must be true or false, not {quoted(face_down)}.")
        self._face_down = face_down
        self._ties = one_of("The tie rule", ties, TIE_RULES)
        self._deck = Deck(deal_number)
        self._dealt = self._hand = Hand(self._deck.draw(5))
        self._computer = Hand(self._deck.draw(5))
        self._discards: tuple[Card, ...] = ()
        self._outcome: Outcome | None = None

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    def legal_moves(self) -> list[Move]:
        if self._outcome:
            return []
        return [*range(5), FIND] if len(self._discards) < REPLACEMENTS else [FIND]

    def play(self, move: Move) -> None:
        if self._outcome:
            raise IllegalMoveError("This deal is over.")
        if isinstance(move, str) and move == FIND:
            self._find_winner()
            return
        position = whole_number(move)
        if position is None or not 0 <= position < 5:
            raise IllegalMoveError(f"A move is a position from 0 to 4, or 'find', not {quoted(move)}.")
        if len(self._discards) == REPLACEMENTS:
            raise IllegalMoveError("Both replacements are used. Choose Find winner.")
        cards = list(self._hand)
        self._discards += (cards[position],)
        (cards[position],) = self._deck.draw()
        self._hand = Hand(cards)

    def view(self, seat: Seat = Seat.USER) -> PokerView:
        """What the user can see. The computer makes no decision, so it has no view of its own."""
        hidden = self._face_down and not self._outcome
        return PokerView(
            hand=self._hand,
            opponent_hand=None if hidden else self._computer,
            dealt=self._dealt,
            discards=self._discards,
            replacements_left=REPLACEMENTS - len(self._discards),
            ties=self._ties,
            outcome=self._outcome,
        )

    def _find_winner(self) -> None:
        ours, theirs = (
            hand.category if self._ties == "category" else hand.strength
            for hand in (self._hand, self._computer)
        )
        self._outcome = Outcome.TIED if ours == theirs else Outcome.WON if ours > theirs else Outcome.LOST
        self._tallies = (Tally(self._dealt.category, self._computer.category),)
