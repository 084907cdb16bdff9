"""Players who are sound but for one habit, and the decisions that they make."""

from random import Random

import numpy as np
from coaching import reviewed

from fivecard import Category, Hand
from fivecard.bots import strategy
from fivecard.engine.review import Decision
from fivecard.games.draw.moves import draw_move
from fivecard.games.headsup.betting import pot_sized
from fivecard.games.headsup.opponents.policy import combined
from fivecard.games.poker.entry import POKER
from fivecard.games.poker.rules import FIND
from fivecard.games.poker.trainer import breaks_up, leaves_a_draw

_STRENGTHS = np.arange(1, 7463)
_PAIRED, _ACES_UP = (
    Hand.parse(cards).strength <= _STRENGTHS for cards in ("2c 2d 5h 4s 3c", "Ac Ad 4h 3s 2c")
)

# From the spot and the Expert's wager: the wager that is made instead, and how often with each strength.
HEADS_UP_HABITS = {
    "folding": lambda spot, wager: (0, 0.8 * ~_ACES_UP * (spot.to_call > 0)),
    "calling": lambda spot, wager: (spot.to_call, 0.6 * (wager < spot.to_call)),
    "bluffing": lambda spot, wager: (pot_sized(spot, 1), 0.35 * (wager <= spot.to_call < spot.max_wager)),
    "overbetting": lambda spot, wager: (spot.max_wager, 0.7 * (wager > spot.to_call)),
    "passive": lambda spot, wager: (spot.to_call, 0.7 * _PAIRED * (wager > spot.to_call)),
    "never-bluffing": lambda spot, wager: (0, 1.0 * ~_PAIRED * (wager > spot.to_call)),
}


class Flawed:
    def __init__(self, habit):
        self._instead, self._expert = HEADS_UP_HABITS[habit], strategy("expert")

    def policy(self, spot):
        policy, parts = self._expert.policy(spot), []
        for wager, chances in zip(policy.amounts, policy.probabilities.T, strict=True):
            other, share = self._instead(spot, wager)
            parts += [(wager, chances * (1 - share)), (other, chances * share)]
        return combined(parts)


def heads_up_decisions(bot, opponent, seed, rounds=200):
    """From as many matches as it takes."""
    decisions, dice = [], Random(seed)
    while rounds:
        review = reviewed(bot, opponent, dice.randrange(1, 10**9), rounds)
        decisions += review.decisions
        rounds -= len(review.split.result) - 1
    return decisions


def _keeps_a_kicker(view):
    if not view.drawing or view.hand.category is not Category.ONE_PAIR:
        return None
    odd = [position for position in range(5) if not breaks_up(view.hand, position)]
    return draw_move(sorted(odd, key=lambda position: view.hand.cards[position].rank)[:2])


def _after_the_draw(move, facing, fits):
    def instead(view):
        there = view.bets and view.spot.drawn and bool(view.to_call) == facing
        return move if there and fits(view.hand.category) else None

    return instead


def _before_the_draw(move, paired):
    def instead(view):
        there = "/" not in view.history and view.to_call
        return move if there and (view.hand.category > Category.HIGH_CARD) == paired else None

    return instead


# From the view: the move that is made instead of the Expert's, if any.
DRAW_HABITS = {
    "tight": _before_the_draw("fold", paired=False),
    "loose": _before_the_draw("call", paired=False),
    "limping": _before_the_draw("call", paired=True),
    "kickers": _keeps_a_kicker,
    "standing-pat": lambda view: "draw" if view.drawing else None,
    "folding": _after_the_draw("fold", True, lambda category: category < Category.THREE_OF_A_KIND),
    "calling": _after_the_draw("call", True, lambda category: category < Category.TWO_PAIR),
    "bluffing": _after_the_draw("bet", False, lambda category: True),
    "passive": _after_the_draw("check", False, lambda category: category > Category.HIGH_CARD),
}


def _first(moves, otherwise):
    return next(iter(moves), otherwise)


def _highest_odd_card(hand, best):
    odd = [position for position in range(5) if not breaks_up(hand, position)]
    return best if best == FIND or not odd else max(odd, key=lambda position: hand.cards[position].rank)


def _lowest_card(hand, best):
    return best if best == FIND else min(range(5), key=lambda position: hand.cards[position].rank)


# From the hand and the best move: the move that is made instead.
POKER_HABITS = {
    "standing": lambda hand, best: FIND if hand.category > Category.HIGH_CARD else best,
    "breaking": _lowest_card,
    "chasing": lambda hand, best: _first((at for at in range(5) if leaves_a_draw(hand, at)), best),
    "missing-draws": lambda hand, best: (
        _first((at for at in range(5) if not leaves_a_draw(hand, at)), best)
        if leaves_a_draw(hand, best)
        else best
    ),
    "wrong-card": _highest_odd_card,
}


def poker_decisions(habit, seed, deals=200):
    """With no habit, the coach's own."""
    decisions, dice, coach = [], Random(seed), POKER.coach(None)
    for _ in range(deals):
        game = POKER.rules(deal_number=dice.randrange(1, 10**9))
        while not game.outcome and (view := game.view()).replacements_left:
            move = coach.advise(view).best.move
            game.play(move := POKER_HABITS[habit](view.hand, move) if habit else move)
            decisions.append(Decision(view, coach.judge(view, move)))
    return decisions
