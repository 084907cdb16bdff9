"""The coach for Heads-Up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from fivecard.engine.advice import Advice, Chart
from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.review import Decision, Split, Verdict
from fivecard.engine.rules import Move, Seat
from fivecard.errors import BotError
from fivecard.games.headsup.betting import counted_in
from fivecard.games.headsup.coach.advice import advice
from fivecard.games.headsup.coach.chart import advice_chart, player_chart
from fivecard.games.headsup.coach.comparison import Comparison
from fivecard.games.headsup.coach.grading import verdict
from fivecard.games.headsup.coach.luck import split
from fivecard.games.headsup.coach.odds_line import odds_line
from fivecard.games.headsup.coach.opponent import EXPERT, KnownOpponent
from fivecard.games.headsup.coach.wager_value import Prospects
from fivecard.games.headsup.rules import HeadsUpView

T = TypeVar("T")

_BASIS = "A loss is what the Expert's play would have won against {}, less what yours wins, on average."
_STAND_IN = "Your opponent's strategy is not to be had, so the Expert stands in for it. "


class HeadsUpCoach(Coach[HeadsUpView]):
    def __init__(self, opponent: Opponent | None) -> None:
        self._opponent = KnownOpponent(opponent or EXPERT)
        self._name = self._opponent.title if opponent else "the computer"
        self.basis = ("" if opponent else _STAND_IN) + _BASIS.format(self._opponent.title)

    def advise(self, view: HeadsUpView) -> Advice:
        return self._against(lambda opponent: advice(Comparison(view, opponent)))

    def judge(self, view: HeadsUpView, move: Move) -> Verdict:
        assert view.spot
        wager = counted_in(view.spot, move)
        return self._against(lambda opponent: verdict(view, Comparison(view, opponent), wager, self._name))

    def split(self, end: HeadsUpView, decisions: Sequence[Decision[HeadsUpView]]) -> Split:
        return self._against(lambda opponent: split(end, decisions, opponent))

    def odds(self, view: HeadsUpView) -> str:
        if view.turn is not Seat.USER:
            return ""
        return self._against(lambda opponent: odds_line(Prospects(view, opponent), opponent.title))

    def chart(self, view: HeadsUpView, player: str | None = None) -> Chart:
        if player:
            # What a bot that learns has made of the user is of no use in the user's place.
            return player_chart(replace(view, rounds=()), KnownOpponent(Opponent(player)))
        return self._against(lambda opponent: advice_chart(view, opponent))

    def _against(self, work: Callable[[KnownOpponent], T]) -> T:
        """The coach asks about wagers that were never made. A bot that fails on one is not asked again."""
        try:
            return work(self._opponent)
        except BotError as error:
            self._opponent = KnownOpponent(EXPERT)
            self.basis = f"{error} From there on, the Expert stands in for it. {self.basis}"
            return work(self._opponent)
