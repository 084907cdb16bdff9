"""What can take the place of the game on the table. None of them touches that game."""
