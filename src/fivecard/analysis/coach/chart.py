"""What a strategy does in one spot, from its weakest hand to its strongest."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fivecard.bots.policy import consult
from fivecard.bots.registry import strategy
from fivecard.games.spot import Spot
from fivecard.play.commentary import wager_label
from fivecard.ranking import Hand
from fivecard.ranking.classes import CLASSES, HANDS


@dataclass(frozen=True)
class Chart:
    """All hands in order of strength, cut into slices that are dealt equally often."""

    spot: Spot
    wagers: tuple[int, ...]
    shares: NDArray[np.float64]
    """Shape (slices, wagers): how often the hands in each slice make each wager."""
    place: float
    """Where the user's hand lies, from 0 to 1."""
    with_hand: tuple[float, ...]
    """How often that very hand makes each wager."""

    @property
    def labels(self) -> list[str]:
        return [wager_label(self.spot, wager) for wager in self.wagers]

    def with_hand_in_words(self) -> str:
        plays = sorted(zip(self.with_hand, self.labels, strict=True), reverse=True)
        return ", ".join(f"{label} ({chance:.0%})" for chance, label in plays if chance >= 0.01)


def strategy_chart(opponent: str, spot: Spot, hand: Hand, slices: int) -> Chart:
    policy = consult(strategy(opponent), opponent, spot)
    weights = np.array([hand_class.hands for hand_class in CLASSES]) / HANDS
    edges = np.concatenate([[0], weights.cumsum()])
    cuts = np.linspace(0, 1, slices + 1)
    order = np.argsort(policy.amounts)
    table = policy.probabilities[:, order]
    running = np.vstack([np.zeros(len(order)), (weights[:, None] * table).cumsum(axis=0)])
    shares = np.transpose([np.diff(np.interp(cuts, edges, column)) * slices for column in running.T])
    place = float(edges[hand.strength - 1] + edges[hand.strength]) / 2
    return Chart(spot, tuple(sorted(policy.amounts)), shares, place, tuple(table[hand.strength - 1].tolist()))
