"""The coach for Five-Card Draw."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from fivecard.engine.advice import Legend, PlayByGroup
from fivecard.engine.agents import Opponent
from fivecard.engine.events import Action
from fivecard.engine.match_coach import MatchCoach
from fivecard.engine.review import Decision
from fivecard.games.draw.betting import BETTING_STEPS, DRAW_STEPS, Phase, Role, Spot
from fivecard.games.draw.coach.comparison import DrawComparison
from fivecard.games.draw.coach.groups import Floats, examples, groups_at, place_of
from fivecard.games.draw.coach.luck import buttons_card_luck, luck_against
from fivecard.games.draw.coach.values import Drawing, Opposition, Prospects, Ranges, as_seen, ranges_of
from fivecard.games.draw.moves import draw_label, move_label, step_of
from fivecard.games.draw.opponents.registry import LADDER
from fivecard.games.draw.view import DrawView, role_of
from fivecard.ranking import Hand


class KnownOpponent:
    """An opponent's strategy, which is loaded when it is first asked about."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._ranges: Ranges | None = None
        self._latest: tuple[object, Prospects] | None = None

    @property
    def ranges(self) -> Ranges:
        self._ranges = self._ranges or ranges_of(self._name)
        return self._ranges

    def prospects(self, view: DrawView) -> Prospects:
        """The latest are kept, because a hand's later decisions are worked out along with its first."""
        assert view.hand
        seen = view.role, view.hand.cards, view.discards
        if not self._latest or self._latest[0] != seen:
            opposition = Opposition(self.ranges, view.role, [*view.hand, *view.discards])
            self._latest = seen, Prospects(opposition, Drawing(view.hand))
        return self._latest[1]


class DrawCoach(MatchCoach[DrawView, KnownOpponent]):
    ladder = LADDER

    def study(self, opponent: Opponent) -> KnownOpponent:
        return KnownOpponent(opponent.name)

    def compare(self, view: DrawView) -> DrawComparison:
        return DrawComparison(view, self.profile, self.known.prospects(view))

    def strategy(self, view: DrawView, player: str | None) -> PlayByGroup:
        assert view.hand
        spot, groups = view.spot, groups_at(view.spot)
        if player:
            own = as_seen(spot, ranges_of(player).chances(spot, view.hand))
            return PlayByGroup(legends(spot), ranges_of(player).by_group(spot).tolist(), own.tolist())
        own = self._advised(view)
        hints = [[self._advised(_holding(view, hand)) for hand, _ in group] for group in examples(groups)]
        hints[place_of(groups, view.hand)].append(own)
        return PlayByGroup(legends(spot), [np.mean(group, axis=0).tolist() for group in hints], own.tolist())

    def luck(
        self, end: DrawView, decisions: Mapping[int, list[Decision[DrawView]]]
    ) -> Iterator[tuple[int, float]]:
        for settled in end.rounds:
            role = role_of(end.seat, settled.number)
            yield settled.gain, luck_against(self.known.ranges, settled, role, decisions[settled.number])

    def card_luck(self, end: DrawView, opponents_end: DrawView) -> list[float]:
        return [
            buttons_card_luck(own, other)
            if role_of(end.seat, own.number) is Role.BUTTON
            else -buttons_card_luck(other, own)
            for own, other in zip(end.rounds, opponents_end.rounds, strict=True)
        ]

    def _advised(self, view: DrawView) -> Floats:
        """The step that a hint advises, as a row of chances."""
        steps = DRAW_STEPS if view.spot.phase is Phase.DRAW else BETTING_STEPS
        row: Floats = np.eye(len(steps))[steps.index(step_of(view.spot, self.compare(view).top.move))]
        return row


def legends(spot: Spot) -> list[Legend]:
    """A legend for each betting step, legal or not, or at the draw for each number of cards."""
    if spot.phase is Phase.DRAW:
        return [Legend(draw_label(count), None) for count in range(len(DRAW_STEPS))]
    words = {step: spot.word(step) for step in BETTING_STEPS}
    return [
        Legend(move_label(spot, word) if step in spot.steps else word, Action(word))
        for step, word in words.items()
    ]


def _holding(view: DrawView, hand: Hand) -> DrawView:
    return replace(view, dealt=hand, hand=hand)
