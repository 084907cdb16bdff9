"""The Expert's self-play, compiled by Numba. Only training imports it.

The method is Monte Carlo counterfactual regret minimisation. Each pass sets up a table and picks one seat to
learn, for all groups of hands at once. The others' hands are never dealt: each has a range, which its actions
narrow. Only some actions are followed. For the rest, their recent values stand in, as baselines do in
Schmid and others' variance reduction.
"""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from llvmlite.binding import set_option  # type: ignore[import-untyped]
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from fivecard.games.night.players import spots
from fivecard.games.night.players.hands import GROUPS
from fivecard.games.night.players.spots import (
    ACTIONS,
    BET,
    CALL,
    DRAW,
    FIRST_BETTING,
    FOLD,
    LEAST,
    LINE,
    MOST,
    OVER,
    PLAYING,
    POT,
    PUT_IN,
    SEATS,
    SECOND_BETTING,
    STACK,
    STAGE,
    TOTAL,
    TURN,
)

Floats = NDArray[np.float32]

_MOST_SPOTS = 160_000
_SLOTS = 1 << 20
_LONGEST_HAND = 128
BIG_BLIND = 100
_OWN_SPOT_RATE = 8e-5
"""A spot gets a strategy of its own once the learner meets it in this share of the passes."""
_TREMBLE, _LOOSE_CALL = 5e-4, 1e-2
"""How often any hand takes any action, and calls one big blind. So even bad play gets a trained answer."""

# Loops over the 48 groups then take whole steps of 16. They ask an array for that number, since a loop of
# known length would be unrolled, and not vectorised.
set_option("", "-force-vector-interleave=2")
# Counting references to arrays would take much of the time, and these functions make no new array.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
for _, _function in inspect.getmembers(spots, inspect.isfunction):
    register_jitable(forceinline=True, **_OPTIONS)(_function)
F = TypeVar("F", bound=Callable[..., object])


def _compiled(function: F, inlined: bool = False) -> F:
    return cast(F, njit(function, fastmath=True, forceinline=inlined, **_OPTIONS))


def _inlined(function: F) -> F:
    return _compiled(function, inlined=True)


class Learned(NamedTuple):
    """All that training has found. Spots are numbered from 1."""

    counts: NDArray[np.int64]
    """The number of passes made, and of spots."""
    slots: NDArray[np.int32]
    """A hash table of the spots' numbers, by key."""
    sightings: Floats
    """By key, how often the learner has met a spot that has no strategy of its own."""
    keys: NDArray[np.int64]
    actions: NDArray[np.uint8]
    visits: Floats
    """How often the learner has met it. A spot that is solved at the table stays at 0, and is not stored."""
    regrets: Floats
    strategies: Floats
    """By spot, action and group of hands: the sum of the chances so far, by the weight of each pass."""
    baselines: Floats
    """By the learner's place after the player to act, spot, action and group: recent values, in pots."""


class Pass(NamedTuple):
    """The working space of one pass. All but `finals` have a row for each move of the hand."""

    finals: Floats
    """By number of cards drawn, group as dealt and final group: the chance of ending there."""
    states: NDArray[np.int64]
    likelihoods: NDArray[np.float64]
    """By action, how likely it was to be followed, or 0 if it is not."""
    ranges: Floats
    """By seat, the chance of each group of hands."""
    chances: Floats
    """By action, how often each group takes it."""
    shares: Floats
    """By action, how often the whole range takes it."""
    action_values: Floats
    values: Floats
    """For each group, the chips that the learner can expect to gain from here on."""


class Setting(NamedTuple):
    """What holds for the whole of a pass."""

    learner: int
    stretch: float
    """Raises before the draw are made this much larger, so that pots of every size come up."""


