"""Why one play beats another while there are cards to come: in the first betting, and at the draw."""

from functools import partial
from typing import NamedTuple

from fivecard.engine.reasons import (
    BETS_GOOD_HANDS,
    FOLDS_TOO_OFTEN,
    HATES_TO_FOLD,
    NO_CHIPS,
    PAYS_OFF,
    Argument,
    Outcomes,
    Reason,
)
from fivecard.games.draw.betting import SMALL_BLIND
from fivecard.games.draw.coach.groups import Floats, Hold
from fivecard.ranking import Category
from fivecard.ranking.words import article
from fivecard.text import percent

_BETS_BADLY = "But {opponent} gives chips away in the betting that follows."
_EASY_TO_READ = "But {opponent}'s play says too much about its hand."
_MISREADS = "But {opponent} makes poor use of how many cards you draw."

WORTH_A_DRAW = Argument(
    "After the draw you will have the best hand {in_favour} of the time, and a call has to win only "
    "{against}.",
    "But {opponent} raises with too many weak hands here.",
)
NOT_WORTH_A_DRAW = Argument(
    "After the draw you would have the best hand {against} of the time, but a call has to win {in_favour}.",
    BETS_GOOD_HANDS,
)
# The button's first decision comes before the opponent has done anything.
WORTH_THE_BLIND = WORTH_A_DRAW._replace(habit=_BETS_BADLY)
NOT_WORTH_THE_BLIND = NOT_WORTH_A_DRAW._replace(habit=HATES_TO_FOLD)
LATER_BLUFF = Argument(
    "{Opponent} folds so often after the draw that a bluff pays even if you miss.",
    "But {opponent} gives up too easily after the draw.",
)
LATER_BETS_PAY = Argument(
    "You will end with the best hand {wins} of the time. That alone leaves a call {against} chips short, but "
    "the betting still to come is worth {in_favour} to you.",
    _BETS_BADLY,
    in_chips=True,
)
LATER_BETS_COST = Argument(
    "You would end with the best hand {wins} of the time. That alone makes a call worth {against} chips, but "
    "the betting still to come would cost you {in_favour}.",
    BETS_GOOD_HANDS,
    in_chips=True,
)
LATER_BETS_PAY_TOO = Argument(
    "The betting still to come is worth another {in_favour} chips to you.", _BETS_BADLY, in_chips=True
)
LATER_BETS_COST_TOO = Argument(
    "The betting still to come would cost you another {in_favour} chips.", BETS_GOOD_HANDS, in_chips=True
)
BUILD_THE_POT = Argument(
    "Build the pot: when {opponent} stays in, you end with the best hand {in_favour} of the time.", PAYS_OFF
)
RAISE_TO_WIN_NOW = Argument(
    "{Opponent} folds before the draw {in_favour} of the time. With your draw to fall back on, {against} "
    "would be enough to do better than {rival}.",
    FOLDS_TOO_OFTEN,
)
LATER_BETTING = Argument("The gain comes in the later betting.", _BETS_BADLY)
RAISE_PAYS_LATER = Argument(
    "Even when {opponent} stays in, {best} is worth {in_favour} chips, against {against} for {rival}.",
    in_chips=True,
)
RAISE_IS_BEHIND = Argument(
    "{rival} builds a pot that you win {wins} of the time. To make up for that, {opponent} would have "
    "to fold {in_favour} of the time, and it folds {against}.",
    HATES_TO_FOLD,
)
RAISE_DRIVES_OUT = Argument(
    "Keep {opponent} in. Your hand is worth {in_favour} chips after {best}, but {folds} of the time {rival} "
    "would end the hand and win only {against}.",
    FOLDS_TOO_OFTEN,
    in_chips=True,
)
BETTER_LATER = Argument(
    "With that and the draw, {best} is worth {in_favour} chips, against {against} for {rival}.", in_chips=True
)


def before_the_draw(best: Outcomes, rival: Outcomes, pot: int) -> list[Reason]:
    """Why `best` wins more than `rival` in the first betting."""
    reason = partial(Reason, best.label, rival.label)
    if not (best.bets or rival.bets):
        return _call_or_fold(best, rival, pot)
    if best.bets:
        if best.wins_if_met > 0.5:
            return [reason(BUILD_THE_POT, best.wins_if_met, 0.5)]
        if needed := best.folds_needed(rival.chips, pot):
            return [reason(RAISE_TO_WIN_NOW, best.folds, needed)]
        if best.if_met > rival.chips:
            gain = best.if_met - rival.chips
            cause = LATER_BLUFF if best.later_bluff - rival.later_bluff > gain / 2 else LATER_BETTING
            return [reason(RAISE_PAYS_LATER, best.if_met, rival.chips, cause=cause)]
    elif rival.wins_if_met < 0.5 and (needed := rival.folds_needed(best.chips, pot)):
        return [reason(RAISE_IS_BEHIND, needed, rival.folds, {"wins": percent(rival.wins_if_met)})]
    elif (best.chips - pot) * rival.folds_at_once > (best.chips - rival.chips) / 2:
        return [reason(RAISE_DRIVES_OUT, best.chips, pot, {"folds": percent(rival.folds_at_once)})]
    return [reason(BETTER_LATER, best.chips, rival.chips, cause=LATER_BETTING)]


