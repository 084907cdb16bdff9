"""Poker in words."""

from fivecard.engine.rules import Outcome
from fivecard.games.poker.rules import PokerView
from fivecard.ranking.hand import why_it_wins
from fivecard.text import capital


def poker_result(view: PokerView) -> tuple[str, str]:
    """Who won a finished deal, and why."""
    assert view.outcome and view.opponent_hand
    headline = {Outcome.WON: "You win", Outcome.LOST: "The computer wins", Outcome.TIED: "A tie"}[
        view.outcome
    ]
    if view.outcome is Outcome.TIED and view.ties == "category":
        return headline, f"Both hands are in the same category: {view.hand.category}."
    return headline, capital(why_it_wins(view.hand, view.opponent_hand)) + "."
