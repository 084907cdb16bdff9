"""All that follows from a hand's public history. Nothing here loads NumPy.

A history is the first betting, `/`, the numbers of cards drawn, `/`, and the second betting, as far as the
hand has come. Each step of it is one letter: `f` folds, `c` checks or calls, `r` bets or raises, and a digit
draws that many cards.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from functools import cache

from fivecard.errors import IllegalMoveError
from fivecard.text import quoted

SMALL_BLIND = 5
BIG_BLIND = 10
FIRST_BET = 10
SECOND_BET = 20
MOST_BETS = 4

FOLD, CALL, RAISE = BETTING_STEPS = ("f", "c", "r")
"""In the order of a policy's columns."""
DRAW_STEPS = ("0", "1", "2", "3", "4", "5")


class Role(IntEnum):
    """Which of the two a player is in one hand."""

    BUTTON = 0
    BIG_BLIND = 1

    @property
    def other(self) -> Role:
        return Role(1 - self)


class Phase(Enum):
    FIRST_BETTING = auto()
    DRAW = auto()
    SECOND_BETTING = auto()
    FOLDED = auto()
    SHOWDOWN = auto()


@dataclass(frozen=True, slots=True)
class Spot:
    """A point in a hand, as both players see it. `spot_at` reads one from a history."""

    history: str
    phase: Phase
    actor: Role
    """Who acts next. Once the hand is over, who acted last: after a fold, the player who folded."""
    paid: tuple[int, int]
    """All that each Role has put in, blinds included."""
    bets: int
    """The bets and raises of this round of betting. The big blind is the first round's first."""
    drawn: tuple[int, ...] = ()
    """The numbers of cards drawn so far, the big blind's first."""

    def __hash__(self) -> int:
        return hash(self.history)

    @property
    def over(self) -> bool:
        return self.phase in (Phase.FOLDED, Phase.SHOWDOWN)

    @property
    def line(self) -> Spot:
        """Once the first betting has led to the draw, the spot where it did."""
        return spot_at(self.history[: self.history.index("/") + 1])

    @property
    def pot(self) -> int:
        return sum(self.paid)

    @property
    def to_call(self) -> int:
        return 0 if self.over else max(self.paid) - self.paid[self.actor]

    @property
    def bet_size(self) -> int:
        """What a bet or raise adds to the call."""
        return SECOND_BET if self.drawn else FIRST_BET

    @property
    def steps(self) -> tuple[str, ...]:
        """The legal steps."""
        if self.over:
            return ()
        if self.phase is Phase.DRAW:
            return DRAW_STEPS
        return BETTING_STEPS[0 if self.to_call else 1 : 3 if self.bets < MOST_BETS else 2]

    def word(self, step: str) -> str:
        """What a betting step is called here: fold, check, call, bet or raise."""
        if step == CALL:
            return "call" if self.to_call else "check"
        if step == RAISE:
            return "raise" if self.bets else "bet"
        return "fold"

    def cost(self, step: str) -> int:
        """The chips that a step adds to the pot."""
        return {CALL: self.to_call, RAISE: self.to_call + self.bet_size}.get(step, 0)

    def drawn_by(self, role: Role) -> int | None:
        """How many cards that player drew, or None before they have."""
        place = 0 if role is Role.BIG_BLIND else 1
        return self.drawn[place] if place < len(self.drawn) else None

    def winnings(self, role: Role, comparison: int = 0) -> int:
        """What that player has won, once the hand is over. `comparison` is their lead in strength."""
        if self.phase is Phase.FOLDED:
            comparison = -1 if role is self.actor else 1
        return min(self.paid) * ((comparison > 0) - (comparison < 0))

    def after(self, step: str) -> Spot:
        """The spot that a step leads to."""
        if step not in self.steps:
            legal = f"only {', '.join(self.steps)} can" if self.steps else "the hand is over"
            raise IllegalMoveError(f"{quoted(step)} cannot follow {quoted(self.history)}: {legal}.")
        history = self.history + step
        if step == FOLD:
            return replace(self, history=history, phase=Phase.FOLDED)
        if self.phase is Phase.DRAW:
            drawn = (*self.drawn, int(step))
            if self.actor is Role.BIG_BLIND:
                return replace(self, history=history, actor=Role.BUTTON, drawn=drawn)
            return Spot(f"{history}/", Phase.SECOND_BETTING, Role.BIG_BLIND, self.paid, 0, drawn)

        totals = list(self.paid)
        totals[self.actor] += self.cost(step)
        paid = (totals[0], totals[1])
        opens_round = self.history[-1:] in ("", "/")
        if step == RAISE or opens_round:
            return Spot(history, self.phase, self.actor.other, paid, self.bets + (step == RAISE), self.drawn)
        if self.phase is Phase.FIRST_BETTING:
            return Spot(f"{history}/", Phase.DRAW, Role.BIG_BLIND, paid, 0)
        return replace(self, history=history, phase=Phase.SHOWDOWN, paid=paid)


START = Spot("", Phase.FIRST_BETTING, Role.BUTTON, (SMALL_BLIND, BIG_BLIND), 1)


def spot_at(history: str) -> Spot:
    """The spot that a history has come to."""
    if not isinstance(history, str):
        raise IllegalMoveError(f"A history is text, such as 'rc/31/c', not {quoted(history)}.")
    return _read(history)


def steps_to(spot: Spot) -> list[tuple[Spot, str]]:
    """Each earlier spot of the hand, with the step that was taken there."""
    return [(_read(spot.history[:at]), step) for at, step in enumerate(spot.history) if step != "/"]


def round_from(spot: Spot) -> tuple[list[Spot], list[Spot]]:
    """The spots left in this round of betting, each before those that it leads to, and where it can end."""
    decisions, ends = [spot], list[Spot]()
    for decision in decisions:
        for following in map(decision.after, decision.steps):
            (decisions if following.phase is spot.phase else ends).append(following)
    return decisions, ends


LINES = tuple(end for end in round_from(START)[1] if not end.over)
"""The seven ways for the first betting to lead to the draw."""


@cache
def _read(history: str) -> Spot:
    spot = START
    try:
        for step in history.replace("/", ""):
            spot = spot.after(step)
    except IllegalMoveError as error:
        raise IllegalMoveError(f"{quoted(history)} is not a history. {error}") from None
    if spot.history != history:
        raise IllegalMoveError(
            f"{quoted(history)} is not a history. Those steps are written {spot.history!r}."
        )
    return spot