def nothing_learned() -> Learned:
    table = (_MOST_SPOTS, ACTIONS, GROUPS)
    return Learned(
        np.zeros(2, np.int64),
        np.zeros(_SLOTS, np.int32),
        np.zeros(16 * _SLOTS, np.float32),
        np.zeros(_MOST_SPOTS, np.int64),
        np.zeros(_MOST_SPOTS, np.uint8),
        np.zeros(_MOST_SPOTS, np.float32),
        np.zeros(table, np.float32),
        np.zeros(table, np.float32),
        np.zeros((6, *table), np.float32),
    )


@_inlined
def _age(learned: Learned) -> float:
    """The weight of this pass, which grows as the square of its number, so that early mistakes fade."""
    return (float(learned.counts[0] + 1) / 1e6) ** 2


@_inlined
def _slot(learned: Learned, key: int) -> int:
    slot = key % _SLOTS
    while learned.slots[slot] and learned.keys[learned.slots[slot]] != key:
        slot = (slot + 1) % _SLOTS
    return slot


@_inlined
def _add_spot(learned: Learned, key: int, actions: int) -> int:
    learned.counts[1] += 1
    spot: int = learned.counts[1]
    learned.slots[_slot(learned, key)] = spot
    learned.keys[spot], learned.actions[spot] = key, actions
    return spot


@_inlined
def _match_regrets(regrets: Floats, actions: int, chances: Floats, sums: Floats) -> None:
    """Take each action in proportion to the regret for not having taken it."""
    groups = len(sums)
    sums[:] = 0
    for action in range(ACTIONS):
        if actions >> action & 1:
            for group in range(groups):
                chances[action, group] = max(regrets[action, group], np.float32(1e-20))
                sums[group] += chances[action, group]
    for action in range(ACTIONS):
        if actions >> action & 1:
            for group in range(groups):
                chances[action, group] /= sums[group]


@_inlined
def _find_spot(learned: Learned, work: Pass, move: int, key: int, own: bool, weight: float) -> int:
    """The finest spot that has a strategy. The next finer one gets its own if it has come up enough."""
    groups = work.finals.shape[1]
    spot: int = learned.slots[_slot(learned, key)]
    if spot:
        return spot
    state = work.states[move]
    actions = spots.actions_of(state)
    summary = spots.summary_key(state, actions)
    spot = learned.slots[_slot(learned, summary)]
    if not spot:
        key, rough = summary, spots.rough_key(state, actions)
        spot = learned.slots[_slot(learned, rough)] or _add_spot(learned, rough, actions)
    place = key % len(learned.sightings)
    learned.sightings[place] += own
    enough = max(60, _OWN_SPOT_RATE * learned.counts[0]) / (3 if key == summary else 1)
    if learned.sightings[place] < enough or learned.counts[1] > _MOST_SPOTS - 5000:
        return spot
    learned.sightings[place] = 0
    finer: int = _add_spot(learned, key, actions)
    # It starts as the rougher one plays, but so lightly that a few visits can change its mind.
    _match_regrets(learned.regrets[spot], actions, learned.regrets[finer], work.values[move])
    for action in range(ACTIONS):
        for group in range(groups):
            learned.regrets[finer, action, group] *= 0.5 * weight
    return finer


@_inlined
def _showdown(work: Pass, move: int, learner: int) -> None:
    """What each group takes from the main pot and the side pots."""
    groups = work.finals.shape[1]
    state, values, wins = work.states[move], work.values[move], work.action_values[move, 0]
    values[:] = 0
    below = 0
    while below < state[PUT_IN + learner]:
        level, chips = state[PUT_IN + learner], 0
        for seat in range(state[SEATS]):
            if state[LINE + seat] and below < state[PUT_IN + seat] < level:
                level = state[PUT_IN + seat]
        wins[:] = 1
        for seat in range(state[SEATS]):
            chips += max(min(state[PUT_IN + seat], level) - below, 0)
            if seat != learner and state[LINE + seat] and state[PUT_IN + seat] >= level:
                weaker = np.float32(0)
                for group in range(groups):
                    share = work.ranges[move, seat, group]
                    wins[group] *= weaker + np.float32(0.5) * share
                    weaker += share
        for group in range(groups):
            values[group] += np.float32(chips) * wins[group]
        below = level


