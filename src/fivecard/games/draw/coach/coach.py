"""The coach for Five-Card Draw."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from fivecard.engine.advice import Advice, Chart
from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.review import Decision, Split, Verdict
from fivecard.engine.rules import Move
from fivecard.errors import BotError
from fivecard.games.draw.coach.advice import advice
from fivecard.games.draw.coach.chart import advice_chart, player_chart
from fivecard.games.draw.coach.comparison import Comparison
from fivecard.games.draw.coach.grading import verdict
from fivecard.games.draw.coach.luck import split
from fivecard.games.draw.coach.odds_line import odds_line
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.ranges import EXPERT
from fivecard.games.draw.moves import column_of
from fivecard.games.draw.view import DrawView

T = TypeVar("T")

_BASIS = "A loss is what the Expert's play would have won against {}, less what yours wins, on average."
_STAND_IN = "Your opponent's strategy is not to be had, so the Expert stands in for it. "


class DrawCoach(Coach[DrawView]):
    def __init__(self, opponent: Opponent | None) -> None:
        self._opponent = KnownOpponent(opponent.name if opponent else EXPERT)
        self._name = self._opponent.title if opponent else "the computer"
        self.basis = ("" if opponent else _STAND_IN) + _BASIS.format(self._opponent.title)

    def advise(self, view: DrawView) -> Advice:
        return self._against(lambda opponent: advice(Comparison(view, opponent)))

    def judge(self, view: DrawView, move: Move) -> Verdict:
        play = column_of(view.spot, move)
        return self._against(lambda opponent: verdict(view, Comparison(view, opponent), play, self._name))

    def split(self, end: DrawView, decisions: Sequence[Decision[DrawView]]) -> Split:
        return self._against(lambda opponent: split(end, decisions, opponent))

    def odds(self, view: DrawView) -> str:
        if view.turn is not view.seat:
            return ""
        return self._against(lambda opponent: odds_line(opponent.prospects(view), view.spot, opponent.title))

    def chart(self, view: DrawView, player: str | None = None) -> Chart:
        if player:
            return player_chart(view, KnownOpponent(player))
        return self._against(lambda opponent: advice_chart(view, opponent))

    def _against(self, work: Callable[[KnownOpponent], T]) -> T:
        """The coach asks about moves that were never made. A bot that fails on one is not asked again."""
        try:
            return work(self._opponent)
        except BotError as error:
            self._opponent = KnownOpponent(EXPERT)
            self.basis = f"{error} From there on, the Expert stands in for it. {self.basis}"
            return work(self._opponent)
