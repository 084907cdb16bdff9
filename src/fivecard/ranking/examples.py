"""Real cards for a strength."""

from collections import Counter
from random import Random

from fivecard.cards import Card
from fivecard.ranking.classes import CLASSES
from fivecard.ranking.hand import Hand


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
