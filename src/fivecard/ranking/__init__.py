"""What a hand is worth: its category, exact strength and score."""

from fivecard.ranking.batch import strengths
from fivecard.ranking.category import Category
from fivecard.ranking.hand import Hand
from fivecard.ranking.single import strength

__all__ = ["Category", "Hand", "strength", "strengths"]
