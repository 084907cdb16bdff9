"""Computer players for Heads-Up."""

from fivecard.bots.function import from_function
from fivecard.bots.policy import Policy, Strategy
from fivecard.bots.registry import strategy
from fivecard.games.spot import Spot

__all__ = ["Policy", "Spot", "Strategy", "from_function", "strategy"]
