"""The rules of each game."""

from fivecard.games.contract import Outcome, Seat
from fivecard.games.headsup import Game
from fivecard.games.player import Player
from fivecard.games.poker import Poker
from fivecard.games.squares import Squares

__all__ = ["Game", "Outcome", "Player", "Poker", "Seat", "Squares"]
