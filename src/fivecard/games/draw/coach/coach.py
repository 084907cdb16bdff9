"""The coach for Five-Card Draw."""

from fivecard.engine.advice import Advice, Choice
from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.rules import Move
from fivecard.games.draw.commentary import move_label
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.expert import Expert
from fivecard.games.draw.view import DrawView


class DrawCoach(Coach[DrawView]):
    basis = "The hint is the Expert's likeliest play."

    def __init__(self, opponent: Opponent | None) -> None:
        self._expert = Expert()

    def advise(self, view: DrawView) -> Advice:
        assert view.hand
        chances = self._expert.policy(view.history, [[card.index for card in view.hand]])[0]
        move = move_at(view.spot, int(chances.argmax()))
        best = Choice(move, move_label(view.spot, move), 0.0, "")
        return Advice(best, "It is the Expert's likeliest play.", (best,))

    def judge(self, view: DrawView, move: Move) -> None:
        return None
