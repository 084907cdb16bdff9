"""The coach for Five-Card Draw."""

from collections.abc import Sequence

from fivecard.engine.advice import Advice, Chart
from fivecard.engine.agents import Opponent
from fivecard.engine.match_coach import MatchCoach
from fivecard.engine.review import Decision, Split, Verdict
from fivecard.engine.rules import Move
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


class DrawCoach(MatchCoach[DrawView, KnownOpponent]):
    def study(self, opponent: Opponent | None) -> KnownOpponent:
        return KnownOpponent(opponent.name if opponent else EXPERT)

    def advise(self, view: DrawView) -> Advice:
        return self.against(lambda opponent: advice(Comparison(view, opponent)))

    def judge(self, view: DrawView, move: Move) -> Verdict:
        play = column_of(view.spot, move)
        return self.against(lambda opponent: verdict(view, Comparison(view, opponent), play, self.name))

    def split(self, end: DrawView, decisions: Sequence[Decision[DrawView]]) -> Split:
        return self.against(lambda opponent: split(end, decisions, opponent))

    def odds(self, view: DrawView) -> str:
        if view.turn is not view.seat:
            return ""
        return self.against(lambda opponent: odds_line(opponent.prospects(view), view.spot, opponent.title))

    def chart(self, view: DrawView, player: str | None = None) -> Chart:
        if player:
            return player_chart(view, KnownOpponent(player))
        return self.against(lambda opponent: advice_chart(view, opponent))
