"""The public side of a hand as the Expert sees it, and the keys of the spots that it has a strategy for.

The Expert runs this as Python, and its training compiles the same functions with Numba. So a hand's state is
one flat list of numbers, and the functions use plain loops. Seats are counted from the button's left.
Changing a key or a size means training again.
"""

from collections.abc import MutableSequence
from math import log

State = MutableSequence[int]

NO_LIMIT, POT_LIMIT, FIXED_LIMIT = range(3)
FIRST_BETTING, DRAW, SECOND_BETTING, OVER = range(4)
# At the draw, an action is the number of cards.
FOLD, CALL, LEAST, HALF_POT, WHOLE_POT, OVERBET, MOST = range(7)
ACTIONS = 7
_POTS = (0.0, 0.0, 0.0, 0.5, 1.0, 2.5)
_DRAWS = 0b1111
NO_SIZES = 1 << FOLD | 1 << CALL

# The places in a state. TOTAL is the bet to match, and ENTRY says from where the first player came in.
LIMIT, SEATS, BIG_BLIND, STAGE, TURN, PLAYING, POT, EARLIER_POT = range(8)
TOTAL, FULL_RAISE, RAISES, RAISER, ENTRY = range(8, 13)
# Six places each, by seat. A LINE is 0 for a fold, 1 for nothing but a blind, and then 2 for a call,
# 3 for a raise, 4 for a call of that, and so on. DREW is one more than the number of cards, once drawn.
STACK, BET, PUT_IN, LINE, DREW, TO_ACT = range(13, 49, 6)
STATE_SIZE = 49

DEPTH_STEP = (100 / 15) ** (1 / 3)
"""Stacks are rounded to 100 big blinds times a power of this, of which 15 is one."""
_PRIME = 2**42 - 11


def start(state: State, limit: int, seats: int, small_blind: int, big_blind: int) -> None:
    """Post the blinds, in a state that holds nothing but the stacks."""
    state[LIMIT], state[SEATS], state[PLAYING], state[RAISER] = limit, seats, seats, -1
    state[BIG_BLIND] = state[TOTAL] = state[FULL_RAISE] = big_blind
    for seat in range(seats):
        state[LINE + seat] = state[TO_ACT + seat] = 1
    big = 0 if seats == 2 else 1
    _pay(state, 1 - big, small_blind)
    _pay(state, big, big_blind)
    _pass_turn(state, big)


def play(state: State, action: int, total: int) -> None:
    """Make the move of the seat whose turn it is. Only a bet or raise needs its total."""
    seat = state[TURN]
    if state[STAGE] == DRAW:
        state[DREW + seat] = action + 1
        _next_to_draw(state, seat + 1)
        return
    owed = state[TOTAL] - state[BET + seat]
    state[TO_ACT + seat] = 0
    if action == FOLD and owed:
        state[LINE + seat] = 0
        state[PLAYING] -= 1
    else:
        raises = action > CALL and total > state[TOTAL]
        if raises:
            state[FULL_RAISE] = max(state[FULL_RAISE], total - state[TOTAL])
            state[TOTAL], state[RAISER] = total, seat
            state[RAISES] += 1
            for other in range(state[SEATS]):
                state[TO_ACT + other] = other != seat
        if state[STAGE] == FIRST_BETTING and (owed or raises):
            state[LINE + seat] = 2 * min(state[RAISES], 3) + (1 if raises else 2)
            if not state[ENTRY]:
                state[ENTRY] = min(state[PLAYING] - 1, 4) + (0 if raises else 4)
        _pay(state, seat, state[TOTAL] - state[BET + seat])
    _pass_turn(state, seat)


def _pay(state: State, seat: int, chips: int) -> None:
    chips = min(chips, state[STACK + seat])
    state[STACK + seat] -= chips
    state[BET + seat] += chips
    state[PUT_IN + seat] += chips
    state[POT] += chips


