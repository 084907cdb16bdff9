"""A hand of five cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import overload

from fivecard.cards.card import CARDS, Card
from fivecard.cards.notation import read_cards
from fivecard.errors import CardError
from fivecard.ranking import words
from fivecard.ranking.classes import CLASSES, Category, HandClass
from fivecard.ranking.evaluator import strength
from fivecard.text import quoted


class Hand:
    """Five different cards, kept in the order given. Immutable.

    Hands are equal when they hold the same cards. `<` and `>` compare strengths, so two hands that tie
    are `<=` and `>=` each other without being equal.
    """

    __slots__ = ("_cards", "_strength")

    def __init__(self, cards: Iterable[Card]) -> None:
        try:
            self._cards = cards = tuple(cards)
        except TypeError:
            raise CardError(f"A hand is made of five Cards, not {quoted(cards)}.") from None
        try:
            a, b, c, d, e = cards
            indices = (a._index, b._index, c._index, d._index, e._index)
        except (AttributeError, ValueError):
            raise _not_five_cards(cards) from None
        self._strength = strength(indices)

    @staticmethod
    def parse(text: str | Iterable[str]) -> Hand:
        """The hand that the text names, such as `As Ks Qs Js Ts`, or that a list of strings does."""
        if isinstance(text, str | bytes) or not isinstance(text, Iterable):
            return Hand([CARDS[index] for index in read_cards(text)])
        parts = list(islice(text, len(CARDS) + 1))
        if len(parts) > len(CARDS):
            raise CardError(f"A hand is five cards, but the list has over {len(CARDS)} items.")
        return Hand([CARDS[index] for part in parts for index in read_cards(part)])

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards

    @property
    def strength(self) -> int:
        """1 (7-5-4-3-2) to 7,462 (a royal flush). It decides every showdown."""
        return self._strength

    @property
    def category(self) -> Category:
        return class_of(self).category

    @property
    def score(self) -> int:
        """7 to 684, ignoring kickers."""
        return class_of(self).score

    def describe(self) -> str:
        """In words: "Two pair, aces and twos, king kicker"."""
        return words.describe(class_of(self))

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    @overload
    def __getitem__(self, place: int) -> Card: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Card, ...]: ...
    def __getitem__(self, place: int | slice) -> Card | tuple[Card, ...]:
        return self._cards[place]

    def __len__(self) -> int:
        return 5

    def __str__(self) -> str:
        return " ".join(map(str, self._cards))

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"

    def __eq__(self, other: object) -> bool:
        return set(self._cards) == set(other._cards) if isinstance(other, Hand) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._cards))

    def __lt__(self, other: Hand) -> bool:
        return self._strength < other._strength if isinstance(other, Hand) else NotImplemented

    def __le__(self, other: Hand) -> bool:
        return self._strength <= other._strength if isinstance(other, Hand) else NotImplemented


def _not_five_cards(items: tuple[object, ...]) -> CardError:
    for item in items:
        if not isinstance(item, Card):
            return CardError(
                f"A hand is made of Cards, and {quoted(item)} is not one. Hand.parse reads text."
            )
    if not items:
        return CardError("A hand is five cards, such as As Kd 7c 7h 2s, but there are none.")
    return CardError(f"A hand is five cards, but {quoted(' '.join(map(str, items)))} has {len(items)}.")


def class_of(hand: Hand) -> HandClass:
    return CLASSES[hand.strength - 1]


def short_name(hand: Hand) -> str:
    """The hand without its kickers: "Two pair, aces and twos"."""
    return words.name(class_of(hand)).capitalize()


def why_it_wins(one: Hand, other: Hand) -> str:
    """Why the better of two hands wins, or why they tie, as a clause."""
    return words.why(class_of(max(one, other)), class_of(min(one, other)))


def sorted_cards(hand: Hand) -> tuple[Card, ...]:
    """The cards in the order that a showdown compares them."""
    ranks = class_of(hand).ranks
    return tuple(sorted(hand, key=lambda card: (ranks.index(card.rank), -card.suit)))


def deciding_cards(hand: Hand, other: Hand) -> frozenset[Card]:
    """The cards that make the hand, and the kicker too if that is what settles it against the other."""
    ours = class_of(hand)
    idle = set() if ours.suited else set(words.kickers(ours))
    idle.discard(words.deciding_kicker(ours, class_of(other)) or 0)
    return frozenset(card for card in hand if card.rank not in idle)


def hand_of_strength(strength: int, dice: Random) -> Hand:
    """Any of the hands with this strength, in any order."""
    hand_class = CLASSES[strength - 1]
    while True:
        suits = [dice.randrange(4)] if hand_class.suited else range(4)
        copies = Counter(hand_class.ranks).items()
        cards = [Card(rank, suit) for rank, count in copies for suit in dice.sample(suits, count)]
        hand = Hand(dice.sample(cards, 5))
        # Mixed suits can fall into a flush.
        if hand.strength == strength:
            return hand


def with_other_kickers(hand: Hand, dice: Random) -> Hand:
    """Another hand of the same name, such as "one pair, nines". One with no kickers stays as it is."""
    name, least, most = words.name(class_of(hand)), hand.strength, hand.strength
    while least > 1 and words.name(CLASSES[least - 2]) == name:
        least -= 1
    while most < len(CLASSES) and words.name(CLASSES[most]) == name:
        most += 1
    others = [strength for strength in range(least, most + 1) if strength != hand.strength]
    return hand_of_strength(dice.choice(others), dice) if others else hand
