"""Computer players for Five-Card Draw."""
