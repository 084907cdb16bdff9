"""The one cost behind every hint, chart and grade in a match for chips, and the coach that is built on it."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from math import floor
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from fivecard.engine.advice import UNSEEN, Advice, Chart, Strategy, bar_labels, rule_of_thumb
from fivecard.engine.agents import Opponent, Profile, profile_of
from fivecard.engine.coach import Coach
from fivecard.engine.events import Action, View
from fivecard.engine.review import Choice, Decision, Grade, Mark, Split, Verdict, grade_of
from fivecard.engine.rules import Move, Seat
from fivecard.errors import BotError
from fivecard.ranking import Hand
from fivecard.ranking.hand import short_name
from fivecard.text import capital, percent

EXPERT = Opponent("expert")

LIMITS = (0.02, 0.10, 0.25, 0.60)
"""The costs, as shares of the pot, at which good, inaccuracy, mistake and blunder begin."""
STAKE = 0.5
"""The share of the pot that a decision puts at stake, unless it costs more."""
_TIE = 0.005
"""A play that beats the listed ones by less than this share of the pot only equals them."""

# Sound poker all but never makes a play that the Expert makes less often than both of these.
RARE_WITH_HAND, RARE_WITH_GROUP = 0.02, 0.05

_CLOSE = 0.02
"""With a chance to win this near the price, calling and folding are worth much the same."""
SHOWDOWN_VALUE = 0.25
"""A hand that wins less often than this has little to lose by a bluff."""
STRONG = 0.8

_CHARGED = "* Includes a charge, because sound poker all but never plays such a hand that way."
_PUNISHMENTS = {
    Action.FOLD: "A good player who noticed would bluff you more.",
    Action.CHECK: "A good player who noticed would stop paying off your bets.",
    Action.CALL: "A good player who noticed would stop bluffing.",
    Action.BET: "A good player who noticed would call more often.",
    Action.RAISE: "A good player who noticed would call more often.",
    None: "A good player who noticed would not be fooled by your draw.",
}


class MatchView(View, Protocol):
    @property
    def seat(self) -> Seat: ...
    @property
    def turn(self) -> Seat | None: ...
    @property
    def round_number(self) -> int: ...
    @property
    def hand(self) -> Hand | None: ...
    @property
    def pot(self) -> int: ...
    @property
    def to_call(self) -> int: ...


M = TypeVar("M", bound=MatchView)
Known = TypeVar("Known")
T = TypeVar("T")


class Valued(NamedTuple):
    move: Move
    label: str
    action: Action | None
    """None for a draw."""
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on. A fold makes 0."""
    charge: float

    @property
    def value(self) -> float:
        return self.chips - self.charge


class Holdings(NamedTuple):
    """What the opponent holds, given what it has done."""

    groups: Sequence[str]
    """Hands as players name them, from the weakest to the strongest."""
    shares: Sequence[float]
    yours: int
    """The place of the group that holds the player's own hand."""
    reading: str


