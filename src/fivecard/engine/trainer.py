"""Finding the user's habits, and making exercises. A game says what its habits and lessons are."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from math import inf, log
from random import Random
from typing import ClassVar, Generic, NamedTuple, Protocol

from fivecard.cards import Card
from fivecard.engine.events import V
from fivecard.engine.log import Options
from fivecard.engine.review import Choice, Decision, Grade, Verdict
from fivecard.engine.rules import Move
from fivecard.text import percent

_SLIPS = 0.03
"""How often anybody may err without its being a habit."""
_BY_CHANCE = 0.005
"""Sound play is accused of one habit no more often than this, which leaves room to test a dozen."""
_FEWEST_SHOWN, _FEWEST_BETS = 5, 8

_MISTAKES_KEPT = 5

_EASIEST, _HARDEST, _SURPRISE = 600, 1600, 600
_NEAR_ENOUGH = 100
_COMPARED, _ENOUGH_DEALS = 6, 20
"""The nearest exercise is chosen from so many, or from as many as so many deals have given."""


class HabitKind(NamedTuple):
    theme: str
    """The key of the theme that drills it."""
    title: str
    claim: str
    """What the player did, with the blanks `{shown}` and `{of}`."""
    cure: str


class Habit(NamedTuple):
    key: str
    claim: str
    cost: float
    """The sum of its decisions' costs, as Review shows them."""


class Trial(NamedTuple):
    """A decision in which a habit could have shown."""

    shown: bool
    expected: float = 0.0
    """The chance that it would have shown in sound play."""
    cost: float = 0.0


class BetFaced(NamedTuple):
    kind: str
    """The kind of bet, in the plural: "small bets"."""
    folded: bool
    break_even: float
    """How often such a bet must win the pot for a bluff to pay."""


class Solution(NamedTuple):
    """What the coach's listed plays say of a spot."""

    answer: Hashable
    """The kind of play that is best, such as a bet of any size."""
    passing: tuple[Move, ...]
    clear: bool
    """Whether no play of another kind passes."""
    margin: float
    """The least that a play costs if it does not pass."""


@dataclass(frozen=True)
class Exercise(Generic[V]):
    """A decision to make. The game's coach grades it, as it would in a game."""

    view: V
    solution: Solution
    rating: float
    """How hard it is, on the scale of the user's rating."""
    key: Hashable
    """Equal for two spots that a player would take for the same one."""
    opponent: str | None = None
    """A built-in one that does not learn."""
    options: Options = field(default_factory=dict)


class Lesson(Protocol[V]):
    """Spots that have one kind of answer."""

    def deal(self, dice: Random) -> Exercise[V] | None:
        """A spot at random, or None if what came up belongs to another lesson."""


class Theme(NamedTuple, Generic[V]):
    title: str
    about: str
    sides: tuple[Lesson[V], Lesson[V]]
    """Two lessons with opposite answers."""
    mixed: bool = True
    """Whether mixed sets draw on it. One that is only for curing a habit is too easy for them."""


