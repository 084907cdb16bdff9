"""The Expert, who follows the hand through its trained spots and plays the strategy of the one it reaches."""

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
_NO_SIZES = 1 << FOLD | 1 << CALL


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
        state, strategy = self.follow(view)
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

    def follow(self, view: NightView) -> tuple[State, Strategy | None]:
        """The state of the hand, and the strategy for it, if any was trained."""
        state = _first_state(view)
        drawn = view.drawing or any(count is not None for count in view.drawn)
        key = action = 0
        for step, (seat, move) in enumerate(view.history):
            word, _, number = move.partition(" ")
            total = int(number or 0)
            # Moves that a fresh start will sum up need no looking up.
            forgotten = state[STAGE] == FIRST_BETTING and (
                drawn or (word == "fold" and spots.is_fresh(state))
            )
            strategy = None if forgotten else self._strategy(state, key, action)
            key = strategy.key if strategy else 0
            if word == "drew":
                action = min(total, MOST_DRAWN)
            elif not total:
                action = FOLD if word == "fold" else CALL
            elif strategy:
                roll = 0.5 if seat == view.seat else rolls(self.seed, view, step)[1]
                action = nearest_size(state, strategy, total, roll)
            else:
                action = MOST
            spots.play(state, action, total)
        return state, self._strategy(state, key, action)

    def _strategy(self, state: State, last_key: int, last_action: int) -> Strategy | None:
        tables = self.tables or shipped()
        if exact := tables.get(spots.exact_key(state, last_key, last_action)):
            return exact
        actions = spots.actions_of(state)
        if summary := tables.get(spots.summary_key(state, actions)):
            return summary
        if state[STAGE] == DRAW and not spots.at_stake(state):
            return None  # A rough spot might draw so as to bluff, and there is no betting left.
        # The same spot with fewer sizes to choose from is better than none.
        fewer = (actions, actions & _NO_SIZES | 1 << MOST, actions & _NO_SIZES)
        return next(filter(None, (tables.get(spots.rough_key(state, each)) for each in fewer)), None)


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


def _first_state(view: NightView) -> State:
    assert view.button is not None
    order = clockwise(view.button, len(view.stacks))
    stacks = [view.starting_stacks[seat] for seat in order if view.starting_stacks[seat]]
    state = [0] * spots.STATE_SIZE
    state[spots.STACK : spots.STACK + len(stacks)] = stacks
    spots.start(state, LIMITS.index(view.limit), len(stacks), *view.blinds)
    return state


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