class Comparison(ABC, Generic[M]):
    """The plays open in one spot. A game says what each wins, and this says what each costs."""

    scale: ClassVar[float] = 1.0
    """Of the limits and the stake, for all of a game's decisions."""

    def __init__(self, view: M, opponent: Profile, blind: int) -> None:
        assert view.hand
        self.view, self.hand, self.pot, self.opponent = view, view.hand, view.pot, opponent.title
        self.charged = opponent.learns or opponent.name == EXPERT.name
        """Whether a play that sound poker all but never makes has a charge taken off."""
        self._blind, self._ranked = blind, list[Valued]()

    @abstractmethod
    def valued(self, move: Move) -> Valued:
        """Any legal move."""

    @abstractmethod
    def candidates(self) -> Iterable[Valued]:
        """The plays that a person would think of. Of two with one value, the earlier is advised."""

    @property
    @abstractmethod
    def expert(self) -> Mapping[Move, float]:
        """How often the Expert makes each move with this hand."""

    @abstractmethod
    def why(self) -> str:
        """Why the best play is best."""

    @abstractmethod
    def odds(self) -> str: ...

    @abstractmethod
    def action(self, name: str) -> tuple[str, ...]:
        """What has happened in the round, with the opponent called by that name."""

    @abstractmethod
    def holdings(self) -> Holdings: ...

    def outlook(self) -> float:
        """The chips that the values of the round's earlier decisions counted on from this one."""
        return self.top.chips

    @property
    def ranked(self) -> list[Valued]:
        """The listed plays, the best first."""
        # Not a cached_property: in Python 3.11 every thread would queue on its one lock.
        if not self._ranked:
            self._ranked = sorted(self.candidates(), key=lambda play: -round(play.value / self.pot, 6))
        return self._ranked

    @property
    def top(self) -> Valued:
        return self.ranked[0]

    @property
    def listed(self) -> tuple[Choice, ...]:
        return tuple(map(self._graded, self.ranked))

    @property
    def best(self) -> Choice:
        return self._graded(self.top)

    def choice(self, move: Move) -> Choice:
        return self._graded(self.valued(move))

    def advice(self) -> Advice:
        listed = self.listed
        rows = tuple(
            (f"{each.label} *" if each.charge else each.label, each.figure, self._share(each.cost))
            for each in listed
        )
        note = _CHARGED if any(each.charge for each in listed) else ""
        return Advice(listed[0], self.why(), listed, ("Play", "Cost", "Of pot"), rows, note)

    def verdict(self, move: Move, name: str) -> Verdict:
        """`name` is the real opponent's, for whom the Expert may be standing in."""
        valued = self.valued(move)
        played, amount = self._graded(valued), ""
        if played.grade is Grade.EXPLOIT:
            amount = f"gains {self._figure(-played.cost)} chips"
        elif played.figure != self._figure(0):
            amount = f"{played.figure} chips"
        marks = [(chance, self._mark(self.choice(own))) for own, chance in self.expert.items()]
        return Verdict(
            number=self.view.round_number,
            cards=self.hand.cards,
            holding=short_name(self.hand),
            action=self.action(name),
            played=played,
            best=self.best,
            amount=amount,
            reason=self._reason(played, valued.action),
            mark=self._mark(played),
            par=Mark(*(sum(chance * mark[part] for chance, mark in marks) for part in (0, 1))),
            pot=self.pot,
            share=self._share(abs(played.cost)) if amount else "",
            outlook=self.outlook(),
        )

    def standing(self, beats: float, *, acted: bool = True) -> str:
        """How the hand stands against the opponent's, and what a call needs."""
        if not acted:
            return f"You beat {percent(beats)} of the hands that {self.opponent} could hold."
        call = self.view.to_call
        price = call / (self.pot + call)
        places = 1 if call and abs(beats - price) < _CLOSE else 0
        said = f"You beat {percent(beats, places)} of the hands that {self.opponent} would play this way."
        return f"{said} A call has to win {percent(price, places)} of the time." if call else said

    def why_bet(self, beats: float, folds: float, wins_if_met: float) -> str:
        """For a bet or raise with no cards to come, which the opponent `folds` to so often."""
        name = self.opponent
        if wins_if_met >= 0.5:
            return f"Make worse hands pay: when {name} stays in, you win {percent(wins_if_met)} of the time."
        if beats < 0.5:
            return f"Bluff: you are probably behind, but {name} folds {percent(folds)} of the time."
        return f"Take the pot now: you are probably ahead, and {name} folds {percent(folds)} of the time."

    def why_not_bet(self, beats: float, *, acted: bool, traps: bool) -> str:
        """For a fold, check or call with no cards to come. If it `traps`, the opponent can still bet."""
        standing = self.standing(beats, acted=acted)
        if self.view.to_call:
            return standing
        if traps and beats >= STRONG:
            return f"{standing} Set a trap: check, and let it bet."
        if beats >= SHOWDOWN_VALUE:
            return f"{standing} Your hand may win as it is, and a bet would earn no more."
        return f"{standing} A bluff would not pay here."

    def _graded(self, play: Valued) -> Choice:
        cost = self.top.value - play.value
        if -_TIE * self.pot < cost < 0:
            cost = 0.0
        grade = grade_of(cost / (self.scale * self.pot), LIMITS)
        return Choice(play.move, play.label, play.value, self._figure(cost), cost, grade, play.charge)

    def _mark(self, choice: Choice) -> Mark:
        cost = max(choice.cost, 0.0)
        return Mark(cost / self._blind, max(cost, STAKE * self.scale * self.pot) / self._blind)

    def _figure(self, chips: float) -> str:
        # In a tiny pot, a twentieth of a chip can change the grade.
        return f"{chips:z,.{1 if self.pot >= 10 else 2}f}"

    def _share(self, chips: float) -> str:
        """Rounded down, so that it never shows a limit that the grade has not reached."""
        share = chips / self.pot
        return f"{floor(share * 1000) / 10:g}%" if share < 0.15 else f"{floor(share * 100):,}%"

    def _reason(self, played: Choice, action: Action | None) -> str:
        best = self.top
        if played.grade is Grade.EXPLOIT:
            said = (
                f"Against {self.opponent} it beats all the usual plays, of which “{best.label}” is the best. "
                "Another opponent might punish it."
            )
        elif played.move == best.move:
            said = self.why()
        elif played.grade is Grade.BEST:
            said = f"The coach would choose “{best.label}”, but there is little in it. {self.why()}"
        else:
            said = f"The best play is “{best.label}”. {self.why()}"
        if not played.charge:
            return said
        return (
            f"{said} Your play is charged {self._figure(played.charge)} chips, because sound poker all but "
            f"never makes it with such a hand. {_PUNISHMENTS[action]}"
        )


class MatchCoach(Coach[M], Generic[M, Known]):
    """It judges against the opponent who is there, or where that cannot be, against the Expert."""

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
    def strategy(self, view: M, player: str | None) -> Strategy:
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
        split = Split([], [], [], [], [])
        for number, (result, luck) in enumerate(self._guarded(lambda: list(self.luck(end, by_round))), 1):
            verdicts = [decision.verdict for decision in by_round[number]]
            costs = sum(each.cost for each in verdicts)
            charges = sum(each.played.charge - each.best.charge for each in verdicts)
            parts = result, luck, result - luck + costs - charges, costs, charges
            for line, chips in zip(split, parts, strict=True):
                line.append(chips)
        return Split(*(list(accumulate(line, initial=0.0)) for line in split))

    def _chart(self, view: M, player: str | None) -> Chart:
        compared, strategy = self.compare(view), self.strategy(view, player)
        (groups, held, yours, reading), advice = compared.holdings(), compared.advice()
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
        return Chart(subject, rule, plays, bars, yours, with_hand, tuple(held), capital(reading), advice)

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


def _mixture(strategy: Strategy) -> str:
    """What is done with the player's own hand: "Check (70%), Bet 5 (30%)"."""
    pairs = zip(strategy.own, (play.label for play in strategy.plays), strict=True)
    likely = sorted((pair for pair in pairs if pair[0] >= UNSEEN), reverse=True)[:3]
    if len(likely) == 1:
        return likely[0][1]
    return ", ".join(f"{label} ({percent(share)})" for share, label in likely)
