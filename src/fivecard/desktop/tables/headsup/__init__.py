"""The Heads-Up table, with its betting panels."""
