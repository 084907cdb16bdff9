"""The games in a terminal. Private."""
