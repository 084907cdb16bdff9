"""The coach of a match for chips. It turns a game's comparisons into hints, verdicts, charts and luck."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import ClassVar, Generic, TypeVar

from fivecard.engine.advice import UNSEEN, Advice, Chart, PlayByGroup, bar_labels, rule_of_thumb
from fivecard.engine.agents import Opponent, Profile, profile_of
from fivecard.engine.coach import Coach
from fivecard.engine.grading import EXPERT, Comparison, M
from fivecard.engine.review import Decision, Split, Verdict
from fivecard.engine.rules import Move
from fivecard.errors import BotError
from fivecard.text import percent

Known = TypeVar("Known")
T = TypeVar("T")


class MatchCoach(Coach[M], Generic[M, Known]):
    """A coach that judges against the opponent who is there, or failing that, against the Expert."""

    ladder: ClassVar[Collection[Profile]]

    def __init__(self, opponent: Opponent | None) -> None:
        self._face(opponent or EXPERT)
        self._name = self.profile.title if opponent else "your opponent"
        self.basis = (
            f"A cost is how many more chips the best play wins, on average, against {self.profile.title}."
        )
        if not opponent:
            self.basis += " The Expert stands in for your opponent, whose strategy the coach cannot know."

    @abstractmethod
    def study(self, opponent: Opponent) -> Known:
        """An opponent's strategy, as this coach uses it. It must be quick."""

    @abstractmethod
    def compare(self, view: M) -> Comparison[M]: ...

    @abstractmethod
    def strategy(self, view: M, player: str | None) -> PlayByGroup:
        """What hints say in the spot with every hand, or what that player does."""

    @abstractmethod
    def luck(self, end: M, decisions: Mapping[int, list[Decision[M]]]) -> Iterable[tuple[int, float]]:
        """Each settled round's result and luck, given the decisions by round."""

    def advise(self, view: M) -> Advice:
        return self._guarded(lambda: self.compare(view).advice())

    def judge(self, view: M, move: Move) -> Verdict:
        return self._guarded(lambda: self.compare(view).verdict(move, self._name))

    def odds(self, view: M) -> str:
        return self._guarded(lambda: self.compare(view).odds()) if view.turn is view.seat else ""

    def chart(self, view: M, player: str | None = None) -> Chart:
        return self._guarded(lambda: self._chart(view, player))

    def split(self, end: M, decisions: Sequence[Decision[M]]) -> Split:
        by_round = defaultdict(list)
        for decision in decisions:
            by_round[decision.view.round_number].append(decision)
        rounds = [(0.0,) * len(Split._fields)]
        for number, (result, luck) in enumerate(self._guarded(lambda: list(self.luck(end, by_round))), 1):
            verdicts = [decision.verdict for decision in by_round[number]]
            costs = sum(each.cost for each in verdicts)
            charges = sum(each.played.charge - each.best.charge for each in verdicts)
            rounds.append((result, luck, result - luck + costs - charges, costs, charges))
        return Split(*(list(accumulate(line)) for line in zip(*rounds, strict=True)))

    def _chart(self, view: M, player: str | None) -> Chart:
        compared, strategy = self.compare(view), self.strategy(view, player)
        (kinds, likelihoods, yours, _), advice = compared.holdings(), compared.advice()
        groups = [group.name for group in kinds]
        subject, with_hand = f"The best play against {self.profile.title}", advice.best.label
        if player:
            subject = f"What {profile_of(player, self.ladder).title} would do in your place"
            with_hand = _mixture(strategy)
        seen = [at for at, shares in enumerate(zip(*strategy.shares, strict=True)) if max(shares) >= UNSEEN]
        bars = tuple(
            (label, tuple(shares[at] / sum(shares[each] for each in seen) for at in seen))
            for label, shares in zip(bar_labels(groups), strategy.shares, strict=True)
        )
        plays, rule = tuple(strategy.plays[at] for at in seen), rule_of_thumb(strategy, groups, yours)
        return Chart(
            subject, rule, plays, bars, yours, with_hand, tuple(likelihoods), compared.reading(), advice
        )

    def _face(self, opponent: Opponent) -> None:
        self.profile, self.known = profile_of(opponent.name, self.ladder), self.study(opponent)

    def _guarded(self, work: Callable[[], T]) -> T:
        """The coach asks about moves that were never made. A bot that fails on one is not asked again."""
        try:
            return work()
        except BotError as error:
            self._face(EXPERT)
            self.basis = f"{error} From there on, the Expert stands in for it. {self.basis}"
            return work()


def _mixture(strategy: PlayByGroup) -> str:
    """What is done with the player's own hand: "Check (70%), Bet 5 (30%)"."""
    pairs = zip(strategy.own, (play.label for play in strategy.plays), strict=True)
    likely = sorted((pair for pair in pairs if pair[0] >= UNSEEN), key=lambda pair: -pair[0])[:3]
    if len(likely) == 1:
        return likely[0][1]
    return ", ".join(f"{label} ({percent(share)})" for share, label in likely)