def _pass_turn(state: State, after: int) -> None:
    seats = state[SEATS]
    for step in range(1, seats + 1):
        seat = (after + step) % seats
        if _must_act(state, seat) and _most_of_others(state, seat) > state[BET + seat]:
            state[TURN] = seat
            return
    top, matched = 0, 0
    for seat in range(1, seats):
        matched = max(matched, min(state[BET + seat], state[BET + top]))
        if state[BET + seat] > state[BET + top]:
            top = seat
    _pay(state, top, matched - state[BET + top])
    for seat in range(seats):
        state[BET + seat], state[TO_ACT + seat] = 0, 1
    if state[PLAYING] == 1 or state[STAGE] == SECOND_BETTING:
        state[STAGE] = OVER
        return
    state[STAGE], state[EARLIER_POT], state[RAISER] = DRAW, state[POT], -1
    state[TOTAL] = state[RAISES] = 0
    state[FULL_RAISE] = state[BIG_BLIND] * (2 if state[LIMIT] == FIXED_LIMIT else 1)
    state[TURN] = _next_playing(state, 0)


def _next_to_draw(state: State, seat: int) -> None:
    state[TURN] = _next_playing(state, seat)
    if state[TURN] == state[SEATS]:
        state[STAGE] = SECOND_BETTING
        _pass_turn(state, state[SEATS] - 1)


def _next_playing(state: State, seat: int) -> int:
    while seat < state[SEATS] and not state[LINE + seat]:
        seat += 1
    return seat


def _must_act(state: State, seat: int) -> bool:
    return state[TO_ACT + seat] > 0 and state[LINE + seat] > 0 and state[STACK + seat] > 0


def _most_of_others(state: State, seat: int) -> int:
    """The greatest total that another player could reach in this round, and one more if they have chips."""
    most = 0
    for other in range(state[SEATS]):
        if other != seat and state[LINE + other]:
            stack = state[STACK + other]
            most = max(most, state[BET + other] + stack, state[BET + seat] + 1 if stack else 0)
    return most


def at_stake(state: State) -> int:
    """The most that the player can bet in this round and have matched."""
    seat = state[TURN]
    return min(state[BET + seat] + state[STACK + seat], _most_of_others(state, seat))


def pot_after_call(state: State) -> int:
    return state[POT] + state[TOTAL] - state[BET + state[TURN]]


def total_of(state: State, action: int) -> int:
    """The total of a bet or raise of this size, within the limit and the stacks."""
    total, pot = state[TOTAL], pot_after_call(state)
    by = state[FULL_RAISE]
    if action == MOST and state[LIMIT] == NO_LIMIT:
        return at_stake(state)
    if state[LIMIT] != FIXED_LIMIT:
        by = max(by, pot if action == MOST else int(_POTS[action] * pot))
    return min(total + by, at_stake(state))


def actions_of(state: State) -> int:
    """The actions worth telling apart here, as bits."""
    if state[STAGE] == DRAW:
        return _DRAWS
    total, raises, first = state[TOTAL], state[RAISES], state[STAGE] == FIRST_BETTING
    actions = 1 << CALL | (1 << FOLD if total > state[BET + state[TURN]] else 0)
    most = total_of(state, MOST) - total
    if most <= 0 or (state[LIMIT] == FIXED_LIMIT and raises + first >= 4):
        return actions
    smaller = 0
    for action in range(LEAST, MOST):
        if (action == HALF_POT and (raises or first)) or (action == OVERBET and raises) or raises > 3:
            continue
        by = total_of(state, action) - total
        if 1.45 * smaller <= by <= 0.65 * most:
            actions, smaller = actions | 1 << action, by
    return actions | 1 << MOST


def _key(key: int, *parts: int) -> int:
    for part in parts:
        key = (key * 1_000_003 + int(part) + 1) % _PRIME
    return key


def _steps(ratio: float, step: float, least: int, most: int) -> int:
    """The nearest power of `step`, counted from the least that is told apart."""
    return int(min(max(log(max(ratio, 1e-9)) / log(step) + 0.5, least), most) - least)


def _depth(state: State, chips: int) -> int:
    """How deep a stack is: in big blinds before the draw or at fixed limit, and otherwise in pots."""
    limit = state[LIMIT]
    if state[STAGE] == FIRST_BETTING:
        return _steps(chips / state[BIG_BLIND] / 100, DEPTH_STEP, -6, (3, 1, -3)[limit])
    if not chips:
        return 0
    if limit == FIXED_LIMIT:
        return 1 + _steps(chips / state[BIG_BLIND], 2.0, 1, 3)
    pots = chips / state[EARLIER_POT]
    return 1 + (_steps(pots, 1.6, -3, 3) if pots < 5 else 7 + _steps(pots / 8, 2.5, 0, 3 - 2 * limit))


