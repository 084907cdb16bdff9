"""One decision in a round of Heads-Up, and the rules of betting."""

from __future__ import annotations

from dataclasses import dataclass

from fivecard.checks import in_range, whole_number
from fivecard.engine.events import Action
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.text import quoted

MAX_CHIPS = 1_000_000
"""The most that a balance or the ante may be at the start of a match."""
_NEARLY_ALL_IN = 0.85

Wagers = tuple[int, ...]


def betting_is_over(wagers: Wagers) -> bool:
    """Whether these wagers, as they counted, end the round."""
    return len(wagers) == 3 or (len(wagers) == 2 and wagers[1] <= wagers[0])


def ends_in_fold(wagers: Wagers) -> bool:
    """Whether a round with these wagers, now over, ended with no showdown."""
    return wagers[-1:] == (0,) and any(wagers)


def to_call_after(wagers: Wagers) -> int:
    return wagers[1] - wagers[0] if len(wagers) == 2 else sum(wagers)


def action_of(wager: int, to_call: int) -> Action:
    """What kind of move a wager is, as it counted."""
    if wager > to_call:
        return Action.RAISE if to_call else Action.BET
    return Action.CALL if wager else Action.FOLD if to_call else Action.CHECK


def _bounds(balance: int, opponent_balance: int, wagers: Wagers) -> tuple[int, int, int]:
    """The amount to call, the largest wager that counts in full, and the largest that is accepted."""
    to_call = to_call_after(wagers)
    if len(wagers) < 2:
        return to_call, min(balance, opponent_balance), balance
    # Against an all-in player, more than the call is still a call.
    return to_call, to_call, balance - wagers[0] if wagers[1] == opponent_balance else to_call


def counted(amount: object, balance: int, opponent_balance: int, wagers: Wagers) -> int:
    """The part of a wager that counts, or an error that gives the legal amounts.

    It takes a `Spot`'s fields, so that replaying a long match need not build one for every move.
    """
    to_call, most, limit = _bounds(balance, opponent_balance, wagers)
    chips = whole_number(amount)
    if chips is None:
        fault = f"{quoted(amount)} is not a whole number of chips"
    elif chips == 0 or to_call <= chips <= limit:
        return min(chips, most)
    elif chips < 0:
        fault = "A wager cannot be negative"
    elif chips > (left := balance - sum(wagers[:-1])):
        fault = f"You have only {left:,}"
    elif chips < to_call:
        fault = f"{chips:,} is less than the call"
    else:
        fault = "Nobody raises again"
    raise IllegalMoveError(f"{fault}. {_offer(to_call, most, limit)}")


def legal_amounts(spot: Spot) -> str:
    """The legal wagers, as a sentence."""
    return _offer(*_bounds(spot.balance, spot.opponent_balance, spot.wagers))


def _offer(to_call: int, most: int, limit: int) -> str:
    if not to_call:
        return f"Enter 0 to check, or {_span(1, limit)} to bet."
    if most == to_call:
        return f"Enter 0 to fold or {to_call:,} to call."
    return f"Enter 0 to fold, {to_call:,} to call, or {_span(to_call + 1, limit)} to raise."


def _span(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"


@dataclass(frozen=True, slots=True)
class Spot:
    """All that is public when a player must act.

    `balance` is the acting player's. Both balances are as they stood after the ante and before any wager.
    `wagers` are this round's so far, as they counted, the opener's first.
    """

    ante: int
    balance: int
    opponent_balance: int
    wagers: Wagers = ()

    def __post_init__(self) -> None:
        # One player can come to hold both starting balances.
        for field in ("ante", "balance", "opponent_balance"):
            chips = in_range(f"A spot's {field}", getattr(self, field), 1, 2 * MAX_CHIPS)
            object.__setattr__(self, field, chips)
        wagers: Wagers = ()
        for wager in self.wagers:
            wagers += (counted(wager, self.stack, self.stack, wagers),)
            if betting_is_over(wagers):
                raise OptionError(f"Nobody is left to act after the wagers {quoted(self.wagers)}.")
        object.__setattr__(self, "wagers", wagers)

    @property
    def pot(self) -> int:
        """The ante and every wager so far."""
        return self.ante + sum(self.wagers)

    @property
    def stack(self) -> int:
        """The effective stack: the most that either player can put in this round."""
        return min(self.balance, self.opponent_balance)

    @property
    def to_call(self) -> int:
        return to_call_after(self.wagers)

    @property
    def max_wager(self) -> int:
        """The largest wager that counts in full. It equals `to_call` where nobody may raise."""
        return _bounds(self.balance, self.opponent_balance, self.wagers)[1]

    def after(self, wager: int) -> Spot | None:
        """The opponent's spot after this wager, or None if it ends the betting."""
        wagers = (*self.wagers, counted_in(self, wager))
        if betting_is_over(wagers):
            return None
        return Spot(self.ante, self.opponent_balance, self.balance, wagers)


def counted_in(spot: Spot, amount: object) -> int:
    """The part of a wager that counts in this spot, or an error that gives the legal amounts."""
    return counted(amount, spot.balance, spot.opponent_balance, spot.wagers)


def chips_left(spot: Spot) -> int:
    """What the acting player has not yet wagered."""
    return spot.balance - sum(spot.wagers[:-1])


def pot_sized(spot: Spot, share: float) -> int:
    """A bet or raise of this share of the pot after calling: a chip at least, and no more than counts."""
    return min(spot.to_call + max(round(share * (spot.pot + spot.to_call)), 1), spot.max_wager)


def round_wager(spot: Spot, share: float) -> int:
    """A bet or raise of about this share of the pot, to a round total, or all in if that leaves little."""
    wager = pot_sized(spot, share)
    if wager >= _NEARLY_ALL_IN * spot.max_wager:
        return spot.max_wager
    magnitude = 10 ** (len(str(wager)) - 1)
    step = magnitude // 2 if wager < 5 * magnitude else magnitude
    rounded = round(wager / step) * step if wager > 10 else wager
    return min(rounded, spot.max_wager) if rounded > spot.to_call else wager
