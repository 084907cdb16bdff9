"""Moved to `classes`."""

from fivecard.ranking.classes import Category

__all__ = ["Category"]
