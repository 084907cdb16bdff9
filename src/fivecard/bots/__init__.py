"""The names for writing a bot of your own."""

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.function import from_function
from fivecard.games.headsup.opponents.policy import Policy, Strategy
from fivecard.games.headsup.opponents.registry import strategy

__all__ = ["Policy", "Spot", "Strategy", "from_function", "strategy"]
