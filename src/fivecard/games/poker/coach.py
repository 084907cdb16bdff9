"""The coach for Poker solitaire: the exact odds of each move."""

from bisect import bisect_right

from fivecard.engine.advice import Advice, Choice
from fivecard.engine.coach import Coach
from fivecard.engine.review import Grade, Verdict
from fivecard.engine.rules import Move
from fivecard.games.poker.odds import poker_odds
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.ranking.hand import short_name
from fivecard.text import count, percent

_THRESHOLDS = (0.0, 0.005, 0.04, 0.10, 0.25)
"""The loss of equity at which each grade from best down begins."""


class PokerCoach(Coach[PokerView]):
    basis = "Losses are the equity that a decision gives up, by exact counting. A tie counts as half a win."

    def advise(self, view: PokerView) -> Advice:
        odds = poker_odds(view.hand, view.opponent_hand, view.discards, view.ties)
        stand = Choice(FIND, "Stand", odds.stand.equity, f"{odds.stand.equity:.1%}")
        replace = [
            Choice(position, f"Replace the {card.describe()}", chances.equity, f"{chances.equity:.1%}")
            for position, (card, chances) in enumerate(zip(view.hand, odds.replace, strict=False))
        ]
        best, chances = (
            (stand, odds.stand) if odds.best is None else (replace[odds.best], odds.replace[odds.best])
        )
        win, tie, loss = (percent(share, 1) for share in (chances.win, chances.tie, chances.loss))
        why = f"You then win {win}, tie {tie} and lose {loss}"
        if best is not stand:
            why += f", where standing is worth {stand.figure}"
        return Advice(best, why + ".", (stand, *replace))

    def judge(self, view: PokerView, move: Move) -> Verdict | None:
        if not view.replacements_left:
            return None
        advice = self.advise(view)
        played = advice.choice(move)
        loss = max(0.0, advice.best.worth - played.worth)
        grade = list(Grade)[bisect_right(_THRESHOLDS, loss)]
        return Verdict(
            number=len(view.discards) + 1,
            cards=view.hand.cards,
            holding=short_name(view.hand),
            situation=count(view.replacements_left, "replacement") + " left",
            played=played,
            best=advice.best,
            loss=loss,
            cost="" if grade is Grade.BEST else f"{loss:.1%}",
            grade=grade,
            accuracy=max(0.0, 1 - loss / _THRESHOLDS[-1]),
            reason=f"Best: {advice.best.label}. {advice.why}",
        )
