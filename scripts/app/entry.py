"""Where the packed app starts."""

import multiprocessing

from fivecard import Game

if __name__ == "__main__":
    # A bot's process, or the server's for a slow job, is this same program started again.
    multiprocessing.freeze_support()
    Game.main()
