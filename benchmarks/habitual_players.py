"""Players with human habits, to measure the Shark against.

Its constants were tuned on `TUNING`. `HELD_OUT` is only ever reported. To tune on one, move it.
"""

from functools import cache

import numpy as np

from fivecard import Hand
from fivecard.bots import strategy
from fivecard.games.headsup.betting import pot_sized
from fivecard.games.headsup.opponents.policy import combined
from fivecard.ranking.classes import CLASSES, HANDS

RANK = np.cumsum([hand.hands for hand in CLASSES]) / HANDS
"""For each strength, the share of hands that it beats or ties."""


def at_least(hand):
    return np.arange(1, len(CLASSES) + 1) >= Hand.parse(hand).strength


def pair(rank):
    return at_least(f"{rank}c {rank}d " + " ".join([f"{low}h" for low in "2345" if low != rank][:3]))


ACE_HIGH, KING_HIGH, PAIR = at_least("Ac 6d 4h 3h 2h"), at_least("Kc 5d 4h 3h 2h"), pair("2")
TWO_PAIR, TRIPS = at_least("3c 3d 2c 2d 4h"), at_least("2c 2d 2h 3c 4c")
ANY = RANK > 0


class Habits:
    """`bets` and `raises` give each size, in pots, a chance by strength. The other hands go by `calls`."""

    def __init__(self, bets, raises, calls):
        self._bets, self._raises, self._calls = bets, raises, calls
        self.policy = cache(self._policy)

    def _policy(self, spot):
        call = spot.to_call
        sizes = {} if spot.max_wager == call else self._raises if call else self._bets
        rest = np.maximum(1 - sum(sizes.values(), 0.0), 0)
        calls = rest * self._calls(spot, call / (spot.pot - call)) if call else 0
        wagers = [(pot_sized(spot, size), chances) for size, chances in sizes.items()]
        return combined([(0, rest - calls), (call, calls), *wagers])


class TiltedExpert:
    """The Expert, but for the given share of some moves, which become checks or folds."""

    def __init__(self, bluffs_dropped=0.0, weak_calls_dropped=0.0):
        self._dropped = bluffs_dropped * ~PAIR, weak_calls_dropped * ~pair("T")
        self.policy = cache(self._policy)

    def _policy(self, spot):
        policy, moves = strategy("expert").policy(spot), []
        for wager, chances in zip(policy.amounts, policy.probabilities.T, strict=True):
            dropped = chances * self._dropped[wager <= spot.to_call]
            moves += [(0, dropped), (wager, chances - dropped)]
        return combined(moves)


class Switcher:
    """One player for 50 rounds, and then another."""

    def __init__(self, before, after):
        self.players, self._rounds = (before, after), 0

    def observe(self, played):
        self._rounds += 1

    def policy(self, spot):
        return self.players[self._rounds >= 50].policy(spot)


def fading(middle, width):
    return 1 / (1 + np.exp((middle - RANK) / width))


