"""Habits and practice for Five-Card Draw."""
