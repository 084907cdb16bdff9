"""A Draw strategy in a seat at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.cards.card import CARDS
from fivecard.engine.agents import Bot, Dice, Opponent
from fivecard.engine.seated_strategy import SeatedStrategy
from fivecard.engine.user_bots import line_of
from fivecard.errors import BotError
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.registry import seated
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Hand

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from fivecard.games.draw.opponents.policy import DrawStrategy


class DrawBot(Bot[DrawView]):
    def __init__(self, opponent: Opponent) -> None:
        self._name = opponent.name
        self._strategy: SeatedStrategy[DrawStrategy] | None = None

    def choose(self, view: DrawView, dice: Dice) -> str:
        from fivecard.games.draw.opponents.policy import sample

        assert view.hand
        if not self._strategy or self._strategy.was_stopped:
            self._strategy = seated(self._name)
        chances = self._strategy.call(_chances_in_secret, view.history, view.hand)
        roll = dice(view.round_number, len(view.history.replace("/", "")))
        return move_at(view.spot, int(sample(chances, roll)))


def _chances(bot: DrawStrategy, name: str, history: str, hand: Hand) -> NDArray[np.float64]:
    import numpy as np

    from fivecard.games.draw.opponents.policy import consult

    return consult(bot, name, history, np.array([[card.index for card in hand]])).ravel()


def _chances_in_secret(bot: DrawStrategy, name: str, history: str, hand: Hand) -> NDArray[np.float64]:
    """A fault's words may name the hidden cards, so they are shown only if other cards get the same."""
    try:
        return _chances(bot, name, history, hand)
    except BotError as error:
        cause: BaseException = error
    words = str(cause).replace(str(hand), "its hand")
    other = Hand([card for card in CARDS if card not in hand][::10])
    try:
        _chances(bot, name, history, other)
    except BotError as again:
        if str(again).replace(str(other), "its hand") == words:
            raise BotError(words) from None
    while cause.__cause__:
        cause = cause.__cause__
    kind = "an answer that is not allowed" if isinstance(cause, BotError) else type(cause).__name__
    raise BotError(
        f"The bot {name} failed at the history {history!r}: {kind}{line_of(cause)}. The details "
        f"could give its hand away. To see them, run: fivecard exploit {name} --game draw"
    )
