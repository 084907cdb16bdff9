"""What a strategy does in one spot, from its weakest hand to its strongest."""

from typing import NamedTuple

import numpy as np

from fivecard.bots.policy import consult
from fivecard.bots.registry import strategy
from fivecard.games.spot import Spot
from fivecard.play.commentary import wager_label
from fivecard.ranking import Hand
from fivecard.ranking.classes import CLASSES, HANDS

MOST_SIZES = 5
"""An eye can follow no more, so neighbouring sizes beyond this share a band."""
_UNSEEN = 1e-5


class Band(NamedTuple):
    """One play, and how often the hands in each slice make it."""

    label: str
    shares: list[float]


class Chart(NamedTuple):
    """All hands in order of strength, cut into slices that are dealt equally often."""

    bands: list[Band]
    place: float
    """Where the user's hand lies, from 0 to 1."""
    with_hand: str
    """What that very hand does, in words."""


def strategy_chart(opponent: str, spot: Spot, hand: Hand, slices: int) -> Chart:
    policy = consult(strategy(opponent), opponent, spot)
    chances = dict(zip(policy.amounts, policy.probabilities.T, strict=True))
    weights = np.array([hand_class.hands for hand_class in CLASSES]) / HANDS
    edges, cuts = np.append(0, weights.cumsum()), np.linspace(0, 1, slices + 1)
    bands = []
    for wagers in _grouped(spot, {wager: float(weights @ column) for wager, column in chances.items()}):
        running = np.append(0, (weights * sum(chances[wager] for wager in wagers)).cumsum())
        label = wager_label(spot, wagers[0]) + f"–{wagers[-1]:,}" * (len(wagers) > 1)
        bands.append(Band(label, (np.diff(np.interp(cuts, edges, running)) * slices).tolist()))
    plays = sorted(((column[hand.strength - 1], wager) for wager, column in chances.items()), reverse=True)
    words = ", ".join(
        f"{wager_label(spot, wager)} ({chance:.0%})" for chance, wager in plays[:6] if chance >= 0.01
    )
    return Chart(bands, float(edges[hand.strength - 1] + edges[hand.strength]) / 2, words)


def _grouped(spot: Spot, frequencies: dict[int, float]) -> list[list[int]]:
    """The wagers in order, with the rarest neighbouring sizes joined."""
    wagers = sorted(frequencies)
    sizes = [[wager] for wager in wagers if wager > spot.to_call and frequencies[wager] > _UNSEEN]
    while len(sizes) > MOST_SIZES:
        shares = [sum(frequencies[wager] for wager in group) for group in sizes]
        at = min(range(len(sizes) - 1), key=lambda at: shares[at] + shares[at + 1])
        sizes[at : at + 2] = [sizes[at] + sizes[at + 1]]
    return [[wager] for wager in wagers if wager <= spot.to_call] + sizes
