"""The coach for Poker solitaire: the exact odds of each move."""

from bisect import bisect_right
from statistics import fmean

from fivecard.engine.advice import Advice, Choice
from fivecard.engine.coach import Coach
from fivecard.engine.review import Grade, Verdict
from fivecard.engine.rules import Move
from fivecard.games.poker.odds import Chances, poker_odds
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.ranking.hand import short_name
from fivecard.text import count, percent

INACCURACY = 0.03
_THRESHOLDS = (0.0, 0.005, INACCURACY, 0.08, 0.20)
"""The loss of winning chances at which each grade from best down begins."""
_ALL_WRONG = 0.08
"""The loss at which a decision's accuracy reaches 0."""
_LEAST_WEIGHT = 0.001


class PokerCoach(Coach[PokerView]):
    basis = "A loss is how much a move lowers your chance to win, counted exactly. A tie is half a win."

    def advise(self, view: PokerView) -> Advice:
        odds = poker_odds(view.hand, view.opponent_hand, view.discards, view.ties)
        stand = _choice(FIND, "Keep your hand", odds.stand)
        replace = [
            _choice(position, f"Replace the {card.describe()}", chances)
            for position, (card, chances) in enumerate(zip(view.hand, odds.replace, strict=False))
        ]
        if odds.best is None:
            return Advice(stand, _why_stand(odds.stand, bool(replace)), (stand, *replace))
        why = f"You then {_results(odds.replace[odds.best])}. As your hand is, you {_results(odds.stand)}."
        return Advice(replace[odds.best], why, (stand, *replace))

    def judge(self, view: PokerView, move: Move) -> Verdict | None:
        if not view.replacements_left:
            return None
        advice = self.advise(view)
        played, best = advice.choice(move), advice.best
        loss = max(0.0, best.worth - played.worth)
        grade = list(Grade)[bisect_right(_THRESHOLDS, loss)]
        if grade is Grade.BEST:
            reason = advice.why if played == best else f"That is as good as “{best.label}”."
        else:
            reason = f"Best: {best.label}. {advice.why} Your move leaves you a chance of {played.figure}."
        # A deal that is won or lost whatever is done must not lift the accuracy.
        at_stake = best.worth - fmean(choice.worth for choice in advice.choices)
        return Verdict(
            number=len(view.discards) + 1,
            cards=view.hand.cards,
            holding=short_name(view.hand),
            situation=_situation(view),
            played=played,
            best=best,
            loss=loss,
            cost="" if grade is Grade.BEST else f"{loss:.1%} of deals",
            grade=grade,
            accuracy=1.0 if grade is Grade.BEST else max(0.0, 1 - loss / _ALL_WRONG),
            reason=reason,
            weight=max(min(at_stake, _ALL_WRONG), loss, _LEAST_WEIGHT),
        )


def _choice(move: Move, label: str, chances: Chances) -> Choice:
    return Choice(move, label, chances.equity, percent(chances.equity, 1))


def _results(chances: Chances) -> str:
    if 1 in (chances.win, chances.tie, chances.loss):
        return f"always {'win' if chances.win else 'tie' if chances.tie else 'lose'}"
    ties = f" and tie {percent(chances.tie, 1)}" if chances.tie >= 0.0005 else ""
    return f"win {percent(chances.win, 1)}{ties} of the time"


def _why_stand(chances: Chances, may_replace: bool) -> str:
    if chances.win == 1:
        return "You are ahead already, so find the winner."
    if chances.loss == 1:
        return "No card can save this deal." if may_replace else "You are beaten, with no replacement left."
    return f"You {_results(chances)}{', and no replacement does better' if may_replace else ''}."


def _situation(view: PokerView) -> str:
    against = f" Against {short_name(view.opponent_hand).lower()}." if view.opponent_hand else ""
    return f"{count(view.replacements_left, 'replacement')} left.{against}"
