"""The names for writing a game's rules."""

from fivecard.engine.rules import Move, Outcome, Rules, Seat

__all__ = ["Move", "Outcome", "Rules", "Seat"]
