"""Ways to get known results onto the record."""

from dataclasses import replace
from itertools import count

from playing import hands_of

from fivecard.games.catalogue import GAMES
from fivecard.storage.recorder import Recorder

_numbers = count(1)


def deal_poker(room, outcome="won"):
    """An unassisted deal, new to the record, which ends so as it stands."""
    for number in _numbers:
        user, computer = hands_of(number)
        if outcome == (
            "tied" if user.category == computer.category else "won" if user > computer else "lost"
        ):
            log = GAMES["poker"].new_log({"ties": "category"}, deal_number=number)
            return room.seat(replace(log, assisted=False, deal_shown=False), Recorder(room.database))
    raise AssertionError


def win_poker(room):
    deal_poker(room).play("find")
