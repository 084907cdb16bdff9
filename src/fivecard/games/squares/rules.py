"""Poker Squares: place 25 cards so that the rows and columns make good hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fivecard.cards import Card, Deck
from fivecard.checks import one_of, whole_number
from fivecard.engine.events import Ended, Event, Placed
from fivecard.engine.rules import SHUFFLE, Move, Outcome, Rules, Seat
from fivecard.errors import IllegalMoveError
from fivecard.ranking import Category, Hand
from fivecard.text import quoted


class Scoring(NamedTuple):
    points: tuple[int, ...]
    """By category, from high card up."""
    target: int


SCORINGS = {
    "american": Scoring((0, 2, 5, 10, 15, 20, 25, 50, 75, 100), target=100),
    "english": Scoring((0, 1, 3, 6, 12, 5, 10, 16, 30, 30), target=70),
}

LINES = (
    *(tuple(range(5 * row, 5 * row + 5)) for row in range(5)),
    *(tuple(range(column, 25, 5)) for column in range(5)),
)
"""The cells of the five rows, then of the five columns."""

_BY_SETS = {
    (2,): Category.ONE_PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (4,): Category.FOUR_OF_A_KIND,
}


def line_category(cards: Sequence[Card]) -> Category:
    """What a line holds so far. Until it is full, only matched ranks count."""
    if len(cards) == 5:
        return Hand(cards).category
    sets = tuple(count for count in Counter(card.rank for card in cards).values() if count > 1)
    return _BY_SETS.get(sets, Category.HIGH_CARD)


@dataclass(frozen=True, slots=True)
class SquaresView:
    grid: tuple[Card | None, ...]
    """The 25 cells, by rows."""
    card: Card | None
    """The turned-up card, or None once the grid is full."""
    scoring: str
    categories: tuple[Category, ...]
    """What each line holds so far: the rows, then the columns."""
    points: tuple[int, ...]
    score: int
    target: int
    outcome: Outcome | None
    placed: tuple[Card, ...] = field(default=(), compare=False)
    """The grid's cards, in the order that they came."""

    @property
    def events(self) -> tuple[Event, ...]:
        return (*map(Placed, self.placed), *([Ended(self.outcome)] if self.outcome else []))


class Squares(Rules[SquaresView]):
    """One grid. A move is an empty cell, 0 to 24 by rows, or "shuffle"."""

    def __init__(self, deal_number: int | None = None, *, scoring: str = "american") -> None:
        self._scoring = one_of("The scoring", scoring, list(SCORINGS))
        self._deck = Deck(deal_number)
        self._grid: list[Card | None] = [None] * 25
        self._placed: tuple[Card, ...] = ()
        self._card: Card | None = self._deck.draw()[0]

    @property
    def outcome(self) -> Outcome | None:
        return None if self._card else self.view().outcome

    @property
    def score(self) -> int:
        return self.view().score

    def legal_moves(self) -> list[Move]:
        return [*(cell for cell, card in enumerate(self._grid) if not card), SHUFFLE] if self._card else []

    def play(self, move: Move) -> None:
        if self._card is None:
            raise IllegalMoveError("The grid is full.")
        if isinstance(move, str) and move == SHUFFLE:
            self._deck.shuffle_back()
        else:
            cell = whole_number(move)
            if cell is None or not 0 <= cell < 25:
                raise IllegalMoveError(f"A move is a cell from 0 to 24, or 'shuffle', not {quoted(move)}.")
            if taken := self._grid[cell]:
                raise IllegalMoveError(f"That cell holds the {taken.describe()}. Choose an empty one.")
            self._grid[cell] = self._card
            self._placed += (self._card,)
        self._card = None if all(self._grid) else self._deck.draw()[0]

    def view(self, seat: Seat = Seat.USER) -> SquaresView:
        scoring = SCORINGS[self._scoring]
        categories = tuple(
            line_category([card for cell in line if (card := self._grid[cell])]) for line in LINES
        )
        points = tuple(scoring.points[category] for category in categories)
        score = sum(points)
        outcome = None if self._card else Outcome.WON if score >= scoring.target else Outcome.LOST
        return SquaresView(
            tuple(self._grid),
            self._card,
            self._scoring,
            categories,
            points,
            score,
            scoring.target,
            outcome,
            self._placed,
        )


def cell_name(cell: int) -> str:
    """A cell of the grid by column and row, from a1 at the top left to e5."""
    return f"{'abcde'[cell % 5]}{cell // 5 + 1}"
