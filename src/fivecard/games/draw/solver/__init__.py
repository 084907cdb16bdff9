"""Working out the Expert's tables."""
