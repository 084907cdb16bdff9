"""Five-card poker: cards, hands, and the Heads-Up match."""

from fivecard.cards import Card, Deck
from fivecard.errors import CardError, FivecardError, IllegalMoveError, OptionError
from fivecard.games import Game, Player, Seat
from fivecard.ranking import Category, Hand, strength, strengths

__version__ = "1.0.0"

__all__ = [
    "Card",
    "CardError",
    "Category",
    "Deck",
    "FivecardError",
    "Game",
    "Hand",
    "IllegalMoveError",
    "OptionError",
    "Player",
    "Seat",
    "strength",
    "strengths",
]
