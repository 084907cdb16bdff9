"""The time on the clock of a long series of matches. FIVECARD_RELEASED names an older program to compare."""

import json
import os
import subprocess
import sys
import time

WORDS = ("arena", "expert", "classic", "--matches", "200", "--deal", "1", "--json")


def timed(*program, environment=None):
    start = time.perf_counter()
    printed = subprocess.check_output([*program, *WORDS], env=environment)
    return time.perf_counter() - start, json.loads(printed)


def main():
    seconds, result = timed(sys.executable, "-m", "fivecard")
    cells = {"rounds": f"{result['rounds']:,}", "now": f"{seconds:.1f} s"}
    if released := os.environ.get("FIVECARD_RELEASED"):
        # PYTHONPATH would make the older program run this code.
        old_seconds, old_result = timed(released, environment={**os.environ, "PYTHONPATH": ""})
        cells["released"] = f"{old_seconds:.1f} s"
        cells["times as fast"] = f"{old_seconds / seconds:.1f}"
        cells["same results"] = "yes" if result == old_result else "no"
    for line in (cells, ["--:"] * len(cells), cells.values()):
        print("|", " | ".join(line), "|")


if __name__ == "__main__":
    main()
