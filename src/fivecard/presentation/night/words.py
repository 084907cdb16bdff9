"""The sentences that tell a Poker Night. Each is written whole, for "you" and for anybody else."""

from collections.abc import Sequence
from typing import NamedTuple

from fivecard.engine.events import Action
from fivecard.games.night.evening import Player, Stakes
from fivecard.games.night.events import Drew, Posted, Returned, Shown, Wagered, Won
from fivecard.presentation.frame import Tone
from fivecard.presentation.match import kind_of
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import short_name, sorted_cards, why_it_wins
from fivecard.text import capital, count

LIMITS = {"no": "No limit", "pot": "Pot limit", "fixed": "Fixed limit"}
CLOCKS = {"None": None, "15 s": 15, "30 s": 30, "1 min": 60, "2 min": 120}
DOUBLE_EVERY = 10
"""The hands after which a knockout's blinds double, unless the host says otherwise."""

INVITE = "Scan this, or open the link, to take a seat."
LATE_INVITE = "Anybody with this link can take a free seat, or watch."
SCREEN = "Open this on a television or laptop. It shows only what everybody can see."
HANDOVER = "Whoever opens this link first takes {name}'s seat and chips, between hands."
AGAIN = "A new table is open, for the same again."
TABLE_FULL = "You are watching, and will be offered the next free seat."


class Told(NamedTuple):
    """A notice, for the others, for whoever did it, and for the player that it was done to."""

    other: str
    own: str = ""
    about_you: str = ""


NOTICES = {
    "sit": Told("{by} sits down."),
    "leave": Told("{by} leaves the table.", "You have left the table."),
    "removed": Told("A player has been removed from this server."),
    "rebuy": Told("{by} rebuys.", "Your new chips come with your next hand."),
    "sit out": Told("{by} sits out."),
    "sit in": Told("{by} is back."),
    "timeout": Told("{by} ran out of time.", "You ran out of time. Twice running sits you out."),
    "show": Told("{by} shows the last hand: {cards}.", "You show the last hand: {cards}."),
    "pause": Told("{by} pauses the game.", "No hand will be dealt, and no clock will run, until you resume."),
    "resume": Told("{by} resumes the game."),
    "end": Told("{by} ends the evening, after any hand under way."),
    "reopen": Told("{by} opens the table again."),
    "add": Told("{about} sits down."),
    "remove": Told("{by} removes {about}.", about_you="{by} has removed you from the table."),
    "sit other out": Told("{by} sits {about} out.", about_you="{by} has sat you out."),
    "hand over": Told(
        "{by} is moving {about}'s seat to a new device.",
        about_you="{by} is moving your seat to a new device.",
    ),
    "take seat": Told("A new device takes a seat over, as {about}."),
    "new link": Told("{by} has replaced the link.", "The old link no longer works."),
}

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
    "win unopposed": (
        "Everybody else folds, and you win {chips}.",
        "Everybody else folds, and {name} wins {chips}.",
    ),
    "win": ("You win {pot} of {chips} with {hand}.", "{name} wins {pot} of {chips} with {hand}."),
    "wait": ("Your turn.", "Waiting for {name}…"),
    "out": ("You are out, in {place} place.", "{name} is out, in {place} place."),
    "host": ("You are now the host.", "{name} is now the host."),
    "take": ("You take {chips}.", "{name} takes {chips}."),
}


class Narrator(NamedTuple):
    """Tells one viewer what has happened."""

    names: Sequence[str]
    """By seat, or by row of the ledger, like `viewer`."""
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
        return self.say("win", winners[0], won.chips, pot=pot, hand=hand_in_words(best)), why


def runner_up(won: Won, shown: Sequence[Hand | None]) -> Hand | None:
    """The best hand that lost this pot."""
    winners = dict(won.shares)
    return max((hand for seat in won.seats if seat not in winners and (hand := shown[seat])), default=None)


def pot_in_words(number: int, pots: int) -> str:
    if not number:
        return "the pot" if pots == 1 else "the main pot"
    return "the side pot" if pots == 2 else f"side pot {number}"


def hand_in_words(hand: Hand) -> str:
    """As in "a pair of kings" or "a flush, ace high"."""
    ranks = short_name(hand).partition(", ")[2]
    if hand.category is Category.ONE_PAIR:
        return f"a pair of {ranks}"
    return f"{kind_of(hand)}, {ranks}" if ranks and hand.category is not Category.HIGH_CARD else kind_of(hand)


def cards_in_words(hand: Hand) -> str:
    cards = " ".join(str(card).replace("T", "10") for card in sorted_cards(hand))
    return f"{cards.translate(str.maketrans('cdhs', '♣♦♥♠'))}, {hand_in_words(hand)}"


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def blinds_of(blinds: Sequence[int]) -> str:
    return f"Blinds {blinds[0]:,}/{blinds[1]:,}"


def kind_of_evening(stakes: Stakes) -> str:
    return f"{'Knockout' if stakes.knockout else 'Ring game'} · {LIMITS[stakes.limit]}"


def terms(stakes: Stakes, clock: int | None) -> str:
    """What is being played."""
    limit, (small, big) = LIMITS[stakes.limit].lower(), stakes.blinds
    chips = f"{count(stakes.stack, 'chip')} each, and blinds of {small:,} and {big:,}"
    if stakes.knockout:
        often = "every hand" if stakes.double_every == 1 else f"every {stakes.double_every:,} hands"
        game = f"A knockout at {limit}, with {chips} that double {often}."
    else:
        game = f"A ring game at {limit}, with {chips}."
    return f"{game} You have {clock} seconds for each move." if clock else f"{game} There is no clock."


def knockout_stakes(stakes: Stakes, hand_number: int) -> tuple[str, str]:
    """The line above the table, and what to say if the blinds have just gone up."""
    left, blinds = -hand_number % stakes.double_every + 1, stakes.blinds_in(hand_number)
    rose = hand_number > 1 and blinds != stakes.blinds_in(hand_number - 1)
    rise = f"The blinds have doubled, to {blinds[0]:,} and {blinds[1]:,}." if rose else ""
    return f"{blinds_of(blinds)} · Up in {left:,}", rise


def ordinal(number: int) -> str:
    """Of a place at a table of six."""
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(number, f"{number}th")


def picture_of(player: Player, chosen: str) -> str:
    """A person who chose no picture gets a suit."""
    return player.computer or chosen or ("spade", "heart", "diamond", "club")[player.row % 4]


def tone_of(chips: int) -> Tone:
    return "good" if chips > 0 else "bad" if chips else ""