class Trainer(ABC, Generic[V]):
    habit_kinds: ClassVar[Mapping[str, HabitKind]]
    themes: Mapping[str, Theme[V]]

    @abstractmethod
    def sound_play(self, decision: Decision[V]) -> Mapping[Move, float]:
        """A move of every kind that could have been made, with the chance that a sound player makes it."""

    @abstractmethod
    def habit_shown(self, view: V, move: Move, best: Move) -> str | None:
        """The habit that a move points to, given the one that the coach advises."""

    @abstractmethod
    def code(self, view: V, opponent: str | None, move: Move) -> str | None:
        """A spot that either seat got wrong, as text to store for good.

        The Expert takes the place of an opponent who learns, or is not built in. If the spot then makes no
        sense, or the move is no mistake, there is no code.
        """

    @abstractmethod
    def vary(self, code: str, dice: Random) -> Exercise[V]:
        """The stored spot with other suits and kickers, and the same answer. A bad code is a `ValueError`."""

    def bet_faced(self, decision: Decision[V]) -> BetFaced | None:
        """The bet that the player faced, since the habit `folding` may show against only one kind."""
        return None

    def excuses(self, verdict: Verdict) -> bool:
        """Whether a move that was not the advised one is still no sign of a habit."""
        return verdict.grade in (Grade.EXPLOIT, Grade.MISSED)

    def comparison(self, expected: float) -> str:
        """How often sound play would have shown a habit, as a sentence."""
        if round(expected):
            return f"For the Expert, it would have been about {expected:,.0f}."
        return "The Expert would hardly ever do that."

    def cost_in_words(self, cost: float) -> str:
        if cost < 1.5:
            return "It has cost you next to nothing so far, but an opponent who noticed would make you pay."
        return f"It has cost you about {cost:,.0f} chips."

    def habits(self, decisions: Iterable[Decision[V]]) -> list[Habit]:
        """The habits that chance cannot explain, the costliest first."""
        trials: defaultdict[str, list[Trial]] = defaultdict(list)
        bets: defaultdict[str, list[BetFaced]] = defaultdict(list)
        folds: defaultdict[str, list[Trial]] = defaultdict(list)
        for decision in decisions:
            for key, trial in (tried := self._trials(decision)).items():
                trials[key].append(trial)
            if bet := self.bet_faced(decision):
                bets[bet.kind].append(bet)
                if "folding" in tried:
                    folds[bet.kind].append(tried["folding"])
        found = []
        for key, sample in trials.items():
            if is_habit(sample) or (key == "folding" and any(map(is_habit, folds.values()))):
                shown = [trial for trial in sample if trial.shown]
                sentences = (
                    self.habit_kinds[key].claim.format(shown=len(shown), of=len(sample)),
                    self.comparison(sum(trial.expected for trial in sample)),
                    _easy_to_bluff(bets, folds) if key == "folding" else "",
                )
                found.append(Habit(key, " ".join(filter(None, sentences)), sum(each.cost for each in shown)))
        return sorted(found, key=lambda habit: -habit.cost)

    def worst_mistakes(self, decisions: Iterable[Decision[V]], opponent: str | None) -> list[str]:
        """The codes of a game's costliest few, so that a wild match does not bury practice."""
        wrong = sorted(
            (each for each in decisions if each.verdict.mistaken), key=lambda each: -each.verdict.cost
        )
        codes = (
            self.code(each.view, opponent, each.verdict.played.move) for each in wrong[: 4 * _MISTAKES_KEPT]
        )
        return list(islice(filter(None, codes), _MISTAKES_KEPT))

    def lessons(self, theme: str | None, size: int, dice: Random) -> list[Lesson[V]]:
        """A set's lessons, shuffled: half from each side of the theme, or with none, some of each."""
        themes = [self.themes[theme]] if theme else [each for each in self.themes.values() if each.mixed]
        kinds = list(dict.fromkeys(side for each in themes for side in each.sides))
        dice.shuffle(kinds)
        return dice.sample([kinds[place % len(kinds)] for place in range(size)], size)

    def _trials(self, decision: Decision[V]) -> dict[str, Trial]:
        view, verdict = decision.view, decision.verdict
        expected: defaultdict[str | None, float] = defaultdict(float)
        for move, chance in self.sound_play(decision).items():
            expected[self.habit_shown(view, move, verdict.best.move)] += chance
        shown = self.habit_shown(view, verdict.played.move, verdict.best.move)
        # Where the play that would show a habit is only a missed chance, the spot is no test of it.
        untested = {self.habit_shown(view, move, verdict.best.move) for move in verdict.missed_chances}
        cost = max(0.0, verdict.cost)
        return {
            key: Trial(key == shown and not self.excuses(verdict), min(chance, 1.0), cost)
            for key, chance in expected.items()
            if key and key not in untested
        }


