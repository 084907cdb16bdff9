"""Why one play beats another. A reason is found from where the chips come from, and is worded last."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from fivecard.engine.events import Action
from fivecard.text import capital, percent

SHOWDOWN_VALUE = 0.25
"""A hand that wins less often than this has little to lose by a bluff."""
NO_CHIPS = 0.05
"""Fewer would be shown as 0.0."""
_SELDOM, _CLEARLY_FEWER = 0.03, 0.1


class Argument(NamedTuple):
    """A kind of reason. Its blanks are `{best}`, `{rival}`, `{opponent}`, `{in_favour}` and `{against}`."""

    sentence: str
    habit: str = ""
    """The opponent's habit, for when the argument tells against a sound play."""
    in_chips: bool = False
    """Whether its two figures are chips. Otherwise they are shares."""


@dataclass(frozen=True)
class Reason:
    """An argument with its figures. The one in favour of the better play is never below the one against."""

    best: str
    rival: str
    """The labels of the two plays."""
    argument: Argument
    in_favour: float = 0.0
    against: float = 0.0
    blanks: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The text for any other blanks in the sentence."""
    cause: Argument | None = None
    """What lies behind figures that are only chips. It is said first."""

    @property
    def habit(self) -> str:
        return (self.cause or self.argument).habit

    def sentences(self, opponent: str) -> list[str]:
        # Two figures that would round to the same are given another place or two.
        for places in range(3):
            in_favour, against = (self._figure(each, places) for each in (self.in_favour, self.against))
            if in_favour != against:
                break
        plays = {"best": f"“{self.best}”", "rival": f"“{self.rival}”"}
        names = {"opponent": opponent, "Opponent": capital(opponent)}
        figures = {"in_favour": in_favour, "against": against}
        arguments = filter(None, (self.cause, self.argument))
        return [each.sentence.format(**plays, **names, **figures, **self.blanks) for each in arguments]

    def _figure(self, figure: float, places: int) -> str:
        return f"{figure:z,.{1 + places}f}" if self.argument.in_chips else percent(figure, places)


class Outcomes(NamedTuple):
    """What follows a betting play, with the best betting from there on."""

    label: str
    action: Action
    risk: int
    """The chips that it puts in now."""
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on."""
    folds_at_once: float = 0.0
    folds: float = 0.0
    """How often the opponent gives up: at once, or later in this round of betting."""
    from_folds: float = 0.0
    """The part of `chips` that those folds bring."""
    wins_if_met: float = 0.0
    """How often the hand ends up the best, when the opponent does not fold at once."""
    from_worse: float = 0.0
    """With no cards to come, the part of `chips` that is won from the hands that this one beats."""
    bluffed: float = 0.0
    """With no cards to come, how often the player goes on to fold the best hand."""
    later_bluff: float = 0.0
    """With a draw to come, what even the worst hand could win after it."""

    @property
    def bets(self) -> bool:
        return self.action in (Action.BET, Action.RAISE)

    @property
    def if_met(self) -> float:
        """What the play wins on average when the opponent does not give up."""
        return (self.chips - self.from_folds) / (1 - self.folds) if self.folds < 1 - 1e-9 else -self.risk

    def folds_needed(self, chips: float, pot: int) -> float | None:
        """How often the opponent must give up for it to win that much. None if folds do not decide it."""
        if_folded = self.from_folds / self.folds if self.folds else pot
        if not self.if_met < chips < if_folded:
            return None
        return (chips - self.if_met) / (if_folded - self.if_met)


FOLDS_TOO_OFTEN = "But {opponent} gives up too easily here."
FOLDS_AFTER_BETTING = "But {opponent} bets too many hands here that it will give up."
PAYS_OFF = "But {opponent} goes on with too many weak hands here."
BETS_WEAK_HANDS = "But {opponent} bets too many weak hands here."
BETS_GOOD_HANDS = "But {opponent} seldom plays this way without a good hand."
HATES_TO_FOLD = "But {opponent} folds too seldom here."
STAYS_WITH_GOOD_HANDS = "But {opponent} seldom pays off with a weak hand here."
IGNORES_SIZE = "But {opponent} takes too little notice of a bet's size here."

