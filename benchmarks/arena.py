"""A function's matches beside the Expert's, and a class's tournament in each game.

`python benchmarks/arena.py [BOTS] [matches|headsup|draw]...`. The full class of 20 takes about ten minutes.
"""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

GUIDE = Path(__file__).parents[1] / "docs" / "bots.md"

# Every student has thresholds and sizes of their own. In Heads-Up one in five sizes a bet by the hand, so
# that the others face dozens of sizes. In Draw one in ten discards by position, and so has to be sampled.
STUDENTS = {
    "headsup": """
from fivecard.bots import from_function

@from_function
def Bot(hand, spot):
    size = hand.score // 4 if {n} % 5 == 4 else round(spot.pot * (0.4 + {n} / 10))
    big = min(spot.to_call + size, spot.max_wager)
    if hand.score >= 22 + {n} % 7:
        return big
    if hand.category == "one pair" or max(hand).rank == 14:
        return spot.to_call if spot.to_call <= (2 + {n} % 4) * spot.ante else 0
    return 0 if spot.to_call else {{0: 0.9 - {n} / 100, big: 0.1 + {n} / 100}}
""",
    "draw": """
from fivecard import Category
from fivecard.bots import from_draw_function

@from_draw_function
def Bot(hand, history):
    if history.count("/") == 1:
        if hand.category >= Category.STRAIGHT:
            return "pat"
        if hand.category == "high card":
            return [0, 1, 2] if {n} % 10 == 9 else sorted(hand)[: 3 + {n} % 2]
        ranks = [card.rank for card in hand]
        return [card for card in hand if ranks.count(card.rank) == 1]
    if hand.score >= 22 + {n} % 7 + 4 * history.count("r"):
        return "raise"
    return "call" if hand.score >= 14 + {n} % 5 else {{"fold": 0.9 - {n} / 100, "raise": 0.1 + {n} / 100}}
""",
}


def timed(*words):
    """What the command printed, its CPU time with that of the bots' processes, and its time on the clock."""
    cpu, clock = sum(os.times()[2:4]), time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-m", "fivecard", *words, "--json"])
    return json.loads(printed), sum(os.times()[2:4]) - cpu, time.perf_counter() - clock


def matches(folder):
    (folder / "mybot.py").write_text(re.search(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.S)[1])
    print("| 200 matches against Classic | rounds | CPU | × the Expert's |\n|---|--:|--:|--:|")
    experts = None
    for name in ("expert", f"{folder / 'mybot.py'}:Steady"):
        found, cpu, _ = timed("arena", name, "classic", "--matches", "200", "--deal", "1")
        experts = experts or cpu
        print(f"| {name.rpartition(':')[2]} | {found['rounds']:,} | {cpu:.1f} s | {cpu / experts:.2f} |")


def tournament(folder, game, bots):
    for n in range(bots):
        (folder / f"student{n}.py").write_text(STUDENTS[game].format(n=n))
    found, cpu, clock = timed("tournament", folder, "--game", game, "--time-limit", "600")
    assert [row["forfeit"] for row in found["standings"]] == [None] * bots
    print(f"A tournament of {bots} function bots in {game}: {cpu:.0f} s of CPU, {clock:.0f} s on the clock.")


def main():
    bots = next((int(word) for word in sys.argv[1:] if word.isdigit()), 2)
    for part in [word for word in sys.argv[1:] if not word.isdigit()] or ["matches", *STUDENTS]:
        with TemporaryDirectory() as folder:
            if part == "matches":
                matches(Path(folder))
            else:
                tournament(Path(folder), part, bots)


if __name__ == "__main__":
    main()
