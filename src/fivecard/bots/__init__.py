"""The names for writing a bot of your own."""

from fivecard.games.draw.opponents.policy import from_draw_function
from fivecard.games.draw.opponents.registry import draw_strategy
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.played import Played
from fivecard.games.headsup.opponents.policy import Policy, Strategy, from_function
from fivecard.games.headsup.opponents.registry import strategy
from fivecard.games.night.players.registry import night_player

__all__ = [
    "Played",
    "Policy",
    "Spot",
    "Strategy",
    "draw_strategy",
    "from_draw_function",
    "from_function",
    "night_player",
    "strategy",
]
