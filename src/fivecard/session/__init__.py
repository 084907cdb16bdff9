"""A person's sitting: turns, undo, help, review, practice, and what gets recorded. No Qt, no printing."""
