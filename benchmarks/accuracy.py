"""Whether Review's accuracy ranks bots as their real losses do, and whether its luck has a mean of zero.

Each bot plays quick matches in the user's seat, and its accuracy is the mean over them. Its real loss is
exact, and owes nothing to the coach: what the Expert wins a round from that opponent, less what the bot wins.

    python benchmarks/accuracy.py [ROUNDS]
"""

import sys
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
from scipy.stats import spearmanr

from fivecard import Hand
from fivecard.bots import strategy
from fivecard.games.headsup.betting import pot_sized
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.opponents.policy import combined

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from coaching import reviewed

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 1000
"""For each bot and opponent, at the least."""
ROWS = np.arange(7462)


class Careless:
    """The Expert, who plays as another bot does some of the time."""

    def __init__(self, other, share):
        self.parts = (strategy("expert"), 1 - share), (other, share)

    def policy(self, spot):
        policies = [(bot.policy(spot), share) for bot, share in self.parts]
        return combined(
            (wager, share * chances)
            for policy, share in policies
            for wager, chances in zip(policy.amounts, policy.probabilities.T, strict=True)
        )


class Plain:
    """Bets or raises the pot from one hand up, and calls from another."""

    def __init__(self, bets, calls):
        self.bets, self.calls = (Hand.parse(hand).strength - 1 <= ROWS for hand in (bets, calls))

    def policy(self, spot):
        return combined(
            [(pot_sized(spot, 1), self.bets), (spot.to_call, self.calls & ~self.bets), (0, ~self.calls)]
        )


def spread_of_bots():
    named = ("expert", "classic", "always-call", "always-fold", "always-min-raise", "random", "always-all-in")
    return {name: strategy(name) for name in named} | {
        "expert, 10% random": Careless(strategy("random"), 0.1),
        "expert, 30% random": Careless(strategy("random"), 0.3),
        "expert, 50% always-fold": Careless(strategy("always-fold"), 0.5),
        "tight": Plain(bets="3c 3d 2c 2d 4h", calls="Jc Jd 2c 3d 4h"),
        "loose": Plain(bets="Ac 6d 4c 3d 2h", calls="Qc 5d 4c 3d 2h"),
    }


def show(opponent):
    def wins(bot):
        return chips_per_round(Entrant(bot, "bot"), Entrant(strategy(opponent), opponent))

    rows, expert = [], wins(strategy("expert"))
    for place, (name, bot) in enumerate(spread_of_bots().items()):
        accuracies, luck = [], []
        while len(luck) < ROUNDS:
            review = reviewed(bot, opponent, 10_000 * place + len(accuracies) + 1, double_every=10)
            accuracies.append(review.accuracy)
            luck += np.diff(review.split.luck).tolist()
        rows.append((expert - wins(bot), fmean(accuracies), name, len(accuracies), luck))
    print(f"| against {opponent} | real loss, chips a round | accuracy | matches | luck a round |")
    print("|---|--:|--:|--:|--:|")
    for loss, accuracy, name, matches, luck in sorted(rows):
        lucky = f"{fmean(luck):+z.1f} ± {stdev(luck) / len(luck) ** 0.5:.1f}"
        print(f"| {name} | {loss:z.2f} | {accuracy:.1%} | {matches} | {lucky} |")
    ranks = spearmanr([-row[0] for row in rows], [row[1] for row in rows]).statistic
    print(f"\nRank correlation (Spearman): {ranks:.3f}\n")


if __name__ == "__main__":
    show("classic")
    show("expert")
