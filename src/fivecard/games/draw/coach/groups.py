"""Hands, grouped as players speak of them. Before the draw, four to a straight or a flush are groups too."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards.card import CARDS
from fivecard.cards.notation import RANK_NAMES
from fivecard.games.draw.betting import Spot
from fivecard.games.draw.coach.sample import deals, longest_suit
from fivecard.ranking import Category, Hand, strengths
from fivecard.ranking.classes import CLASSES, HandClass


class HandGroup(NamedTuple):
    name: str
    broadly: str
    """What it is called along with its neighbours, when a range is put into words."""
    least: tuple[Category, int] | None
    """The category and top rank that it begins at. None for a draw."""


# No example stands for more of all deals than this, and a group that is not one pair has a few at least.
_EXAMPLE_SHARE, _FEWEST = 0.06, 3

NO_PAIR, A_DRAW = "no pair", "four to a straight or flush"


def _pair(rank: int) -> HandGroup:
    name = "sixes" if rank == 6 else f"{RANK_NAMES[rank - 2]}s"
    broadly = "a pair of jacks or better" if rank >= 11 else "a pair below jacks"
    return HandGroup(name, broadly, (Category.ONE_PAIR, rank))


_PAIRS = tuple(map(_pair, range(2, 15)))
_TWO_PAIR = HandGroup("two pair", "two pair", (Category.TWO_PAIR, 2))
_THREE = HandGroup("three of a kind", "three of a kind", (Category.THREE_OF_A_KIND, 2))
_ACE_HIGH = HandGroup("ace high", NO_PAIR, (Category.HIGH_CARD, 14))
_STRAIGHT_DRAW = HandGroup("an open straight draw", A_DRAW, None)
_FLUSH_DRAW = HandGroup("a flush draw", A_DRAW, None)
_PAT = "a straight or better"

BEFORE_THE_DRAW = (
    HandGroup("jack high", NO_PAIR, (Category.HIGH_CARD, 2)),
    HandGroup("queen high", NO_PAIR, (Category.HIGH_CARD, 12)),
    HandGroup("king high", NO_PAIR, (Category.HIGH_CARD, 13)),
    _ACE_HIGH,
    _STRAIGHT_DRAW,
    _FLUSH_DRAW,
    *_PAIRS,
    _TWO_PAIR,
    _THREE,
    HandGroup("a straight", _PAT, (Category.STRAIGHT, 2)),
)
AFTER_THE_DRAW = (
    HandGroup("king high", NO_PAIR, (Category.HIGH_CARD, 2)),
    _ACE_HIGH,
    *_PAIRS,
    _TWO_PAIR._replace(name="a low two pair"),
    HandGroup("jacks up", "two pair", (Category.TWO_PAIR, 11)),
    HandGroup("aces up", "two pair", (Category.TWO_PAIR, 14)),
    _THREE,
    HandGroup("a straight", _PAT, (Category.STRAIGHT, 2)),
    HandGroup("a flush", _PAT, (Category.FLUSH, 2)),
    HandGroup("a full house", _PAT, (Category.FULL_HOUSE, 2)),
)


def groups_at(spot: Spot) -> tuple[HandGroup, ...]:
    """The weakest first."""
    return AFTER_THE_DRAW if len(spot.drawn) == 2 else BEFORE_THE_DRAW


def places(groups: tuple[HandGroup, ...], hands: NDArray[np.intp]) -> NDArray[np.intp]:
    """The place among the groups of each of these (n, 5) hands."""
    found = places_by_strength(groups)[strengths(hands) - 1]
    if _FLUSH_DRAW in groups:
        flush_draw = groups.index(_FLUSH_DRAW)
        found[(found < flush_draw) & (longest_suit(hands) == 4)] = flush_draw
    return found


def place_of(groups: tuple[HandGroup, ...], hand: Hand) -> int:
    return int(places(groups, np.array([[card.index for card in hand]]))[0])


@cache
def examples(groups: tuple[HandGroup, ...]) -> list[list[tuple[Hand, float]]]:
    """For each group, hands spread evenly over it, and the share of all deals that each stands for."""
    _, hands, rows, shares = deals()
    found, in_group = [], places(groups, hands)
    for place in range(len(groups)):
        members = np.flatnonzero(in_group == place)
        members = members[rows[members].argsort(kind="stable")]
        running = shares[members].cumsum()
        count = max(1 + int(running[-1] // _EXAMPLE_SHARE), 1 if groups[place] in _PAIRS else _FEWEST)
        chosen = members[np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1])]
        found.append([(Hand(CARDS[card] for card in hands[row]), running[-1] / count) for row in chosen])
    return found


@cache
def places_by_strength(groups: tuple[HandGroup, ...]) -> NDArray[np.intp]:
    """At each strength − 1, which cannot show a flush draw."""
    made = {15 * least[0] + least[1]: place for place, (*_, least) in enumerate(groups) if least}
    tops = [15 * category + ranks[0] for category, ranks in CLASSES]
    found = np.array(list(made.values()))[np.searchsorted(list(made), tops, side="right") - 1]
    if _STRAIGHT_DRAW in groups:
        found[[_is_open_ended(hand) for hand in CLASSES]] = groups.index(_STRAIGHT_DRAW)
    return found


def _is_open_ended(hand: HandClass) -> bool:
    first, second, _, fourth, fifth = hand.ranks
    return hand.category is Category.HIGH_CARD and (
        second - fifth == 3 or (first - fourth == 3 and first < 14)
    )
