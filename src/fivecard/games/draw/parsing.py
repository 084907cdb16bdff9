"""Draw's moves as people type them."""

import re
from collections.abc import Sequence

from fivecard.cards.card import CARDS, Card
from fivecard.cards.notation import read_cards
from fivecard.errors import CardError, IllegalMoveError
from fivecard.games.draw.betting import Spot
from fivecard.games.draw.commentary import move_label
from fivecard.games.draw.moves import step_of
from fivecard.text import quoted

_LETTERS = {"f": "fold", "k": "check", "x": "check", "c": "call", "b": "bet", "r": "raise"}
_PAT = ("pat", "p", "stand", "s", "stand pat")
_HOW = "Enter the cards to replace, by position (1 3 4) or by name (7c 2d), or pat to keep all five."


def read_bet(text: str, spot: Spot) -> str:
    """The legal move that a word, its letter, or its label with the amount stands for."""
    word, *amount = text.lower().split() or [""]
    move = spot.word(step_of(spot, _LETTERS.get(word, word)))
    label = move_label(spot, move)
    if amount and [each for each in amount if each != "to"] != label.split()[1:][-1:]:
        raise IllegalMoveError(f"The amounts are fixed. Enter {move}, to {label.lower()}.")
    return move


def read_discards(text: str, shown: Sequence[Card]) -> list[Card]:
    """The cards to throw away, of a hand that is shown in this order. After `keep`, the others."""
    text = " ".join(text.lower().split())
    if text in _PAT:
        return []
    if re.fullmatch("draw [1-4]", text):
        raise IllegalMoveError(f"Say which cards to replace, not how many. {_HOW}")
    verb, _, rest = text.partition(" ")
    if verb in ("keep", "hold"):
        named = _named(rest, shown)
        return [card for card in shown if card not in named]
    if text == "draw 5":
        return list(shown)
    return _named(rest if verb in ("draw", "discard", "replace", "d") else text, shown)


def _named(text: str, shown: Sequence[Card]) -> list[Card]:
    if text in ("none", "0"):
        return []
    if text == "all":
        return list(shown)
    if re.fullmatch("[0-9][0-9 ,]*", text):
        digits = re.findall("[0-9]", text)
        if not set(digits) <= set("12345"):
            raise IllegalMoveError(
                f"Positions run from 1 to 5, and {quoted(text)} has another number. {_HOW}"
            )
        cards = [shown[int(digit) - 1] for digit in digits]
    else:
        try:
            cards = [CARDS[index] for index in read_cards(text)]
        except CardError:
            raise IllegalMoveError(f"{quoted(text)} is not a list of positions or of cards. {_HOW}") from None
    if not cards:
        raise IllegalMoveError(_HOW)
    for card in cards:
        if card not in shown:
            raise IllegalMoveError(f"You do not hold the {card.describe()}.")
        if cards.count(card) > 1:
            raise IllegalMoveError(f"That names the {card.describe()} twice.")
    return cards
