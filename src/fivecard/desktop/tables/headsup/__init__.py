"""The Heads-Up table, with its betting panels."""

from fivecard.desktop.tables.headsup.table import Table

__all__ = ["Table"]
