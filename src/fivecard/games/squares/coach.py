"""The coach for Poker Squares: the score to expect from each empty cell."""

from fivecard.cards import Card
from fivecard.engine.advice import Advice
from fivecard.engine.coach import Coach
from fivecard.engine.review import Choice, Grade, Verdict, grade_of, solitaire_mark
from fivecard.engine.rules import SHUFFLE, Move
from fivecard.games.squares.player.search import expected_scores
from fivecard.games.squares.rules import LINES, SquaresView, cell_name, line_category
from fivecard.ranking.words import article
from fivecard.text import count

_LIMITS = (0.003, 0.015, 0.04, 0.08)
"""The costs, as shares of the winning score, at which good, inaccuracy, mistake and blunder begin."""
_STAKE = 0.04
"""The most that a placement puts at stake, as the same share, unless it costs more."""


class SquaresCoach(Coach[SquaresView]):
    basis = "A cost is how much a placement lowers your final score, on average, by the coach's estimate."

    def advise(self, view: SquaresView) -> Advice:
        scores = expected_scores(view)
        best, choices = max(scores, key=scores.__getitem__), {}
        for cell, score in scores.items():
            cost = scores[best] - score
            grade = grade_of(cost / view.target, _LIMITS)
            choices[cell] = Choice(cell, f"Place it at {cell_name(cell)}", score, f"{score:.1f}", cost, grade)
        why = f"{_purpose(view, best)}With good play from there, expect about {scores[best]:.0f} points."
        return Advice(choices[best], why, tuple(choices.values()))

    def judge(self, view: SquaresView, move: Move) -> Verdict | None:
        empty = view.grid.count(None)
        if move == SHUFFLE or empty == 1:
            return None
        assert view.card
        advice = self.advise(view)
        played, best = advice.choice(move), advice.best
        if played.grade is not Grade.BEST:
            cell = int(best.move)
            reason = (
                f"The best cell is {cell_name(cell)}. {_purpose(view, cell)}With good play from there, "
                f"expect {best.figure} points, against {played.figure} from {cell_name(int(move))}."
            )
        else:
            reason = advice.why if played == best else "No other cell is much better."
        return Verdict(
            number=26 - empty,
            cards=(view.card,),
            holding=view.card.describe().capitalize(),
            action=(f"{count(empty, 'empty cell')}.",),
            played=played,
            best=best,
            amount=f"{played.cost:.1f} points" if round(played.cost, 1) else "",
            reason=reason,
            mark=solitaire_mark(played, advice.choices, _STAKE * view.target),
            grid=tuple(view.card if cell == move else card for cell, card in enumerate(view.grid)),
        )


def _purpose(view: SquaresView, cell: int) -> str:
    """What the card does for the cell's row and column, as a sentence, if anything."""
    assert view.card
    row, column = ([card for at in line if (card := view.grid[at])] for line in LINES if cell in line)
    across, down = _gain(row, view.card), _gain(column, view.card)
    if across and across == down:
        return f"It {across} in both its row and its column. "
    gains = [f"{gain} in its {line}" for gain, line in ((across, "row"), (down, "column")) if gain]
    return f"It {' and '.join(gains)}. " if gains else ""


def _gain(line: list[Card], card: Card) -> str:
    cards = [*line, card]
    if (category := line_category(cards)) > line_category(line):
        return f"makes {article(category)}{category}"
    if not 1 < len(cards) < 5:
        return ""
    if len({each.suit for each in cards}) == 1:
        return "builds toward a flush"
    ranks = {each.rank for each in cards}
    return "builds toward a straight" if len(ranks) == len(cards) > 2 and max(ranks) - min(ranks) < 5 else ""
