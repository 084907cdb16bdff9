"""Moves as text: as the rules take them ("raise", "draw 0 3 4"), as labelled, and as people type them."""

import re
from collections.abc import Iterable, Sequence

from fivecard.cards.card import CARDS, Card
from fivecard.cards.notation import read_cards
from fivecard.engine.events import ACTION_LETTERS
from fivecard.engine.rules import Move, Seat
from fivecard.errors import CardError, IllegalMoveError
from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, MOST_BETS, RAISE, Phase, Spot
from fivecard.games.draw.view import wagered
from fivecard.text import capital, quoted

DRAW = "draw"
_STEPS = {"fold": FOLD, "check": CALL, "call": CALL, "bet": RAISE, "raise": RAISE}
_POSITIONS = {str(position): position for position in range(5)}
_PAT = ("pat", "p", "stand", "s", "stand pat")
_HOW = "Enter the cards to replace, by position (1 3 4) or by name (7c 2d), or pat to keep all five."


def draw_move(positions: Iterable[int]) -> str:
    """The move that replaces the cards at these positions, from 0 to 4."""
    return " ".join([DRAW, *map(str, sorted(positions))])


def move_at(spot: Spot, column: int) -> str:
    """The move that a column of a policy stands for."""
    if spot.phase is Phase.DRAW:
        return draw_move(position for position in range(5) if column >> position & 1)
    return spot.word(BETTING_STEPS[column])


def column_of(spot: Spot, move: object) -> int:
    """The column of a policy that stands for a legal move."""
    if spot.phase is Phase.DRAW:
        return sum(1 << position for position in discarded(move))
    return BETTING_STEPS.index(step_of(spot, move))


def discarded(move: object) -> tuple[int, ...]:
    """The positions that a draw replaces, from the left."""
    words = move.split() if isinstance(move, str) else []
    if words[:1] != [DRAW]:
        raise IllegalMoveError(
            f"It is time to draw, as in 'draw 0 3 4', or 'draw' to stand pat, not {quoted(move)}."
        )
    positions = {_POSITIONS[word] for word in words[1:] if word in _POSITIONS}
    if len(positions) != len(words) - 1:
        raise IllegalMoveError(f"A draw names positions from 0 to 4, each at most once, not {quoted(move)}.")
    return tuple(sorted(positions))


def step_of(spot: Spot, move: object) -> str:
    """The letter that a legal move adds to the history. A free call checks, and a bet is also a raise."""
    if spot.phase is Phase.DRAW:
        return str(len(discarded(move)))
    step = _STEPS.get(move) if isinstance(move, str) else None
    if move == "check" and spot.to_call:
        fault = f"You cannot check: there is {spot.to_call} to call."
    elif step in spot.steps:
        return step
    elif step == FOLD:
        fault = "With nothing to call, nobody folds."
    elif step == RAISE:
        fault = f"The betting is capped at {MOST_BETS} bets."
    else:
        fault = f"{quoted(move)} is not a move here."
    *others, last = map(spot.word, spot.steps)
    raise IllegalMoveError(f"{fault} You can {', '.join(others)} or {last}.")


def draw_label(cards: int) -> str:
    return f"Draw {cards}" if cards else "Stand pat"


def move_label(spot: Spot, move: Move) -> str:
    """What a legal move does: "Call 10", "Raise to 20", "Draw 3"."""
    step = step_of(spot, move)
    if spot.phase is Phase.DRAW:
        return draw_label(int(step))
    wager = wagered(Seat.USER, spot, step)
    if step == RAISE and spot.bets:
        return f"Raise to {wager.to}"
    return capital(wager.action) + (f" {wager.chips}" if wager.chips else "")


def read_bet(text: str, spot: Spot) -> str:
    """The legal move that a word, its letter, or its label with the amount stands for."""
    word, *amount = text.lower().split() or [""]
    move = spot.word(step_of(spot, ACTION_LETTERS.get(word, word)))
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
