"""How far the verdict on a match between friends can be trusted, from quick matches between bots.

For each pair it prints the stronger bot's mean result and mean luck, with standard errors; how much of
the result's variance goes when luck is taken off; and how often accuracy, and the chips, pick the stronger.
Then it prints how often each of the verdict's wordings is right, and how often equal bots get it.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev, variance

from fivecard.engine.agents import Opponent
from fivecard.engine.log import GameLog, Setup
from fivecard.engine.rules import Seat
from fivecard.games.catalogue import entry_of
from fivecard.presentation.friends import totals_of, verdict
from fivecard.presentation.position import Friend
from fivecard.session.session import Session

PAIRS = {
    "headsup": [("expert", "classic"), ("classic", "caller"), ("classic", "bluffer")],
    "draw": [("expert", "classic"), ("classic", "caller"), ("classic", "folder")],
}
"""The first of each wins from the second, by `fivecard arena`."""
EQUALS = ("classic", "classic")
WORDINGS = ("too close to call", "may have played better", "played the better game")


def play(game, pair, number):
    """Both bots' totals, or None if the match is too short for them. They take turns in the first seat."""
    entry, seat = entry_of(game), Seat(number % 2)
    bots = (entry.opponents.bot(Opponent(name)) for name in pair)
    agents = dict(zip((seat, seat.opponent), bots, strict=True))
    session = Session(entry, GameLog(Setup(game, entry.first_preset, number, None)), agents=agents)
    session.play_on()
    return totals_of(session.log, seat)


def mean(values):
    return f"{fmean(values):+7.1f} ± {stdev(values) / len(values) ** 0.5:4.1f}"


def gaps_of(played):
    return [round(100 * own.accuracy) - round(100 * other.accuracy) for own, other in played]


def says(totals, words):
    return words in verdict(totals, Friend("", "")).words


def report(label, played):
    chips, luck = [own.chips for own, _ in played], [own.luck for own, _ in played]
    explained = 1 - variance([own.chips - own.luck for own, _ in played]) / variance(chips)
    picks = "".join(f"{fmean([lead > 0 for lead in leads]):10.0%}" for leads in (gaps_of(played), chips))
    print(f"{label:28} {len(played):7} {mean(chips)} {mean(luck)} {explained:9.0%}{picks}", flush=True)


def main(matches):
    print(f"{'':28} {'matches':>7} {'chips':>14} {'luck':>14} {'explains':>9} {'accuracy':>9} {'chips':>9}")
    with ProcessPoolExecutor() as processes:
        for game, pairs in PAIRS.items():
            played = {}
            for place, pair in enumerate([*pairs, EQUALS]):
                numbers = range(1 + place * matches, 1 + (place + 1) * matches)
                played[pair] = list(filter(None, processes.map(partial(play, game, pair), numbers)))
                report(f"{game}: {' v '.join(pair)}", played[pair])
            report(f"{game}: the unequal pairs", unequal := [each for pair in pairs for each in played[pair]])
            for words in WORDINGS:
                right = [gap > 0 for gap in gaps_of(each for each in unequal if says(each, words))]
                equals = fmean([says(each, words) for each in played[EQUALS]])
                print(f"  “{words}”: right in {sum(right)} of {len(right)}; said of equals {equals:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=150, help="for each pair")
    main(parser.parse_args().matches)
