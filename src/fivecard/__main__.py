"""`python -m fivecard`."""

from fivecard import Game

if __name__ == "__main__":
    Game.main()
