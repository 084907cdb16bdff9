"""Where the packed app starts."""

import multiprocessing
import os
import sys

from fivecard import Game

if __name__ == "__main__":
    # A bot's process, or the server's for a slow job, is this same program started again.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        # The browser that the window opens must not load the app's libraries. Our own processes start afresh.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        os.environ.pop("QT_PLUGIN_PATH", None)
    Game.main()
