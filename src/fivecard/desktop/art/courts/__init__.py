"""The court cards: double-headed portraits of a jack, a queen and a king for each suit."""

from fivecard.desktop.art.courts.frame import court

__all__ = ["court"]
