"""Where fair exercises are mostly to be found. Each one made from here is still checked by the coach."""

from math import exp
from random import Random
from typing import NamedTuple

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.coach.groups import DEALT, GROUPS
from fivecard.games.headsup.opponents.registry import strategy
from fivecard.games.headsup.opponents.sizes import round_wager
from fivecard.ranking import Hand
from fivecard.ranking.examples import hand_of_strength

_SPREAD = 250
"""A lesson this far from the user's rating comes up about a third as often."""


class Lesson(NamedTuple):
    rating: int
    """Of its usual exercise."""
    line: str
    """The wagers so far: c for a check, and b for a bet or raise."""
    opponents: str
    weakest: str
    strongest: str
    """The labels of two groups of hands."""

    def suits(self, rating: float) -> float:
        return exp(-min(abs(rating - self.rating), 20 * _SPREAD) / _SPREAD)

    def deal(self, dice: Random) -> tuple[Spot, Hand, str]:
        """A spot, the user's hand, and the opponent."""
        opponent, labels = dice.choice(self.opponents.split()), [group.label for group in GROUPS]
        rows = dice.choice(GROUPS[labels.index(self.weakest) : labels.index(self.strongest) + 1]).rows
        hand = hand_of_strength(dice.randrange(rows.start, rows.stop) + 1, dice)
        spot = Spot(dice.choice((10, 10, 20)), dice.randrange(100, 300, 5), dice.randrange(100, 300, 5))
        for step, letter in enumerate(self.line, 1):
            wager = 0 if letter == "c" else round_wager(spot, dice.choice((0.5, 1)))
            if letter == "b" and step == len(self.line):
                policy = strategy(opponent).policy(spot)
                bets = DEALT @ policy.probabilities * [amount > spot.to_call for amount in policy.amounts]
                (wager,) = dice.choices(policy.amounts, bets.tolist())
            spot = spot.after(wager) or spot
        return spot, hand, opponent


FOLDS = (
    Lesson(850, "b", "caller classic", "K", "K"),
    Lesson(1000, "bb", "caller folder classic", "K", "A"),
    Lesson(1100, "cb", "caller classic", "K", "22"),
    Lesson(1250, "b", "classic", "22", "77"),
    Lesson(1350, "bb", "caller classic", "22", "99"),
    Lesson(1550, "b", "caller", "22", "66"),
    Lesson(1650, "cb", "caller", "44", "77"),
    Lesson(1900, "bb", "folder", "44", "99"),
)
CALLS = (
    Lesson(700, "cb", "bluffer expert", "66", "88"),
    Lesson(850, "cb", "caller folder classic", "QQ", "KK"),
    Lesson(1050, "b", "bluffer", "55", "TT"),
    Lesson(1100, "cb", "bluffer", "22", "55"),
    Lesson(1200, "bb", "caller folder", "2 pair", "2 pair"),
    Lesson(1250, "cb", "folder classic", "TT", "JJ"),
    Lesson(1300, "b", "caller", "JJ", "QQ"),
)
RAISES = (
    Lesson(750, "b", "bluffer", "2 pair", "2 pair"),
    Lesson(800, "b", "classic", "KK", "KK"),
    Lesson(1100, "b", "expert", "Three", "Three"),
    Lesson(1250, "b", "folder", "TT", "QQ"),
)
BETS = (
    Lesson(750, "c", "bluffer", "88", "TT"),
    Lesson(950, "c", "classic", "99", "AA"),
    Lesson(950, "c", "caller", "55", "77"),
    Lesson(1200, "c", "folder expert", "TT", "AA"),
    Lesson(1300, "c", "classic", "66", "77"),
    Lesson(1550, "c", "expert", "99", "TT"),
)
BLUFFS = (Lesson(1200, "c", "folder", "≤10", "Q"), Lesson(1300, "", "folder", "Q", "Q"))
CHECKS = (
    Lesson(850, "", "caller", "≤10", "J"),
    Lesson(1000, "", "caller classic", "K", "K"),
    Lesson(1050, "c", "bluffer", "22", "33"),
    Lesson(1400, "", "bluffer classic", "A", "22"),
    Lesson(1500, "c", "bluffer", "44", "44"),
    Lesson(1900, "", "folder", "JJ", "AA"),
)
