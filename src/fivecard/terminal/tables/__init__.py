"""Each game in the terminal."""
