"""Habits and practice for Heads-Up."""

from collections.abc import Sequence
from random import Random

from fivecard.checks import one_of
from fivecard.engine.agents import Opponent
from fivecard.engine.review import Decision
from fivecard.engine.trainer import Exercise, Habit, Trainer
from fivecard.engine.training import nearest, with_other_suits
from fivecard.errors import OptionError
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.coach.opponent import EXPERT, KnownOpponent
from fivecard.games.headsup.opponents.registry import BUILT_IN, LADDER
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.games.headsup.trainer.exercises import solved
from fivecard.games.headsup.trainer.habits import HABITS, habits
from fivecard.games.headsup.trainer.lessons import BETS, BLUFFS, CALLS, CHECKS, FOLDS, RAISES
from fivecard.ranking import Hand
from fivecard.ranking.examples import with_other_kickers
from fivecard.text import quoted

_CODE = "1"
"""The version of a stored spot: "1/classic/10/190/200/0 5/9c 9d Kh 5s 2c"."""
_STEADY = set(BUILT_IN) - {profile.name for profile in LADDER if profile.learns}
_TRIES, _KICKERS_TRIED = 4, 8
_PLAYS_ITSELF = 1.0
"""A margin, as a share of the pot, that nobody could miss."""

# The practice of a habit includes the limits of its cure, so that the answer cannot be guessed.
_COURSES = {
    None: (FOLDS, CALLS, RAISES, BETS, BLUFFS, CHECKS),
    "folding": (CALLS, CALLS, CALLS, FOLDS),
    "calling": (FOLDS, FOLDS, CALLS),
    "bluffing": (CHECKS, CHECKS, CALLS, BETS),
    "overbetting": (CHECKS, BETS, CALLS),
    "passive": (BETS, BETS, RAISES, CHECKS),
    "never-bluffing": (BLUFFS, BLUFFS, BLUFFS, CHECKS),
}


class HeadsUpTrainer(Trainer[HeadsUpView]):
    def habits(self, decisions: Sequence[Decision[HeadsUpView]]) -> list[Habit]:
        return habits(decisions)

    def exercise(self, rating: float, dice: Random, habit: str | None = None) -> Exercise[HeadsUpView]:
        course = _COURSES[None if habit is None else one_of("A habit", habit, list(HABITS))]
        # The root keeps every answer in play at any rating.
        (lessons,) = dice.choices(
            course, [max(each.suits(rating) for each in kind) ** 0.4 for kind in course]
        )

        def make() -> Exercise[HeadsUpView] | None:
            (lesson,) = dice.choices(lessons, [each.suits(rating) for each in lessons])
            spot, hand, opponent = lesson.deal(dice)
            found = solved(spot, hand, KnownOpponent(Opponent(opponent)))
            return found.exercise if found and found.margin < _PLAYS_ITSELF else None

        return nearest(make, rating, _TRIES)

    def code(self, view: HeadsUpView, opponent: str | None) -> str | None:
        assert view.spot and view.hand
        spot, name = view.spot, opponent if opponent in _STEADY else EXPERT.name
        assert name
        try:
            if not solved(spot, view.hand, KnownOpponent(Opponent(name))):
                return None
        except OptionError:
            # No match can start with so many chips.
            return None
        stakes = spot.ante, spot.balance, spot.opponent_balance
        return "/".join(map(str, (_CODE, name, *stakes, " ".join(map(str, spot.wagers)), view.hand)))

    def vary(self, code: str, dice: Random) -> Exercise[HeadsUpView]:
        version, name, ante, balance, opponent_balance, wagers, cards = code.split("/")
        if version != _CODE or name not in _STEADY:
            raise ValueError(f"{quoted(code)} is not a spot that this version knows.")
        spot = Spot(int(ante), int(balance), int(opponent_balance), tuple(map(int, wagers.split())))
        hand, opponent = Hand(with_other_suits(Hand.parse(cards), dice)), KnownOpponent(Opponent(name))
        if not (same := solved(spot, hand, opponent)):
            raise ValueError(f"{quoted(code)} no longer has a clear answer.")
        varied = (solved(spot, with_other_kickers(hand, dice), opponent) for _ in range(_KICKERS_TRIED))
        return next((other for other in varied if other and other.answer is same.answer), same).exercise