BETTER_STILL = Argument("{best} does a little better still.", in_chips=True)
CLOSE = Argument("It is close: {rival} wins almost as much.", in_chips=True)
CHARGED = Argument(
    "{rival} does about as well this once, but it is charged {in_favour} chips: sound poker almost never "
    "plays such a hand that way, and a good opponent would catch on.",
    in_chips=True,
)
CHARGED_GAIN = Argument(
    "{rival} wins {against} chips more this once, but it is charged {in_favour}: sound poker almost never "
    "plays such a hand that way, and a good opponent would catch on.",
    in_chips=True,
)

WORTH_A_CALL = Argument(
    "You beat {in_favour} of the hands that {opponent} would play this way, and a call has to win only "
    "{against} of the time.",
    BETS_WEAK_HANDS,
)
NOT_WORTH_A_CALL = Argument(
    "You beat {against} of the hands that {opponent} would play this way, but a call has to win {in_favour} "
    "of the time.",
    BETS_GOOD_HANDS,
)
VALUE_BET = Argument(
    "Make worse hands pay: when {opponent} stays in, you win {in_favour} of the time.", PAYS_OFF
)
BLUFF = Argument(
    "A bluff pays here: {opponent} folds {in_favour} of the time, and {against} would be enough to do better "
    "than {rival}.",
    FOLDS_TOO_OFTEN,
)
BLUFF_RAISE = BLUFF._replace(habit=FOLDS_AFTER_BETTING)
SECOND_BLUFF = Argument(
    "Bluff, and if {opponent} raises, raise again. It folds {at_once} of the time at once, and {in_favour} "
    "in all, where {against} would be enough to do better than {rival}.",
    BETS_WEAK_HANDS,
)
TOO_FEW_FOLDS = Argument(
    "You are probably behind, so {rival} needs {opponent} to fold {in_favour} of the time. It folds "
    "{against} of the time.",
    HATES_TO_FOLD,
)
CALLED_BY_BETTER = Argument(
    "{rival} would be met mostly by better hands. You beat {beats} of {opponent}'s hands now, but {against} "
    "of those that would stay in.",
    STAYS_WITH_GOOD_HANDS,
)
BLUFFED_OUT = Argument(
    "After {rival}, {opponent} would push you off the best hand {in_favour} of the time. After {best}, that "
    "falls to {against}.",
    BETS_WEAK_HANDS,
)

# These have no figures. Each is the cause of one of the arguments in chips below.
TRAP = Argument("Let {opponent} do the betting.", BETS_WEAK_HANDS)
CHECK_RAISE_BLUFF = Argument("Check, and if {opponent} bets, raise as a bluff.", FOLDS_AFTER_BETTING)
SMALL_POT = Argument("Keep the pot small.", STAYS_WITH_GOOD_HANDS)
WORSE_HANDS_PAY = Argument("Worse hands will put more in.", PAYS_OFF)
PRESSURE = Argument("Put pressure on the better hands.", FOLDS_TOO_OFTEN)
BIGGER_IS_PAID = Argument("Put in more: worse hands will still pay.", PAYS_OFF)
BIGGER_SCARES = Argument("Put in more: it makes better hands fold.", FOLDS_TOO_OFTEN)
SMALLER_IS_PAID = Argument("Put in less: it keeps worse hands in.", STAYS_WITH_GOOD_HANDS)
SMALLER_RISKS_LESS = Argument("Put in less: it loses less when you are beaten.", IGNORES_SIZE)

