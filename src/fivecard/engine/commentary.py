"""The events of a game for two, in words."""

from fivecard.engine.events import Action, Drew, Ended, Event, Posted, Wagered, Won
from fivecard.engine.rules import Outcome, Seat
from fivecard.text import capital, count

# Each sentence as it is said of the listener, and of the opponent.
_WAGERS = {
    Action.FOLD: ("You fold.", "{name} folds."),
    Action.CHECK: ("You check.", "{name} checks."),
    Action.CALL: ("You call {event.chips:,}.", "{name} calls {event.chips:,}."),
    Action.BET: ("You bet {event.chips:,}.", "{name} bets {event.chips:,}."),
    Action.RAISE: (
        "You raise by {event.by:,}, to {event.to:,}.",
        "{name} raises by {event.by:,}, to {event.to:,}.",
    ),
}
_UNMATCHED = (
    "The other {event.unmatched:,} stays with you: {opponent} cannot match it.",
    "The other {event.unmatched:,} stays with {opponent}: you cannot match it.",
)
_PAYS = ("You pay the {event.name} of {event.chips:,}.", "{name} pays the {event.name} of {event.chips:,}.")
_STANDS = ("You stand pat.", "{name} stands pat.")
_DRAWS = ("You draw {cards}.", "{name} draws {cards}.")
_WINS_POT = ("You win the pot of {event.chips:,}.", "{name} wins the pot of {event.chips:,}.")
_WINS_MATCH = ("You win the match.", "{name} wins the match.")


def told(event: Event, opponent: str, listener: Seat = Seat.USER) -> str:
    """The event as one seat hears it from a dealer. Empty for one that the cards tell by themselves."""

    def said(of: Seat, sentences: tuple[str, str], cards: str = "") -> str:
        sentence = sentences[0] if of is listener else sentences[1]
        return sentence.format(event=event, name=capital(opponent), opponent=opponent, cards=cards)

    match event:
        case Posted(seat):
            return said(seat, _PAYS)
        case Wagered(seat, action, unmatched=0):
            return said(seat, _WAGERS[action])
        case Wagered(seat, action):
            return f"{said(seat, _WAGERS[action])} {said(seat, _UNMATCHED)}"
        case Drew(seat, cards):
            return said(seat, _DRAWS if cards else _STANDS, count(cards, "card"))
        case Won(Seat() as seat):
            return said(seat, _WINS_POT)
        case Won(None, chips):
            return f"A tie: the pot of {chips:,} is split."
        case Ended(Outcome.TIED):
            return "The match is a tie."
        case Ended(outcome):
            return said(Seat.USER if outcome is Outcome.WON else Seat.COMPUTER, _WINS_MATCH)
    return ""
