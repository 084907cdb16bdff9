"""Moved to `hand`."""

from fivecard.ranking.hand import hand_of_strength, with_other_kickers

__all__ = ["hand_of_strength", "with_other_kickers"]
