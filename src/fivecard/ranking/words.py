"""Hands and showdowns in words."""

from functools import cache

from fivecard.cards.notation import RANK_NAMES
from fivecard.ranking.classes import Category, HandClass

# Players speak of kickers only beside matched cards. In these hands it is "the second card", and so on.
_UNMATCHED = frozenset({Category.HIGH_CARD, Category.FLUSH})
_PLACES = ("top", "second", "third", "fourth", "fifth")
_NAMES = {
    Category.HIGH_CARD: "high card, {top}",
    Category.ONE_PAIR: "one pair, {tops}",
    Category.TWO_PAIR: "two pair, {tops} and {others}",
    Category.THREE_OF_A_KIND: "three of a kind, {tops}",
    Category.STRAIGHT: "straight, {top} high",
    Category.FLUSH: "flush, {top} high",
    Category.FULL_HOUSE: "full house, {tops} full of {others}",
    Category.FOUR_OF_A_KIND: "four of a kind, {tops}",
    Category.STRAIGHT_FLUSH: "straight flush, {top} high",
    Category.ROYAL_FLUSH: "royal flush",
}


def _one(rank: int) -> str:
    return RANK_NAMES[rank - 2]


def _many(rank: int) -> str:
    return "sixes" if rank == 6 else _one(rank) + "s"


def name(hand: HandClass) -> str:
    """The hand without its kickers: "two pair, aces and twos"."""
    top, fourth = hand.ranks[0], hand.ranks[3]
    return _NAMES[hand.category].format(top=_one(top), tops=_many(top), others=_many(fourth))


def kickers(hand: HandClass) -> tuple[int, ...]:
    """The ranks that break a tie between hands of the same name."""
    if hand.category in _UNMATCHED:
        return hand.ranks[1:]
    if len(set(hand.ranks)) == 5:
        return ()
    return tuple(rank for rank in hand.ranks if hand.ranks.count(rank) == 1)


@cache
def describe(hand: HandClass) -> str:
    """The hand in full: "Two pair, aces and twos, king kicker"."""
    text, rest = name(hand).capitalize(), kickers(hand)
    if not rest:
        return text
    listed = "-".join(map(_one, rest))
    if hand.category in _UNMATCHED:
        return f"{text}, then {listed}"
    return f"{text}, {listed} kicker{'s' if len(rest) > 1 else ''}"


def deciding_kicker(one: HandClass, other: HandClass) -> int | None:
    """The rank of the first hand's kicker that settles it against the other, if it comes to kickers."""
    if name(one) != name(other):
        return None
    return next((a for a, b in zip(kickers(one), kickers(other), strict=True) if a != b), None)


def why(winner: HandClass, loser: HandClass) -> str:
    """Why the first hand beats or ties the second, as a clause."""
    if winner == loser:
        return f"both have {tied(winner)}"
    if winner.category is not loser.category:
        return f"{article(winner.category)}{winner.category} beats {article(loser.category)}{loser.category}"
    if (kicker := deciding_kicker(winner, loser)) is not None:
        return f"both have {_with_article(winner)}; {_decider(winner, loser, kicker)}"
    if winner.category is Category.HIGH_CARD:
        return f"{_with_article(winner)} beats {_with_article(loser)}"
    ours, theirs = (name(hand).partition(", ")[2] for hand in (winner, loser))
    verb = "beat" if ours.endswith("s") else "beats"
    return f"both have {article(winner.category)}{winner.category}; {ours} {verb} {theirs}"


def tied(hand: HandClass) -> str:
    """What each of the hands in a tie holds: "two pair, aces and twos, with the same kicker"."""
    if hand.category in _UNMATCHED:
        return f"{_with_article(hand)}, with the same five ranks"
    if not (rest := kickers(hand)):
        return _with_article(hand)
    return f"{_with_article(hand)}, with the same {'kickers' if len(rest) > 1 else 'kicker'}"


def _decider(winner: HandClass, loser: HandClass, kicker: int) -> str:
    if winner.category not in _UNMATCHED:
        return f"the {_one(kicker)} kicker decides"
    place = winner.ranks.index(kicker)
    return f"the {_PLACES[place]} card decides, {_one(kicker)} over {_one(loser.ranks[place])}"


def article(category: Category) -> str:
    return "a " if category >= Category.STRAIGHT and category is not Category.FOUR_OF_A_KIND else ""


def _with_article(hand: HandClass) -> str:
    if hand.category is Category.HIGH_CARD:
        return f"{_one(hand.ranks[0])} high"
    return article(hand.category) + name(hand)
