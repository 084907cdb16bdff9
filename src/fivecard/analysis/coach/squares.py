"""The coach for Poker Squares: the score to expect from each empty cell."""

from collections.abc import Sequence

from fivecard.analysis.coach.advice import Advice, Choice
from fivecard.analysis.squares import best_cell, expected_scores
from fivecard.games.contract import Move
from fivecard.games.squares import SquaresView
from fivecard.play.commentary import cell_name


def best_move(view: SquaresView) -> Move:
    return best_cell(view)


def advise(view: SquaresView, also: Sequence[Move] = ()) -> Advice:
    scores = expected_scores(view)
    choices = {
        cell: Choice(cell, f"Place it at {cell_name(cell)}", score, f"{score:.1f}")
        for cell, score in scores.items()
    }
    best = max(choices.values(), key=lambda choice: choice.worth)
    return Advice(
        best, f"From there, good play ends on about {best.worth:.0f} points.", tuple(choices.values())
    )
