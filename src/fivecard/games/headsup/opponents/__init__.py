"""The computer players of Heads-Up."""
