"""What Review makes of a spread of players: the tables in docs/methods.md.

Each has the user's seat at the default stakes. Two conditions are checked: the player who follows the manual
leads every mindless one against each opponent, and no accuracy moves by over 25 points with the opponent.

The real loss is exact, and owes nothing to the coach: it is what the Expert wins a round from the player.

    python benchmarks/accuracy.py [headsup|draw [ROUNDS]]
"""

import sys
from itertools import count
from pathlib import Path
from statistics import fmean, stdev

import numpy as np

from fivecard.engine.review import Review
from fivecard.games.catalogue import entry_of
from fivecard.games.draw.betting import BIG_BLIND
from fivecard.games.draw.exploit import arena as draw
from fivecard.games.headsup.exploit import arena as headsup

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from coaching import review_of
from plain_players import PLAIN

GAMES = sys.argv[1:2] or ["headsup", "draw"]
ROUNDS = {GAMES[0]: int(sys.argv[2])} if sys.argv[2:] else {"headsup": 3000, "draw": 400}
"""For each player and opponent, at the least."""
MATCH = 20
"""A match is stopped after so many rounds, so that the stacks stay near those that it began with."""
OPPONENTS = ("caller", "classic", "expert")
WIDEST_SPREAD = 0.25

BY_THE_MANUAL = "follows the rules of thumb"
MINDLESS = {
    "headsup": {
        "always calls": "station",
        "folds below two pair": "timid",
        "always folds": "always-fold",
        "always raises the pot": "maniac",
        "plays at random": "random",
        "always goes all in": "always-all-in",
    },
    "draw": {
        "always raises, and draws well": "maniac",
        "always calls, and draws well": "station",
        "always raises, and stands pat": "always-raise",
        "always calls, and stands pat": "always-call",
        "plays at random": "random",
        "always folds": "always-fold",
        "folds below two pair": "timid",
    },
}


def real_loss(game, player):
    """In chips a round. In Draw it is exact for separate decks."""
    arena = headsup if game == "headsup" else draw
    expert = arena.entrant_named("expert")
    other = (
        arena.Entrant(PLAIN[game][player], player) if player in PLAIN[game] else arena.entrant_named(player)
    )
    if game == "headsup":
        return headsup.chips_per_round(expert, other)
    return BIG_BLIND * (draw.button_winnings(expert, other) - draw.button_winnings(other, expert)) / 2


def measure(game, player, opponent, deals):
    """The accuracy, and each round's luck."""
    decisions, luck = [], []
    while len(luck) < ROUNDS[game]:
        review = review_of(entry_of(game), player, opponent, next(deals), MATCH)
        decisions += review.decisions
        luck += np.diff(review.split.luck).tolist()
    return Review("", tuple(decisions)).accuracy, luck


def show(game):
    players = {"the Expert": "expert", BY_THE_MANUAL: "manual", "Classic": "classic"}
    rows, all_luck, deals = {}, [], count(1)
    print(f"\n| {game} | {' | '.join(OPPONENTS)} | spread | real loss |\n|---|{'--:|' * 5}")
    for title, player in (players | MINDLESS[game]).items():
        rows[title], lucks = zip(*(measure(game, player, each, deals) for each in OPPONENTS), strict=True)
        all_luck += (chips for luck in lucks for chips in luck)
        cells = " | ".join(f"{100 * share:.0f}" for share in (*rows[title], np.ptp(rows[title])))
        print(f"| {title} | {cells} | {real_loss(game, player):z.1f} |", flush=True)
    lead = min(np.subtract(rows[BY_THE_MANUAL], rows[title]).min() for title in MINDLESS[game])
    varying = [title for title, row in rows.items() if np.ptp(row) > WIDEST_SPREAD]
    error = stdev(all_luck) / len(all_luck) ** 0.5
    print(f"\nThe rules of thumb's least lead is {100 * lead:.0f} points: {'met' if lead > 0 else 'NOT MET'}")
    print(f"No spread over {100 * WIDEST_SPREAD:.0f} points: {f'NOT MET by {varying}' if varying else 'met'}")
    print(f"Luck over all {len(all_luck):,} rounds: {fmean(all_luck):+z.2f} ± {error:.2f}")


if __name__ == "__main__":
    for each in GAMES:
        show(each)
