"""The coach for Poker Squares: the score to expect from each empty cell."""

from bisect import bisect_right
from statistics import fmean

from fivecard.cards import Card
from fivecard.engine.advice import Advice, Choice
from fivecard.engine.coach import Coach
from fivecard.engine.review import Grade, Verdict
from fivecard.engine.rules import SHUFFLE, Move
from fivecard.games.squares.commentary import cell_name
from fivecard.games.squares.player.search import expected_scores
from fivecard.games.squares.rules import LINES, SquaresView, line_category
from fivecard.ranking.words import article
from fivecard.text import count

_THRESHOLDS = (0.0, 0.003, 0.015, 0.04, 0.08)
"""The loss at which each grade from best down begins, as a share of the winning score."""
_ALL_WRONG = 0.04
"""The loss, as the same share, at which a placement's accuracy reaches 0."""
_LEAST_WEIGHT = 0.001


class SquaresCoach(Coach[SquaresView]):
    basis = "A loss is how much a placement lowers the final score, on average, by the coach's estimate."

    def advise(self, view: SquaresView) -> Advice:
        scores = expected_scores(view)
        choices = {
            cell: Choice(cell, f"Place it at {cell_name(cell)}", score, f"{score:.1f}")
            for cell, score in scores.items()
        }
        cell = max(scores, key=scores.__getitem__)
        why = f"{_purpose(view, cell)}From there, good play ends on about {scores[cell]:.0f} points."
        return Advice(choices[cell], why, tuple(choices.values()))

    def judge(self, view: SquaresView, move: Move) -> Verdict | None:
        empty = view.grid.count(None)
        if move == SHUFFLE or empty == 1:
            return None
        assert view.card
        advice = self.advise(view)
        played, best = advice.choice(move), advice.best
        loss = best.worth - played.worth
        share = loss / view.target
        grade = list(Grade)[bisect_right(_THRESHOLDS, share)]
        if grade is Grade.BEST:
            reason = advice.why if played == best else "No other cell is any better to speak of."
        else:
            reason = f"Best: {best.label}. {advice.why} Your cell gives up {loss:.1f} of them."
        # A card that could have gone anywhere must not lift the accuracy.
        at_stake = (best.worth - fmean(choice.worth for choice in advice.choices)) / view.target
        return Verdict(
            number=26 - empty,
            cards=(view.card,),
            holding=view.card.describe().capitalize(),
            situation=count(empty, "empty cell"),
            played=played,
            best=best,
            loss=loss,
            cost="" if grade is Grade.BEST else f"{loss:.1f} points",
            grade=grade,
            accuracy=1.0 if grade is Grade.BEST else max(0.0, 1 - share / _ALL_WRONG),
            reason=reason,
            weight=max(min(at_stake, _ALL_WRONG), share, _LEAST_WEIGHT),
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
