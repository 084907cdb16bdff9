"""The CPU time and memory of `fivecard eval`: the table in docs/hands.md. For Linux and macOS.

Set FIVECARD_RELEASED to the path of another version's `fivecard` program to measure that beside it.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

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
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_RSS_UNIT / 2**20


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def main():
    programs = {"this version": [sys.executable, "-m", "fivecard"]}
    if released := os.environ.get("FIVECARD_RELEASED"):
        # With this tree on its path, it would run this version.
        programs["released"] = ["env", "-u", "PYTHONPATH", released]
    row("`fivecard eval`", *programs)
    row("---", *["---:"] * len(programs))
    with tempfile.TemporaryDirectory() as folder:
        long, short = (write_hands(Path(folder, f"{rows}.txt"), rows) for rows in (ROWS, ROWS // 10))
        for name, arguments, repeats in (
            (f"`--file`, {ROWS:,} rows", ["--file", long], 3),
            (f"`--file --json`, {ROWS:,} rows", ["--file", long, "--json"], 3),
            (f"`--file`, {ROWS // 10:,} rows", ["--file", short], 3),
            ("one hand", ["As Ks Qs Js Ts"], 21),
        ):
            # The programs take turns, so that a busy spell slows both.
            runs = [
                [measure([*program, "eval", *arguments]) for program in programs.values()]
                for _ in range(repeats)
            ]
            medians = (map(statistics.median, zip(*one, strict=True)) for one in zip(*runs, strict=True))
            row(name, *(f"{seconds:.3f} s, {megabytes:.0f} MB" for seconds, megabytes in medians))


if __name__ == "__main__":
    main()
