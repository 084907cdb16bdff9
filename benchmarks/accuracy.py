"""What Review makes of a spread of players: the tables in docs/coach-methods.md.

Each has the user's seat at the default stakes. Its real loss is exact, and owes nothing to the coach: what
the Expert wins a round from that opponent, less what the player wins.

    python benchmarks/accuracy.py [headsup|draw [ROUNDS]]
"""

import sys
from itertools import count
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
from scipy.stats import spearmanr

from fivecard.engine.review import Review
from fivecard.games.catalogue import entry_of
from fivecard.games.draw.betting import BIG_BLIND
from fivecard.games.draw.exploit import arena as draw
from fivecard.games.headsup.exploit import arena as headsup

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from coaching import review_of

GAMES = sys.argv[1:2] or ["headsup", "draw"]
ROUNDS = {GAMES[0]: int(sys.argv[2])} if sys.argv[2:] else {"headsup": 1000, "draw": 400}
"""For each player and opponent, at the least."""
MATCH = 20
"""A match is stopped after so many rounds, so that the stacks stay near those that it began with."""
PLAYERS = ("hints", "expert", "classic", "bluffer", "always-fold", "always-call", "random")
WILDEST = {"headsup": "always-all-in", "draw": "always-raise"}


def wins(game, *names):
    """The first one's chips a round. In Draw they are exact for separate decks."""
    if game == "headsup":
        return headsup.chips_per_round(*map(headsup.entrant_named, names))
    ours, theirs = map(draw.entrant_named, names)
    return BIG_BLIND * (draw.button_winnings(ours, theirs) - draw.button_winnings(theirs, ours)) / 2


def measure(game, player, opponent, deals):
    """The accuracy, and each round's cost and luck."""
    decisions, costs, luck = [], [], []
    while len(luck) < ROUNDS[game]:
        review = review_of(entry_of(game), player, opponent, next(deals), MATCH)
        decisions += review.decisions
        costs += np.diff(review.split.costs).tolist()
        luck += np.diff(review.split.luck).tolist()
    return Review("", tuple(decisions)).accuracy, costs, luck


def with_error(samples, places=1):
    return f"{fmean(samples):+z.{places}f} ± {stdev(samples) / len(samples) ** 0.5:.{places}f}"


def show(game, opponent, deals):
    print(f"\n| {game} against {opponent} | accuracy | cost | real loss | luck |\n|---|--:|--:|--:|--:|")
    experts, ranked, all_luck = wins(game, "expert", opponent), [], []
    for player in (*PLAYERS, WILDEST[game]):
        accuracy, costs, luck = measure(game, player, opponent, deals)
        all_luck += luck
        loss = ""
        if player != "hints":
            ranked.append((accuracy, won := wins(game, player, opponent)))
            loss = f"{experts - won:z.1f}"
        print(
            f"| {player} | {accuracy:.0%} | {fmean(costs):z.1f} | {loss} | {with_error(luck)} |", flush=True
        )
    print(f"\nRank correlation of accuracy with real results: {spearmanr(ranked).statistic:.2f}")
    print(f"Luck over all {len(all_luck):,} rounds: {with_error(all_luck, 2)}")


if __name__ == "__main__":
    for each in GAMES:
        deal_numbers = count(1)
        for against in ("classic", "expert"):
            show(each, against, deal_numbers)
