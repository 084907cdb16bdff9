"""What each of the user's decisions cost, apart from luck."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from fivecard.engine.coach import EXPERT_PLAY, Advice, Choice
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Move, Seat
from fivecard.engine.timeline import Timeline
from fivecard.errors import OptionError
from fivecard.games.catalogue import REVIEWED_GAMES, coach_for, entry_of
from fivecard.games.headsup.betting import counted_in
from fivecard.games.headsup.commentary import deed
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.games.poker.rules import PokerView
from fivecard.text import capital, count


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


THRESHOLDS = {"headsup": (0.0, 0.01, 0.08, 0.20, 0.50), "poker": (0.0, 0.005, 0.04, 0.10, 0.25)}
"""The loss at which each grade begins, as a share of what was at stake: the pot, or the win."""


@dataclass(frozen=True)
class Decision:
    position: int
    """Its place in the log."""
    view: HeadsUpView | PokerView
    played: Choice
    advice: Advice
    loss: float
    """In chips, or in equity."""
    grade: Grade
    accuracy: float
    """From 1, for no loss, down to 0 for a blunder."""

    @property
    def mistaken(self) -> bool:
        return self.grade not in (Grade.BEST, Grade.GOOD)

    @property
    def number(self) -> int:
        """The round, or which of the deal's moves it is."""
        return self.view.round_number if isinstance(self.view, HeadsUpView) else self.position + 1

    @property
    def situation(self) -> str:
        if isinstance(self.view, PokerView):
            return count(self.view.replacements_left, "replacement") + " left"
        if not self.view.wagers:
            return "You open"
        verb, rest = deed(self.view.wagers)
        return capital(f"it {verb}s{rest}")

    @property
    def loss_in_words(self) -> str:
        return f"{self.loss:,.1f} chips" if isinstance(self.view, HeadsUpView) else f"{self.loss:.1%}"

    @property
    def answer(self) -> str:
        if self.grade is Grade.BEST and self.played.move != self.advice.best.move:
            return f"As good as “{self.advice.best.label}”."
        return f"Best: {self.advice.best.label}. {self.advice.why}"


class Split(NamedTuple):
    """The chips won so far, at the start and after each round. Luck plus decisions is the result."""

    result: list[float]
    luck: list[float]
    decisions: list[float]


@dataclass(frozen=True)
class Review:
    game: str
    decisions: tuple[Decision, ...]
    split: Split | None

    def next_mistake(self, after: int) -> int | None:
        """The place of the first decision after that one that was worse than good."""
        return next((at for at in range(after + 1, len(self.decisions)) if self.decisions[at].mistaken), None)

    @property
    def basis(self) -> str:
        if self.game == "headsup":
            return "Losses are the chips that a decision gives up on average, against the Expert's strategy."
        return (
            "Losses are the equity that a decision gives up, by exact counting. A tie counts as half a win."
        )

    @property
    def accuracy(self) -> float | None:
        accuracies = [decision.accuracy for decision in self.decisions]
        return sum(accuracies) / len(accuracies) if accuracies else None

    @property
    def summary(self) -> str:
        if self.accuracy is None:
            return "You made no decision in this game."
        grades = Counter(decision.grade for decision in self.decisions)
        tally = ", ".join(f"{grade} {grades[grade]:,}" for grade in Grade)
        return f"Accuracy {self.accuracy:.0%} over {count(len(self.decisions), 'decision')}: {tally}."

    @property
    def split_in_words(self) -> str:
        if not self.split:
            return ""
        result, luck, decisions = (round(line[-1], 1) + 0.0 for line in self.split)
        return f"Result {result:+,.0f} chips: {luck:+,.1f} from luck, {decisions:+,.1f} from your decisions."


def judge(game: str, position: int, view: HeadsUpView | PokerView, move: Move) -> Decision:
    """Grade one legal move by what the user could see, however it turned out."""
    stake = 1
    if isinstance(view, HeadsUpView):
        assert view.spot
        stake = view.spot.pot
        move = counted_in(view.spot, move)
    advice = coach_for(game).advise(view, [move])
    played = advice.choice(move)
    loss = 0.0 if played.chance >= EXPERT_PLAY else max(0.0, advice.best.worth - played.worth)
    share, thresholds = loss / stake, THRESHOLDS[game]
    grade = list(Grade)[bisect_right(thresholds, share) - 1]
    return Decision(position, view, played, advice, loss, grade, max(0.0, 1 - share / thresholds[-1]))


def review(log: GameLog, report: Callable[[float, float], None] = lambda done, total: None) -> Review:
    """Every decision of a game, as far as it was played."""
    game = log.setup.game
    if game not in REVIEWED_GAMES:
        raise OptionError(f"{entry_of(game).title} has no review. Heads-Up and Poker have.")
    line = Timeline(log.rewound())
    decisions = []
    for done, position in enumerate(line.decisions):
        report(done, len(line.decisions))
        line.seek(position)
        line.deal_on()
        view = line.rules.view(Seat.USER)
        # With both replacements spent, Find winner is no decision.
        if not isinstance(view, PokerView) or view.replacements_left:
            decisions.append(judge(game, position, view, line.moves[position]))
    line.seek(log.position)
    line.deal_on()
    end = line.rules.view(Seat.USER)
    return Review(game, tuple(decisions), _split(end, decisions) if isinstance(end, HeadsUpView) else None)


def _split(end: HeadsUpView, decisions: list[Decision]) -> Split:
    losses = [0.0] * (end.round_number + 1)
    for decision in decisions:
        losses[decision.number] -= decision.loss
    result = list(accumulate((float(settled.gain) for settled in end.rounds), initial=0.0))
    decided = list(accumulate(losses[: len(result)]))
    return Split(result, [won - cost for won, cost in zip(result, decided, strict=True)], decided)
