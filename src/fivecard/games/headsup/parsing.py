"""Wagers as people type them."""

from fivecard.errors import IllegalMoveError
from fivecard.games.headsup.betting import Spot, chips_left, counted_in, legal_amounts
from fivecard.parsing import read_number
from fivecard.text import quoted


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
