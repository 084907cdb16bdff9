"""The odds line of Heads-Up."""

from fivecard.games.headsup.betting import Spot, action_of, to_call_after
from fivecard.games.headsup.coach.wager_value import Prospects, price
from fivecard.text import percent


def odds_line(prospects: Prospects, opponent: str) -> str:
    spot = prospects.spot
    line = f"You beat {percent(prospects.wins, 1)} of {hands_held(spot, opponent)}."
    return f"{line} A call needs {percent(price(spot), 1)}." if spot.to_call else line


def hands_held(spot: Spot, opponent: str) -> str:
    """The hands that the opponent can hold: "the hands that Classic bets this way"."""
    if not spot.wagers:
        return f"the hands that {opponent} can hold"
    action = action_of(spot.wagers[-1], to_call_after(spot.wagers[:-1]))
    return f"the hands that {opponent} {action}s{' this way' if spot.to_call else ''}"
