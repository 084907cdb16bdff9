"""Five-Card Draw's opponents: their speed, what can be won from each, and what they win from each other.

Name any of `speed`, `counters`, `exploit` and `arena` to print only those tables.
"""

import os

# One core. Idle BLAS threads would count as CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import subprocess
import sys
import time
from statistics import median

import numpy as np

from fivecard import Hand
from fivecard.games.draw.betting import START
from fivecard.games.draw.exploit.arena import Entrant, button_winnings
from fivecard.games.draw.exploit.commands import exploitability, winnings
from fivecard.games.draw.kinds import all_kinds
from fivecard.games.draw.opponents.registry import BUILT_IN, draw_strategy
from fivecard.games.draw.opponents.simple import Classic
from fivecard.games.draw.solver.solution import DATA, shipped

HANDS_PLAYED = 500
FIRST_DECISION = """
import sys, time
from fivecard.games.draw.opponents.registry import draw_strategy
start = time.process_time()
draw_strategy(sys.argv[1]).policy("rc/3", [[0, 5, 10, 15, 51]])
print(time.process_time() - start)
"""


def timed(job, *arguments):
    start = time.process_time()
    return job(*arguments), time.process_time() - start


def decision_times(bot):
    """Every decision of hands played at random, so that most tables are read from disk along the way."""
    rng, seconds = np.random.default_rng(1), []
    bot.policy("", all_kinds().hands[:1])
    for _ in range(HANDS_PLAYED):
        spot = START
        while not spot.over:
            seconds.append(timed(bot.policy, spot.history, rng.permutation(52)[None, :5])[1])
            spot = spot.after(spot.steps[rng.integers(len(spot.steps))])
    return seconds


def show_speed():
    print("| bot | median decision | slowest | first of a run | 134,459 hands |\n|---|--:|--:|--:|--:|")
    for name in ("classic", "expert"):
        bot, command = draw_strategy(name), [sys.executable, "-c", FIRST_DECISION, name]
        first = max(float(subprocess.check_output(command)) for _ in range(5))
        seconds = decision_times(bot)
        every = max(
            timed(bot.policy, history, all_kinds().hands)[1] for history in ("", "rc/", "rc/3", "rc/33/")
        )
        cells = [f"{spent * 1000:.1f} ms" for spent in (median(seconds), max(seconds), first, every)]
        print(f"| {name} |", " | ".join(cells), "|", flush=True)
    print(f"\nThe Expert's data is {DATA.stat().st_size / 1e6:.1f} MB.")


def in_mbb(won):
    return (
        f"{won.separate_decks * 1000:z.1f}",
        f"{won.real_deck.mean * 1000:z.0f} ± {won.real_deck.error * 1000:.0f}",
    )


def show_exploitability(bots):
    print("| mbb won from | separate decks | real deck, at least | time |\n|---|--:|--:|--:|")
    for name, bot in bots.items():
        (won, _), seconds = timed(exploitability, bot)
        print(f"| {name} |", " | ".join(in_mbb(won)), f"| {seconds:.0f} s |", flush=True)
    print(f"\nWith separate decks, the game's value is {shipped()['value'] * 1000:.1f} mbb to the button.")


def show_counters(bots):
    """Each counter is Classic with one change."""
    anything, pair, eights = (
        Hand.parse(f"{cards} 4c 3c 2h").strength for cards in ("7d 5d", "2d 5d", "8d 8h")
    )
    sound = Classic()
    counters = {
        "caller": Classic(second_raises=(eights, *sound.second_raises[1:]), second_bluffs=(0,) * 5),
        "folder": Classic(
            first_raises=(anything, *sound.first_raises[1:]),
            second_raises=(anything, *sound.second_raises[1:]),
        ),
        "bluffer": Classic(second_calls=(anything, pair, pair, pair, pair)),
    }
    print("| opponent | Classic wins | the counter wins | the Expert wins |\n|---|--:|--:|--:|")
    for name, counter in counters.items():
        players = bots["classic"], Entrant(counter, "the counter"), bots["expert"]
        won = [button_winnings(each, bots[name]) - button_winnings(bots[name], each) for each in players]
        print(f"| {name} |", " | ".join(f"{both * 500:+.0f}" for both in won), "|", flush=True)


def show_arena(bots):
    print("| bot | against | mbb, separate decks | real deck | time |\n|---|---|--:|--:|--:|")
    for first in ("expert", "classic"):
        for second in (name for name in bots if name not in ("expert", first)):
            won, seconds = timed(winnings, bots[first], bots[second])
            print(f"| {first} | {second} |", " | ".join(in_mbb(won)), f"| {seconds:.0f} s |", flush=True)


if __name__ == "__main__":
    entrants = {name: Entrant(draw_strategy(name), name) for name in BUILT_IN}
    measured = {name: bot for name, bot in entrants.items() if name not in ("caller", "folder", "bluffer")}
    tables = {
        "speed": show_speed,
        "counters": lambda: show_counters(entrants),
        "exploit": lambda: show_exploitability(measured),
        "arena": lambda: show_arena(measured),
    }
    for table in sys.argv[1:] or tables:
        tables[table]()
        print()
