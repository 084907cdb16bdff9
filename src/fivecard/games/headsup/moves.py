"""Wagers as text: their labels, and what people type for them."""

import re

from fivecard.checks import read_number
from fivecard.engine.events import ACTION_LETTERS
from fivecard.errors import IllegalMoveError
from fivecard.games.headsup.betting import Spot, chips_left, counted_in, legal_amounts, pot_sized
from fivecard.text import quoted

_SHARES = {"p": 1, "pot": 1, "the pot": 1, "half": 0.5, "half pot": 0.5, "half the pot": 0.5, "1/2 pot": 0.5}
_ALL_IN = ("a", "all", "all-in", "all in", "allin")
_WAGER = re.compile(
    r"(?:(?P<verb>fold|check|call|bet|raise|[fkxcbr])(?![a-z]) ?)?"
    r"(?:by (?P<by>.+?)(?:,? to |$)|(?:up )?to )?(?P<size>.*)"
)


def wager_label(spot: Spot, wager: int) -> str:
    """What a legal wager does: "Call 20", "Raise to 60"."""
    wager = min(wager, spot.max_wager)
    if wager == 0:
        return "Fold" if spot.to_call else "Check"
    if wager == spot.to_call:
        return f"Call {wager:,}"
    return f"Raise to {wager:,}" if spot.to_call else f"Bet {wager:,}"


def read_wager(text: str, spot: Spot) -> int:
    """The chips that a legal wager adds. A bare number is just that, and `raise 50` raises to 50."""
    try:
        chips = _chips(" ".join(text.lower().removesuffix(".").split()), spot)
    except IllegalMoveError as fault:
        raise IllegalMoveError(f"{fault}. {legal_amounts(spot)}") from None
    counted_in(spot, chips)
    return chips


def _chips(text: str, spot: Spot) -> int:
    parts = _WAGER.fullmatch(text)
    assert parts, "every part of it is optional"
    verb, by, size = ACTION_LETTERS.get(parts["verb"], parts["verb"]), parts["by"], parts["size"]
    match verb:
        case "fold" | "check" if not (by or size):
            return _nothing(verb, spot)
        case "call" if not by:
            if size and _number(size) != spot.to_call:
                raise IllegalMoveError(
                    f"The call is {spot.to_call:,}" if spot.to_call else "There is nothing to call"
                )
            return spot.to_call
        case "bet" | "raise":
            return _raised(verb, by, size, spot)
    if text in _SHARES:
        return _raised("raise", None, text, spot)
    return chips_left(spot) if text in _ALL_IN else _number(text)


def _nothing(verb: str, spot: Spot) -> int:
    if verb == "check" and spot.to_call:
        raise IllegalMoveError(f"You cannot check: there is {spot.to_call:,} to call")
    if verb == "fold" and not spot.to_call:
        raise IllegalMoveError("With nothing to call, nobody folds")
    return 0


def _raised(verb: str, by: str | None, size: str, spot: Spot) -> int:
    """Whoever may raise has wagered nothing yet, so the amount raised to is also what they add."""
    if len(spot.wagers) == 2:
        raise IllegalMoveError("Nobody raises again")
    if by:
        chips = spot.to_call + _number(by)
        if size and _number(size) != chips:
            raise IllegalMoveError(f"That raise would be to {chips:,}")
    elif size in _SHARES:
        chips = pot_sized(spot, _SHARES[size])
    elif size:
        chips = chips_left(spot) if size in _ALL_IN else _number(size)
    else:
        example = "raise to" if verb == "raise" else verb
        raise IllegalMoveError(f"Say how much, as in: {example} {pot_sized(spot, 0.5):,}")
    if chips <= spot.to_call:
        raise IllegalMoveError(
            f"A raise must be to more than the call of {spot.to_call:,}"
            if spot.to_call
            else "A bet is 1 or more"
        )
    return chips


def _number(text: str) -> int:
    number = read_number(text.removeprefix("$").removesuffix("chips").removesuffix("chip"))
    if number is None:
        raise IllegalMoveError(f"{quoted(text)} is not a whole number of chips")
    return number
