"""Hands, grouped as players speak of them."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from fivecard.ranking import Category, Hand
from fivecard.ranking.classes import CLASSES, HANDS, HandClass
from fivecard.ranking.hand import hand_of_strength

_EXAMPLES = 12

DEALT = np.array([hand.hands for hand in CLASSES]) / HANDS
"""How often each strength is dealt."""


class HandGroup(NamedTuple):
    label: str
    """As the lessons write it."""
    name: str
    broadly: str
    rows: slice
    """Its strengths, less 1."""


_PAIRS = ("twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens", "jacks", "queens")
_NAMES = (
    ("≤10", "ten high", "no pair"),
    ("J", "jack high", "no pair"),
    ("Q", "queen high", "no pair"),
    ("K", "king high", "no pair"),
    ("A", "ace high", "no pair"),
    *(
        (f"{rank}{rank}", name, "a high pair" if rank in "JQKA" else "a pair below jacks")
        for rank, name in zip("23456789TJQKA", (*_PAIRS, "kings", "aces"), strict=True)
    ),
    ("2 pair", "two pair", "two pair"),
    ("Three", "three of a kind", "three of a kind"),
    ("Better", "a straight", "a straight or better"),
)


def _place(hand: HandClass) -> int:
    if hand.category is Category.HIGH_CARD:
        return max(hand.ranks[0] - 10, 0)
    if hand.category is Category.ONE_PAIR:
        return hand.ranks[0] + 3
    return 16 + min(hand.category, Category.STRAIGHT)


_PLACES = [_place(hand) for hand in CLASSES]
_STARTS = np.searchsorted(_PLACES, range(len(_NAMES) + 1)).tolist()

GROUPS = tuple(HandGroup(*names, slice(*_STARTS[at : at + 2])) for at, names in enumerate(_NAMES))
"""The weakest first."""


def place_of(hand: Hand) -> int:
    """Which of `GROUPS` holds the hand."""
    return _PLACES[hand.strength - 1]


@cache
def examples(place: int) -> list[Hand]:
    """Hands that stand for equal shares of one of `GROUPS`."""
    rows = GROUPS[place].rows
    running, dice = np.cumsum(DEALT[rows]), Random(0)
    found = np.searchsorted(running, (np.arange(_EXAMPLES) + 0.5) / _EXAMPLES * running[-1])
    return [hand_of_strength(rows.start + row + 1, dice) for row in found.tolist()]
