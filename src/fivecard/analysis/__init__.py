"""Exact odds, hints, review, and measurements of bots. Private."""
