"""Players as simple as people, for measuring accuracy: some follow the manual, and some do not think."""

from dataclasses import replace

import numpy as np

from fivecard import Hand
from fivecard.games.draw.opponents.simple import Classic
from fivecard.games.headsup.betting import pot_sized
from fivecard.games.headsup.opponents.policy import combined

ANYTHING, NOTHING = 1, 7463
KING_HIGH, ACE_HIGH, PAIR, SEVENS, NINES, TENS, JACKS, QUEENS, TWO_PAIR, ACES_UP, THREE, FULL_HOUSE = (
    Hand.parse(weakest).strength
    for weakest in (
        *("Kc 5d 4h 3s 2c", "Ac 6d 4h 3s 2c", "2c 2d 5h 4s 3c", "7c 7d 4h 3s 2c", "9c 9d 4h 3s 2c"),
        *("Tc Td 4h 3s 2c", "Jc Jd 4h 3s 2c", "Qc Qd 4h 3s 2c", "3c 3d 2h 2s 4c", "Ac Ad 2h 2s 3c"),
        *("2c 2d 2h 4s 3c", "2c 2d 2h 3s 3c"),
    )
)


class HeadsUpPlayer:
    """It bets, raises and calls from a least strength for each, and its size is a share of the pot."""

    def __init__(self, bets, raises, calls, size):
        self._bets, self._raises, self._calls, self._size = bets, raises, calls, size

    def policy(self, spot):
        strengths, call = np.arange(1, NOTHING), spot.to_call
        raises = strengths >= (self._raises if call else self._bets)
        calls = ~raises & (strengths >= self._calls)
        return combined([(0, ~raises & ~calls), (call, calls), (pot_sized(spot, self._size), raises)])


class DrawByTheManual:
    """The rules of thumb in docs/draw.md, with Classic's natural draws."""

    _rules = Classic(
        first_calls=(ACE_HIGH, KING_HIGH, ANYTHING, ANYTHING),
        first_raises=(ACE_HIGH, TENS, TWO_PAIR, NOTHING),
        second_calls=(ANYTHING, NINES, JACKS, THREE, THREE),
        second_raises=(QUEENS, ACES_UP, THREE, FULL_HOUSE, NOTHING),
        second_bluffs=(0,) * 5,
    )
    _by_ending = (
        ("/33/", replace(_rules, second_raises=(NOTHING,) * 5)),
        ("/33/c", replace(_rules, second_bluffs=(1,) * 5)),
    )

    def policy(self, history, hands):
        rules = next((rules for ending, rules in self._by_ending if history.endswith(ending)), self._rules)
        return rules.policy(history, hands)


headsup_by_the_manual = HeadsUpPlayer(bets=SEVENS, raises=TWO_PAIR, calls=SEVENS, size=0.5)
headsup_timid = HeadsUpPlayer(bets=TWO_PAIR, raises=TWO_PAIR, calls=TWO_PAIR, size=1)
headsup_maniac = HeadsUpPlayer(bets=ANYTHING, raises=ANYTHING, calls=ANYTHING, size=1)

draw_by_the_manual = DrawByTheManual()
draw_caller = Classic((ANYTHING,) * 4, (NOTHING,) * 4, (ANYTHING,) * 5, (NOTHING,) * 5, (0,) * 4, (0,) * 5)
draw_maniac = Classic(
    (ANYTHING,) * 4, (*(ANYTHING,) * 3, NOTHING), (ANYTHING,) * 5, (*(ANYTHING,) * 4, NOTHING)
)


def named(game, player):
    """The name by which the game finds one of these: "by_the_manual", "maniac" and so on."""
    return f"{__file__}:{game}_{player}"
