"""What a strategy holds at each point of a hand, before allowing for the cards that the user has seen."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.games.draw.betting import BETTING_STEPS, Phase, Position, Spot, round_from, spot_at, steps_to
from fivecard.games.draw.coach.sample import Floats, buckets, deals, hands_at
from fivecard.games.draw.completions import range_after_draw
from fivecard.games.draw.discards import CARDS_DRAWN
from fivecard.games.draw.opponents.policy import consult
from fivecard.games.draw.opponents.registry import BUILT_IN, draw_strategy
from fivecard.ranking.classes import STRENGTHS

EXPERT = "expert"

# Every step gets this chance at least, so that a step that no hand takes tells nothing about the hand.
_LEAST = 1e-9


class Drawn(NamedTuple):
    chances: NDArray[np.float32]
    """Shape (6, deals): how often each hand draws each number of cards."""
    finals: NDArray[np.float32]
    """Shape (6, 7462): for each number of cards, the chance of ending at each strength − 1."""


class Ranges:
    """One strategy's play, asked for as it is needed and then kept."""

    def __init__(self, name: str) -> None:
        self._name, self._strategy = name, draw_strategy(name)
        self.dealt = cache(self._dealt)
        self.drawn = cache(self._drawn)
        self.betting = cache(self._betting)
        self.endings = cache(self._endings)

    def policy(self, spot: Spot, hands: NDArray[np.intp]) -> Floats:
        return consult(self._strategy, self._name, spot.history, hands)

    def chances(self, spot: Spot, cards: Iterable[Card]) -> Floats:
        """The policy's row for one hand."""
        row: Floats = self.policy(spot, np.array([[card.index for card in cards]]))[0]
        return row

    def finals(self, position: Position, spot: Spot) -> Floats:
        """Once both have drawn, the weight of each strength − 1 that plays this way."""
        first, _, betting = spot.history.split("/")
        big_blinds, buttons = spot.drawn
        if position is Position.BIG_BLIND:
            finals = self.drawn(spot_at(f"{first}/")).finals[big_blinds]
        else:
            finals = self.drawn(spot_at(f"{first}/{big_blinds}")).finals[buttons]
        weights: Floats = finals.astype(np.float64)
        for earlier, step in steps_to(spot)[-len(betting) :] if betting else ():
            if earlier.actor is position:
                weights *= self.betting(earlier)[BETTING_STEPS.index(step)][buckets().of_row]
        return weights

    def _betting(self, spot: Spot) -> NDArray[np.float32]:
        """A row for each betting step: its chance with each of `hands_at` the spot."""
        return np.maximum(self.policy(spot, hands_at(spot)[0]).T, _LEAST).astype(np.float32, order="C")

    def _dealt(self, position: Position, history: str) -> Floats:
        """How much of each of `deals()` plays this way, as far as the draw and its number of cards."""
        if not history:
            return deals().shares
        spot, step = steps_to(spot_at(history))[-1]
        before = self.dealt(position, spot.history)
        if spot.actor is not position:
            return before
        drawing = spot.phase is Phase.DRAW
        table = self.drawn(spot).chances if drawing else self.betting(spot)
        weights: Floats = before * table[int(step) if drawing else BETTING_STEPS.index(step)]
        return weights

    def _drawn(self, spot: Spot) -> Drawn:
        kinds, hands, rows, _ = deals()
        held, policy = self.dealt(spot.actor, spot.history), self.policy(spot, hands)
        held = held / held.sum()
        likely = held > 100 * _LEAST
        finals = range_after_draw(policy[likely] * held[likely, None], kinds[likely])
        finals += _LEAST * np.bincount(rows, held, STRENGTHS)
        chances = np.maximum(np.eye(6)[CARDS_DRAWN].T @ policy.T, _LEAST)
        return Drawn(chances.astype(np.float32), (finals / finals.sum(axis=1)[:, None]).astype(np.float32))

    def _endings(self, position: Position, start: Spot) -> NDArray[np.float32]:
        """For each way that the second betting can end, how often each of `buckets()` plays towards it."""
        decisions, ends = round_from(start)
        found = {start.history: np.ones(len(buckets().starts), np.float32)}
        for spot in decisions:
            chances = self.betting(spot) if spot.actor is position else np.ones((3, 1), np.float32)
            for step in spot.steps:
                found[spot.history + step] = found[spot.history] * chances[BETTING_STEPS.index(step)]
        return np.array([found[end.history] for end in ends])


_built_in = cache(Ranges)


def ranges_of(name: str) -> Ranges:
    """A built-in bot's are shared by every coach. Anyone else's bot may have been edited since."""
    return _built_in(name) if name in BUILT_IN else Ranges(name)
