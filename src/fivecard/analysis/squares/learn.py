"""The first release's name for `python -m fivecard.games.squares.player.learn`, which must keep working."""

from fivecard.games.squares.player.learn import main

if __name__ == "__main__":
    main()
