"""Hands as players group them, the kinds of hold, and the few thousand hands that stand for all."""

from collections import Counter
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.cards.card import CARDS
from fivecard.engine.groups import DEALT, PAIRS, STRAIGHT, THREE, TWO_PAIR, HandGroup, high_cards, made_places
from fivecard.games.draw.betting import Spot
from fivecard.games.draw.kinds import all_kinds, hand_of_each_strength
from fivecard.games.draw.solver.solution import shipped
from fivecard.ranking import Category, Hand, strengths
from fivecard.ranking.classes import CLASSES, HANDS, HandClass

Floats = NDArray[np.float64]

_DEALS = 6000
# By category. Strong hands are taken more often and weigh less, because the big pots are made of them.
_EMPHASIS = np.array([1, 1.5, 4, 6, 12, 12, 20, 40, 100, 100])


class Deals(NamedTuple):
    """Hands as dealt."""

    kinds: NDArray[np.intp]
    hands: NDArray[np.intp]
    rows: NDArray[np.intp]
    """Each one's strength − 1."""
    shares: Floats
    """The share of all hands that each stands for."""


class Buckets(NamedTuple):
    """Runs of strengths that the Expert plays alike after the draw. No run spans two hands' names."""

    of_row: NDArray[np.intp]
    """The bucket at each strength − 1."""
    starts: NDArray[np.intp]
    hands: NDArray[np.intp]
    """A hand from the middle of each."""

    def totals(self, by_strength: Floats) -> Floats:
        return np.add.reduceat(by_strength, self.starts, axis=-1)


@cache
def categories() -> NDArray[np.intp]:
    """The category at each strength − 1."""
    return np.array([hand_class.category for hand_class in CLASSES])


def longest_suit(hands: NDArray[np.intp]) -> NDArray[np.intp]:
    """How many cards of one suit each hand has, at most."""
    by_suit = (1 << 3 * (hands & 3)) @ np.ones(5, np.intp)
    longest: NDArray[np.intp] = np.maximum.reduce([by_suit >> shift & 7 for shift in (0, 3, 6, 9)])
    return longest


@cache
def deals() -> Deals:
    """Taken at even steps along all kinds of hand, sorted by their longest suit and then by strength."""
    hands, counts, _ = all_kinds()
    rows = strengths(hands).astype(np.intp) - 1
    order = np.argsort((longest_suit(hands) << 13 | rows).astype(np.uint16), kind="stable")
    emphasis = _EMPHASIS[categories()[rows]]
    running = (counts * emphasis)[order].cumsum()
    step = running[-1] / _DEALS
    kinds = order[np.searchsorted(running, step * (np.arange(_DEALS) + 0.5))]
    return Deals(kinds, hands[kinds], rows[kinds], step / emphasis[kinds] / HANDS)


