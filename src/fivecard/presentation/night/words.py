"""The sentences that tell a hand of Poker Night. Each is written whole, for "you" and for anybody else."""

from collections.abc import Sequence
from typing import NamedTuple

from fivecard.engine.events import Action
from fivecard.games.night.events import Drew, Posted, Returned, Shown, Wagered, Won
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import short_name, why_it_wins
from fivecard.ranking.words import article
from fivecard.text import capital, count

LIMITS = {"no": "No limit", "pot": "Pot limit", "fixed": "Fixed limit"}

_SENTENCES = {
    "small blind": ("You pay the small blind of {chips}.", "{name} pays the small blind of {chips}."),
    "big blind": ("You pay the big blind of {chips}.", "{name} pays the big blind of {chips}."),
    "fold": ("You fold.", "{name} folds."),
    "check": ("You check.", "{name} checks."),
    "call": ("You call {chips}.", "{name} calls {chips}."),
    "bet": ("You bet {chips}.", "{name} bets {chips}."),
    "raise": ("You raise to {chips}.", "{name} raises to {chips}."),
    "all in": ("You are all in for {chips}.", "{name} is all in for {chips}."),
    "draw": ("You draw {cards}.", "{name} draws {cards}."),
    "stand pat": ("You keep all five cards.", "{name} keeps all five cards."),
    "return": (
        "Nobody matched {chips}, so it goes back to you.",
        "Nobody matched {chips}, so it goes back to {name}.",
    ),
    "show": ("You show {hand}.", "{name} shows {hand}."),
    "win unopposed": ("The others fold, and you win {chips}.", "The others fold, and {name} wins {chips}."),
    "win": ("You win {pot} of {chips} with {hand}.", "{name} wins {pot} of {chips} with {hand}."),
    "wait": ("Your turn.", "Waiting for {name}…"),
    "take": ("You take {chips}.", "{name} takes {chips}."),
}


class Narrator(NamedTuple):
    """Tells one viewer what has happened."""

    names: Sequence[str]
    """By seat."""
    viewer: int | None

    def say(self, what: str, seat: int, chips: int = 0, **blanks: str) -> str:
        own, other = _SENTENCES[what]
        sentence = own if seat == self.viewer else other
        return sentence.format(name=self.names[seat], chips=f"{chips:,}", **blanks)

    def tell(self, event: Posted | Wagered | Returned | Drew | Shown) -> str:
        match event:
            case Posted(seat, chips, big):
                return self.say("big blind" if big else "small blind", seat, chips)
            case Wagered(seat, all_in=True):
                return self.say("all in", seat, event.to)
            case Wagered(seat, action, chips, total):
                return self.say(action.value, seat, total if action is Action.RAISE else chips)
            case Returned(seat, chips):
                return self.say("return", seat, chips)
            case Drew(seat, cards):
                return self.say("draw" if cards else "stand pat", seat, cards=count(cards, "card"))
            case Shown(seat, hand):
                return self.say("show", seat, hand=hand_in_words(hand))

    def award(self, won: Won, shown: Sequence[Hand | None], pots: int) -> tuple[str, str]:
        """Who wins a pot at a showdown and with what, and then why."""
        winners = [seat for seat, _ in won.shares]
        best, pot = shown[winners[0]], pot_in_words(won.pot, pots)
        assert best
        if len(winners) > 1:
            names = listed(["you" if seat == self.viewer else self.names[seat] for seat in winners])
            split = f"{capital(pot)} of {won.chips:,} is split between {names}."
            return split, f"{capital(why_it_wins(best, best))}."
        beaten = runner_up(won, shown)
        why = f"{capital(why_it_wins(best, beaten))}." if beaten else "Nobody else is left in it."
        return self.say("win", winners[0], won.chips, pot=pot, hand=kind_of(best)), why


def runner_up(won: Won, shown: Sequence[Hand | None]) -> Hand | None:
    """The best hand that lost this pot."""
    winners = dict(won.shares)
    return max((hand for seat in won.seats if seat not in winners and (hand := shown[seat])), default=None)


def pot_in_words(number: int, pots: int) -> str:
    if not number:
        return "the pot" if pots == 1 else "the main pot"
    return "the side pot" if pots == 2 else f"side pot {number}"


def kind_of(hand: Hand) -> str:
    """As in "two pair", "a flush" or "ace high"."""
    if hand.category is Category.HIGH_CARD:
        return f"{max(hand).describe().split()[0].lower()} high"
    if hand.category is Category.ONE_PAIR:
        return "a pair"
    return f"{article(hand.category)}{hand.category}"


def hand_in_words(hand: Hand) -> str:
    return short_name(hand).lower()


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def blinds_of(blinds: Sequence[int]) -> str:
    return f"Blinds {blinds[0]:,}/{blinds[1]:,}"
