"""The catalogue of games, and the dealer who runs any of them. Private."""
