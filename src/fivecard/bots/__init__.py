"""Computer players for Heads-Up."""

import importlib
from typing import TYPE_CHECKING

from fivecard.bots.contract import Strategy
from fivecard.bots.registry import strategy
from fivecard.games.spot import Spot

__all__ = ["Policy", "Spot", "Strategy", "from_function", "strategy"]

if TYPE_CHECKING:
    from fivecard.bots.function import from_function
    from fivecard.bots.policy import Policy
else:

    def __getattr__(name: str) -> object:
        # These two need NumPy, which the window should not wait for.
        if module := {"Policy": "policy", "from_function": "function"}.get(name):
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