FROM_WORSE = Argument(
    "On average, {best} wins {in_favour} chips more than {rival} from the hands that you beat, and gives "
    "back {against} to the others.",
    in_chips=True,
)
FROM_BETTER = Argument(
    "On average, {best} does {in_favour} chips better than {rival} against the hands that beat you, and wins "
    "{against} less from the others.",
    in_chips=True,
)
ALL_FROM_WORSE = Argument(
    "On average, {best} wins {in_favour} chips more than {rival} from the hands that you beat.", in_chips=True
)
ALL_FROM_BETTER = Argument(
    "On average, {best} does {in_favour} chips better than {rival} against the hands that beat you.",
    in_chips=True,
)
FROM_BOTH = Argument(
    "On average, {best} wins {in_favour} chips more than {rival}, and {worse} of that comes from the hands "
    "that you beat.",
    in_chips=True,
)


def with_no_cards_to_come(best: Outcomes, rival: Outcomes, beats: float, pot: int) -> Reason:
    """Why `best` wins more than `rival`, for a hand that beats that share of the opponent's."""
    reason = partial(Reason, best.label, rival.label)
    if not (best.bets or rival.bets):
        price = (best.risk + rival.risk) / (pot + best.risk + rival.risk)
        return reason(WORTH_A_CALL, beats, price) if best.risk else reason(NOT_WORTH_A_CALL, price, beats)

    # All of the gain is made either against the hands that this one beats, or against those that beat it.
    from_worse = best.from_worse - rival.from_worse
    from_better = best.chips - rival.chips - from_worse
    by_worse = from_worse > from_better
    if by_worse and (rival.bluffed - best.bluffed) * pot > from_worse / 2:
        return reason(BLUFFED_OUT, rival.bluffed, best.bluffed)
    if best.bets and not rival.bets:
        if by_worse and best.wins_if_met > 0.5:
            return reason(VALUE_BET, best.wins_if_met, 0.5)
        bluffs = beats < 0.5 and (not by_worse or rival.action is Action.FOLD)
        if bluffs and (needed := best.folds_needed(rival.chips, pot)):
            if best.folds > best.folds_at_once + _SELDOM:
                return reason(SECOND_BLUFF, best.folds, needed, {"at_once": percent(best.folds_at_once)})
            return reason(BLUFF_RAISE if best.action is Action.RAISE else BLUFF, best.folds, needed)
    cause = _cause(best, rival, beats, by_worse=by_worse)
    if cause is SMALL_POT:
        shows_down = best.action is not Action.FOLD and beats >= SHOWDOWN_VALUE
        if shows_down and rival.wins_if_met < min(beats - _CLEARLY_FEWER, 0.5):
            return reason(CALLED_BY_BETTER, 0.5, rival.wins_if_met, {"beats": percent(beats)})
        if beats < 0.5 and (needed := rival.folds_needed(best.chips, pot)):
            return reason(TOO_FEW_FOLDS, needed, rival.folds)

    gained, given_back = max(from_worse, from_better), -min(from_worse, from_better)
    if given_back >= NO_CHIPS:
        return reason(FROM_WORSE if by_worse else FROM_BETTER, gained, given_back, cause=cause)
    if given_back > -NO_CHIPS:
        return reason(ALL_FROM_WORSE if by_worse else ALL_FROM_BETTER, gained, cause=cause)
    return reason(FROM_BOTH, from_worse + from_better, 0, {"worse": f"{from_worse:,.1f}"}, cause)


def _cause(best: Outcomes, rival: Outcomes, beats: float, *, by_worse: bool) -> Argument:
    """What `best` does that `rival` does not, given whether it gains the most from the worse hands."""
    if best.bets and rival.bets and best.risk > rival.risk:
        return BIGGER_IS_PAID if by_worse else BIGGER_SCARES
    if best.bets and rival.bets:
        return SMALLER_IS_PAID if by_worse else SMALLER_RISKS_LESS
    if best.bets:
        return WORSE_HANDS_PAY if by_worse else PRESSURE
    if by_worse and best.action is Action.CHECK:
        return TRAP
    return CHECK_RAISE_BLUFF if best.folds > _SELDOM and beats < 0.5 else SMALL_POT
