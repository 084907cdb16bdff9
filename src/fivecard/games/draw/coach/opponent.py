"""The opponent, as the coach knows it."""

from functools import cached_property, lru_cache

from fivecard.cards import Card
from fivecard.engine.agents import profile_of
from fivecard.games.draw.betting import Position
from fivecard.games.draw.coach.move_value import Prospects
from fivecard.games.draw.coach.ranges import EXPERT, Ranges, ranges_of
from fivecard.games.draw.opponents.registry import LADDER
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Hand


class KnownOpponent:
    """Making one is quick: its strategy is loaded when it is first asked about."""

    def __init__(self, name: str) -> None:
        self.name, self.title, self.is_expert = name, profile_of(name, LADDER).title, name == EXPERT
        # A hand's later decisions are worked out along with its first.
        self._recent = lru_cache(maxsize=64)(self._prospects)

    @cached_property
    def ranges(self) -> Ranges:
        return ranges_of(self.name)

    def prospects(self, view: DrawView) -> Prospects:
        assert view.dealt and view.hand
        return self._recent(view.position, view.hand.cards, view.discards)

    def _prospects(self, position: Position, cards: tuple[Card, ...], thrown: tuple[Card, ...]) -> Prospects:
        return Prospects(self.ranges, position, Hand(cards), thrown)
