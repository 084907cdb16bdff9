"""Whether a spot in Heads-Up makes a fair exercise, and how hard a one."""

from dataclasses import replace
from typing import NamedTuple

from fivecard.engine.events import Action
from fivecard.engine.trainer import Exercise
from fivecard.engine.training import difficulty
from fivecard.games.headsup.betting import Spot, action_of
from fivecard.games.headsup.coach.comparison import INACCURACY, Comparison
from fivecard.games.headsup.coach.grading import verdict
from fivecard.games.headsup.coach.opponent import KnownOpponent
from fivecard.games.headsup.opponents.sizes import round_wager
from fivecard.games.headsup.rules import Game, HeadsUpView
from fivecard.ranking import Hand

_SENSIBLE = (0.5, 1, 1.5)
"""Bets and raises, as shares of the pot. Where one is right, all must pass, and where wrong, all fail."""
_PLAINEST = 0.6
"""A margin, as a share of the pot, beyond which an exercise gets no easier."""

# A beginner goes by how many hands theirs beats, whatever has been bet: these are the shares at
# which each play is plain to them.
_BEGINNER = {
    Action.CHECK: (0, 0.5),
    Action.BET: (0.8, 1),
    Action.FOLD: (0, 0.4),
    Action.CALL: (0.7, 0.88),
    Action.RAISE: (0.97, 1),
}
_FAR_OUT = 0.3


class Solved(NamedTuple):
    exercise: Exercise[HeadsUpView]
    answer: Action
    margin: float
    """What the answer wins over the next best kind of play, as a share of the pot."""


def solved(spot: Spot, hand: Hand, opponent: KnownOpponent) -> Solved | None:
    """None unless the coach passes one kind of play, at any sensible size, and fails the others."""
    view = view_of(spot, hand)
    compared = Comparison(view, opponent)
    answer = action_of(compared.best.wager, spot.to_call)
    sizes = (round_wager(spot, size) for size in _SENSIBLE)
    worths: dict[Action, float] = {}
    for wager in sorted({0, spot.to_call, *sizes}):
        action, judged = action_of(wager, spot.to_call), verdict(view, compared, wager, opponent.title)
        # The coach allows a right play more than this, so that the sizes in between pass too.
        right = not judged.mistaken and judged.loss < INACCURACY * spot.pot
        if not (right if action is answer else judged.mistaken):
            return None
        worths[action] = max(worths.get(action, judged.played.worth), judged.played.worth)
    margin = (worths.pop(answer) - max(worths.values())) / spot.pot
    if margin < INACCURACY:
        return None
    beats, (least, most) = compared.prospects.beats(compared.prospects.unseen), _BEGINNER[answer]
    rating = difficulty(margin, INACCURACY, _PLAINEST, max(least - beats, beats - most) / _FAR_OUT)
    exercise = Exercise(view, rating, opponent.name, {"ante": spot.ante})
    return Solved(exercise, answer, margin)


def view_of(spot: Spot, hand: Hand) -> HeadsUpView:
    """The user's view of the spot, from a real game."""
    game = Game((spot.balance + spot.ante, spot.opponent_balance), spot.ante, deal_number=1)
    game.deal()
    if len(spot.wagers) != 1:
        # The user opens only in even rounds, and so gives up the first.
        game.wager(1)
        game.wager(0)
        game.deal()
    for wager in spot.wagers:
        game.wager(wager)
    return replace(game.view(), hand=hand)
