"""Hands and showdowns in words."""

from functools import cache

from fivecard.cards.notation import RANK_NAMES
from fivecard.ranking.category import Category
from fivecard.ranking.classes import HandClass


def _one(rank: int) -> str:
    return RANK_NAMES[rank - 2]


def _many(rank: int) -> str:
    return "sixes" if rank == 6 else _one(rank) + "s"


def name(hand: HandClass) -> str:
    """The hand without its kickers: "two pair, aces and twos"."""
    category, (top, _, _, fourth, _) = hand
    match category:
        case Category.ROYAL_FLUSH:
            return "royal flush"
        case Category.ONE_PAIR | Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return f"{category}, {_many(top)}"
        case Category.TWO_PAIR:
            return f"two pair, {_many(top)} and {_many(fourth)}"
        case Category.FULL_HOUSE:
            return f"full house, {_many(top)} full of {_many(fourth)}"
        case Category.HIGH_CARD:
            return f"high card, {_one(top)}"
        case _:
            return f"{category}, {_one(top)} high"


def kickers(hand: HandClass) -> tuple[int, ...]:
    """The ranks that break a tie between hands of the same name."""
    if hand.category in (Category.HIGH_CARD, Category.FLUSH):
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
    return f"{text}, {'-'.join(map(_one, rest))} kicker{'s' if len(rest) > 1 else ''}"


def deciding_kicker(one: HandClass, other: HandClass) -> int | None:
    """The rank of the first hand's kicker that settles it against the other, if it comes to kickers."""
    if name(one) != name(other):
        return None
    return next((a for a, b in zip(kickers(one), kickers(other), strict=True) if a != b), None)


def why(winner: HandClass, loser: HandClass) -> str:
    """Why the first hand beats or ties the second, as a clause."""
    if winner == loser:
        kicked = ", with the same kicker" + "s" * (len(kickers(winner)) > 1) if kickers(winner) else ""
        return f"both have {_with_article(winner)}{kicked}"
    if (kicker := deciding_kicker(winner, loser)) is not None:
        return f"both have {_with_article(winner)}; the {_one(kicker)} kicker decides"
    if winner.category != loser.category:
        return f"{_article(winner)}{winner.category} beats {_article(loser)}{loser.category}"
    ours, theirs = (name(hand).partition(", ")[2] for hand in (winner, loser))
    verb = "beat" if ours.endswith("s") else "beats"
    return f"both have {_article(winner)}{winner.category}; {ours} {verb} {theirs}"


def _article(hand: HandClass) -> str:
    return "a " if hand.category >= Category.STRAIGHT and hand.category != Category.FOUR_OF_A_KIND else ""


def _with_article(hand: HandClass) -> str:
    if hand.category == Category.HIGH_CARD:
        return f"{_one(hand.ranks[0])} high"
    return _article(hand) + name(hand)
