"""How far the verdict on a match between friends can be trusted, from quick matches between bots.

For each pair it prints the Expert's mean result and mean luck, each with its standard error, the share of the
result's variance that luck explains, and how often accuracy and the chips pick the stronger bot. Then, over
all pairs, it prints how often each size of gap in accuracy points to the stronger.
"""

import argparse
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

from fivecard.engine.agents import Opponent
from fivecard.engine.log import GameLog, Setup
from fivecard.engine.rules import Seat
from fivecard.games.catalogue import entry_of
from fivecard.presentation.friends import CLEAR_GAP, SMALL_GAP, totals_of
from fivecard.session.session import Session

GAMES = ("headsup", "draw")
WEAKER = ("classic", "caller", "bluffer", "folder")
"""The Expert beats each of these in both games, by `fivecard arena`."""


def play(game, weaker, number):
    """Both bots' totals, the Expert's first. They take turns to have the first seat."""
    entry, seat = entry_of(game), Seat(number % 2)
    names = {seat: "expert", seat.opponent: weaker}
    agents = {each: entry.opponents.bot(Opponent(name)) for each, name in names.items()}
    session = Session(entry, GameLog(Setup(game, entry.first_preset, number, None)), agents=agents)
    session.play_on()
    return totals_of(session.log, seat)


def mean(values):
    return f"{statistics.fmean(values):+7.1f} ± {statistics.stdev(values) / len(values) ** 0.5:4.1f}"


def share(picks):
    return f"{statistics.fmean(picks):4.0%}"


def main(matches):
    print(f"{'':28} {'judged':>7} {'chips':>14} {'luck':>14} {'explains':>9} {'accuracy':>9} {'chips':>6}")
    with ProcessPoolExecutor() as processes:
        for game in GAMES:
            by_gap, lucks = defaultdict(list), []
            for place, weaker in enumerate(WEAKER):
                numbers = range(1 + place * matches, 1 + (place + 1) * matches)
                jobs = [processes.submit(play, game, weaker, number) for number in numbers]
                played = [totals for job in jobs if (totals := job.result())]
                chips, luck = ([getattr(own, name) for own, _ in played] for name in ("chips", "luck"))
                gaps = [round(100 * own.accuracy) - round(100 * other.accuracy) for own, other in played]
                for gap in filter(None, gaps):
                    by_gap[(abs(gap) >= SMALL_GAP) + (abs(gap) >= CLEAR_GAP)].append(gap > 0)
                lucks += luck
                explains = statistics.correlation(chips, luck) ** 2
                picks = f"{share([gap > 0 for gap in gaps]):>9} {share([won > 0 for won in chips]):>6}"
                label = f"{game}: expert v {weaker}"
                print(
                    f"{label:28} {len(played):7} {mean(chips)} {mean(luck)} {explains:9.0%} {picks}",
                    flush=True,
                )
            print(f"  luck over all pairs: {mean(lucks)}")
            sizes = (f"under {SMALL_GAP}", f"{SMALL_GAP} to {CLEAR_GAP - 1}", f"{CLEAR_GAP} or more")
            for size, picks in sorted(by_gap.items()):
                print(f"  a gap of {sizes[size]} points is right in {share(picks)} of {len(picks)} matches")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=150, help="for each pair")
    main(parser.parse_args().matches)
