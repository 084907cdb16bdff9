"""The Expert's decision times, its memory, and its exploitability across antes and stacks."""

import os

# One core. Idle BLAS threads would count as CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import random
import subprocess
import sys
import time
import tracemalloc
from statistics import median

from fivecard.bots import Spot, strategy
from fivecard.games.headsup.exploit.arena import Entrant
from fivecard.games.headsup.exploit.best_response import exploit
from fivecard.games.headsup.solver import solved_stacks

DECISIONS = 3000
ANTES = (1, 2, 3, 5, 7, 10, 37, 1000)
DEPTHS = (1, 1.7, 9.7, 34, 500)
"""Effective stacks, in antes. The middle three lie between solved stacks, where the Expert is weakest."""
FEW_CHIPS = 70
"""Up to this stack, every amount is tried."""

FIRST_DECISION = """
import time
from fivecard.bots import Spot, strategy
start = time.process_time()
strategy("expert").policy(Spot(10, 190, 200, (13,)))
print(time.process_time() - start)
"""


def random_spots():
    """Every decision of random rounds. The stakes change each round, so most are read from disk."""
    dice = random.Random(1)
    while True:
        ante = dice.choice(ANTES)
        stack = round(ante * 1000 ** dice.random())
        spot = Spot(ante, stack, stack)
        while spot:
            yield spot
            spot = spot.after(dice.randint(spot.to_call, spot.max_wager))


def decision_times():
    expert, seconds = strategy("expert"), []
    for _, spot in zip(range(DECISIONS), random_spots(), strict=False):
        start = time.process_time()
        expert.policy(spot)
        seconds.append(time.process_time() - start)
    return seconds


def show_costs():
    first = max(float(subprocess.check_output([sys.executable, "-c", FIRST_DECISION])) for _ in range(5))
    tracemalloc.start()
    decision_times()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    seconds = decision_times()
    print("| median decision | slowest | first of a run | peak memory | data |\n|--:|--:|--:|--:|--:|")
    times = " | ".join(f"{spent * 1000:.1f} ms" for spent in (median(seconds), max(seconds), first))
    print(f"| {times} | {peak / 1e6:.0f} MB | {solved_stacks.DATA.stat().st_size / 1e6:.1f} MB |", flush=True)


def exploitability(ante, stack):
    found = exploit(
        Entrant(strategy("expert"), "the bot"),
        balance=stack + ante,
        ante=ante,
        all_amounts=stack <= FEW_CHIPS,
    )
    return f"{'≥ ' if found.lower_bound else ''}{found.exploitability:.2%}"


def show_sweep():
    print("| ante \\ stack in antes |", " | ".join(map(str, DEPTHS)), "|\n|--:|" + "--:|" * len(DEPTHS))
    for ante in ANTES:
        cells = [exploitability(ante, round(depth * ante)) for depth in DEPTHS]
        print(f"| {ante:,} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    show_costs()
    print()
    show_sweep()