@_inlined
def _play(work: Pass, move: int, action: int, stretch: float) -> None:
    """Put the state after this action in the next row."""
    state, after = work.states[move], work.states[move + 1]
    for place in range(spots.STATE_SIZE):
        after[place] = state[place]
    total = spots.total_of(state, action) if state[STAGE] != DRAW and action > CALL else 0
    if state[STAGE] == FIRST_BETTING and LEAST < action < MOST:
        total = state[TOTAL] + int(stretch * (total - state[TOTAL]))
        total = min(max(total, spots.total_of(state, LEAST)), spots.total_of(state, MOST))
    spots.play(after, action, total)


@_inlined
def _tremble(state: spots.State, action: int) -> float:
    """Slips that risk more chips are rarer, or they would be worth waiting for."""
    seat = state[TURN]
    if state[STAGE] == DRAW or action == FOLD:
        return _TREMBLE
    risked = (spots.total_of(state, action) if action > CALL else state[TOTAL]) - state[BET + seat]
    if state[STAGE] == FIRST_BETTING and action == CALL and risked:
        return _LOOSE_CALL * BIG_BLIND / max(risked, BIG_BLIND)
    return _TREMBLE * state[POT] / max(risked, state[POT])


@_inlined
def _narrow(work: Pass, move: int, action: int) -> None:
    """Put the ranges after this action in the next row."""
    state, before, after = work.states[move], work.ranges[move], work.ranges[move + 1]
    groups, actor = work.values.shape[1], state[TURN]
    for seat in range(state[SEATS]):
        if state[LINE + seat]:
            for group in range(groups):
                after[seat, group] = before[seat, group]
    tremble, scale = np.float32(_tremble(state, action)), np.float32(1) / work.shares[move, action]
    for group in range(groups):
        after[actor, group] *= (work.chances[move, action, group] + tremble) * scale
    if state[STAGE] == DRAW:
        dealt = work.values[move + 1]
        for group in range(groups):
            dealt[group], after[actor, group] = after[actor, group], 0
        for group in range(groups):
            chance = dealt[group]
            for final in range(groups):
                after[actor, final] += chance * work.finals[action, group, final]


@_inlined
def _pick_own(work: Pass, move: int, actions: int, baselines: Floats) -> None:
    """Choose which of the learner's actions to follow: its usual ones, and now and then each other one."""
    second_betting = work.states[move, STAGE] == SECOND_BETTING
    for action in range(ACTIONS):
        work.likelihoods[move, action] = 0
        if actions >> action & 1:
            untried = baselines[action, GROUPS - 1] == 0
            always = untried or (second_betting and action == CALL)
            likelihood = 1.0 if always else min(0.25 + 2 * work.shares[move, action], 1.0)
            work.likelihoods[move, action] = likelihood if np.random.random() < likelihood else 0


@_inlined
def _pick_others(work: Pass, move: int, actions: int, weight: float) -> None:
    """Choose which of another player's actions to follow: those that end the hand, and one that does not.

    Rare actions are picked more often than they are played. So is a call after a rare call, or crowded pots
    would hardly come up.
    """
    state, shares, likelihoods = work.states[move], work.shares[move], work.likelihoods[move]
    ending = 0
    if state[STAGE] == SECOND_BETTING and spots.waiting(state) == 1:
        ending = actions & (1 << FOLD | 1 << CALL)
    elif state[STAGE] != DRAW and state[PLAYING] == 2:
        ending = actions & 1 << FOLD
    count, rest = 0, 0.0
    for action in range(ACTIONS):
        likelihoods[action] = ending >> action & 1
        if (actions ^ ending) >> action & 1:
            count, rest = count + 1, rest + shares[action]
    goes_on = min(0.2 + 2 * rest, 1.0) if ending else 1.0
    explores = 0.3 / (state[PLAYING] - 1) ** 0.75
    callers = 0
    for seat in range(state[SEATS]):
        callers += state[LINE + seat] in (2, 4)
    calls = 0.2 * min(callers, 3) if state[STAGE] == FIRST_BETTING and weight < 0.3 else 0.0
    roll = np.random.random()
    for action in range(ACTIONS):
        if (actions ^ ending) >> action & 1:
            usual = (1 - explores) * shares[action] / rest + explores / count
            likelihood = goes_on * ((1 - calls) * usual + calls * (action == CALL))
            roll -= likelihood
            if roll < 0:
                likelihoods[action] = likelihood
                return


