"""Hands, grouped as players speak of them."""

from typing import NamedTuple

import numpy as np

from fivecard.ranking import Category, Hand
from fivecard.ranking.classes import CLASSES, HANDS, HandClass

DEALT = np.array([hand.hands for hand in CLASSES]) / HANDS
"""How often each strength is dealt."""


class HandGroup(NamedTuple):
    label: str
    """As the lessons write it."""
    name: str
    rows: slice
    """Its strengths, less 1."""


_PAIRS = ("twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens", "jacks", "queens")
_NAMES = (
    ("≤10", "ten high"),
    ("J", "jack high"),
    ("Q", "queen high"),
    ("K", "king high"),
    ("A", "ace high"),
    *((rank * 2, name) for rank, name in zip("23456789TJQKA", (*_PAIRS, "kings", "aces"), strict=True)),
    ("2 pair", "two pair"),
    ("Three", "three of a kind"),
    ("Better", "a straight"),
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
