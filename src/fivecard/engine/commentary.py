"""The events of a game for two, in words."""

from fivecard.engine.events import Action, Drew, Ended, Event, Posted, Wagered, Won
from fivecard.engine.rules import Outcome, Seat
from fivecard.text import capital, count


def does(seat: Seat, opponent: str, verb: str, rest: str = "") -> str:
    """A sentence about either player: "You bet 5." or "The Expert bets 5."."""
    return f"You {verb}{rest}." if seat is Seat.USER else f"{capital(opponent)} {verb}s{rest}."


def told(event: Event, opponent: str) -> str:
    """The event as the user hears it from a dealer. Empty for one that the cards tell by themselves."""
    match event:
        case Posted(seat, chips, name):
            return does(seat, opponent, "pay", f" the {name} of {chips:,}")
        case Wagered():
            return _wager(event, opponent)
        case Drew(seat, 0):
            return does(seat, opponent, "stand", " pat")
        case Drew(seat, cards):
            return does(seat, opponent, "draw", f" {count(cards, 'card')}")
        case Won(None, chips):
            return f"A tie: the pot of {chips:,} is split."
        case Won(Seat() as seat, chips):
            return does(seat, opponent, "win", f" the pot of {chips:,}")
        case Ended(Outcome.TIED):
            return "The match is a tie."
        case Ended(outcome):
            return does(Seat.USER if outcome is Outcome.WON else Seat.COMPUTER, opponent, "win", " the match")
    return ""


def _wager(event: Wagered, opponent: str) -> str:
    amount = f" {event.chips:,}" if event.chips else ""
    if event.action is Action.RAISE:
        amount = f" by {event.by:,}, to {event.to:,}"
    line = does(event.seat, opponent, event.action, amount)
    if event.unmatched:
        keeper, other = ("you", opponent) if event.seat is Seat.USER else (opponent, "you")
        line += f" The other {event.unmatched:,} stays with {keeper}: {other} cannot match it."
    return line