@cache
def buckets() -> Buckets:
    of_row = shipped()["buckets"].astype(np.intp)
    _, starts, sizes = np.unique(of_row, return_index=True, return_counts=True)
    return Buckets(of_row, starts, hand_of_each_strength()[starts + sizes // 2])


def hands_at(spot: Spot) -> tuple[NDArray[np.intp], Floats]:
    """Hands that stand for all that can be held there, and the share of deals that each stands for."""
    if len(spot.drawn) < 2:
        return deals().hands, deals().shares
    return buckets().hands, buckets().totals(DEALT)


# No example stands for more of all deals than this, and a group that is not one pair has a few at least.
_EXAMPLE_SHARE, _FEWEST = 0.06, 3

_STRAIGHT_DRAW = HandGroup("an open straight draw", "four to a straight or flush", None)
_FLUSH_DRAW = _STRAIGHT_DRAW._replace(name="a flush draw")

BEFORE_THE_DRAW = (*high_cards(11), _STRAIGHT_DRAW, _FLUSH_DRAW, *PAIRS, TWO_PAIR, THREE, STRAIGHT)
AFTER_THE_DRAW = (
    *high_cards(13),
    *PAIRS,
    TWO_PAIR._replace(name="a low two pair"),
    TWO_PAIR._replace(name="jacks up", least=(Category.TWO_PAIR, 11)),
    TWO_PAIR._replace(name="aces up", least=(Category.TWO_PAIR, 14)),
    THREE,
    STRAIGHT,
    STRAIGHT._replace(name="a flush", least=(Category.FLUSH, 2)),
    STRAIGHT._replace(name="a full house", least=(Category.FULL_HOUSE, 2)),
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
def places_of_deals() -> NDArray[np.intp]:
    """The place of each of `deals()` among the groups before the draw."""
    return places(BEFORE_THE_DRAW, deals().hands)


@cache
def examples(groups: tuple[HandGroup, ...]) -> list[list[tuple[Hand, float]]]:
    """For each group, hands spread evenly over it, and the share of all deals that each stands for."""
    _, hands, rows, shares = deals()
    found, in_group = [], places(groups, hands)
    for place in range(len(groups)):
        members = np.flatnonzero(in_group == place)
        members = members[rows[members].argsort(kind="stable")]
        running = shares[members].cumsum()
        count = max(1 + int(running[-1] // _EXAMPLE_SHARE), 1 if groups[place] in PAIRS else _FEWEST)
        chosen = members[np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1])]
        found.append(
            [(Hand(CARDS[card] for card in hands[row]), float(running[-1]) / count) for row in chosen]
        )
    return found


@cache
def places_by_strength(groups: tuple[HandGroup, ...]) -> NDArray[np.intp]:
    """At each strength − 1, which cannot show a flush draw."""
    found = made_places(groups)
    if _STRAIGHT_DRAW in groups:
        found[[_is_open_ended(hand) for hand in CLASSES]] = groups.index(_STRAIGHT_DRAW)
    return found


def _is_open_ended(hand: HandClass) -> bool:
    first, second, _, fourth, fifth = hand.ranks
    return hand.category is Category.HIGH_CARD and (
        second - fifth == 3 or (first - fourth == 3 and first < 14)
    )


_STRAIGHTS = [{14, 2, 3, 4, 5}, *(set(range(low, low + 5)) for low in range(2, 11))]


class Hold(Enum):
    """What the cards that a discard keeps are meant to make."""

    MADE = auto()
    DISGUISE = auto()
    """Standing pat with two pair or three of a kind."""
    BLUFF = auto()
    MATCHED = auto()
    KICKER = auto()
    FLUSH_DRAW = auto()
    STRAIGHT_DRAW = auto()
    PAIR_FOR_FLUSH = auto()
    PAIR_FOR_STRAIGHT = auto()
    HIGH_CARDS = auto()
    NOTHING = auto()
    BROKEN = auto()


def kept(hand: Hand, discard: int) -> list[Card]:
    """The matched cards first, and then from the highest down."""
    cards = [card for position, card in enumerate(hand) if not discard >> position & 1]
    copies = Counter(card.rank for card in cards)
    return sorted(cards, key=lambda card: (-copies[card.rank], -card.index))


def hold_of(hand: Hand, discard: int) -> Hold:
    cards, copies = kept(hand, discard), Counter(card.rank for card in hand)
    if not discard:
        if hand.category <= Category.ONE_PAIR:
            return Hold.BLUFF
        return Hold.MADE if hand.category >= Category.STRAIGHT else Hold.DISGUISE
    ranks, matched = {card.rank for card in cards}, {card for card in hand if copies[card.rank] > 1}
    if len(ranks) == 4 and hand.category <= Category.ONE_PAIR:
        if len({card.suit for card in cards}) == 1:
            return Hold.PAIR_FOR_FLUSH if matched else Hold.FLUSH_DRAW
        if any(ranks < straight for straight in _STRAIGHTS):
            return Hold.PAIR_FOR_STRAIGHT if matched else Hold.STRAIGHT_DRAW
    if hand.category is Category.HIGH_CARD:
        return Hold.HIGH_CARDS if cards else Hold.NOTHING
    if not matched or not matched <= set(cards):
        return Hold.BROKEN
    return Hold.MATCHED if len(cards) == len(matched) else Hold.KICKER