TUNING = {
    "rock": Habits({1: pair("J")}, {1: TRIPS}, lambda spot, pots: pair("9") if pots <= 1 else TWO_PAIR),
    "station": Habits({0.5: TWO_PAIR}, {}, lambda spot, pots: KING_HIGH if pots <= 3 else PAIR),
    "maniac": Habits({2: 0.6 + 0.4 * PAIR}, {1: 0.25 + 0.75 * pair("T")}, lambda spot, pots: PAIR),
    "any pair": Habits({1: PAIR}, {1: TWO_PAIR}, lambda spot, pots: PAIR),
    "big means good": Habits(
        {0.5: PAIR * ~pair("Q") + 0.2 * ~PAIR, 2: pair("Q")},
        {1: TWO_PAIR},
        lambda spot, pots: pots / (1 + pots) < RANK,
    ),
    "vague": Habits(
        {0.6: fading(0.7, 0.1) / 2, 1.2: fading(0.7, 0.1) / 2},
        {0.8: fading(0.92, 0.04)},
        lambda spot, pots: fading(0.55 + 0.07 * np.log(pots), 0.06),
    ),
    "timid Expert": TiltedExpert(weak_calls_dropped=0.7),
    "waits for a big pair": Habits(
        {0.75: pair("K") + 0.02 * ~PAIR}, {0.7: TWO_PAIR}, lambda spot, pots: pair("Q" if pots > 0.6 else "8")
    ),
    "cannot fold an ace": Habits(
        {0.4: pair("8") + 0.05 * ~PAIR},
        {0.5: TRIPS},
        lambda spot, pots: ACE_HIGH if spot.to_call <= 6 * spot.ante else pair("6"),
    ),
    "bluffs, then gives up": Habits(
        {1.3: pair("7") + 0.5 * ~ACE_HIGH},
        {1.2: pair("A") + 0.15 * ~KING_HIGH},
        lambda spot, pots: (
            TWO_PAIR if len(spot.wagers) == 2 and spot.wagers[0] else pair("5" if pots < 2 else "J")
        ),
    ),
    "size grows with the hand": Habits(
        {0.3: ACE_HIGH * ~pair("7"), 0.8: pair("7") * ~pair("K"), 1.6: pair("K") * ~TRIPS, 3: TRIPS},
        {0.5: pair("A") * ~TRIPS, 2: TRIPS},
        lambda spot, pots: PAIR if pots <= 1.5 else pair("T") if pots <= 5 else TWO_PAIR,
    ),
    "bluffs big, bets good hands small": Habits(
        {0.6: pair("9"), 2.5: 0.3 * ~PAIR},
        {0.6: TWO_PAIR},
        lambda spot, pots: 1 - 0.55 / max(pots, 0.7) ** 0.6 < RANK,
    ),
    "traps": Habits(
        {1: pair("T") * ~TWO_PAIR + 0.1 * ~PAIR},
        {1.5: 0.5 * TWO_PAIR},
        lambda spot, pots: pair("4") if pots <= 2 else pair("K"),
    ),
    "afraid of big bets": Habits(
        {0.5: pair("6") + 0.1 * ~PAIR},
        {1: TWO_PAIR},
        lambda spot, pots: KING_HIGH if spot.to_call <= 1.5 * spot.ante else TWO_PAIR,
    ),
    "all in or nothing": Habits({50: pair("A")}, {50: TWO_PAIR}, lambda spot, pots: pair("8")),
    "Expert without bluffs": TiltedExpert(bluffs_dropped=1),
}


HELD_OUT = {
    "plays only tens or better": Habits({0.6: pair("T")}, {0.8: TWO_PAIR}, lambda spot, pots: pair("T")),
    "curious": Habits(
        {0.5: pair("9") + 0.08 * ~PAIR}, {1: TRIPS}, lambda spot, pots: np.maximum(PAIR, 0.5 / (1 + pots / 4))
    ),
    "bets big with the best": Habits(
        {0.4: pair("5") * ~pair("A") + 0.15 * ~PAIR, 3: pair("A")},
        {1: TWO_PAIR},
        lambda spot, pots: pair("3") if pots <= 1 else pair("9") if pots <= 4 else pair("A"),
    ),
    "bets whenever it can": Habits({1: 0.85 + 0.15 * PAIR}, {0.6: pair("K")}, lambda spot, pots: pair("7")),
    "counts the chips": Habits(
        {0.7: pair("8") + 0.1 * ~ACE_HIGH},
        {1: TWO_PAIR + 0.03 * ~PAIR},
        lambda spot, pots: fading(min(0.45 + 0.012 * spot.to_call, 0.93), 0.02),
    ),
    "raises too much": Habits(
        {1: pair("6") + 0.25 * ~PAIR},
        {1.5: pair("9") + 0.3 * ~PAIR},
        lambda spot, pots: PAIR if pots <= 2 else pair("Q"),
    ),
    "never bluffs, and knows the odds": Habits(
        {0.5: pair("J") / 2, 1: pair("J") / 2}, {1: TRIPS}, lambda spot, pots: pots / (1.5 + pots) < RANK
    ),
    "meek": Habits({0.3: TWO_PAIR}, {}, lambda spot, pots: PAIR if pots <= 0.6 else pair("J")),
}


def held_out_switchers():
    calls, folds = HELD_OUT["curious"], HELD_OUT["plays only tens or better"]
    return {"calls, then folds": Switcher(calls, folds), "folds, then calls": Switcher(folds, calls)}
