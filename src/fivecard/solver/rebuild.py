"""The first release's name for `python -m fivecard.games.headsup.solver.rebuild`, which must keep working."""

from fivecard.games.headsup.solver.rebuild import main

if __name__ == "__main__":
    main()
