"""Bots that never look at their hand, to measure others against."""

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.policy import Policy, Strategy, combined

_RANDOM_SIZES = 5


class AlwaysFold:
    """Checks or folds."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(0, 1)])


class AlwaysCall:
    """Checks or calls."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(spot.to_call, 1)])


class AlwaysAllIn:
    """Wagers all that it can."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(spot.max_wager, 1)])


class AlwaysMinRaise:
    """Bets or raises by one chip, and calls where it cannot."""

    def policy(self, spot: Spot) -> Policy:
        return combined([(min(spot.to_call + 1, spot.max_wager), 1)])


class Random:
    """Picks evenly among the kinds of move that it has, and among five sizes from the least to all in."""

    def policy(self, spot: Spot) -> Policy:
        kinds = [[wager] for wager in {0, spot.to_call}]
        least, most = spot.to_call + 1, spot.max_wager
        if least <= most:
            steps = range(_RANDOM_SIZES)
            kinds.append([least + (most - least) * step // steps[-1] for step in steps])
        return combined((wager, 1 / len(kinds) / len(kind)) for kind in kinds for wager in kind)


BASELINES: dict[str, type[Strategy]] = {
    "always-call": AlwaysCall,
    "always-fold": AlwaysFold,
    "always-all-in": AlwaysAllIn,
    "always-min-raise": AlwaysMinRaise,
    "random": Random,
}
