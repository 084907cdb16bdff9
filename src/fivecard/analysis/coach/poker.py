"""The coach for Poker solitaire: the exact odds of each move."""

from collections.abc import Sequence

from fivecard.analysis.coach.advice import Advice, Choice
from fivecard.analysis.coach.odds_line import percent
from fivecard.analysis.odds import poker_odds
from fivecard.games.contract import Move
from fivecard.games.poker import FIND, PokerView


def best_move(view: PokerView) -> Move:
    return advise(view).best.move


def advise(view: PokerView, also: Sequence[Move] = ()) -> Advice:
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
