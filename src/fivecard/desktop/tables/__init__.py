"""The games' tables. Only the one that is wanted is loaded, so that the window opens sooner."""