@_inlined
def _weigh_actions(learned: Learned, work: Pass, move: int, spot: int) -> None:
    """Fill in the chances and shares of a spot's actions."""
    state, chances, actions = work.states[move], work.chances[move], learned.actions[spot]
    held = work.ranges[move, state[TURN]]
    _match_regrets(learned.regrets[spot], actions, chances, work.values[move])
    for action in range(ACTIONS):
        if actions >> action & 1:
            share = np.float32(_tremble(state, action))
            for group in range(len(held)):
                share += held[group] * chances[action, group]
            work.shares[move, action] = share


@_inlined
def _before_the_draw(work: Pass, move: int, count: int) -> None:
    """Turn the next row's values, which are of final groups, into those of the groups as dealt."""
    later, finals = work.values[move + 1], work.action_values[move, count]
    for final in range(len(later)):
        finals[final] = later[final]
    for group in range(len(later)):
        value = np.float32(0)
        for final in range(len(later)):
            value += work.finals[count, group, final] * finals[final]
        later[group] = value


@_inlined
def _estimate(work: Pass, move: int, action: int, learner: int, baseline: Floats) -> None:
    """An action's values: its baseline, corrected without bias if it was followed. The baseline learns."""
    state, later, values = work.states[move], work.values[move + 1], work.action_values[move, action]
    pot, likelihood = np.float32(state[POT]), work.likelihoods[move, action]
    if not likelihood:
        for group in range(len(values)):
            values[group] = pot * baseline[group]
        return
    paid = np.float32(state[STACK + learner] - work.states[move + 1, STACK + learner])
    rate = np.float32(0.15 if baseline[GROUPS - 1] else 1.0) / pot
    scale = np.float32(1 / likelihood)
    for group in range(len(values)):
        expected = pot * baseline[group]
        surprise = later[group] - paid - expected
        values[group] = expected + scale * surprise
        baseline[group] += rate * surprise


@_inlined
def _learn(learned: Learned, work: Pass, move: int, spot: int, weight: float) -> None:
    """At the learner's turn: find the spot's values, and add to its regrets."""
    values, actions = work.values[move], learned.actions[spot]
    for action in range(ACTIONS):
        if actions >> action & 1:
            for group in range(len(values)):
                values[group] += work.action_values[move, action, group] * work.chances[move, action, group]
    scale = np.float32(weight / work.states[move, POT])
    for action in range(ACTIONS):
        if actions >> action & 1:
            regrets, gains = learned.regrets[spot, action], work.action_values[move, action]
            for group in range(len(values)):
                regrets[group] += scale * (gains[group] - values[group])
    learned.visits[spot] += not spots.is_solved(work.states[move])


@_inlined
def _watch(learned: Learned, work: Pass, move: int, spot: int, weight: float) -> None:
    """At another player's turn: find the spot's values, and add to its mean strategy."""
    values, held, actions = (
        work.values[move],
        work.ranges[move, work.states[move, TURN]],
        learned.actions[spot],
    )
    scale, whole = np.float32(weight), np.float32(0)
    for action in range(ACTIONS):
        if actions >> action & 1:
            whole += work.shares[move, action]
    for action in range(ACTIONS):
        if actions >> action & 1:
            share, sums = work.shares[move, action] / whole, learned.strategies[spot, action]
            for group in range(len(values)):
                values[group] += share * work.action_values[move, action, group]
            for group in range(len(values)):
                sums[group] += scale * held[group] * work.chances[move, action, group]


