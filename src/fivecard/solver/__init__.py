"""The numerical solver for one round of Heads-Up, and the equilibria that it has found."""
