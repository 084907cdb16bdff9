"""The odds line of Heads-Up. It is plain counting, which any player could do, so it is no assistance."""

from fivecard.engine.rules import Seat
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking import Hand
from fivecard.ranking.counting import opponent_counts
from fivecard.text import percent


def beats_random(hand: Hand) -> float:
    """How often the hand beats five cards from the rest of the deck."""
    counts = opponent_counts(hand)
    return float(counts[: hand.strength - 1].sum() / counts.sum())


def price(spot: Spot) -> float:
    """How often a call must win to pay."""
    return spot.to_call / (spot.pot + spot.to_call)


def odds_line(view: HeadsUpView) -> str:
    assert view.hand
    line = f"Beats a random hand {percent(beats_random(view.hand), 1)} of the time."
    if view.turn is Seat.USER and view.spot and view.to_call:
        line += f" A call must win {percent(price(view.spot), 1)} to pay."
    return line
