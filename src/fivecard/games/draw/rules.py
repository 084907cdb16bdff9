"""Five-Card Draw: fixed limit, between the user and the computer."""

from __future__ import annotations

import copy
from functools import cache
from typing import Any

from fivecard.cards import Card, Deck
from fivecard.cards.shuffle import deal_number_or_new
from fivecard.checks import in_range
from fivecard.engine.rules import SEATS, Move, Outcome, Rules, Seat, Tally
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.draw.betting import START, Phase, Spot, spot_at
from fivecard.games.draw.moves import discarded, move_at, step_of
from fivecard.games.draw.view import DrawView, Round, role_of
from fivecard.ranking import Hand

DEFAULT_HANDS = 20
MOST_HANDS = 10_000


@cache
def _following(history: str, step: str) -> Spot:
    """Kept, because replaying a long match makes the same few steps over and over."""
    return spot_at(history).after(step)


class Draw(Rules[DrawView]):
    """A match of an even number of hands, which whoever is ahead at the end wins.

    A move is "fold", "check", "call", "bet" or "raise". At the draw, "draw 0 3 4" replaces the cards at those
    positions, and "draw" stands pat.
    """

    def __init__(self, deal_number: int | None = None, hands: int = DEFAULT_HANDS) -> None:
        self._length = in_range("The number of hands", hands, 2, MOST_HANDS)
        if self._length % 2:
            raise OptionError(
                f"The number of hands must be even, so that both have the button as often, not {hands:,}."
            )
        self._deal_number = deal_number_or_new(deal_number)
        self._round_number = 0
        self._spot = START
        self._turn: Seat | None = None
        # By seat, the user's first.
        self._dealt: list[Hand] = []
        self._hands: list[Hand] = []
        self._replacements: tuple[tuple[Card, ...], ...] = ()
        self._rounds: tuple[list[Round], list[Round]] = ([], [])
        self._winnings = 0
        self._tallies: list[Tally] = []

    @property
    def turn(self) -> Seat | None:
        """Who must move, or None once the hand is settled."""
        return self._turn

    @property
    def outcome(self) -> Outcome | None:
        if self._turn or self._round_number < self._length:
            return None
        return Outcome.WON if self._winnings > 0 else Outcome.LOST if self._winnings else Outcome.TIED

    def deal(self) -> None:
        """Take the blinds and deal the next hand."""
        if self._turn:
            raise IllegalMoveError("This hand is not settled yet.")
        if self.outcome:
            raise IllegalMoveError("The match is over.")
        self._round_number += 1
        cards = Deck(self._deal_number, self._round_number).draw(20)
        self._dealt = [Hand(cards[:5]), Hand(cards[5:10])]
        self._hands = self._dealt.copy()
        self._replacements = (cards[10:15], cards[15:])
        self._go_to(START)

    def legal_moves(self) -> list[Move]:
        if self._turn is None:
            return []
        if self._spot.phase is Phase.DRAW:
            return [move_at(self._spot, column) for column in range(32)]
        return list(map(self._spot.word, self._spot.steps))

    def play(self, move: Move) -> None:
        if self._turn is None:
            raise IllegalMoveError("The match is over." if self.outcome else "Deal the next hand first.")
        following = _following(self._spot.history, step_of(self._spot, move))
        if self._spot.phase is Phase.DRAW:
            seat = self._turn.value
            cards = list(self._hands[seat])
            for position, card in zip(discarded(move), self._replacements[seat], strict=False):
                cards[position] = card
            self._hands[seat] = Hand(cards)
        self._go_to(following)

    def view(self, seat: Seat = Seat.USER) -> DrawView:
        """What that seat can see."""
        own, dealt = seat.value, bool(self._round_number)
        return DrawView(
            seat=seat,
            round_number=self._round_number,
            hands=self._length,
            history=self._spot.history,
            dealt=self._dealt[own] if dealt else None,
            hand=self._hands[own] if dealt else None,
            opponent_hand=self._hands[1 - own] if self._spot.phase is Phase.SHOWDOWN else None,
            winnings=-self._winnings if own else self._winnings,
            outcome=self.outcome,
            rounds=tuple(self._rounds[own]),
        )

    def _go_to(self, spot: Spot) -> None:
        self._spot = spot
        self._turn = None if spot.over else SEATS[(self._round_number + spot.actor + 1) % 2]
        if self._turn is None:
            self._settle()

    def _settle(self) -> None:
        spot, number, hands = self._spot, self._round_number, self._hands
        gain = spot.winnings(role_of(Seat.USER, number), hands[0].strength - hands[1].strength)
        winner = SEATS[gain < 0] if gain else None
        self._winnings += gain
        for own, sign in enumerate((1, -1)):
            shown = hands[1 - own] if spot.phase is Phase.SHOWDOWN else None
            chips = (sign * gain, sign * self._winnings)
            self._rounds[own].append(
                Round(number, spot.history, winner, *chips, self._dealt[own], hands[own], shown)
            )
        self._tallies.append(Tally(self._dealt[0].category, self._dealt[1].category, self._winnings))

    def __deepcopy__(self, memo: dict[int, Any]) -> Draw:
        # Settled hands never change, so a copy of a long match can share them.
        twin = copy.copy(self)
        twin._hands, twin._tallies = self._hands.copy(), self._tallies.copy()
        twin._rounds = (self._rounds[0].copy(), self._rounds[1].copy())
        return twin