def _call_or_fold(best: Outcomes, rival: Outcomes, pot: int) -> list[Reason]:
    """A call's value is its share of the pot as it stands, and what the later betting adds or takes."""
    reason, call = partial(Reason, best.label, rival.label), best if best.risk else rival
    wins, price, first = call.wins_if_met, call.risk / (pot + call.risk), call.risk == SMALL_BLIND
    as_it_stands = (wins - price) * (pot + call.risk)
    later, blanks = call.chips - as_it_stands, {"wins": percent(wins)}
    if call is best:
        cause = LATER_BLUFF if call.later_bluff > later / 2 else None
        if wins < price:
            return [reason(LATER_BETS_PAY, later, -as_it_stands, blanks, cause)]
        also = [reason(LATER_BETS_PAY_TOO, later, cause=cause)] if later > as_it_stands else []
        return [reason(WORTH_THE_BLIND if first else WORTH_A_DRAW, wins, price), *also]
    if wins > price:
        return [reason(LATER_BETS_COST, -later, as_it_stands, blanks)]
    also = [reason(LATER_BETS_COST_TOO, -later)] if later < as_it_stands else []
    return [reason(NOT_WORTH_THE_BLIND if first else NOT_WORTH_A_DRAW, price, wins), *also]


class HoldOutcomes(NamedTuple):
    """What follows from keeping some cards."""

    label: str
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on."""
    wins: float
    """How often the hand ends up the best."""
    finals: Floats
    """The chance of ending in each bucket."""
    values: Floats
    """What a hand in each bucket wins, once the opponent has seen this many cards drawn."""
    at_least: Floats
    """The chance of ending in each category or a better one."""


PURPOSES = {
    Hold.MADE: "Your hand is made already.",
    Hold.DISGUISE: "Standing pat makes this hand look like a straight or better.",
    Hold.BLUFF: "This is a bluff: a pat hand looks like a straight or better.",
    Hold.MATCHED: "Keep only the cards that match.",
    Hold.KICKER: "Keep a kicker beside the cards that match.",
    Hold.FLUSH_DRAW: "Go for the flush.",
    Hold.STRAIGHT_DRAW: "Go for the straight.",
    Hold.PAIR_FOR_FLUSH: "Break the pair, and go for the flush.",
    Hold.PAIR_FOR_STRAIGHT: "Break the pair, and go for the straight.",
    Hold.HIGH_CARDS: "You have no pair, so keep what is likeliest to make a winner.",
    Hold.NOTHING: "None of these cards is worth keeping.",
    Hold.BROKEN: "Break up the hand.",
}
WINS_MORE = Argument(
    "It ends with the best hand {in_favour} of the time, against {against} for {rival}.", _EASY_TO_READ
)
BIGGER_HANDS = Argument(
    "It makes {hand} or better {in_favour} of the time, against {against} for {rival}, and such hands win "
    "the big pots.",
    _EASY_TO_READ,
)
BETTER_CARDS = Argument(
    "The hands that it makes are worth {in_favour} chips more than those of {rival}.", _EASY_TO_READ, True
)
LOOKS_BETTER = Argument(
    "The gain is in how {opponent} bets after seeing your draw. That is worth {in_favour} chips more than "
    "after {rival}, and the cards give back only {against}.",
    _MISREADS,
    in_chips=True,
)
ONLY_LOOKS_BETTER = LOOKS_BETTER._replace(
    sentence="The gain is in how {opponent} bets after seeing your draw. That is worth {in_favour} chips "
    "more than after {rival}."
)
_CLEARLY_MORE = 0.01


def at_the_draw(best: HoldOutcomes, rival: HoldOutcomes) -> Reason:
    """Why one hold wins more than another: by the hands that it makes, or by how the draw looks."""
    reason = partial(Reason, best.label, rival.label)
    from_looks = float(best.finals @ (best.values - rival.values))
    from_cards = best.chips - rival.chips - from_looks
    if from_looks > from_cards:
        if from_cards > -NO_CHIPS:
            return reason(ONLY_LOOKS_BETTER, from_looks)
        return reason(LOOKS_BETTER, from_looks, -from_cards)
    if best.wins > rival.wins + _CLEARLY_MORE:
        return reason(WINS_MORE, best.wins, rival.wins)
    leads = best.at_least - rival.at_least
    made = [category for category in Category if category >= Category.TWO_PAIR]
    category = max(made, key=lambda each: (round(float(leads[each]), 6), each))
    if leads[category] > _CLEARLY_MORE:
        hand = {"hand": f"{article(category)}{category}"}
        return reason(BIGGER_HANDS, float(best.at_least[category]), float(rival.at_least[category]), hand)
    return reason(BETTER_CARDS, from_cards)
