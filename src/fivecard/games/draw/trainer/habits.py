"""The user's habits: plays made against the coach's advice far more often than the Expert would."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from fivecard.engine.review import Decision, Grade
from fivecard.engine.trainer import Habit
from fivecard.engine.training import Trial, is_habit
from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, RAISE, Phase, Spot
from fivecard.games.draw.coach.comparison import Comparison
from fivecard.games.draw.coach.holds import Hold, hold_of
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.ranges import EXPERT, ranges_of
from fivecard.games.draw.moves import column_of
from fivecard.games.draw.opponents.policy import legal_columns
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Hand
from fivecard.text import percent

_JACKS = Hand.parse("Jc Jd 4c 3c 2c")


class _Words(NamedTuple):
    claim: str
    """Followed by how often the Expert would."""
    cure: str


HABITS = {
    "tight": _Words(
        "Before the draw, you folded {shown} of {of} hands that were worth playing",
        "The pot offers a good price, and the draw is still to come. Play any pair, an ace, or four to a "
        "flush or an open straight.",
    ),
    "loose": _Words(
        "Before the draw, you played {shown} of {of} hands that were worth a fold",
        "With no pair, no high card and no draw to a straight or flush, fold. The more raises, the more "
        "you need.",
    ),
    "limping": _Words(
        "Before the draw, you only checked or called with {shown} of {of} hands that were worth a raise",
        "Raise with a hand that is probably the best. It wins the blinds at once, or builds the pot.",
    ),
    "raising": _Words(
        "Before the draw, you raised with {shown} of {of} hands that were worth only a check or call",
        "Once your opponent has raised, raise again only with a high pair or better. Call with the rest.",
    ),
    "kickers": _Words(
        "You kept a kicker with {shown} of {of} hands that did better without one",
        "With a pair, draw three. A kicker cuts your chance of three of a kind by a third.",
    ),
    "standing-pat": _Words(
        "You stood pat with {shown} of {of} hands that needed a draw",
        "Stand pat with a straight or better. As a bluff it works only when it is rare.",
    ),
    "discards": _Words(
        "You kept the wrong cards with {shown} of {of} hands",
        "Keep the cards that match. With none, keep four to a flush or an open straight, or else your one "
        "or two highest cards.",
    ),
    "folding": _Words(
        "After the draw, you folded {shown} of {of} hands that were worth playing on",
        "A call need not win most of the time, only as often as the odds line says. Against someone who "
        "bluffs, call with more of your pairs.",
    ),
    "calling": _Words(
        "After the draw, you called with {shown} of {of} hands that were not worth the price",
        "Ask which hands draw and bet this way, and fold when you beat too few of them.",
    ),
    "bluffing": _Words(
        "After the draw, you bet or raised with {shown} of {of} hands that were better played quietly",
        "Bet when worse hands will call or better ones will fold. With a middling pair neither happens.",
    ),
    "passive": _Words(
        "After the draw, you only checked or called with {shown} of {of} good hands that were worth more",
        "Make worse hands pay. Against a draw of three, bet two pair or better, and a high pair too.",
    ),
    "never-bluffing": _Words(
        "After the draw, you passed up {shown} of {of} good chances to bluff",
        "If you bet only good hands, nobody need pay you. Bet some of the hands that cannot win a showdown.",
    ),
}


def habit_shown(spot: Spot, hand: Hand, play: int, advised: int) -> str | None:
    """The habit that a play would point to, where the coach advises another. Both are a policy's columns."""
    if spot.phase is Phase.DRAW:
        hold, better = hold_of(hand, play), hold_of(hand, advised)
        if hold is better or not play:
            return "standing-pat" if hold is not better else None
        return "kickers" if (hold, better) == (Hold.KICKER, Hold.MATCHED) else "discards"
    step, wanted = BETTING_STEPS[play], BETTING_STEPS[advised]
    if step == wanted:
        return None
    if spot.phase is Phase.FIRST_BETTING:
        return "loose" if wanted == FOLD else {FOLD: "tight", CALL: "limping", RAISE: "raising"}[step]
    if step == RAISE:
        return "bluffing"
    if wanted == RAISE and hand < _JACKS:
        return "never-bluffing"
    return "folding" if step == FOLD else "calling" if wanted == FOLD else "passive"


def habits(decisions: Sequence[Decision[DrawView]]) -> list[Habit]:
    trials: defaultdict[str, list[Trial]] = defaultdict(list)
    shown: defaultdict[str, list[Decision[DrawView]]] = defaultdict(list)
    for decision in decisions:
        for key, trial in _trials(decision).items():
            trials[key].append(trial)
            shown[key] += [decision] * trial.shown
    found = (_habit(key, trials[key], shown[key], decisions) for key in HABITS if is_habit(trials[key]))
    return sorted(found, key=lambda habit: -habit.cost)


def _trials(decision: Decision[DrawView]) -> dict[str, Trial]:
    """For each habit that could have shown in the decision."""
    spot, hand, verdict = decision.view.spot, decision.view.hand, decision.verdict
    assert hand
    advised, chances = column_of(spot, verdict.best.move), ranges_of(EXPERT).chances(spot, hand)
    expected: defaultdict[str | None, float] = defaultdict(float)
    for play in np.flatnonzero(legal_columns(spot)).tolist():
        expected[habit_shown(spot, hand, play, advised)] += chances[play]
    sound = verdict.grade is Grade.EXPLOIT
    shown = None if sound else habit_shown(spot, hand, column_of(spot, verdict.played.move), advised)
    return {key: Trial(key == shown, min(chance, 1.0)) for key, chance in expected.items() if key}


def _habit(
    key: str, trials: list[Trial], shown: list[Decision[DrawView]], decisions: Sequence[Decision[DrawView]]
) -> Habit:
    expected = round(sum(trial.expected for trial in trials))
    claim = HABITS[key].claim.format(shown=len(shown), of=len(trials))
    claim += f", where the Expert would have {f'with about {expected}' if expected else 'with none'}."
    cost = sum(max(0.0, each.verdict.best.worth - each.verdict.played.worth) for each in shown)
    in_words = f"about {cost:,.0f} chips" if cost >= 1.5 else "next to nothing so far"
    if key == "folding":
        claim = _too_easy(decisions) + claim
    elif key == "bluffing" and (noticed := _once_noticed(shown)) > 2 * cost + 1:
        in_words += f", or {noticed:,.0f} chips against someone who noticed"
    return Habit(key, claim, HABITS[key].cure, cost, in_words)


def _once_noticed(bluffs: list[Decision[DrawView]]) -> float:
    expert, play = KnownOpponent(EXPERT), BETTING_STEPS.index(RAISE)
    return sum(Comparison(each.view, expert).once_noticed(play) for each in bluffs)


def _too_easy(decisions: Sequence[Decision[DrawView]]) -> str:
    """How often the user gives up after the draw, if any bluff would pay."""
    facing = [each for each in decisions if each.view.spot.drawn and each.view.to_call]
    folds = fmean(each.verdict.played.move == "fold" for each in facing)
    # A bettor has put in one bet, and a raiser two.
    most = fmean(min(each.view.spot.bets, 2) * each.view.to_call / each.view.pot for each in facing)
    if folds <= most + 0.05:
        return ""
    return (
        f"You fold to {percent(folds)} of bets after the draw. Above {percent(most)}, any bluff beats you. "
    )
