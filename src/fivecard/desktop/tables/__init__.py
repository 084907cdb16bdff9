"""Each game in the window."""
