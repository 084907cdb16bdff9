"""The seconds that a screen takes over each event. The pages keep to them, and the clock allows them."""

from collections.abc import Sequence

from fivecard.games.night.evening import DealtHand
from fivecard.games.night.events import Drew, Returned, Shown, Wagered, Won
from fivecard.games.night.rules import SEATS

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


class Screens:
    """When each seat's screen can have shown all that has happened."""

    def __init__(self, hands_shown: int = 0) -> None:
        self.caught_up_at = [0.0] * SEATS
        self._hand, self._event = hands_shown, 0
        """The first that is not allowed for yet."""

    def send(self, hands: Sequence[DealtHand], now: float, caught_up: int | None) -> None:
        """Allow for what is new in these hands. `caught_up` is a seat that has just had its turn."""
        if caught_up is not None:
            self.caught_up_at[caught_up] = now
        first, *later = hands[self._hand :]
        seconds = _seconds_to_show(first, self._event) + sum(_seconds_to_show(hand, 0) for hand in later)
        self.caught_up_at = [min(max(at, now) + seconds, now + MOST_BEHIND) for at in self.caught_up_at]
        self._hand, self._event = len(hands) - 1, len(hands[-1].deal.betting.events)


def _seconds_to_show(hand: DealtHand, first: int) -> float:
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
