"""Numbers and wagers as people type them."""

import re

from fivecard.cards.shuffle import MAX_DEAL_NUMBER
from fivecard.errors import IllegalMoveError, in_range, quoted
from fivecard.games.spot import Spot, chips_left, counted_in, legal_amounts

# Commas count only between groups of three, so that "1,5" is never taken for 15.
_NUMBER = re.compile(r"[+-]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})")


def read_number(text: str) -> int | None:
    text = text.strip()
    return int(text.replace(",", "")) if _NUMBER.fullmatch(text) else None


def read_deal_number(text: str) -> int:
    number = read_number(text)
    return in_range("A deal number", text if number is None else number, 1, MAX_DEAL_NUMBER)


def read_wager(text: str, spot: Spot) -> int:
    """The legal wager that a number, or `fold`, `check`, `call` or `all-in`, stands for."""
    word = text.strip().lower()
    if word == "check" and spot.to_call:
        raise IllegalMoveError(f"You cannot check: there is {spot.to_call:,} to call. {legal_amounts(spot)}")
    if word == "fold" and not spot.to_call:
        raise IllegalMoveError(f"With nothing to call, nobody folds. {legal_amounts(spot)}")
    all_in = chips_left(spot)
    words = {"fold": 0, "check": 0, "call": spot.to_call, "all-in": all_in, "all in": all_in, "allin": all_in}
    chips = words.get(word, read_number(word))
    if chips is None:
        raise IllegalMoveError(
            f"{quoted(text.strip())} is not a whole number of chips. {legal_amounts(spot)}"
        )
    counted_in(spot, chips)
    return chips
