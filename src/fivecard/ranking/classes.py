"""The ten categories, and the 7,462 classes of hand. All hands of a class have one strength, and so tie."""

import warnings
from bisect import bisect_left
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import combinations, pairwise
from operator import attrgetter
from typing import NamedTuple


class Category(IntEnum):
    """A better category compares greater. It prints as its name in words, "two pair", and equals that too."""

    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __eq__(self, other: object) -> bool:
        if type(other) is Category:
            return self is other
        if not isinstance(other, str):
            return int.__eq__(self, other)
        name = other.upper().replace(" ", "_")
        if name not in Category.__members__:
            names = ", ".join(map(str, Category))
            warnings.warn(f"No category is called {other!r}. They are: {names}.", stacklevel=2)
        return self.name == name

    def __hash__(self) -> int:
        # It can hash as its name or as its number, and people write sets and dicts of names.
        return _HASHES[self]

    # Otherwise int's own != would answer.
    __ne__ = object.__ne__


_HASHES = [hash(str(category)) for category in Category]
STRENGTHS = 7462
HANDS = 2_598_960
SUITED = frozenset({Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH})
_TWO_GROUPS = frozenset({Category.TWO_PAIR, Category.FULL_HOUSE})

# How many ways the suits can fall in one class of each category.
_SUITINGS = (1020, 384, 144, 64, 1020, 4, 24, 4, 4, 4)
# Each category's score starts from the best score of the one below it.
_BASE_SCORES = (0, 14, 28, 321, 335, 349, 363, 656, 670, 670)


class HandClass(NamedTuple):
    category: Category
    ranks: tuple[int, ...]
    """All five ranks, 2 to 14, in the order that a showdown compares them. A low ace comes last."""

    @property
    def hands(self) -> int:
        """How many of the 2,598,960 hands are in this class."""
        return _SUITINGS[self.category]

    @property
    def suited(self) -> bool:
        return self.category in SUITED

    @property
    def score(self) -> int:
        base, top = _BASE_SCORES[self.category], self.ranks[0]
        if self.category in _TWO_GROUPS:
            return base + 20 * top + self.ranks[3]
        return base + top


def _kickers(count: int, *taken: int) -> list[tuple[int, ...]]:
    """Every choice of distinct ranks, each from high to low, the weakest choice first."""
    return list(combinations([rank for rank in range(14, 1, -1) if rank not in taken], count))[::-1]


def _weakest_first() -> Iterator[tuple[Category, list[tuple[int, ...]]]]:
    ranks = range(2, 15)
    straights = [(5, 4, 3, 2, 14), *(tuple(range(top, top - 5, -1)) for top in range(6, 15))]
    runs = {*straights, (14, 5, 4, 3, 2)}
    unmatched = [five for five in _kickers(5) if five not in runs]
    yield Category.HIGH_CARD, unmatched
    yield Category.ONE_PAIR, [(a, a, *rest) for a in ranks for rest in _kickers(3, a)]
    yield Category.TWO_PAIR, [(a, a, b, b, *rest) for a, b in _kickers(2) for rest in _kickers(1, a, b)]
    yield Category.THREE_OF_A_KIND, [(a, a, a, *rest) for a in ranks for rest in _kickers(2, a)]
    yield Category.STRAIGHT, straights
    yield Category.FLUSH, unmatched
    yield Category.FULL_HOUSE, [(a, a, a, b, b) for a in ranks for b in ranks if a != b]
    yield Category.FOUR_OF_A_KIND, [(a, a, a, a, b) for a in ranks for b in ranks if a != b]
    yield Category.STRAIGHT_FLUSH, straights[:-1]
    yield Category.ROYAL_FLUSH, straights[-1:]


CLASSES = tuple(HandClass(category, ranks) for category, group in _weakest_first() for ranks in group)
"""Every class, at its strength − 1."""
_FIRSTS = [bisect_left(CLASSES, category, key=attrgetter("category")) for category in Category]


def hands_below(strength: int) -> int:
    """How many hands a hand of this strength beats."""
    bounds = [min(first, strength - 1) for first in (*_FIRSTS, STRENGTHS)]
    return sum((end - start) * ways for (start, end), ways in zip(pairwise(bounds), _SUITINGS, strict=True))


@cache
def category_counts() -> dict[Category, int]:
    """How many hands each category has."""
    counts = dict.fromkeys(Category, 0)
    for hand_class in CLASSES:
        counts[hand_class.category] += hand_class.hands
    return counts
