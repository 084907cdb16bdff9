"""Whether planted habits are found, how hard and how quick exercises are, and whom the rating rewards.

python benchmarks/habits.py [habits|exercises|ratings] [RUNS]
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, median

from fivecard.bots import strategy
from fivecard.engine.agents import Opponent
from fivecard.engine.trainer import exercise_for
from fivecard.session.practice import PRACTISED_GAMES, ExerciseSet, trainer_of
from fivecard.session.room import Room

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from drawing import reviewed
from planted_habits import (
    DRAW_HABITS,
    HEADS_UP_HABITS,
    POKER_HABITS,
    Flawed,
    heads_up_decisions,
    poker_decisions,
)

PARTS = sys.argv[1:2] or ["habits", "exercises", "ratings"]
RUNS = int(sys.argv[2]) if sys.argv[2:] else 1
RATINGS = (600, 1000, 1400, 1800)


def heads_up(habit, opponent, seed):
    return heads_up_decisions(Flawed(habit) if habit else strategy("expert"), opponent, seed)


def draw(habit, opponent, seed):
    return reviewed("expert", opponent, 120, seed, DRAW_HABITS.get(habit, lambda view: None)).decisions


def poker(habit, opponent, seed):
    return poker_decisions(habit, seed)


def show_habits(game, decisions, habits, opponents):
    """A habit is found if it is among the three that a user would be shown."""
    print(f"\n| {game} | {' | '.join(opponents)} |\n|---|{'--:|' * len(opponents)}")
    for habit in [*habits, None]:
        cells = []
        for opponent in opponents:
            runs = [trainer_of(game).habits(decisions(habit, opponent, seed + 1)) for seed in range(RUNS)]
            named = [[each.key for each in run[:3]] for run in runs]
            cells.append(f"{sum(habit in keys if habit else bool(keys) for keys in named)} of {RUNS}")
        print(f"| {habit or 'any, in sound play'} | {' | '.join(cells)} |", flush=True)


def show_exercises(game):
    """Mixed sets, from a cold start, so that the slowest includes building the coach's tables."""
    trainer, dice, means, times = trainer_of(game), Random(1), [], []
    for rating in RATINGS:
        made = []
        for lesson in trainer.lessons(None, 20 * RUNS, dice):
            start = time.process_time()
            made.append(exercise_for(lesson, rating, dice).rating)
            times.append(1000 * (time.process_time() - start))
        means.append(fmean(made))
    print(f"| {game} | {' | '.join(f'{figure:,.0f}' for figure in (*means, median(times), max(times)))} |")


def show_ratings(game, sets=10):
    """Mixed sets, for players who know the answer so often, and otherwise pick any listed play."""
    for knows in (0.9, 0.5, 0.0):
        dice, line, marks = Random(1), [], []
        with tempfile.TemporaryDirectory() as folder, closing(Room(Path(folder))) as room:
            for _ in range(sets * RUNS):
                practice = ExerciseSet(room, game, dice=dice)
                while (place := practice.next_place()) is not None:
                    spot = practice.exercise(place)
                    advice = practice.entry.coach(spot.opponent and Opponent(spot.opponent)).advise(spot.view)
                    practice.attempt(
                        place, (advice.best if dice.random() < knows else dice.choice(advice.choices)).move
                    )
                line.append(practice.rating)
                marks += [(attempt.mark, bool(attempt.change)) for attempt in practice.attempts]
        shares = [fmean(mark == kind for mark, _ in marks) for kind in ("right", "missed")]
        cells = [f"{share:.0%}" for share in (knows, *shares, fmean(rated for _, rated in marks))]
        print(f"| {game} | {' | '.join(cells)} | {line[0]:,.0f} | {line[-1]:,.0f} |", flush=True)


if __name__ == "__main__":
    if "ratings" in PARTS:
        print(f"| game | knows | right | missed | rated | after 1 | after {10 * RUNS} |\n|---|{'--:|' * 6}")
        for game in PRACTISED_GAMES:
            show_ratings(game)
    if "exercises" in PARTS:
        print(f"| game | {' | '.join(map(str, RATINGS))} | median CPU ms | slowest |\n|---|{'--:|' * 6}")
        for game in PRACTISED_GAMES:
            show_exercises(game)
    if "habits" in PARTS:
        show_habits("headsup", heads_up, HEADS_UP_HABITS, ["expert", "classic"])
        show_habits("draw", draw, DRAW_HABITS, ["expert", "classic"])
        show_habits("poker", poker, POKER_HABITS, ["found"])
