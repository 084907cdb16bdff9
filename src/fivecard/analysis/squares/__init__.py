"""The Poker Squares player."""

from fivecard.analysis.squares.player import best_cell, expected_scores

__all__ = ["best_cell", "expected_scores"]
