"""Real cards for a strength."""

from collections import Counter
from random import Random

from fivecard.cards import Card
from fivecard.ranking import words
from fivecard.ranking.classes import CLASSES
from fivecard.ranking.hand import Hand, class_of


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
