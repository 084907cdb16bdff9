"""Players as simple as people, for measuring accuracy: some follow the manual, and some do not think."""

from dataclasses import replace

import numpy as np

from fivecard import Hand
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents import policy as draw
from fivecard.games.draw.opponents.simple import Classic
from fivecard.games.headsup.betting import pot_sized
from fivecard.games.headsup.opponents import policy as headsup

ANYTHING, NOTHING = 1, 7463
KING_HIGH, ACE_HIGH, SEVENS, NINES, TENS, JACKS, QUEENS, TWO_PAIR, ACES_UP, THREE, FULL_HOUSE = (
    Hand.parse(weakest).strength
    for weakest in (
        *("Kc 5d 4h 3s 2c", "Ac 6d 4h 3s 2c", "7c 7d 4h 3s 2c", "9c 9d 4h 3s 2c"),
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
        return headsup.combined([(0, ~raises & ~calls), (call, calls), (pot_sized(spot, self._size), raises)])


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


def _drawing_well(calls, raises):
    """It makes Classic's natural draws, and calls and raises from those strengths whatever has happened."""
    return Classic(
        first_calls=(calls,) * 4,
        first_raises=(raises, raises, raises, NOTHING),
        second_calls=(calls,) * 5,
        second_raises=(raises, raises, raises, raises, NOTHING),
        second_bluffs=(0,) * 5,
    )


PLAIN = {
    "headsup": {
        "manual": HeadsUpPlayer(bets=SEVENS, raises=TWO_PAIR, calls=SEVENS, size=0.5),
        "maniac": HeadsUpPlayer(bets=ANYTHING, raises=ANYTHING, calls=ANYTHING, size=1),
        "station": HeadsUpPlayer(bets=NOTHING, raises=NOTHING, calls=ANYTHING, size=1),
        "timid": HeadsUpPlayer(bets=TWO_PAIR, raises=TWO_PAIR, calls=TWO_PAIR, size=1),
    },
    "draw": {
        "manual": DrawByTheManual(),
        "maniac": _drawing_well(calls=ANYTHING, raises=ANYTHING),
        "station": _drawing_well(calls=ANYTHING, raises=NOTHING),
        "timid": _drawing_well(calls=TWO_PAIR, raises=TWO_PAIR),
    },
}


def plain_player(game, name, dice):
    """One of `PLAIN`, as a function from a view to a move."""
    bot = PLAIN[game][name]

    def play(view):
        if game == "headsup":
            return headsup.sample(bot.policy(view.spot), view.hand.strength, dice.random())
        (chances,) = bot.policy(view.history, [[card.index for card in view.hand]])
        return move_at(view.spot, int(draw.sample(chances, dice.random())))

    return play
