"""Poker Squares in words."""

from fivecard.engine.rules import Outcome
from fivecard.games.squares.rules import SquaresView
from fivecard.text import count


def squares_result(view: SquaresView) -> tuple[str, str]:
    """Whether a full grid won, and with what."""
    scored = f"You scored {count(view.score, 'point')}"
    if view.outcome is Outcome.WON:
        return "You win", f"{scored}, and needed {view.target}."
    return "You lose", f"{scored}, {view.target - view.score} short of the {view.target} needed to win."


def squares_goal(view: SquaresView) -> str:
    """How the score stands against the one that wins."""
    if view.score >= view.target:
        return f"You have the {view.target} needed to win"
    return f"You need {view.target} to win"


def cell_name(cell: int) -> str:
    """A cell of the grid by column and row, from a1 at the top left to e5."""
    return f"{'abcde'[cell % 5]}{cell // 5 + 1}"
