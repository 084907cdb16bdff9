"""The coach for Heads-Up."""

from collections.abc import Sequence
from dataclasses import replace

from fivecard.engine.advice import Advice, Chart
from fivecard.engine.agents import Opponent
from fivecard.engine.match_coach import MatchCoach
from fivecard.engine.review import Decision, Split, Verdict
from fivecard.engine.rules import Move, Seat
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


class HeadsUpCoach(MatchCoach[HeadsUpView, KnownOpponent]):
    def study(self, opponent: Opponent | None) -> KnownOpponent:
        return KnownOpponent(opponent or EXPERT)

    def advise(self, view: HeadsUpView) -> Advice:
        return self.against(lambda opponent: advice(Comparison(view, opponent)))

    def judge(self, view: HeadsUpView, move: Move) -> Verdict:
        assert view.spot
        wager = counted_in(view.spot, move)
        return self.against(lambda opponent: verdict(view, Comparison(view, opponent), wager, self.name))

    def split(self, end: HeadsUpView, decisions: Sequence[Decision[HeadsUpView]]) -> Split:
        return self.against(lambda opponent: split(end, decisions, opponent))

    def odds(self, view: HeadsUpView) -> str:
        if view.turn is not Seat.USER:
            return ""
        return self.against(lambda opponent: odds_line(Prospects(view, opponent), opponent.title))

    def chart(self, view: HeadsUpView, player: str | None = None) -> Chart:
        if player:
            # What a bot that learns has made of the user is of no use in the user's place.
            return player_chart(replace(view, rounds=()), KnownOpponent(Opponent(player)))
        return self.against(lambda opponent: advice_chart(view, opponent))