def _pot_size(state: State) -> int:
    return _steps(
        state[EARLIER_POT] / state[BIG_BLIND] / 2, 1.4 if state[LIMIT] == FIXED_LIMIT else 2.0, 0, 6
    )


def waiting(state: State) -> int:
    """How many players with chips have yet to answer the bet, or to draw."""
    count = 0
    for seat in range(state[SEATS]):
        count += _must_act(state, seat) and (state[STAGE] != DRAW or not state[DREW + seat])
    return count


def is_fresh(state: State) -> bool:
    """Whether earlier moves are only summed up: until somebody comes in, and as the draw begins."""
    if state[STAGE] == DRAW:
        return state[TURN] == _next_playing(state, 0)
    return state[STAGE] == FIRST_BETTING and not state[ENTRY] and not state[RAISES]


def is_solved(state: State) -> bool:
    """Whether it is worked out at the table, and not stored. Fixed limit has few spots, so all are stored."""
    return state[STAGE] == SECOND_BETTING and state[PLAYING] == 2 and state[LIMIT] != FIXED_LIMIT


def exact_key(state: State, last_key: int, last_action: int) -> int:
    """The spot that follows from the last one, or that a fresh start leads to."""
    stage, limit = state[STAGE], state[LIMIT]
    depth = _depth(state, at_stake(state))
    if not is_fresh(state):
        return _key(last_key, last_action, stage, waiting(state), state[PLAYING], depth)
    if stage == FIRST_BETTING:
        return _key(1, limit, state[PLAYING], int(state[SEATS] == 2), depth, waiting(state))
    key = _key(2, limit, state[ENTRY], _pot_size(state), depth)
    for seat in range(state[SEATS]):
        if state[LINE + seat]:
            key = _key(key, state[LINE + seat], int(state[STACK + seat] > 0))
    return key


def _rival(state: State) -> int:
    """The last raiser, or else the other player who drew fewest cards, or else who bet most before."""
    if state[RAISER] >= 0:
        return state[RAISER]
    rival, most = 0, -100
    for seat in range(state[SEATS]):
        line = state[LINE + seat]
        threat = line + 2 * (line % 2 if line > 1 else 0) - 10 * (state[DREW + seat] or 4)
        if line and seat != state[TURN] and threat > most:
            rival, most = seat, threat
    return rival


def _price(state: State) -> float:
    """What a call costs, as a share of the rest of the pot that it could win."""
    seat = state[TURN]
    total = min(state[TOTAL], state[BET + seat] + state[STACK + seat])
    pot = state[EARLIER_POT] + state[BET + seat] - total
    for other in range(state[SEATS]):
        pot += min(state[BET + other], total)
    return (total - state[BET + seat]) / max(pot, 1)


def rough_key(state: State, actions: int) -> int:
    """The spot in outline, for those so rare that nothing finer has been trained."""
    return _key(
        3,
        state[STAGE],
        int(state[LIMIT] == FIXED_LIMIT),
        actions,
        min(state[RAISES], 3),
        _steps(_price(state), 2.0, -5, 8),
        min(state[PLAYING], 3),
        state[DREW + _rival(state)],
    )


def summary_key(state: State, actions: int) -> int:
    """The spot by its main features, for one whose exact line of play is rare."""
    seat, rival = state[TURN], _rival(state)
    key = _key(
        rough_key(state, actions),
        state[LIMIT],
        _depth(state, at_stake(state)),
        int(seat < rival),
        int(state[BET + seat] > 0),
    )
    if state[STAGE] == FIRST_BETTING:
        return _key(key, state[ENTRY], waiting(state), state[PLAYING], int(state[LINE + seat] > 1))
    fewest = 4
    for other in range(state[SEATS]):
        if other != seat and other != rival and state[DREW + other] and state[LINE + other]:
            fewest = min(fewest, state[DREW + other])
    line = state[LINE + rival]
    return _key(
        key,
        min(line, 6 - line % 2),
        state[DREW + seat],
        int(fewest < 4),
        min(waiting(state), 3),
        _pot_size(state) // 2,
    )
