"""What the coaches of games with an opponent share."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.events import V
from fivecard.errors import BotError

_BASIS = "A loss is what the Expert's play would have won against {}, less what yours wins, on average."
_STAND_IN = "Your opponent's strategy is not to be had, so the Expert stands in for it. "


class _Titled(Protocol):
    title: str


T = TypeVar("T")
Known = TypeVar("Known", bound=_Titled)


class MatchCoach(Coach[V], Generic[V, Known]):
    """It judges against the opponent who is there, or where that cannot be, against the Expert."""

    def __init__(self, opponent: Opponent | None) -> None:
        self._opponent = self.study(opponent)
        self.name = self._opponent.title if opponent else "the computer"
        """The real opponent's, for whom the Expert may be standing in."""
        self.basis = ("" if opponent else _STAND_IN) + _BASIS.format(self._opponent.title)

    @abstractmethod
    def study(self, opponent: Opponent | None) -> Known:
        """An opponent's strategy as this coach uses it, or with None, the Expert's."""

    def against(self, work: Callable[[Known], T]) -> T:
        """The coach asks about moves that were never made. A bot that fails on one is not asked again."""
        try:
            return work(self._opponent)
        except BotError as error:
            self._opponent = self.study(None)
            self.basis = f"{error} From there on, the Expert stands in for it. {self.basis}"
            return work(self._opponent)
