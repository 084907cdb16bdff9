"""How far the verdict on a match between friends can be trusted, from quick matches between bots.

For each pair it prints how often accuracy, and the chips, pick the stronger, and how often the verdict names
the stronger, or wrongly the weaker. Then it prints how often each of the verdict's wordings is right and how
often equal players get it, and the same for each size of gap in accuracy, from which the wordings are set.
"""

import argparse
import sys
from pathlib import Path
from statistics import fmean, variance

from fivecard.engine.log import GameLog, Setup
from fivecard.engine.rules import Seat
from fivecard.games.catalogue import entry_of
from fivecard.presentation.friends import totals_of, verdict
from fivecard.presentation.position import Friend
from fivecard.session.friends import OwnSide

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from coaching import bot_player, played

UNEQUAL = [("manual", "maniac"), ("manual", "station"), ("manual", "timid"), ("expert", "classic")]
"""The first of each is the stronger, by the real losses in accuracy.py."""
EQUAL = [("manual", "manual"), ("classic", "classic"), ("maniac", "maniac")]
WORDINGS = ("too close to call", "may have played better", "played the better game")
GAPS = (0, 5, 10, 15, 20, 25, 30, 35, 40, 50)


def play(game, pair, number):
    """Both players' totals, or None if the match is too short for them. They take turns in the first seat."""
    entry, seat = entry_of(game), Seat(number % 2)
    seats = zip((seat, seat.opponent), pair, strict=True)
    players = {each: bot_player(entry, name, (number, each)) for each, name in seats}
    moves = [move for _, move in played(entry, players, number, **entry.first_preset)[1]]
    return totals_of(OwnSide(GameLog(Setup(game, entry.first_preset, number, None), moves, len(moves)), seat))


def gap(totals):
    return round(100 * totals[0].accuracy) - round(100 * totals[1].accuracy)


def says(totals, words):
    return words in verdict(totals, Friend("", "")).words


def show_pair(label, matches):
    chips = [own.chips for own, _ in matches]
    explained = 1 - variance([own.chips - own.luck for own, _ in matches]) / variance(chips)
    named = [0 if says(each, WORDINGS[0]) else gap(each) for each in matches]
    counts = ([gap(each) > 0 for each in matches], [won > 0 for won in chips])
    shares = map(fmean, (*counts, [lead > 0 for lead in named], [lead < 0 for lead in named], [explained]))
    print(f"| {label} | {len(matches)} | {' | '.join(f'{share:.0%}' for share in shares)} |", flush=True)


def show_share(label, unequal, equal, chosen):
    right = [gap(each) > 0 for each in unequal if chosen(each)]
    print(f"| {label} | {sum(right)} of {len(right)} | {fmean(map(chosen, equal)):.0%} |")


def main(games, matches):
    for game in games:
        print(f"\n| {game} | matches | accuracy picks | chips pick | named | misnamed | luck explains |")
        found = {}
        for place, pair in enumerate(UNEQUAL + EQUAL):
            numbers = range(1 + place * matches, 1 + (place + 1) * matches)
            found[pair] = [totals for number in numbers if (totals := play(game, pair, number))]
            show_pair(" v ".join(pair), found[pair])
        unequal, equal = ([each for pair in pairs for each in found[pair]] for pairs in (UNEQUAL, EQUAL))
        print("\n| when | right | of equals' matches |")
        for words in WORDINGS:
            show_share(f"“{words}”", unequal, equal, lambda each, words=words: says(each, words))
        for least in GAPS:
            show_share(f"gap ≥ {least}", unequal, equal, lambda each, least=least: abs(gap(each)) >= least)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("headsup", "draw"))
    parser.add_argument("--matches", type=int, default=80, help="for each pair")
    arguments = parser.parse_args()
    main([arguments.game] if arguments.game else ["headsup", "draw"], arguments.matches)
