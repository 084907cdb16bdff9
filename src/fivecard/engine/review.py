"""What each of the user's decisions cost, in any game."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple

from fivecard.cards import Card
from fivecard.engine.advice import Choice
from fivecard.engine.events import V
from fivecard.text import count

GRADING = 2
"""Goes up when the way of grading changes, so that stored accuracies are worked out again."""


class Grade(StrEnum):
    EXPLOIT = "exploit"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Verdict:
    """One move, judged by what the user could see, however it turned out."""

    number: int
    """The round, or which of the deal's moves it is."""
    cards: tuple[Card, ...]
    """The user's."""
    holding: str
    """The cards in words."""
    situation: str
    played: Choice
    best: Choice
    """What the coach advises, or the move itself where that is better still."""
    loss: float
    """In the game's own unit. Below 0 it is a gain."""
    cost: str
    """The loss or gain, as a table shows it. Empty when there is none to speak of."""
    grade: Grade
    accuracy: float
    """From 1, for no loss, down to 0."""
    reason: str
    """Why it has that grade. It gives the answer away."""
    weight: float = 1.0
    """How much it counts in the game's accuracy."""
    grid: tuple[Card | None, ...] = ()
    """Where a move is the number of a cell: every cell once it was made, by rows."""

    @property
    def mistaken(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Decision(Generic[V]):
    view: V
    verdict: Verdict


class Split(NamedTuple):
    """The chips won so far, at the start and after each round. The last three add up to the first."""

    result: list[float]
    luck: list[float]
    decisions: list[float]
    opponent: list[float]

    def in_words(self) -> str:
        result, luck, decisions, opponent = (line[-1] for line in self)
        return (
            f"Result {result:+z,.0f} chips: {luck:+z,.1f} from luck, {decisions:+z,.1f} from your play, "
            f"{opponent:+z,.1f} from your opponent's."
        )


@dataclass(frozen=True)
class Review(Generic[V]):
    basis: str
    """What the losses are, and against whom."""
    decisions: tuple[Decision[V], ...]
    split: Split | None = None

    @property
    def accuracy(self) -> float | None:
        verdicts = [decision.verdict for decision in self.decisions]
        whole = sum(verdict.weight for verdict in verdicts)
        return sum(verdict.weight * verdict.accuracy for verdict in verdicts) / whole if whole else None

    @property
    def summary(self) -> str:
        if self.accuracy is None:
            return "You made no decision in this game."
        grades = Counter(decision.verdict.grade for decision in self.decisions)
        tally = ", ".join(f"{grade} {grades[grade]:,}" for grade in Grade if grades[grade])
        return f"Accuracy {self.accuracy:.0%} over {count(len(self.decisions), 'decision')}: {tally}."

    def mistakes(self) -> list[int]:
        """The places of the decisions that were worse than good, the costliest first."""
        places = (at for at, decision in enumerate(self.decisions) if decision.verdict.mistaken)
        return sorted(places, key=lambda at: -self.decisions[at].verdict.loss)
