"""Hints, demos and reviews. All of it works from the user's view, so it cannot see a hidden card."""