@_compiled
def _walk(learned: Learned, work: Pass, setting: Setting, move: int, key: int, weight: float) -> None:
    """Find the learner's values from this move on, and update every spot on the way.

    `weight` is greater in later passes, and corrects for the sampling of the others' actions. It does not
    for the learner's own, so that lines which it seldom takes count for less in a spot that they share.
    """
    state, after, learner = work.states[move], work.states[move + 1], setting.learner
    own = state[TURN] == learner
    spot = _find_spot(learned, work, move, key, own, weight)
    actions = learned.actions[spot]
    _weigh_actions(learned, work, move, spot)
    place, seat = 0, state[TURN]
    while seat != learner:
        seat = seat + 1 if seat + 1 < state[SEATS] else 0
        place += state[LINE + seat] > 0
    baselines = learned.baselines[place, spot]
    if own:
        _pick_own(work, move, actions, baselines)
    else:
        _pick_others(work, move, actions, weight / _age(learned))
    for action in range(ACTIONS):
        if not actions >> action & 1:
            continue
        if own and action == FOLD and state[STAGE] != DRAW and state[TOTAL] > state[BET + learner]:
            work.action_values[move, action] = 0
            continue
        likelihood = work.likelihoods[move, action]
        if likelihood:
            _play(work, move, action, setting.stretch)
            if after[PLAYING] == 1:
                work.values[move + 1] = after[POT]
            else:
                _narrow(work, move, action)
                if after[STAGE] == OVER:
                    _showdown(work, move + 1, learner)
                else:
                    next_key = spots.exact_key(after, learned.keys[spot], action)
                    next_weight = weight if own else weight * work.shares[move, action] / likelihood
                    _walk(learned, work, setting, move + 1, next_key, next_weight)
            if own and state[STAGE] == DRAW:
                _before_the_draw(work, move, action)
        _estimate(work, move, action, learner, baselines[action])
    work.values[move] = 0
    if own:
        _learn(learned, work, move, spot, weight)
    else:
        _watch(learned, work, move, spot, weight)


@_compiled
def _passes(learned: Learned, work: Pass, rows: NDArray[np.int64]) -> None:
    np.random.seed(learned.counts[0])
    state = work.states[0]
    first: Any = np.int64(0)  # Numba gives a plain 0 a type of its own, which the recursion does not fit.
    for row in rows:
        limit, seats = row[0], row[1]
        state[:] = 0
        for seat in range(seats):
            state[STACK + seat] = row[2 + seat]
        spots.start(state, limit, seats, BIG_BLIND // 2, BIG_BLIND)
        stretch = 2 ** np.random.uniform(-0.8, 1.2) if np.random.random() < 0.2 else 1.0
        setting = Setting(np.random.randint(0, seats), stretch)
        if state[STAGE] != OVER:
            _walk(learned, work, setting, first, spots.exact_key(state, 0, 0), _age(learned))
        learned.counts[0] += 1


def make_passes(learned: Learned, dealt: Floats, finals: Floats, rows: NDArray[np.int64]) -> None:
    """Make a pass for each row: the limit, the number of seats, and their stacks."""
    by_action = (_LONGEST_HAND, ACTIONS, GROUPS)
    work = Pass(
        finals=finals,
        states=np.zeros((_LONGEST_HAND, spots.STATE_SIZE), np.int64),
        likelihoods=np.zeros((_LONGEST_HAND, ACTIONS)),
        ranges=np.tile(dealt, (_LONGEST_HAND, 6, 1)),
        chances=np.zeros(by_action, np.float32),
        shares=np.zeros((_LONGEST_HAND, ACTIONS), np.float32),
        action_values=np.zeros(by_action, np.float32),
        values=np.zeros((_LONGEST_HAND, GROUPS), np.float32),
    )
    _passes(learned, work, rows)
