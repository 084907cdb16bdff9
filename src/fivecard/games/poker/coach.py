"""The coach for Poker solitaire: the exact odds of each move."""

from fivecard.engine.advice import Advice, with_suits
from fivecard.engine.coach import Coach
from fivecard.engine.review import Choice, Grade, Verdict, grade_of, solitaire_mark
from fivecard.engine.rules import Move
from fivecard.games.poker.odds import Chances, poker_odds
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.ranking.hand import short_name
from fivecard.text import count, percent

INACCURACY = 0.03
_LIMITS = (0.005, INACCURACY, 0.08, 0.20)
"""The costs, in chance to win, at which good, inaccuracy, mistake and blunder begin."""
_SELDOM = 0.0005
"""Rarer ties are not mentioned."""
_STAKE = 0.08
"""The most that a decision puts at stake, unless it costs more."""


class PokerCoach(Coach[PokerView]):
    basis = "A cost is how many fewer deals in 100 a move wins than the best one. A tie is half a win."

    def advise(self, view: PokerView) -> Advice:
        odds = poker_odds(view.hand, view.opponent_hand, view.discards, view.ties)
        best = odds.stand if odds.best is None else odds.replace[odds.best]
        stand = _choice(FIND, "Find winner", odds.stand, best)
        replace = [
            _choice(position, f"Replace the {with_suits([card])}", chances, best)
            for position, (card, chances) in enumerate(zip(view.hand, odds.replace, strict=False))
        ]
        if odds.best is None:
            return Advice(stand, _why_stand(odds.stand, bool(replace)), (stand, *replace))
        said = [f"Then you {_results(best)}."]
        if best.tie >= _SELDOM:
            said.append(f"With a tie as half a win, that is the {percent(best.equity, 1)} on the card.")
        said.append(f"If you choose Find winner now, you {_results(odds.stand)}.")
        return Advice(replace[odds.best], " ".join(said), (stand, *replace))

    def judge(self, view: PokerView, move: Move) -> Verdict | None:
        if not view.replacements_left:
            return None
        advice = self.advise(view)
        played, best = advice.choice(move), advice.best
        if played.grade is not Grade.BEST:
            reason = (
                f"The best play is “{best.label}”. Its chance to win is {best.figure}, against "
                f"{played.figure} for “{played.label}”. A tie counts as half a win."
            )
        else:
            reason = advice.why if played == best else f"The coach would choose “{best.label}”. {advice.why}"
        return Verdict(
            number=len(view.discards) + 1,
            cards=view.hand.cards,
            holding=short_name(view.hand),
            action=(_situation(view),),
            played=played,
            best=best,
            amount=f"{100 * played.cost:.1f} wins in 100" if round(played.cost, 3) else "",
            reason=reason,
            mark=solitaire_mark(played, advice.choices, _STAKE),
        )


def _choice(move: Move, label: str, chances: Chances, best: Chances) -> Choice:
    cost = max(0.0, best.equity - chances.equity)
    return Choice(move, label, chances.equity, percent(chances.equity, 1), cost, grade_of(cost, _LIMITS))


def _results(chances: Chances) -> str:
    if 1 in (chances.win, chances.tie, chances.loss):
        return f"always {'win' if chances.win else 'tie' if chances.tie else 'lose'}"
    ties = f" and tie {percent(chances.tie, 1)}" if chances.tie >= _SELDOM else ""
    return f"win {percent(chances.win, 1)}{ties} of the time"


def _why_stand(chances: Chances, may_replace: bool) -> str:
    if chances.win == 1:
        return "You are already ahead, so choose Find winner."
    if chances.loss == 1:
        return "No card can save this deal." if may_replace else "You are beaten, with no replacement left."
    if may_replace:
        return f"You {_results(chances)}, and no replacement does better."
    return f"You {_results(chances)}."


def _situation(view: PokerView) -> str:
    left = f"{count(view.replacements_left, 'replacement')} left."
    return f"{left} To beat: {short_name(view.opponent_hand).lower()}." if view.opponent_hand else left
