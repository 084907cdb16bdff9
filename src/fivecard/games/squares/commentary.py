"""Poker Squares in words."""

from fivecard.engine.rules import Outcome
from fivecard.games.squares.rules import SquaresView
from fivecard.text import count


def squares_result(view: SquaresView) -> tuple[str, str]:
    """Whether a full grid won, and with what."""
    if view.outcome is Outcome.WON:
        return "You win", f"{view.score} points, and {view.target} were needed."
    return "You lose", f"{count(view.score, 'point')}, {view.target - view.score} short of {view.target}."


def cell_name(cell: int) -> str:
    """A cell of the grid by column and row, from a1 at the top left to e5."""
    return f"{'abcde'[cell % 5]}{cell // 5 + 1}"
