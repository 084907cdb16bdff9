"""The frames of Five-Card Draw."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from fivecard.cards import Card
from fivecard.engine.advice import Advice
from fivecard.engine.events import Dealt, Drew, Event, Posted
from fivecard.engine.rules import Move, Seat
from fivecard.games.draw.betting import BETTING_STEPS, BIG_BLIND, FIRST_BET, SECOND_BET, SMALL_BLIND, Phase
from fivecard.games.draw.moves import (
    column_of,
    discarded,
    draw_label,
    draw_move,
    move_label,
    read_bet,
    read_discards,
)
from fivecard.games.draw.view import DrawView, role_of
from fivecard.presentation.frame import Button, Discarding, Frame, Hint, Line, MatchBoard, Side, Slot
from fivecard.presentation.match import MatchPosition, Settled
from fivecard.presentation.position import texts
from fivecard.ranking.hand import Hand, sorted_cards
from fivecard.text import capital, count, signed

_BIG_GAIN = 6 * BIG_BLIND


class DrawPosition(MatchPosition[DrawView]):
    typing: ClassVar = {
        "fold, check, call, bet, raise": "or just f, k, c, b or r; c checks too",
        "1 3 4, or 7c 2d": "at the draw, replace those cards, by position or by name",
        "keep 1 2": "replace all the others",
        "pat, all": "replace no card, or all five",
    }
    noun, total_title = "Hand", "Your winnings"

    def settled(self, index: int) -> Settled:
        played = self.view.rounds[index]
        best = max(played.hand, played.opponent_hand) if played.opponent_hand else None
        return Settled(played.winner, played.gain, played.winnings, best, abs(played.gain) >= _BIG_GAIN)

    def public_spot(self) -> dict[str, object]:
        return {"history": self.view.history, "to_call": self.view.to_call}

    def last_hands(self) -> tuple[Hand | None, Hand | None]:
        return self.view.rounds[-1].hand, self.view.rounds[-1].opponent_hand

    def far_cards(self) -> tuple[Sequence[Card | None], Sequence[int]]:
        # Which cards it drew is its secret, so they leave from the right, and its hand is shown sorted.
        other, kept = self.view.opponent_hand, 5 - self._far_drawn
        return sorted_cards(other) if other else [None] * 5, [*range(kept), *range(kept + 5, 10)]

    def with_chips(self, board: MatchBoard, *, paid: bool) -> MatchBoard:
        view, number = self.view, self.view.round_number
        winnings = view.winnings if paid else view.winnings - view.rounds[-1].gain
        near = self._with_bet(board.near, view.seat, winnings)
        far = self._with_bet(board.far, view.seat.opponent, -winnings)
        if (drawn := view.drawn_by(view.seat.opponent)) is not None:
            drew = f"Drew {count(drawn, 'card')}" if drawn else "Stood pat"
            far = replace(far, caption=f"{drew} · {far.caption}" if far.caption else drew)
        discards = (
            *(
                Slot(str(card), f"{number} {card}", f"Your discard: {card.describe()}")
                for card in view.discards
            ),
            *(Slot(None, f"{number} far {key}", "Face-down card") for key in range(5 - self._far_drawn, 5)),
        )
        return replace(
            board,
            title=f"Hand {number:,} of {view.hands:,}",
            stakes=f"Bets {FIRST_BET}, then {SECOND_BET}",
            outlook=_standing(winnings),
            near=near,
            far=far,
            pot=view.pot if paid else view.spot.pot,
            pot_label="Total pot" if near.bet or far.bet else "Pot",
            news=f"{self.action[-1]} Pick the cards to discard."
            if self.asks and view.drawing
            else board.news,
            discards=discards,
        )

    def with_choices(self, frame: Frame) -> Frame:
        view, spot = self.view, self.view.spot
        if not self.asks:
            return frame
        frame = replace(frame, narration=f"{frame.narration} The pot is {view.pot}.")
        if view.drawing:
            positions = self._positions()
            moves = (draw_move(positions[at] for at in range(5) if marks >> at & 1) for marks in range(32))
            discarding = Discarding(tuple(map(draw_label, range(6))), tuple(moves))
            return replace(
                frame, question="cards to replace (as in 1 3 4, or by name), or pat", discarding=discarding
            )
        words = {step: spot.word(step) for step in BETTING_STEPS}
        buttons = tuple(
            Button(move_label(spot, word), word) if step in spot.steps else Button(capital(word), None)
            for step, word in words.items()
        )
        *others, last = (button.label.lower() for button in buttons if button.move)
        return replace(frame, question=f"{', '.join(others)}, or {last}", buttons=buttons)

    def lines(self, event: Event) -> Iterator[Line]:
        view = self.view
        match event:
            case Posted(seat) if seat is view.button:
                hand = f"Hand {view.round_number:,} of {view.hands:,}."
                if seat is view.seat:
                    yield Line(f"{hand} You have the button.", "heading")
                else:
                    yield Line(f"{hand} {capital(self.opponent)} has the button.", "heading")
                yield Line(self.tell(event))
            case Dealt() if view.dealt:
                yield self.hand_line("Your hand", view.dealt)
            case Drew(seat, cards) if cards and seat is view.seat:
                yield Line(f"{self.tell(event)} You threw away", cards=texts(view.discards))
                yield self.hand_line("Your hand", self.hand)
            case _:
                yield Line(self.tell(event))

    def standing(self) -> str:
        return _standing(self.view.winnings)

    def summary(self) -> str:
        winnings, hands = self.view.winnings, count(self.view.hands, "hand")
        if not winnings:
            return f"You finish level after {hands} against {self.opponent}."
        if winnings > 0:
            return f"You finish {count(winnings, 'chip')} ahead after {hands} against {self.opponent}."
        return f"You finish {count(-winnings, 'chip')} behind after {hands} against {self.opponent}."

    def margin(self) -> str:
        chips = count(abs(winnings := self.view.winnings), "chip")
        return f"won by {chips}" if winnings > 0 else f"lost by {chips}" if winnings else "tied"

    def read(self, text: str) -> Move:
        if not self.view.drawing:
            return read_bet(text, self.view.spot)
        return draw_move(map(self.hand.cards.index, read_discards(text, self.settings.in_order(self.hand))))

    def hint(self, advice: Advice) -> Hint:
        hint = super().hint(advice)
        if not self.view.drawing:
            return replace(hint, button=column_of(self.view.spot, hint.move))
        typed = (
            " ".join(str(place + 1) for place in self._places(each.move)) or "pat" for each in advice.choices
        )
        keys = (f"{self.view.round_number} {self.hand.cards[at]}" for at in discarded(hint.move))
        return replace(hint, slots=tuple(keys), typed=tuple(typed))

    @property
    def _far_drawn(self) -> int:
        return self.view.drawn_by(self.view.seat.opponent) or 0

    def _positions(self) -> list[int]:
        """Where each card that is shown lies in the hand as it was dealt."""
        return [self.hand.cards.index(card) for card in self.settings.in_order(self.hand)]

    def _places(self, move: Move) -> tuple[int, ...]:
        """Where a draw's discards are shown."""
        return tuple(sorted(map(self._positions().index, discarded(move))))

    def _with_bet(self, side: Side, seat: Seat, winnings: int) -> Side:
        view, spot, bet = self.view, self.view.spot, 0
        if not (spot.over or spot.phase is Phase.DRAW):
            bet = view.paid_by(seat) - (spot.line.paid[role_of(seat, view.round_number)] if spot.drawn else 0)
        blind, label = (SMALL_BLIND, "Small blind") if seat is view.button else (BIG_BLIND, "Big blind")
        if spot.drawn or bet != blind:
            label = "Your bet" if seat is view.seat else "Their bet"
        return replace(
            side,
            chips=winnings,
            chips_label="Your winnings" if seat is view.seat else "Their winnings",
            chips_figure=signed(winnings),
            bet=bet,
            bet_label=label if bet else "",
            has_button=seat is view.button,
        )


def _standing(winnings: int) -> str:
    if not winnings:
        return "The match is level."
    return f"You are {winnings:,} ahead." if winnings > 0 else f"You are {-winnings:,} behind."
