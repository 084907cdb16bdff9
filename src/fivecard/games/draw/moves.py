"""Draw's moves as text: "fold", "check", "call", "bet", "raise", and "draw 0 3 4" for those positions."""

from collections.abc import Iterable

from fivecard.errors import IllegalMoveError
from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, MOST_BETS, RAISE, Phase, Spot
from fivecard.text import quoted

DRAW = "draw"
_STEPS = {"fold": FOLD, "check": CALL, "call": CALL, "bet": RAISE, "raise": RAISE}
_POSITIONS = {str(position): position for position in range(5)}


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