def is_habit(trials: Sequence[Trial]) -> bool:
    """Whether it showed too often to be put down to chance, by the exact tail of the count."""
    shown = sum(trial.shown for trial in trials)
    if shown < _FEWEST_SHOWN:
        return False
    # The chance of each count short of the one seen.
    fewer = [1.0] + [0.0] * (shown - 1)
    for trial in trials:
        chance = trial.expected + (1 - trial.expected) * _SLIPS
        fewer = [
            same * (1 - chance) + less * chance for same, less in zip(fewer, [0.0, *fewer], strict=False)
        ]
    return 1 - sum(fewer) < _BY_CHANCE


def _easy_to_bluff(bets: Mapping[str, list[BetFaced]], folds: Mapping[str, list[Trial]]) -> str:
    """About the kind of bet that the user wrongly folds to most, if bluffing with it would pay."""
    wrong = {kind: sum(trial.shown for trial in trials) for kind, trials in folds.items()}
    for kind in sorted(wrong, key=lambda kind: -wrong[kind]):
        folded = sum(bet.folded for bet in bets[kind]) / len(bets[kind])
        enough = sum(bet.break_even for bet in bets[kind]) / len(bets[kind])
        if wrong[kind] and len(bets[kind]) >= _FEWEST_BETS and folded > enough + 0.05:
            return (
                f"You fold to {percent(folded)} of {kind}. A bluff like that has to work only "
                f"{percent(enough)} of the time, so bluffing you pays with any cards."
            )
    return ""


def exercise_for(lesson: Lesson[V], rating: float, dice: Random, seen: Container[str] = ()) -> Exercise[V]:
    """Of a few of the lesson's clear exercises whose keys, as text, are new, the nearest to the rating."""
    made: list[Exercise[V]] = []
    for deals in count(1):
        if (dealt := lesson.deal(dice)) and dealt.solution.clear and repr(dealt.key) not in seen:
            made.append(dealt)
        enough = len(made) == _COMPARED or deals >= _ENOUGH_DEALS
        if made and (enough or abs(made[-1].rating - rating) < _NEAR_ENOUGH):
            break
    return min(made, key=lambda exercise: abs(exercise.rating - rating))


def solution_of(choices: Iterable[Choice], kind_of: Callable[[Move], Hashable]) -> Solution:
    best, *others = sorted(choices, key=lambda choice: choice.cost)
    answer = kind_of(best.move)
    rivals = [choice for choice in others if kind_of(choice.move) != answer]
    return Solution(
        answer,
        passing=tuple(choice.move for choice in (best, *others) if choice.passes),
        clear=bool(rivals) and not any(choice.passes for choice in rivals),
        margin=min((choice.cost for choice in others if not choice.passes), default=inf),
    )


def first_alike(same: Exercise[V], others: Iterable[Exercise[V]]) -> Exercise[V]:
    """The first of the others that has the same answer, no less clearly. Failing that, the same one."""
    answer, clear = same.solution.answer, same.solution.clear
    alike = (each for each in others if each.solution.answer == answer and each.solution.clear >= clear)
    return next(alike, same)


def difficulty(margin: float, finest: float, plainest: float, surprise: float) -> float:
    """An exercise's rating. It grows as the right answer's margin shrinks from the plainest to the finest.

    `surprise` runs from 0, where a beginner's rule gives the answer, to 1, where it is far out.
    """
    fineness = log(plainest / min(max(margin, finest), plainest)) / log(plainest / finest)
    return _EASIEST + (_HARDEST - _EASIEST) * fineness + _SURPRISE * min(max(surprise, 0.0), 1.0)


def with_other_suits(cards: Iterable[Card], dice: Random) -> list[Card]:
    """Every suit swapped for another, which changes no odds."""
    order = dice.sample(range(4), 4)
    return [Card(card.rank, order[order.index(card.suit) - 1]) for card in cards]
