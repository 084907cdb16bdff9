"""Whether planted habits are found in 200 rounds and sound play is not accused, and how fast practice is.

python benchmarks/habits.py [RUNS]
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, median

from fivecard.bots import strategy
from fivecard.games.headsup.entry import HEADS_UP
from fivecard.games.poker.entry import POKER

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from planted_habits import HEADS_UP_HABITS, POKER_HABITS, Flawed, heads_up_decisions, poker_decisions

RUNS = int(sys.argv[1]) if sys.argv[1:] else 10
EXERCISES = 300


def named(entry, decisions):
    """The keys of the three habits that a user would be shown."""
    return [habit.key for habit in entry.trainer().habits(decisions)[:3]]


def show_heads_up():
    print("| Heads-Up habit | found against the Expert | against Classic |\n|---|--:|--:|")
    for habit in [*HEADS_UP_HABITS, None]:
        bot, runs = (Flawed(habit), RUNS) if habit else (strategy("expert"), 3 * RUNS)
        cells = []
        for opponent in ("expert", "classic"):
            found = [named(HEADS_UP, heads_up_decisions(bot, opponent, seed)) for seed in range(runs)]
            cells.append(f"{sum(habit in keys if habit else bool(keys) for keys in found)} of {runs}")
        print(f"| {habit or 'any, in the Expert'} | {' | '.join(cells)} |", flush=True)


def show_poker():
    print("\n| Poker habit | found |\n|---|--:|")
    for habit in POKER_HABITS:
        found = sum(habit in named(POKER, poker_decisions(habit, seed)) for seed in range(RUNS))
        print(f"| {habit} | {found} of {RUNS} |", flush=True)


def show_exercises():
    print("\n| exercises | user's rating | mean rating | median CPU ms | slowest |\n|---|--:|--:|--:|--:|")
    for entry in (HEADS_UP, POKER):
        trainer, dice = entry.trainer(), Random(1)
        # The first one also builds the tables that the rest use.
        trainer.exercise(1000, Random(0))
        for rating in (600, 1000, 1400, 1800, 2200):
            ratings, times = [], []
            for _ in range(EXERCISES):
                start = time.process_time()
                ratings.append(trainer.exercise(rating, dice).rating)
                times.append(1000 * (time.process_time() - start))
            figures = rating, fmean(ratings), median(times), max(times)
            print(f"| {entry.title} | {' | '.join(f'{figure:.0f}' for figure in figures)} |")


if __name__ == "__main__":
    show_heads_up()
    show_poker()
    show_exercises()
