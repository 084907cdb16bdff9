"""Habits and exercises in Heads-Up."""
