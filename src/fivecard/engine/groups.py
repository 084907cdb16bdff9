"""Hands, grouped as players speak of them, for charts and for putting a range into words."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards.notation import RANK_NAMES
from fivecard.ranking import Category
from fivecard.ranking.classes import CLASSES, HANDS

DEALT: NDArray[np.float64] = np.array([hand.hands for hand in CLASSES]) / HANDS
"""How often each strength − 1 is dealt."""


class HandGroup(NamedTuple):
    name: str
    broadly: str
    """What it is called along with its neighbours."""
    least: tuple[Category, int] | None
    """The category and top rank that it begins at. None for a draw."""


def high_cards(lowest: int) -> tuple[HandGroup, ...]:
    """From that rank up. The first group has all the weaker hands too."""
    return tuple(
        HandGroup(f"{RANK_NAMES[rank - 2]} high", "no pair", (Category.HIGH_CARD, rank * (rank > lowest)))
        for rank in range(lowest, 15)
    )


PAIRS = tuple(
    HandGroup(
        "sixes" if rank == 6 else f"{name}s",
        "a high pair" if rank >= 11 else "a pair below jacks",
        (Category.ONE_PAIR, rank),
    )
    for rank, name in enumerate(RANK_NAMES, 2)
)
TWO_PAIR = HandGroup("two pair", "two pair", (Category.TWO_PAIR, 2))
THREE = HandGroup("three of a kind", "three of a kind", (Category.THREE_OF_A_KIND, 2))
STRAIGHT = HandGroup("a straight", "a straight or better", (Category.STRAIGHT, 2))


def made_places(groups: tuple[HandGroup, ...]) -> NDArray[np.intp]:
    """At each strength − 1, the place of the made hand's group. The groups run from the weakest up."""
    made = {15 * least[0] + least[1]: place for place, (*_, least) in enumerate(groups) if least}
    tops = [15 * category + ranks[0] for category, ranks in CLASSES]
    return np.array(list(made.values()))[np.searchsorted(list(made), tops, side="right") - 1]
