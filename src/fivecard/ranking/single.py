"""The strength of one hand."""

from collections.abc import Sequence

from fivecard.errors import CardError
from fivecard.ranking.classes import CLASSES

_BY_RANKS = {(c.suited, *sorted(c.ranks)): i for i, c in enumerate(CLASSES, 1)}


def strength(indices: Sequence[int]) -> int:
    """The strength, 1 to 7,462, of five distinct card indices."""
    if len(set(indices)) != 5 or len(indices) != 5 or not all(0 <= i < 52 for i in indices):
        raise CardError("A hand is five different cards.")
    return _BY_RANKS[(len({i % 4 for i in indices}) == 1, *sorted(i // 4 + 2 for i in indices))]
