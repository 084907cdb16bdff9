"""The seconds that a screen takes over each event. The pages keep to them, and the clock allows them."""

from fivecard.games.night.evening import DealtHand
from fivecard.games.night.events import Drew, Returned, Shown, Wagered, Won

DEAL = 1.0
COMPUTER = 1.2
"""The longest that a computer player seems to think."""
PERSON = 0.3
GATHER = 0.5
"""The bets go into the pot, before the draw."""
TURNING = 1.3
"""The cards are turned over."""
POT = 2.6
"""For each pot of a showdown."""
RETURN = 1.5
PAID = 2.5
MOST_BEHIND = 60.0
"""The most that the clock ever waits for a screen."""


def seconds_to_show(hand: DealtHand, first: int) -> float:
    """The longest that a screen takes over a hand's events, from that one on."""
    deal = hand.deal
    events, showdown = deal.betting.events, deal.betting.playing.count(True) > 1
    seconds = 0.0 if first else DEAL
    for place, event in enumerate(events[first:], first):
        match event:
            case Wagered(seat) | Drew(seat):
                seconds += PERSON if hand.persons[seat] else COMPUTER
            case Returned() if showdown:
                seconds += RETURN
            case Shown() if showdown and not isinstance(events[place - 1], Shown):
                seconds += TURNING
            case Won(pot):
                seconds += (POT if showdown else 0) + (0 if pot else PAID)
    draw_began = deal.pots_at_draw and not any(isinstance(event, Drew) for event in events[: first + 1])
    return seconds + (GATHER if draw_began else 0)
