"""The coach for Heads-Up."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from fivecard.engine.advice import Advice, Chart
from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.commentary import told
from fivecard.engine.review import Decision, Grade, Split, Verdict
from fivecard.engine.rules import Move
from fivecard.games.headsup.betting import counted_in
from fivecard.games.headsup.coach.advice import EXPERT_PLAY, advise, expert_chances
from fivecard.games.headsup.coach.chart import strategy_chart
from fivecard.games.headsup.coach.odds_line import odds_line
from fivecard.games.headsup.opponents.registry import title
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.hand import short_name

_THRESHOLDS = (0.0, 0.01, 0.08, 0.20, 0.50)


class HeadsUpCoach(Coach[HeadsUpView]):
    basis = "Losses are the chips that a decision gives up on average, against the Expert's strategy."

    def __init__(self, opponent: Opponent | None) -> None:
        self._title = title(opponent.name) if opponent else "the computer"

    def advise(self, view: HeadsUpView) -> Advice:
        return advise(view)

    def judge(self, view: HeadsUpView, move: Move) -> Verdict:
        assert view.spot and view.hand
        wager = counted_in(view.spot, move)
        advice = advise(view, [wager])
        played, usual = advice.choice(wager), expert_chances(view).get(wager, 0) >= EXPERT_PLAY
        loss = 0.0 if usual else max(0.0, advice.best.worth - played.worth)
        share = loss / view.spot.pot
        grade = list(Grade)[bisect_right(_THRESHOLDS, share)]
        return Verdict(
            view.round_number,
            view.hand.cards,
            short_name(view.hand),
            told(view.events[-1], self._title) or "You open.",
            played,
            advice.best,
            loss,
            "" if grade is Grade.BEST else f"{loss:,.1f} chips",
            grade,
            max(0.0, 1 - share / _THRESHOLDS[-1]),
            f"Best: {advice.best.label}. {advice.why}",
        )

    def split(self, end: HeadsUpView, decisions: Sequence[Decision[HeadsUpView]]) -> Split:
        losses = [0.0] * (end.round_number + 1)
        for decision in decisions:
            losses[decision.verdict.number] -= decision.verdict.loss
        result = list(accumulate((float(settled.gain) for settled in end.rounds), initial=0.0))
        decided = list(accumulate(losses[: len(result)]))
        luck = [won - cost for won, cost in zip(result, decided, strict=True)]
        return Split(result, luck, decided, [0.0] * len(result))

    def odds(self, view: HeadsUpView) -> str:
        return odds_line(view)

    def chart(self, view: HeadsUpView, player: str | None = None) -> Chart:
        assert view.spot and view.hand
        return strategy_chart(player or "expert", view.spot, view.hand)
