"""The CPU time of reviews, hints and Poker's odds, and how well and how fast the Poker Squares player plays.

A first call is made in a new process, so it builds every table that it needs. Set FIVECARD_RELEASED to the
path of another version's `fivecard` program to time its reviews too.

    python benchmarks/coach.py [reviews|hints|odds|squares]
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median, stdev

from commands import measure

from fivecard import Deck, Hand, Seat
from fivecard.engine.agents import Opponent
from fivecard.engine.log import GameLog, Setup
from fivecard.games import Outcome, Squares
from fivecard.games.catalogue import entry_of
from fivecard.games.poker.odds import poker_odds
from fivecard.games.poker.rules import TIE_RULES
from fivecard.games.squares.player.search import best_cell
from fivecard.games.squares.rules import SCORINGS
from fivecard.storage.saves import write_save

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from coaching import bot_player, played

MATCHES = {"headsup": {"balance": 5000}, "draw": {"hands": 100}}
OPPONENTS = ("classic", "expert")
PROCESSES = 5
POKER_DEALS = 20
# Learning sees no numbered deal, and the tests and the choice of settings use none of these.
SQUARES_DEALS = range(1_000_001, 1_001_001)


def timed(function, *arguments):
    """The result, and the milliseconds that it took."""
    start = time.process_time()
    result = function(*arguments)
    return result, 1000 * (time.process_time() - start)


def new_processes():
    return ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)


def hundred_rounds(game, opponent):
    """Each move with its view, when Classic has the user's seat."""
    entry = entry_of(game)
    players = {Seat.USER: bot_player(entry, "classic", 1), Seat.COMPUTER: bot_player(entry, opponent, 2)}
    return played(entry, players, 1, 100, **MATCHES[game])[1]


def show_reviews():
    """The whole command, from the start of its process."""
    programs = {"this version": [sys.executable, "-m", "fivecard"]}
    if released := os.environ.get("FIVECARD_RELEASED"):
        # With this tree on its path, it would run this version.
        programs["released"] = ["env", "-u", "PYTHONPATH", released]
    print(f"| review of 100 rounds | {' | '.join(programs)} |\n|---|{'--:|' * len(programs)}")
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "match.fivecard")
        commands = [
            ["env", f"FIVECARD_HOME={Path(folder, name)}", *program, "review", save, "--json"]
            for name, program in programs.items()
        ]
        for game, opponent in product(MATCHES, OPPONENTS):
            setup = Setup(game, entry_of(game).complete(MATCHES[game]), 1, opponent)
            moves = [move for _, move in hundred_rounds(game, opponent)]
            write_save(save, GameLog(setup, moves, len(moves)))
            # The programs take turns, so that a busy spell slows both.
            runs = [[measure(command)[0] for command in commands] for _ in range(PROCESSES)]
            ours, *others = map(median, zip(*runs, strict=True))
            cells = f"{ours:.2f} s", *(f"{theirs:.2f} s, {theirs / ours:.1f} times" for theirs in others)
            print(f"| {game} against {opponent} | {' | '.join(cells)} |", flush=True)


def hint_times(game, opponent, views):
    coach = entry_of(game).coach(Opponent(opponent))
    first, *later = (timed(coach.advise, view)[1] for view in views)
    charts = [timed(coach.chart, view)[1] for view in views[:12]]
    return first, median(later), max(later), median(charts), max(charts)


def show_hints():
    print(
        f"| ms | first hint | later hints, median | slowest | charts, median | slowest |\n|---|{'--:|' * 5}"
    )
    with new_processes() as pool:
        for game, opponent in product(MATCHES, OPPONENTS):
            views = [view for view, _ in hundred_rounds(game, opponent) if view.seat is Seat.USER]
            times = pool.submit(hint_times, game, opponent, views).result()
            print(f"| {game} against {opponent} | {' | '.join(f'{ms:,.0f}' for ms in times)} |", flush=True)


def odds_times(first_deal, face_up, ties):
    """The time of each of some deals, with both replacements left, which is the most work."""
    times = []
    for number in range(first_deal, first_deal + POKER_DEALS):
        deck = Deck(number)
        hand, against = Hand(deck.draw(5)), Hand(deck.draw(5))
        times.append(timed(poker_odds, hand, against if face_up else None, (), ties)[1])
    return times


def show_odds():
    print("| Poker odds | ties by | first call, median ms | slowest | later calls, median ms | slowest |")
    print("|---|---|--:|--:|--:|--:|")
    with new_processes() as pool:
        for face_up, ties in product((True, False), TIE_RULES):
            runs = [
                pool.submit(odds_times, 1 + run * POKER_DEALS, face_up, ties).result()
                for run in range(PROCESSES)
            ]
            first, later = [times[0] for times in runs], [ms for times in runs for ms in times[1:]]
            figures = " | ".join(f"{pick(times):.1f}" for times in (first, later) for pick in (median, max))
            print(f"| face {'up' if face_up else 'down'} | {ties} | {figures} |")


def show_squares():
    print("| Poker Squares | deals | mean score | standard error | won | ms a move | slowest move, ms |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for scoring in SCORINGS:
        scores, wins, times = [], 0, []
        for number in SQUARES_DEALS:
            squares = Squares(number, scoring=scoring)
            while (view := squares.view()).card:
                cell, ms = timed(best_cell, view)
                times.append(ms)
                squares.play(cell)
            scores.append(view.score)
            wins += view.outcome is Outcome.WON
        count = len(scores)
        print(
            f"| {scoring.capitalize()} | {count:,} | {fmean(scores):.1f} | {stdev(scores) / count**0.5:.2f} "
            f"| {wins / count:.1%} | {fmean(times):.1f} | {max(times):.0f} |"
        )


if __name__ == "__main__":
    parts = {"reviews": show_reviews, "hints": show_hints, "odds": show_odds, "squares": show_squares}
    for part in sys.argv[1:] or parts:
        parts[part]()
        print()
