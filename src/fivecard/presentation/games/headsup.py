"""The frames of Heads-Up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from fivecard.engine.events import Dealt, Event, Posted, Wagered, Won
from fivecard.engine.rules import Move, Seat
from fivecard.errors import IllegalMoveError
from fivecard.games.headsup.betting import Spot, legal_amounts, pot_sized
from fivecard.games.headsup.moves import read_wager, wager_label
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.presentation.frame import Amounts, Button, Frame, Hint, Line, MatchBoard, Prompt, Side, Typed
from fivecard.presentation.match import MatchPosition, Settled
from fivecard.ranking.hand import Hand, short_name
from fivecard.text import capital, count

if TYPE_CHECKING:
    from fivecard.engine.advice import Advice

_MOST_STOPS = 300
_BIG_SHARE = 0.12
"""A round is big if it moves this share of all the chips."""


class HeadsUpPosition(MatchPosition[HeadsUpView]):
    typing: ClassVar = {
        "a number": "add that many chips: 0 checks or folds, the amount to call calls, more raises",
        "fold, check, call": "the same in words, or as f, k and c",
        "bet 20, raise to 50, raise by 30": "a bare raise 50, or r 50, raises to 50",
        "half pot, pot, all-in": "a bet or raise of that size",
    }
    noun, total_title = "Round", "Your chips"

    @property
    def _spot(self) -> Spot:
        if not self.view.spot:
            raise IllegalMoveError("Deal the next round first.")
        return self.view.spot

    def settled(self, index: int) -> Settled:
        played, own = self.view.rounds[index], self.view.seat.value
        gain, best = played.after[own] - played.before[own], max(played.shown) if played.shown else None
        return Settled(
            played.winner, gain, played.after[own], best, abs(gain) >= _BIG_SHARE * sum(played.after)
        )

    def public_spot(self) -> dict[str, object]:
        fields = ("ante", "balance", "opponent_balance", "wagers", "to_call", "max_wager")
        return {name: getattr(self._spot, name) for name in fields}

    def last_hands(self) -> tuple[Hand | None, Hand | None]:
        shown = self.view.rounds[-1].shown
        return self.view.last_hand, shown[self.view.seat.opponent.value] if shown else None

    def with_chips(self, board: MatchBoard, *, paid: bool) -> MatchBoard:
        view = self.view
        near = self._with_stack(board.near, view.seat, view.balance, paid=paid)
        far = self._with_stack(board.far, view.seat.opponent, view.opponent_balance, paid=paid)
        return replace(
            board,
            title=f"Round {view.round_number:,}",
            stakes=f"Ante {view.ante:,}",
            outlook=self._ante_outlook(),
            near=replace(
                near,
                detail=f"{near.detail} · Score {self.hand.score}",
                chips_label="Your chips",
                bet_label="Your bet" if near.bet else "",
            ),
            far=replace(far, chips_label="Their chips", bet_label="Their bet" if far.bet else ""),
            pot=view.pot if paid else view.rounds[-1].pot,
        )

    def with_choices(self, frame: Frame) -> Frame:
        if not self.view.turn:
            return replace(frame, prompt=self._showdown())
        if not self.asks:
            return frame
        spot = self._spot
        raises = spot.max_wager > spot.to_call
        buttons = (
            Button("Fold", 0 if spot.to_call else None),
            Button(wager_label(spot, spot.to_call), spot.to_call),
            Button(wager_label(spot, half := pot_sized(spot, 0.5)), half)
            if raises
            else Button("Raise", None),
        )
        return replace(
            frame,
            narration=f"{frame.narration} The pot is {spot.pot:,}.",
            question=_question(spot),
            buttons=buttons,
            amounts=_amounts(spot) if raises else None,
            prompt=self._wager_prompt(spot),
        )

    def lines(self, event: Event) -> Iterator[Line]:
        view = self.view
        match event:
            case Posted():
                yield Line(f"Round {view.round_number:,}", "heading")
                yield Line(f"{self.tell(event)} {self._ante_outlook()}".strip())
            case Dealt():
                yield self.hand_line("Your hand", self.hand)
                if not (view.turn or view.wagers):
                    yield Line("The ante took the last chip.")
            case _:
                yield Line(self.tell(event))
        if view.turn is view.seat and event == self.events[-1]:
            yield Line(f"Pot {view.pot:,}. {self.standing()}")

    def standing(self) -> str:
        return f"You have {self.view.balance:,}, {self.opponent} has {self.view.opponent_balance:,}."

    def summary(self) -> str:
        rounds = count(self.view.round_number, "round")
        if self.view.loser is self.view.seat:
            return f"You ran out of chips after {rounds}."
        return f"{capital(self.opponent)} ran out of chips after {rounds}."

    def margin(self) -> str:
        rounds = count(self.view.round_number, "round")
        return f"lost in {rounds}" if self.view.loser is self.view.seat else f"won in {rounds}"

    def read(self, text: str) -> Move:
        return read_wager(text, self._spot)

    def explain(self, text: str) -> Typed:
        spot = self._spot
        if not text.strip():
            return Typed(None, legal_amounts(spot))
        if (typed := super().explain(text)).move is None:
            return typed
        chips = int(typed.move)
        counts = min(chips, spot.max_wager)
        if counts > spot.to_call > 0:
            note = f"Press Enter to raise by {counts - spot.to_call:,}, to {counts:,}."
        else:
            note = f"Press Enter to {wager_label(spot, counts).lower()}."
        if chips > counts:
            note += f" The other {chips - counts:,} cannot be matched, so it stays with you."
        return Typed(chips, note, button=_button_for(spot, counts))

    def hint(self, advice: Advice) -> Hint:
        chips = int(advice.best.move)
        return replace(super().hint(advice), button=_button_for(self._spot, chips), amount=chips)

    def _with_stack(self, side: Side, seat: Seat, balance: int, *, paid: bool) -> Side:
        own = [event for event in self.events if isinstance(event, Posted | Wagered) and event.seat is seat]
        if not paid:
            balance = self.view.rounds[-1].before[seat.value] - sum(event.chips for event in own)
        bet = sum(event.chips for event in own if isinstance(event, Wagered)) if self.view.turn else 0
        return replace(side, chips=balance, chips_figure=f"{balance:,}", bet=bet)

    def _ante_outlook(self) -> str:
        if not (rise := self.view.next_ante):
            return ""
        if (wait := rise.round_number - self.view.round_number) == 1:
            return f"The ante rises to {rise.ante:,} next round."
        return f"The ante rises to {rise.ante:,} in {wait:,} rounds."

    def _wager_prompt(self, spot: Spot) -> Prompt:
        heading = self.tell(self.events[-1]) or "You open the betting."
        facts = (f"Pot {spot.pot:,}", f"You have {self.view.balance:,}")
        if len(spot.wagers) < 2:
            return Prompt("move", "Your move", heading, facts, legal_amounts(spot))
        other = capital(self.opponent) if self.friend else "The computer"
        title = f"{other} raises" if spot.wagers[0] else f"{other} bets"
        return Prompt("raise", title, heading, facts, legal_amounts(spot))

    def _showdown(self) -> Prompt:
        played, other = self.view.rounds[-1], self.view.opponent_hand
        facts = [self.tell(event) for event in self.events if isinstance(event, Wagered) and event.unmatched]
        if not played.wagers:
            facts.append("The ante took a player's last chip, so there is no betting.")
        facts.append(self.reason())
        if played.winner is self.view.seat and not self.settled(-1).gain:
            facts.append("You have won your ante back.")
        return Prompt(
            "showdown",
            "Showdown",
            self.tell(Won(played.winner, played.pot)),
            tuple(facts),
            near=f"You: {short_name(self.hand).lower()}",
            far=f"{capital(self.opponent)}: {short_name(other).lower()}" if other else "",
        )


def _button_for(spot: Spot, chips: int) -> int:
    return 0 if chips < spot.to_call else 1 if chips == spot.to_call else 2


def _question(spot: Spot) -> str:
    if not spot.to_call:
        return f"check, or bet up to {spot.max_wager:,}"
    if spot.max_wager == spot.to_call:
        return f"fold, or call {spot.to_call:,}"
    return f"fold, call {spot.to_call:,}, or raise up to {spot.max_wager:,}"


def _amounts(spot: Spot) -> Amounts:
    """Every raise, or with deep stacks a scale that is finest among the small ones."""
    span = spot.max_wager - spot.to_call
    steps = (
        range(1, span + 1)
        if span <= _MOST_STOPS
        else [round(span ** (stop / _MOST_STOPS)) for stop in range(_MOST_STOPS + 1)]
    )
    shares = {"Half pot": 0.5, "Pot": 1, "2 × pot": 2}
    sizes = {**{label: pot_sized(spot, share) for label, share in shares.items()}, "All-in": spot.max_wager}
    return Amounts(
        tuple(sorted({*(spot.to_call + step for step in steps), *sizes.values()})),
        "Raise to {}" if spot.to_call else "Bet {}",
        tuple(Button(label, chips) for label, chips in sizes.items()),
    )
