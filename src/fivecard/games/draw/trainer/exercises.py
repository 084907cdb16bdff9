"""Whether a spot makes a fair exercise, and how hard a one."""

from typing import NamedTuple

from fivecard.engine.rules import Seat
from fivecard.engine.trainer import Exercise
from fivecard.engine.training import difficulty
from fivecard.games.draw.betting import Phase, Spot
from fivecard.games.draw.coach.advice import sensible_holds
from fivecard.games.draw.coach.comparison import INACCURACY, Comparison
from fivecard.games.draw.coach.grading import is_mistake
from fivecard.games.draw.coach.holds import Hold, hold_of
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.ranges import EXPERT, ranges_of
from fivecard.games.draw.rules import DEFAULT_HANDS
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Hand

_PLAINEST = 0.6
"""A margin, as a share of a bet, beyond which an exercise gets no easier."""
_NATURAL = 3
"""An answer that a beginner's rules give is as easy as one with this many times its margin."""
_EASY, _HARD = 900, 1500
"""Over these ratings, exercises with a beginner's answer give way to those without."""
_SELDOM = 0.01


class Solved(NamedTuple):
    exercise: Exercise[DrawView]
    answer: int | Hold
    """A betting step's column, or the kind of hold."""
    plainness: float
    """What the answer wins over the next best, in bets, and more if it is a beginner's answer too."""


def solved(spot: Spot, dealt: Hand, hand: Hand, opponent: KnownOpponent) -> Solved | None:
    """None unless the coach passes one kind of play, and fails the others."""
    view = DrawView(Seat.USER, 1 + spot.actor, DEFAULT_HANDS, spot.history, dealt, hand)
    compared = Comparison(view, opponent)
    answer = _kind(spot, hand, compared.best)
    plays = sensible_holds(compared) if compared.drawing else compared.plays
    others = [play for play in plays if _kind(spot, hand, play) != answer]
    if not others or not all(is_mistake(compared, play) for play in others):
        return None
    margin = float(compared.worths[compared.best] - compared.worths[others].max()) / compared.bet
    if margin < INACCURACY:
        return None
    natural = _usual("classic", spot, hand) == answer
    plainness = margin * (_NATURAL if natural else 1)
    rating = difficulty(plainness, INACCURACY, _PLAINEST, surprise=not natural)
    return Solved(Exercise(view, rating, opponent.name), answer, plainness)


def suits(rating: float, spot: Spot, hand: Hand) -> float:
    """A quick guess, from 0 to 1, at how well the spot fits a player of this rating."""
    hard = (rating - _EASY) / (_HARD - _EASY)
    natural = _usual("classic", spot, hand) == _usual(EXPERT, spot, hand)
    return min(max(1 - hard if natural else hard, _SELDOM), 1)


def _usual(player: str, spot: Spot, hand: Hand) -> int | Hold:
    return _kind(spot, hand, int(ranges_of(player).chances(spot, hand).argmax()))


def _kind(spot: Spot, hand: Hand, play: int) -> int | Hold:
    return hold_of(hand, play) if spot.phase is Phase.DRAW else play
