"""Each game in the window: the class `Table` in the module that has the game's name."""
