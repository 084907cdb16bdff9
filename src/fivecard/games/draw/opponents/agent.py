"""A Draw strategy in a seat at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.engine.agents import Bot, Dice, Opponent
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.registry import draw_strategy
from fivecard.games.draw.view import DrawView

if TYPE_CHECKING:
    from fivecard.games.draw.opponents.policy import DrawStrategy


class DrawBot(Bot[DrawView]):
    def __init__(self, opponent: Opponent) -> None:
        self._name = opponent.name
        self._strategy: DrawStrategy | None = None

    def choose(self, view: DrawView, dice: Dice) -> str:
        import numpy as np

        from fivecard.games.draw.opponents.policy import consult, sample

        assert view.hand
        self._strategy = self._strategy or draw_strategy(self._name)
        hands = np.array([[card.index for card in view.hand]])
        chances = consult(self._strategy, self._name, view.history, hands)[0]
        roll = dice(view.round_number, len(view.history.replace("/", "")))
        return move_at(view.spot, int(sample(chances, roll)))
