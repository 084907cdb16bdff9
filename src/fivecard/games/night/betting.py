"""Blinds, bets and pots. It knows chips and seats but no cards, so any form of poker could use it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from fivecard.checks import read_number
from fivecard.engine.events import Action
from fivecard.errors import IllegalMoveError
from fivecard.games.night.events import Event, Posted, Returned, Wagered, Won
from fivecard.text import quoted

LIMITS = ("no", "pot", "fixed")
MOST_FIXED_BETS = 4
_NO_RAISE = (None, None)
_FOLD, _CHECK, _CALL = Action.FOLD, Action.CHECK, Action.CALL

# Events never change, so a long evening's hands can share the few that keep recurring.
_wagered = lru_cache(maxsize=4096)(Wagered)


class Positions(NamedTuple):
    """The seats that have the button and the blinds."""

    button: int
    small_blind: int
    big_blind: int


class Pot(NamedTuple):
    chips: int
    seats: tuple[int, ...]
    """The seats that can win this pot."""


@cache
def clockwise(after: int, seats: int) -> tuple[int, ...]:
    """Every seat, from the one on the left of this one round to this one."""
    return tuple((after + step) % seats for step in range(1, seats + 1))


def next_positions(dealt_in: Sequence[int], last_big_blind: int | None) -> Positions:
    """The big blind moves to the next of these seats, which are in order, and the others follow from it."""
    if last_big_blind is None:
        big = min(2, len(dealt_in) - 1)
    else:
        big = next((place for place, seat in enumerate(dealt_in) if seat > last_big_blind), 0)
    button = big - 1 if len(dealt_in) == 2 else big - 2
    return Positions(dealt_in[button], dealt_in[big - 1], dealt_in[big])


def pots_of(put_in: Sequence[int], playing: Sequence[bool]) -> tuple[Pot, ...]:
    """The main pot and then the side pots. A player can win from each other only what they put in."""
    live = [seat for seat, plays in enumerate(playing) if plays]
    pots, below = [], 0
    for level in sorted({put_in[seat] for seat in live} - {0}):
        chips = sum([(paid if paid < level else level) - below for paid in put_in if paid > below])
        pots.append(Pot(chips, tuple([seat for seat in live if put_in[seat] >= level])))
        below = level
    return tuple(pots)


class Betting:
    """The chips of one hand. A seat that starts with none is not in it.

    `turn` is None whenever a round of betting is complete. What happens is added to `events`.
    """

    __slots__ = (
        *("_acted_at", "_big_blind", "_full_bets", "_full_raise", "_limit", "_total"),
        *("bets", "events", "playing", "put_in", "raises", "stacks", "to_call", "turn"),
    )

    def __init__(
        self, stacks: Sequence[int], positions: Positions, blinds: tuple[int, int], limit: str
    ) -> None:
        self.stacks = list(stacks)
        self.playing = [stack > 0 for stack in stacks]
        self.put_in = [0] * len(stacks)
        self.bets = [0] * len(stacks)
        self.events: list[Event] = []
        self.turn: int | None = None
        self.to_call = 0
        self.raises: tuple[int, int] | tuple[None, None] = _NO_RAISE
        """The least and the greatest total that the player may bet or raise to."""
        self._limit = limit
        # The others match a whole big blind, even if its player had less.
        self._total = self._full_raise = self._big_blind = blinds[1]
        self._full_bets = 1
        self._acted_at: list[int | None] = [None] * len(stacks)
        """By seat, the round's total when that player last acted in it."""
        for seat, blind, big in zip(positions[1:], blinds, (False, True), strict=True):
            self._pay(seat, min(blind, stacks[seat]))
            self.events.append(Posted(seat, self.bets[seat], big, not self.stacks[seat]))
        self._pass_turn(positions.big_blind)

    def start_round(self, after: int, fixed_bet: int) -> None:
        """Begin another round of betting, on the left of that seat."""
        self._total = self._full_bets = 0
        self._full_raise = fixed_bet if self._limit == "fixed" else self._big_blind
        self._acted_at = [None] * len(self.stacks)
        self._pass_turn(after)

    def play(self, move: object) -> Wagered:
        """Fold, check, call, bet or raise for the player whose turn it is. A call of nothing is a check."""
        seat, total = self.turn, self._total
        assert seat is not None
        owed, by = total - self.bets[seat], 0
        if move == "fold" and owed:
            action, chips = _FOLD, 0
            self.playing[seat] = False
        elif move == "call" and owed:
            action, chips = _CALL, self.to_call
        elif move in ("check", "call") and not owed:
            action, chips = _CHECK, 0
        else:
            self._total = self._checked_raise(seat, move)
            by = self._total - total
            action, chips = Action.RAISE if total else Action.BET, owed + by
            if by >= self._full_raise:
                self._full_raise = by
                self._full_bets += 1
        if chips:
            self._pay(seat, chips)
        self._acted_at[seat] = self._total
        event = _wagered(seat, action, chips, self.bets[seat], by, not self.stacks[seat])
        self.events.append(event)
        self._pass_turn(seat)
        return event

    def pay_out(self, strengths: Sequence[int], button: int) -> None:
        """Give each pot to the strongest who can win it. Odd chips go one each, from the button's left."""
        order = clockwise(button, len(self.stacks))
        for number, (chips, seats) in enumerate(pots_of(self.put_in, self.playing)):
            best = max([strengths[seat] for seat in seats])
            winners = [seat for seat in order if strengths[seat] == best and seat in seats]
            share, odd = divmod(chips, len(winners))
            shares = tuple([(seat, share + (place < odd)) for place, seat in enumerate(winners)])
            for seat, won in shares:
                self.stacks[seat] += won
            self.events.append(Won(number, chips, seats, shares))

    def _pay(self, seat: int, chips: int) -> None:
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.put_in[seat] += chips

    def _pass_turn(self, after: int) -> None:
        playing, stacks, bets = self.playing, self.stacks, self.bets
        order = clockwise(after, len(stacks))
        for seat in order:
            if playing[seat] and stacks[seat] and self._acted_at[seat] != self._total:
                # The only player with chips left is asked only to match what another has really put in.
                for other in order:
                    if other != seat and playing[other] and (stacks[other] or bets[other] > bets[seat]):
                        self._ask(seat)
                        return
        self._end_round()

    def _ask(self, seat: int) -> None:
        total, all_in = self._total, self.bets[seat] + self.stacks[seat]
        self.turn, self.to_call = seat, (total if total < all_in else all_in) - self.bets[seat]
        least = total + self._full_raise
        if self._why_no_raise(seat):
            self.raises = _NO_RAISE
        elif least >= all_in:
            self.raises = all_in, all_in
        elif self._limit == "no":
            self.raises = least, all_in
        elif self._limit == "pot":
            self.raises = least, min(max(least, total + sum(self.put_in) + self.to_call), all_in)
        else:
            self.raises = least, least

    def _end_round(self) -> None:
        *_, matched, most = sorted(self.bets)
        if most > matched:
            seat = self.bets.index(most)
            self._pay(seat, matched - most)
            self.events.append(Returned(seat, most - matched))
        self.bets = [0] * len(self.bets)
        self.turn, self.to_call, self.raises = None, 0, _NO_RAISE

    def _why_no_raise(self, seat: int) -> str | None:
        total, stacks, bets, acted_at = self._total, self.stacks, self.bets, self._acted_at[seat]
        if bets[seat] + stacks[seat] <= total:
            return "You have too few chips to raise."
        if self._limit == "fixed" and self._full_bets >= MOST_FIXED_BETS:
            return f"The betting is capped at {MOST_FIXED_BETS} bets."
        if acted_at is not None and total - acted_at < self._full_raise:
            return "Nobody has made a full raise since you acted, so you may not raise."
        for other, plays in enumerate(self.playing):
            if plays and other != seat and bets[other] + stacks[other] > total:
                return None
        return "Nobody else has the chips to answer a raise."

    def _checked_raise(self, seat: int, move: object) -> int:
        word, _, amount = move.partition(" ") if isinstance(move, str) else ("", "", "")
        least, most = self.raises
        if word not in ("bet", "raise"):
            faults = {"fold": "With nothing to call, nobody folds.", "check": "You cannot check."}
            fault = faults[word] if word in faults and not amount else f"{quoted(move)} is not a move here."
        elif least is None or most is None:
            fault = str(self._why_no_raise(seat))
        elif (total := read_number(amount)) is None:
            fault = f"A bet or raise names your total for this round, as in '{word} {least}'."
        elif least <= total <= most:
            return total
        else:
            fault = f"{total:,} is too {'little' if total < least else 'much'}."
        raise IllegalMoveError(f"{fault} {self._choices()}")

    def _choices(self) -> str:
        choices = ["fold", f"call {self.to_call}"] if self.to_call else ["check"]
        least, most = self.raises
        if least:
            amounts = f"{least}" if least == most else f"anything from {least} to {most}"
            choices.append(f"raise to {amounts}" if self._total else f"bet {amounts}")
        *others, last = choices
        return f"You can {', '.join(others)} or {last}." if others else f"You can {last}."
