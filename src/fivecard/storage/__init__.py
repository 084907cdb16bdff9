"""Save files, settings, and the record of games. Private."""
