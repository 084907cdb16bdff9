"""What a hand is worth: its category, exact strength and score."""

from fivecard.ranking.classes import Category
from fivecard.ranking.evaluator import strength, strengths
from fivecard.ranking.hand import Hand

__all__ = ["Category", "Hand", "strength", "strengths"]
