"""The Expert, who follows the hand to the spot that it has come to, and plays that spot's strategy."""

from dataclasses import dataclass
from itertools import pairwise

from fivecard.games.night.betting import LIMITS, clockwise
from fivecard.games.night.players import spots
from fivecard.games.night.players.dice import rolls
from fivecard.games.night.players.hands import (
    JACKS,
    MOST_DRAWN,
    STRAIGHT,
    dealt_group,
    discards,
    final_group,
    weakest,
)
from fivecard.games.night.players.reading import Reading
from fivecard.games.night.players.simple import Chart, call, price_of_call, raise_to
from fivecard.games.night.players.spots import CALL, DRAW, FIRST_BETTING, FOLD, MOST, STAGE, TOTAL, State
from fivecard.games.night.players.tables import Strategy, Tables, shipped
from fivecard.games.night.rules import draw_move
from fivecard.games.night.view import NightView

DEEPEST = 800
"""The deepest stack that was trained, in big blinds. Only a hand all but sure to win plays for more."""
_ALL_BUT_SURE = weakest("JJJ22")
_TRIFLE = 0.05
"""A price too small to fold to. A spot can stand for prices from next to nothing up to several times this."""


@dataclass(frozen=True)
class Expert:
    seed: int
    tables: Tables | None = None
    """The shipped ones, unless others are given."""

    def move(self, view: NightView) -> str:
        hand = view.hand
        assert hand and view.seat is not None
        most = DEEPEST * view.blinds[1]
        if view.to_call and view.put_in[view.seat] + view.to_call > most and view.to_call > view.pot / 3:
            return call(view) if hand.strength >= _ALL_BUT_SURE else "fold"
        reading = self.follow(view)
        state, strategy = reading.state, reading.strategy()
        if strategy is None or (state[STAGE] == FIRST_BETTING and _is_crowded(view)):
            return Chart(self.seed).move(view)
        group = dealt_group(hand) if state[STAGE] <= DRAW else final_group(hand.strength)
        action = strategy.action(group, rolls(self.seed, view, len(view.history))[0])
        if view.drawing:
            return draw_move(discards(hand, action if hand.strength < STRAIGHT else 0))
        if action == FOLD and price_of_call(view) > _TRIFLE and not _is_squeezed(view, state):
            return "fold"
        total = 0 if action <= CALL else min(spots.total_of(state, action), most)
        if total <= state[TOTAL]:
            return call(view)
        return raise_to(view, total)

    def follow(self, view: NightView) -> Reading:
        assert view.button is not None
        order = [seat for seat in clockwise(view.button, len(view.stacks)) if view.starting_stacks[seat]]
        state = [0] * spots.STATE_SIZE
        state[spots.STACK : spots.STACK + len(order)] = [view.starting_stacks[seat] for seat in order]
        spots.start(state, LIMITS.index(view.limit), len(order), *view.blinds)
        reading = Reading(self.tables or shipped(), order.index(view.seat or 0), state)
        for step, (seat, move) in enumerate(view.history):
            word, _, number = move.partition(" ")
            total, strategy = int(number or 0), reading.strategy()
            if word == "drew":
                action = min(total, MOST_DRAWN)
            elif not total:
                action = FOLD if word == "fold" else CALL
            elif strategy:
                roll = 0.5 if seat == view.seat else rolls(self.seed, view, step)[1]
                action = nearest_size(reading.state, strategy, total, roll)
            else:
                action = MOST
            reading = reading.after(strategy, action, total)
        return reading


def _is_crowded(view: NightView) -> bool:
    """Whether two others have called, with four or more still in.

    Experts so seldom do this that self-play learns little about it, and the chart does better.
    """
    callers = {seat for seat, move in view.history if move == "call" and view.playing[seat]} - {view.seat}
    return len(callers) >= 2 and sum(view.playing) >= 4


def _is_squeezed(view: NightView, state: State) -> bool:
    """Whether a fair hand faces a bet and a raise after the draw, at fixed limit with three or more in.

    Calling down costs little, and two players who raise with anything could otherwise drive it out at will.
    """
    raised = state[STAGE] > DRAW and state[spots.RAISES] >= 2 and sum(view.playing) >= 3
    return raised and view.limit == "fixed" and view.hand is not None and view.hand.strength >= JACKS


def nearest_size(state: State, strategy: Strategy, total: int, roll: float) -> int:
    """The trained size that a bet is taken for: by chance, one of the two on either side of it.

    The chances are Ganzfried and Sandholm's pseudo-harmonic ones, so that no size in between is a bargain.
    """
    pot = spots.pot_after_call(state)
    bet = (total - state[TOTAL]) / pot
    sizes = [
        (action, (spots.total_of(state, action) - state[TOTAL]) / pot)
        for action in strategy.actions
        if action > CALL
    ]
    for (action, low), (_, high) in pairwise(sizes):
        if bet < high and roll * (high - low) * (1 + bet) < (high - bet) * (1 + low):
            return action
    return MOST
