"""Cards, their notation, and the pinned shuffle."""

from fivecard.cards.card import Card, Suit
from fivecard.cards.deck import Deck

__all__ = ["Card", "Deck", "Suit"]
