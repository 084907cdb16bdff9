"""The groups of hands in Heads-Up's chart, and hands that stand for each."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np

from fivecard.engine.groups import DEALT, PAIRS, STRAIGHT, THREE, TWO_PAIR, high_cards, made_places
from fivecard.ranking import Hand
from fivecard.ranking.hand import hand_of_strength

_EXAMPLES = 12

GROUPS = (*high_cards(10), *PAIRS, TWO_PAIR, THREE, STRAIGHT)
_PLACES = made_places(GROUPS)
ROWS = [slice(*ends) for ends in pairwise(_PLACES.searchsorted(range(len(GROUPS) + 1)).tolist())]
"""Each group's strengths, less 1."""


def place_of(hand: Hand) -> int:
    return int(_PLACES[hand.strength - 1])


@cache
def examples(place: int) -> list[Hand]:
    """Hands that stand for equal shares of one of `GROUPS`."""
    running, dice = np.cumsum(DEALT[ROWS[place]]), Random(0)
    found = np.searchsorted(running, (np.arange(_EXAMPLES) + 0.5) / _EXAMPLES * running[-1])
    return [hand_of_strength(ROWS[place].start + row + 1, dice) for row in found.tolist()]
