"""The user's habits in Heads-Up: plays made against the coach's advice far more than the Expert would."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from fivecard.engine.review import Decision, Grade
from fivecard.engine.trainer import Habit
from fivecard.engine.training import Trial, is_habit
from fivecard.games.headsup.betting import Spot, pot_sized
from fivecard.games.headsup.coach.expert_play import ExpertPlay
from fivecard.games.headsup.coach.opponent import EXPERT, KnownOpponent
from fivecard.games.headsup.coach.wager_value import Prospects
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking import Category, Hand
from fivecard.text import percent

_HUGE = 3
"""A bet of more than this many pots."""
_FEWEST_BETS = 8


def habit_shown(spot: Spot, hand: Hand, wager: int, advised: int) -> str | None:
    """The habit that a wager would point to, where the coach advises another."""
    call, huge = spot.to_call, pot_sized(spot, _HUGE)
    if wager > huge >= advised:
        return "overbetting"
    if wager > call:
        return "bluffing" if advised <= call else None
    if wager < call:
        return "folding" if advised else None
    if advised > call and hand.category > Category.HIGH_CARD:
        return "passive"
    if call:
        return None if advised else "calling"
    return "never-bluffing" if advised else None


class _Words(NamedTuple):
    claim: str
    """Followed by how often the Expert would."""
    cure: str


HABITS = {
    "folding": _Words(
        "You folded {shown} of {of} hands that were worth playing on",
        "A call need not win most of the time, only as often as the odds line says. "
        "Against someone who bluffs, call with more of your pairs.",
    ),
    "calling": _Words(
        "You called with {shown} of {of} hands that were not worth the price",
        "Ask which hands bet this way, and fold when you beat too few of them. The bigger the bet, the more "
        "you need.",
    ),
    "bluffing": _Words(
        "You bet or raised with {shown} of {of} hands that were better played quietly",
        "Bet when worse hands will call or better ones will fold. With a middling hand neither happens, so "
        "check or call. Never bluff someone who hates to fold.",
    ),
    "overbetting": _Words(
        "You put in over three times the pot in {shown} of {of} spots that did not call for it",
        "A huge bet is called only by hands that beat you. Bet between half the pot and the pot, unless "
        "your hand is nearly unbeatable.",
    ),
    "passive": _Words(
        "You only checked or called with {shown} of {of} hands that were worth a bet or raise",
        "Make worse hands pay. Once your opponent has checked, bet half the pot or more with a middle pair "
        "or better.",
    ),
    "never-bluffing": _Words(
        "You checked {shown} of {of} hands that were worth a bluff",
        "If you bet only good hands, nobody need pay you. When your opponent checks and you have nothing, "
        "bet as you would with a good hand.",
    ),
}


class _Case(NamedTuple):
    """A decision, and the chance that the Expert would have shown each habit in it."""

    spot: Spot
    folded: bool
    shown: str | None
    expected: dict[str | None, float]
    cost: float
    cost_once_noticed: float


_SIZES: dict[str, Callable[[float], bool]] = {
    "small bets": lambda pots: 0 < pots < 0.7,
    "pot-sized bets": lambda pots: 0.7 <= pots <= 1.4,
    "bets well over the pot": lambda pots: pots > 1.4,
}


def habits(decisions: Sequence[Decision[HeadsUpView]]) -> list[Habit]:
    expert = KnownOpponent(EXPERT)
    cases = [_case(decision, expert) for decision in decisions]
    by_size = {
        name: [case for case in cases if fits(case.spot.to_call / (case.spot.pot - case.spot.to_call))]
        for name, fits in _SIZES.items()
    }
    found = []
    for key in HABITS:
        # A player may give up only against bets of one size.
        samples = [cases, *by_size.values()] if key == "folding" else [cases]
        if any(is_habit(_trials(key, sample)) for sample in samples):
            habit = _habit(key, cases)
            found.append(
                habit._replace(claim=_too_easy(by_size) + habit.claim) if key == "folding" else habit
            )
    return sorted(found, key=lambda habit: -habit.cost)


def _case(decision: Decision[HeadsUpView], expert: KnownOpponent) -> _Case:
    prospects, verdict = Prospects(decision.view, expert), decision.verdict
    spot, hand, play = prospects.spot, prospects.hand, ExpertPlay(prospects)
    wager, advised = int(verdict.played.move), int(verdict.best.move)
    # A habit could have shown even in a wager that the Expert never makes here.
    possible = dict.fromkeys((0, spot.to_call, pot_sized(spot, 1), spot.max_wager), 0.0)
    expected: defaultdict[str | None, float] = defaultdict(float)
    for other, chance in (possible | play.chances).items():
        expected[habit_shown(spot, hand, other, advised)] += chance
    shown = None if verdict.grade is Grade.EXPLOIT else habit_shown(spot, hand, wager, advised)
    cost = max(0.0, verdict.best.worth - verdict.played.worth)
    noticed = play.cost_once_noticed(wager, verdict.best.worth) if shown else 0.0
    return _Case(spot, wager < spot.to_call, shown, expected, cost, max(cost, noticed))


def _trials(key: str, cases: list[_Case]) -> list[Trial]:
    return [Trial(case.shown == key, case.expected[key]) for case in cases if key in case.expected]


def _habit(key: str, cases: list[_Case]) -> Habit:
    trials, shown = _trials(key, cases), [case for case in cases if case.shown == key]
    claim = HABITS[key].claim.format(shown=len(shown), of=len(trials))
    expected = round(sum(trial.expected for trial in trials))
    cost, noticed = sum(case.cost for case in shown), sum(case.cost_once_noticed for case in shown)
    in_words = f"about {cost:,.0f} chips" if cost >= 1.5 else "next to nothing so far"
    if noticed > 2 * cost + 1:
        in_words += f", or {noticed:,.0f} chips against someone who noticed"
    often = f"about {expected} times" if expected > 1 else "about once" if expected else "hardly ever"
    claim += f". The Expert would have done that {often}."
    return Habit(key, claim, HABITS[key].cure, cost, in_words)


def _too_easy(by_size: dict[str, list[_Case]]) -> str:
    """About the size of bet at which the user is most often bluffed, if any bluff would pay there."""
    for name, cases in sorted(by_size.items(), key=lambda item: -sum(c.shown == "folding" for c in item[1])):
        if len(cases) >= _FEWEST_BETS and any(case.shown == "folding" for case in cases):
            folds = fmean(case.folded for case in cases)
            most = fmean(case.spot.to_call / case.spot.pot for case in cases)
            if folds > most + 0.05:
                return f"You fold to {percent(folds)} of {name}. Above {percent(most)}, any bluff beats you. "
    return ""
