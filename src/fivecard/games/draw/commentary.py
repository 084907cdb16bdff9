"""Draw's moves and results, in words that both front ends use."""

from fivecard.engine.commentary import does
from fivecard.engine.rules import Move, Seat
from fivecard.games.draw.betting import RAISE, Phase, Spot
from fivecard.games.draw.moves import step_of
from fivecard.games.draw.view import Round, wagered
from fivecard.ranking.hand import why_it_wins
from fivecard.text import capital


def draw_label(cards: int) -> str:
    return f"Draw {cards}" if cards else "Stand pat"


def move_label(spot: Spot, move: Move) -> str:
    """What a legal move does: "Call 10", "Raise to 20", "Draw 3"."""
    step = step_of(spot, move)
    if spot.phase is Phase.DRAW:
        return draw_label(int(step))
    wager = wagered(Seat.USER, spot, step)
    if step == RAISE and spot.bets:
        return f"Raise to {wager.to}"
    return capital(wager.action) + (f" {wager.chips}" if wager.chips else "")


def round_reason(settled: Round, opponent: str) -> str:
    """Why the hand went as it did."""
    if settled.opponent_hand:
        return capital(why_it_wins(settled.hand, settled.opponent_hand)) + "."
    assert settled.winner
    return does(settled.winner.opponent, opponent, "fold", ", so no cards are shown")


def standing(winnings: int) -> str:
    """The user's place in the match."""
    if not winnings:
        return "The match is level."
    return f"You are {abs(winnings):,} {'ahead' if winnings > 0 else 'behind'}."
