"""A Draw strategy in a seat at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.cards.card import CARDS
from fivecard.engine.agents import Bot, Dice, Opponent
from fivecard.engine.user_bots import line_of
from fivecard.errors import BotError
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.registry import draw_strategy
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Hand

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from fivecard.games.draw.opponents.policy import DrawStrategy


class DrawBot(Bot[DrawView]):
    def __init__(self, opponent: Opponent) -> None:
        self._name = opponent.name
        self._strategy: DrawStrategy | None = None

    def choose(self, view: DrawView, dice: Dice) -> str:
        from fivecard.games.draw.opponents.policy import sample

        assert view.hand
        self._strategy = self._strategy or draw_strategy(self._name)
        try:
            chances = self._chances(view.history, view.hand)
        except BotError as error:
            raise self._without_the_hand(error, view.history, view.hand) from None
        roll = dice(view.round_number, len(view.history.replace("/", "")))
        return move_at(view.spot, int(sample(chances, roll)))

    def _chances(self, history: str, hand: Hand) -> NDArray[np.float64]:
        import numpy as np

        from fivecard.games.draw.opponents.policy import consult

        assert self._strategy
        table = consult(self._strategy, self._name, history, np.array([[card.index for card in hand]]))
        return table.ravel()

    def _without_the_hand(self, error: BotError, history: str, hand: Hand) -> BotError:
        """A fault's words may name the hidden cards, so they are shown only if other cards get the same."""
        words, other = (
            str(error).replace(str(hand), "its hand"),
            Hand([c for c in CARDS if c not in hand][::10]),
        )
        try:
            self._chances(history, other)
        except BotError as again:
            if str(again).replace(str(other), "its hand") == words:
                return BotError(words)
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        kind = "an answer that is not allowed" if isinstance(cause, BotError) else type(cause).__name__
        return BotError(
            f"The bot {self._name} failed at the history {history!r}: {kind}{line_of(cause)}. The details "
            f"could give its hand away. To see them, run: fivecard exploit {self._name} --game draw"
        )
