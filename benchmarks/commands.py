"""How long commands take to start, and to read files of hands. Not for Windows.

Set FIVECARD_RELEASED to the path of another version's `fivecard` program to measure that beside it.
`--starts` leaves out the files.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

STARTS = (
    *("--help", "eval AsKsQsJsTs", "odds AhKh7h2h9c --against QsQd8c5d3s", "history", "stats"),
    *(f"play {game} --terminal" for game in ("headsup", "draw", "poker", "squares")),
)
ROWS = 1_000_000
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def write_hands(path, rows):
    dice = random.Random(1)
    with path.open("w") as file:
        file.writelines(" ".join(dice.sample(CARDS, 5)) + "\n" for _ in range(rows))
    return path


def measure(command):
    """The CPU seconds and peak megabytes of one run."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_RSS_UNIT / 2**20


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def compare(programs, name, arguments, repeats, folder):
    """The programs take turns, so that a busy spell slows both. Each has a data folder of its own."""
    commands = [
        ["env", f"FIVECARD_HOME={folder}/{label}", *program, *arguments]
        for label, program in programs.items()
    ]
    runs = [list(map(measure, commands)) for _ in range(repeats)]
    medians = (map(statistics.median, zip(*one, strict=True)) for one in zip(*runs, strict=True))
    row(name, *(f"{seconds:.3f} s, {megabytes:.0f} MB" for seconds, megabytes in medians))


def heading(title, programs):
    print()
    row(title, *programs)
    row("---", *["---:"] * len(programs))


def main():
    programs = {"this version": [sys.executable, "-m", "fivecard"]}
    if released := os.environ.get("FIVECARD_RELEASED"):
        # With this tree on its path, it would run this version.
        programs["released"] = ["env", "-u", "PYTHONPATH", released]
    with tempfile.TemporaryDirectory() as folder:
        heading("`fivecard`", programs)
        for command in STARTS:
            compare(programs, f"`{command}`", command.split(), 21, folder)
        if "--starts" in sys.argv:
            return
        heading("`fivecard eval`", programs)
        long, short = (write_hands(Path(folder, f"{rows}.txt"), rows) for rows in (ROWS, ROWS // 10))
        for name, arguments in (
            (f"`--file`, {ROWS:,} rows", [long]),
            (f"`--file --json`, {ROWS:,} rows", [long, "--json"]),
            (f"`--file`, {ROWS // 10:,} rows", [short]),
        ):
            compare(programs, name, ["eval", "--file", *arguments], 3, folder)


if __name__ == "__main__":
    main()
