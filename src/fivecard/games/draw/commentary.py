"""Draw's moves and results, in words that both front ends use."""

from fivecard.engine.rules import Move, Seat
from fivecard.games.draw.betting import RAISE, Phase, Spot
from fivecard.games.draw.moves import step_of
from fivecard.games.draw.view import wagered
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
