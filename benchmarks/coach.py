"""How long the exact Poker odds take, and how well and how fast the Poker Squares player plays.

Times are CPU times. A first call is made in a new process, so it builds every table that it needs.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from statistics import fmean, median, stdev

from fivecard import Deck, Hand
from fivecard.games import Outcome, Squares
from fivecard.games.poker.odds import poker_odds
from fivecard.games.poker.rules import TIE_RULES
from fivecard.games.squares.player.search import best_cell
from fivecard.games.squares.rules import SCORINGS

PROCESSES = 5
POKER_DEALS = 20
# Learning sees no numbered deal, and the tests and the choice of settings use none of these.
SQUARES_DEALS = range(1_000_001, 1_001_001)


def timed(function, *arguments):
    """The result, and the milliseconds that it took."""
    start = time.process_time()
    result = function(*arguments)
    return result, 1000 * (time.process_time() - start)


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
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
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
    show_odds()
    print()
    show_squares()
