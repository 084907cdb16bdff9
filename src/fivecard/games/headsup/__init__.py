"""Heads-Up: a betting match for two."""
