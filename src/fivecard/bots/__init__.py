"""Computer players for Heads-Up."""

from fivecard.bots.policy import Policy, Strategy
from fivecard.games.spot import Spot

__all__ = ["Policy", "Spot", "Strategy"]
