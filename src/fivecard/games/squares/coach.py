"""The coach for Poker Squares: the score to expect from each empty cell."""

from bisect import bisect_right

from fivecard.engine.advice import Advice, Choice
from fivecard.engine.coach import Coach
from fivecard.engine.review import Grade, Verdict
from fivecard.engine.rules import SHUFFLE, Move
from fivecard.games.squares.commentary import cell_name
from fivecard.games.squares.player.search import expected_scores
from fivecard.games.squares.rules import SquaresView
from fivecard.text import count

_THRESHOLDS = (0.0, 0.003, 0.015, 0.04, 0.08)
"""The loss at which each grade from best down begins, as a share of the winning score."""


class SquaresCoach(Coach[SquaresView]):
    basis = "Losses are the points that a placement gives up on average, by the coach's estimate."

    def advise(self, view: SquaresView) -> Advice:
        scores = expected_scores(view)
        choices = {
            cell: Choice(cell, f"Place it at {cell_name(cell)}", score, f"{score:.1f}")
            for cell, score in scores.items()
        }
        best = max(choices.values(), key=lambda choice: choice.worth)
        return Advice(
            best, f"From there, good play ends on about {best.worth:.0f} points.", tuple(choices.values())
        )

    def judge(self, view: SquaresView, move: Move) -> Verdict | None:
        empty = view.grid.count(None)
        if move == SHUFFLE or empty == 1:
            return None
        assert view.card
        advice = self.advise(view)
        played = advice.choice(move)
        loss = advice.best.worth - played.worth
        grade = list(Grade)[bisect_right(_THRESHOLDS, loss / view.target)]
        return Verdict(
            number=26 - empty,
            cards=(view.card,),
            holding=view.card.describe().capitalize(),
            situation=count(empty, "empty cell"),
            played=played,
            best=advice.best,
            loss=loss,
            cost="" if grade is Grade.BEST else f"{loss:.1f} points",
            grade=grade,
            accuracy=max(0.0, 1 - loss / view.target / _THRESHOLDS[-1]),
            reason=f"Best: {advice.best.label}. {advice.why}",
        )
