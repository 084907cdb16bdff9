"""What each of a player's decisions cost, in any game."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple

from fivecard.cards import Card
from fivecard.engine.events import V
from fivecard.engine.reasons import Reason
from fivecard.engine.rules import Move


class Grade(StrEnum):
    EXPLOIT = "exploit"
    BEST = "best"
    GOOD = "good"
    MISSED = "missed"
    """A sound play that makes no use of this opponent's habit. It neither passes nor is mistaken."""
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def passes(self) -> bool:
        return self in (Grade.EXPLOIT, Grade.BEST, Grade.GOOD)

    @property
    def mistaken(self) -> bool:
        return self in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


_BY_COST = [grade for grade in Grade if grade is not Grade.MISSED]


def grade_of(cost: float, limits: Sequence[float]) -> Grade:
    """The limits are where good, inaccuracy, mistake and blunder begin."""
    return _BY_COST[bisect_right((0.0, *limits), cost)]


@dataclass(frozen=True)
class Choice:
    """A move, valued and graded. Every screen takes its numbers from here."""

    move: Move
    label: str
    value: float
    """What it wins on average, less its charge, in the game's own unit: chips, equity or points."""
    figure: str
    """What a hint shows beside it: the cost in a match, and the value in a solitaire."""
    cost: float
    """The best listed move's value, less this one's. Below 0 for an exploit."""
    grade: Grade
    charge: float = 0.0
    """The chips taken off for a play that sound poker all but never makes."""

    @property
    def passes(self) -> bool:
        return self.grade.passes

    @property
    def missed(self) -> bool:
        return self.grade is Grade.MISSED

    @property
    def mistaken(self) -> bool:
        return self.grade.mistaken


class Mark(NamedTuple):
    """What one decision adds to a game's accuracy. A sound play's cost counts as 0 here."""

    cost: float
    stake: float


def mark_of(cost: float, listed: Sequence[Choice], most: float) -> Mark:
    """The stake is what a listed play costs on average, up to `most`, or this cost if that is more."""
    at_random = sum(choice.cost for choice in listed) / len(listed)
    return Mark(cost, max(min(at_random, most), cost))


def solitaire_mark(played: Choice, listed: Sequence[Choice], most: float) -> Mark:
    """A solitaire has no Expert but its coach, so the sound plays are those graded best."""
    return mark_of(0.0 if played.grade is Grade.BEST else played.cost, listed, most)


def accuracy_of(marks: Sequence[Mark]) -> float | None:
    """The share of the stakes that was not given up, or None without a decision."""
    if not marks:
        return None
    costs, stakes = map(sum, zip(*marks, strict=True))
    return 1 - costs / stakes if costs else 1.0


_REMARKS = {
    Grade.EXPLOIT: "“{}” is an exploit: it {}.",
    Grade.BEST: "“{}” is almost as good as the best play: it costs only {}.",
    Grade.GOOD: "“{}” is good: it costs only {}.",
    Grade.MISSED: "“{}” is sound, but a missed chance: it costs {}.",
    Grade.INACCURACY: "“{}” is an inaccuracy: it costs {}.",
    Grade.MISTAKE: "“{}” is a mistake: it costs {}.",
    Grade.BLUNDER: "“{}” is a blunder: it costs {}.",
}


@dataclass(frozen=True)
class Verdict:
    """One move, judged by what the player could see, however it turned out."""

    number: int
    """The round, or which of the deal's moves it is."""
    cards: tuple[Card, ...]
    """The player's."""
    holding: str
    """The cards in words."""
    action: tuple[str, ...]
    """All that led to the decision. In Draw it has a line for each stage of the hand so far."""
    played: Choice
    best: Choice
    """What a hint advises."""
    amount: str
    """The cost with its unit: "5.9 chips", "gains 1.2 chips". Empty where it rounds to nothing."""
    reason: str
    """Why it has that grade. It gives the answer away."""
    mark: Mark
    par: Mark | None = None
    """The Expert's, in the same spot."""
    pot: int | None = None
    share: str = ""
    """The amount as a share of the pot: "59%"."""
    reasons: tuple[Reason, ...] = ()
    """In a match, what `reason` is worded from."""
    missed_chances: tuple[Move, ...] = ()
    """The listed plays that would be missed chances here."""
    outlook: float = 0.0
    """The chips that the round's earlier values counted on from this decision. Luck is measured from it."""
    grid: tuple[Card | None, ...] = ()
    """In Poker Squares, every cell once the move was made, by rows."""

    @property
    def cost(self) -> float:
        return self.played.cost

    @property
    def grade(self) -> Grade:
        return self.played.grade

    @property
    def passes(self) -> bool:
        return self.played.passes

    @property
    def missed(self) -> bool:
        return self.played.missed

    @property
    def mistaken(self) -> bool:
        return self.played.mistaken

    @property
    def cost_in_words(self) -> str:
        return f"{self.amount}, {self.share} of the pot" if self.share else self.amount

    @property
    def remark(self) -> str:
        """The grade and the cost as a sentence, which does not give a better play away."""
        if not self.amount:
            best = "best" if self.played.move == self.best.move else "as good as the best play"
            return f"“{self.played.label}” is {best}."
        return _REMARKS[self.grade].format(self.played.label, self.cost_in_words)


@dataclass(frozen=True)
class Decision(Generic[V]):
    view: V
    verdict: Verdict


class Split(NamedTuple):
    """Chips so far, at the start and after each round: result = luck + best_play − costs + charges."""

    result: list[float]
    luck: list[float]
    best_play: list[float]
    costs: list[float]
    charges: list[float]
    """The part of the costs that was never paid at the table."""


@dataclass(frozen=True)
class Review(Generic[V]):
    basis: str
    """What the costs are, and against whom."""
    decisions: tuple[Decision[V], ...]
    split: Split | None = None

    @property
    def accuracy(self) -> float | None:
        return accuracy_of([decision.verdict.mark for decision in self.decisions])

    @property
    def par(self) -> float | None:
        """The Expert's accuracy in the same spots, in a game that has one."""
        return accuracy_of([par for decision in self.decisions if (par := decision.verdict.par)])

    @property
    def left_in_missed_chances(self) -> float:
        return sum((each.verdict.cost for each in self.decisions if each.verdict.missed), 0.0)

    def mistakes(self) -> list[int]:
        """The places of the inaccuracies, mistakes and blunders, the costliest first."""
        places = (at for at, decision in enumerate(self.decisions) if decision.verdict.mistaken)
        return sorted(places, key=lambda at: -self.decisions[at].verdict.cost)

    def to_learn_from(self) -> list[int]:
        """The places of all that did not pass, by cost, but with mistakes and blunders before the rest."""
        verdicts = {at: each.verdict for at, each in enumerate(self.decisions) if not each.verdict.passes}
        grave = (Grade.MISTAKE, Grade.BLUNDER)
        return sorted(verdicts, key=lambda at: (verdicts[at].grade not in grave, -verdicts[at].cost))
