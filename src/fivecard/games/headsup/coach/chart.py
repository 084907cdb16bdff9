"""What a strategy does in one spot, from its weakest hand to its strongest."""

import numpy as np

from fivecard.engine.advice import Chart, Group, Play
from fivecard.games.headsup.betting import Spot, action_of
from fivecard.games.headsup.commentary import wager_label
from fivecard.games.headsup.opponents.policy import consult
from fivecard.games.headsup.opponents.registry import strategy, title
from fivecard.ranking import Category, Hand
from fivecard.ranking.classes import CLASSES, HANDS

MOST_SIZES = 5
"""An eye can follow no more, so neighbouring sizes beyond this share a band."""
_UNSEEN = 1e-5


def strategy_chart(opponent: str, spot: Spot, hand: Hand) -> Chart:
    policy = consult(strategy(opponent), opponent, spot)
    chances = dict(zip(policy.amounts, policy.probabilities.T, strict=True))
    weights = np.array([hand_class.hands for hand_class in CLASSES]) / HANDS
    bands = _grouped(spot, {wager: float(weights @ column) for wager, column in chances.items()})
    plays = tuple(Play(wager_label(spot, band[0]), action_of(band[0], spot.to_call)) for band in bands)
    table = np.array([np.sum([chances[wager] for wager in band], axis=0) for band in bands])
    categories = np.array([hand_class.category for hand_class in CLASSES])
    groups = []
    for category in Category:
        share = weights * (categories == category)
        groups.append(Group(str(category).capitalize(), tuple(table @ share / share.sum())))
    own = plays[table[:, hand.strength - 1].argmax()].label
    return Chart(
        f"What {title(opponent)} would do in your place", "", plays, tuple(groups), hand.category, own
    )


def _grouped(spot: Spot, frequencies: dict[int, float]) -> list[list[int]]:
    """The wagers in order, with the rarest neighbouring sizes joined."""
    wagers = sorted(frequencies)
    sizes = [[wager] for wager in wagers if wager > spot.to_call and frequencies[wager] > _UNSEEN]
    while len(sizes) > MOST_SIZES:
        shares = [sum(frequencies[wager] for wager in group) for group in sizes]
        at = min(range(len(sizes) - 1), key=lambda at: shares[at] + shares[at + 1])
        sizes[at : at + 2] = [sizes[at] + sizes[at + 1]]
    return [[wager] for wager in wagers if wager <= spot.to_call] + sizes
