"""The rules of each game."""

from fivecard.engine.rules import Outcome, Seat
from fivecard.games.draw.rules import Draw
from fivecard.games.headsup.rules import Game, Player
from fivecard.games.night.rules import Night
from fivecard.games.poker.rules import Poker
from fivecard.games.squares.rules import Squares

__all__ = ["Draw", "Game", "Night", "Outcome", "Player", "Poker", "Seat", "Squares"]
