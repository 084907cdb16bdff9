"""The one cost behind every hint, chart and grade in a match for chips."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from fivecard.engine.advice import (
    Advice,
    likeliest,
)
from fivecard.engine.agents import Opponent, Profile
from fivecard.engine.events import View
from fivecard.engine.groups import HandGroup
from fivecard.engine.reasons import BETTER_STILL, CHARGED, CHARGED_GAIN, CLOSE, Reason
from fivecard.engine.review import Choice, Grade, Mark, Verdict, grade_of, mark_of
from fivecard.engine.rules import Move, Seat
from fivecard.ranking import Hand
from fivecard.ranking.hand import short_name
from fivecard.text import capital, percent

EXPERT = Opponent("expert")

LIMITS = (0.02, 0.10, 0.25, 0.60)
"""The costs, as shares of the pot, at which good, inaccuracy, mistake and blunder begin."""
STAKE = 0.5
"""The most that a decision puts at stake, as a share of the pot, unless it costs more."""
_TIE = 0.005
"""A play that beats the listed ones by less than this share of the pot only equals them."""

# Sound poker all but never makes a play that the Expert makes less often than both of these.
RARE_WITH_HAND, RARE_WITH_GROUP = 0.02, 0.05

_SOUND = 0.10
"""A way of playing a hand is sound if the Expert takes it this often."""
_COUNTED = 0.02
"""The Expert's rarer plays do not make a play sound, unless one is the likeliest of its way."""

_CLOSE = 0.02
"""With a chance to win this near the price, calling and folding are worth much the same."""

_WHOLE = {"0%": "none", "100%": "all"}
_CHARGED = "* Includes a charge, because sound poker almost never plays such a hand that way."


class GradedView(View, Protocol):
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


M = TypeVar("M", bound=GradedView)


class Way(Enum):
    FOLD = auto()
    CHECK_OR_CALL = auto()
    BET_OR_RAISE = auto()
    DRAW = auto()


_EXPERT_TOO = {
    Way.FOLD: "The Expert would often fold here too.",
    Way.CHECK_OR_CALL: "The Expert would often check or call here too.",
    Way.BET_OR_RAISE: "The Expert would often bet or raise here too, and do no better.",
    Way.DRAW: "The Expert's own draw would do no better.",
}
_NO_HABIT = "But with your very cards there is more to win."


class Valued(NamedTuple):
    move: Move
    label: str
    chips: float
    """The mean of what comes back from the pot, less what goes in from now on. A fold makes 0."""
    charge: float

    @property
    def value(self) -> float:
        return self.chips - self.charge


class Holdings(NamedTuple):
    """What the opponent holds, given what it has done."""

    groups: Sequence[HandGroup]
    """From the weakest to the strongest."""
    shares: Sequence[float]
    yours: int
    """The place of the group that holds the player's own hand."""
    verb: str = "most likely has"


class Comparison(ABC, Generic[M]):
    """The plays open in one spot. A game says what each wins, and this says what each costs."""

    scale: ClassVar[float] = 1.0
    """What the limits and the stake are multiplied by, in all of a game's decisions."""

    def __init__(self, view: M, opponent: Profile, blind: int, *, acted: bool) -> None:
        assert view.hand
        self.view, self.hand, self.pot, self.opponent = view, view.hand, view.pot, opponent.title
        self.against_expert = opponent.name == EXPERT.name
        self.charged = opponent.learns or self.against_expert
        """Whether a play that sound poker all but never makes has a charge taken off."""
        self.acted = acted
        """Whether the opponent has done anything yet in this round."""
        self._blind, self._ranked = blind, list[Valued]()
        self._expert_ways: dict[Way, dict[Move, float]] = {}

    @abstractmethod
    def valued(self, move: Move) -> Valued:
        """Value any legal move, listed or not."""

    @abstractmethod
    def candidates(self) -> Iterable[Valued]:
        """The plays that a person would think of. Of two with one value, the earlier is advised."""

    @abstractmethod
    def way(self, move: Move) -> Way: ...

    @property
    @abstractmethod
    def expert(self) -> Mapping[Move, float]:
        """How often the Expert makes each move with this hand."""

    @abstractmethod
    def argue(self, best: Valued, rival: Valued) -> list[Reason]:
        """Why one play wins more chips than another."""

    @property
    @abstractmethod
    def beats(self) -> float:
        """The share of the opponent's hands that the player's beats now, counting a tie as half."""

    @abstractmethod
    def action(self, name: str) -> tuple[str, ...]:
        """What has happened in the round, with the opponent called by that name."""

    @abstractmethod
    def holdings(self) -> Holdings: ...

    def odds(self) -> str:
        return self.standing()

    def explained(self, reasons: Sequence[Reason]) -> str:
        """The reasons in words. Those that say nothing of the hand come after how it stands."""
        said = [sentence for reason in reasons for sentence in reason.sentences(self.opponent)]
        if reasons[0].argument in (CLOSE, CHARGED, CHARGED_GAIN):
            said.insert(0, self.standing())
        return " ".join(filter(None, dict.fromkeys(said)))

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

    def choice(self, move: Move) -> Choice:
        return self._graded(self.valued(move))

    def advice(self) -> Advice:
        listed = self.listed
        rows = tuple(
            (f"{each.label} *" if each.charge else each.label, each.figure, self._share(each.cost))
            for each in listed
        )
        note = _CHARGED if any(each.charge for each in listed) else ""
        reasons = self._why_best()
        why = self.explained(reasons)
        return Advice(listed[0], why, listed, ("Play", "Cost", "Of pot"), rows, note, tuple(reasons))

    def verdict(self, move: Move, name: str) -> Verdict:
        """`name` is the real opponent's, for whom the Expert may be standing in."""
        played, amount = self.choice(move), ""
        if played.grade is Grade.EXPLOIT:
            amount = f"gains {self._figure(-played.cost)} chips"
        elif played.figure != self._figure(0):
            amount = f"{played.figure} chips"
        listed, reasons = self.listed, list[Reason]()
        if played.grade is not Grade.EXPLOIT:
            reasons = self._why_best() if played.grade is Grade.BEST else self._why_not(self.valued(move))
        return Verdict(
            number=self.view.round_number,
            cards=self.hand.cards,
            holding=short_name(self.hand),
            action=self.action(name),
            played=played,
            best=listed[0],
            amount=amount,
            reason=self._reason(played, reasons),
            reasons=tuple(reasons),
            mark=self._mark(0.0 if self._is_sound(played.move, played.cost) else played.cost, listed),
            par=self._par(listed),
            missed_chances=tuple(choice.move for choice in listed if choice.missed),
            pot=self.pot,
            share=self._share(abs(played.cost)) if amount else "",
            outlook=self.outlook(),
        )

    def reading(self, most: int = 3) -> str:
        """What the opponent holds, as a sentence."""
        if not self.acted:
            return f"{capital(self.opponent)} has yet to act, and could hold anything."
        groups, shares, _, verb = self.holdings()
        hands = likeliest((group.broadly for group in groups), shares, most)
        return f"From its play, {self.opponent} {verb} {hands}."

    def hands_beaten(self, places: int = 0) -> str:
        share, verb = percent(self.beats, places), "would play this way" if self.acted else "could hold"
        return f"{_WHOLE.get(share, share)} of the hands that {self.opponent} {verb}"

    def standing(self) -> str:
        """How the hand stands against the opponent's, and with no cards to come, what a call needs."""
        call = self.view.to_call
        price = call / (self.pot + call)
        places = 1 if call and abs(self.beats - price) < _CLOSE else 0
        said = f"You beat {self.hands_beaten(places)}."
        return f"{said} A call has to win {percent(price, places)} of the time." if call else said

    def _why_best(self) -> list[Reason]:
        """Why the best play beats the one that a player would most likely set beside it."""
        top, *others = self.ranked
        way, by_way = self.way(top.move), {self.way(play.move): play for play in reversed(others)}
        if way is Way.FOLD:
            return self._why_not(by_way[Way.CHECK_OR_CALL])
        if way is Way.CHECK_OR_CALL and self.view.to_call:
            why_call = self._why_not(by_way[Way.FOLD])
            if self.beats < 0.5 or Way.BET_OR_RAISE not in by_way:
                return why_call
            return why_call[:1] + self._why_not(by_way[Way.BET_OR_RAISE])
        if way is Way.DRAW:
            rivals = (play for play in others if not self._is_slight(self._cost(play)))
        else:
            rivals = (play for play in others if self.way(play.move) is not way)
        return self._why_not(next(rivals, others[0]))

    def _why_not(self, rival: Valued) -> list[Reason]:
        """Why the best play beats this one. Between a fold and a raise, a call that pays is a step."""
        if self.way(rival.move) is Way.FOLD and self.way(self.top.move) is Way.BET_OR_RAISE:
            call = next(play for play in self.ranked if self.way(play.move) is Way.CHECK_OR_CALL)
            if call.value > rival.value and call.chips > rival.chips:
                if self._is_slight(self.top.chips - call.chips):
                    further = [Reason(self.top.label, call.label, BETTER_STILL, self._cost(call))]
                else:
                    further = self.argue(self.top, call)
                return self.argue(call, rival)[:1] + further
        return self._why_better(self.top, rival)

    def _why_better(self, best: Valued, rival: Valued) -> list[Reason]:
        gain, charge = best.chips - rival.chips, rival.charge - best.charge
        by_price = {self.way(best.move), self.way(rival.move)} == {Way.FOLD, Way.CHECK_OR_CALL}
        if by_price and gain > 0:
            return self.argue(best, rival)
        if self._is_slight(gain + charge):
            return [Reason(best.label, rival.label, CLOSE, max(gain + charge, 0.0))]
        if self._figure(min(gain, 0.0)) != self._figure(0):
            return [Reason(best.label, rival.label, CHARGED_GAIN, rival.charge, -gain)]
        if self._is_slight(gain):
            return [Reason(best.label, rival.label, CHARGED, rival.charge)]
        return self.argue(best, rival)

    def _is_slight(self, chips: float) -> bool:
        """Whether it is within the limit of best."""
        return chips < LIMITS[0] * self.scale * self.pot

    def _cost(self, play: Valued) -> float:
        cost = self.top.value - play.value
        return 0.0 if -_TIE * self.pot < cost < 0 else cost

    def _graded(self, play: Valued) -> Choice:
        cost = self._cost(play)
        grade = self._grade(cost / self.pot)
        if grade.mistaken and self._is_sound(play.move, cost):
            grade = Grade.MISSED
        return Choice(play.move, play.label, play.value, self._figure(cost), cost, grade, play.charge)

    @property
    def _ways(self) -> dict[Way, dict[Move, float]]:
        """The Expert's counted plays by way, the likeliest first. They share all of their way's chance."""
        if not self._expert_ways:
            ways: defaultdict[Way, dict[Move, float]] = defaultdict(dict)
            for move, chance in sorted(self.expert.items(), key=lambda play: -play[1]):
                ways[self.way(move)][move] = chance
            for way, plays in ways.items():
                least = min(_COUNTED, max(plays.values()))
                counted = {move: chance for move, chance in plays.items() if chance >= least}
                whole = sum(plays.values()) / sum(counted.values())
                self._expert_ways[way] = {move: chance * whole for move, chance in counted.items()}
        return self._expert_ways

    def _is_sound(self, move: Move, cost: float) -> bool:
        """Whether the Expert often plays the hand that way, and gives up as much when it does."""
        plays = self._ways.get(self.way(move), {})
        if sum(plays.values()) < _SOUND:
            return False
        return self._is_slight(cost) or any(
            self._is_slight(cost - self._cost(self.valued(own))) for own in plays
        )

    def _mark(self, cost: float, listed: Sequence[Choice]) -> Mark:
        mark = mark_of(max(cost, 0.0), listed, STAKE * self.scale * self.pot)
        return Mark(mark.cost / self._blind, mark.stake / self._blind)

    def _par(self, listed: Sequence[Choice]) -> Mark:
        """The Expert's mean mark. Only the ways that it seldom takes can cost it anything."""
        cost = stake = 0.0
        for plays in self._ways.values():
            sound = sum(plays.values()) >= _SOUND
            for move, chance in plays.items():
                mark = self._mark(0.0 if sound else self._cost(self.valued(move)), listed)
                cost, stake = cost + chance * mark.cost, stake + chance * mark.stake
        return Mark(cost, stake)

    def _figure(self, chips: float) -> str:
        # In a tiny pot, a twentieth of a chip can change the grade.
        return f"{chips:z,.{1 if self.pot >= 10 else 2}f}"

    def _grade(self, share: float) -> Grade:
        return grade_of(share / self.scale, LIMITS)

    def _share(self, chips: float) -> str:
        """The chips as a share of the pot, with more places where a rounder figure has another grade."""
        share, places = chips / self.pot, 0
        if self._figure(chips) == self._figure(0):
            return "0%"
        while not (shown := round(share, 2 + places)) or self._grade(shown) is not self._grade(share):
            places += 1
        return f"{shown:,.{places}%}"

    def _reason(self, played: Choice, reasons: Sequence[Reason]) -> str:
        best = self.top
        if played.grade is Grade.EXPLOIT:
            return (
                f"Against {self.opponent} it wins more than any usual play, even “{best.label}”. "
                "Another opponent might punish it."
            )
        said = [self._why_missed(played.move, reasons)] if played.missed else []
        if played.grade is not Grade.BEST:
            said.append(f"The best play is “{best.label}”.")
        elif played.move != best.move:
            said.append(f"The coach slightly prefers “{best.label}”.")
        said.append(self.explained(reasons))
        if played.charge and not any(reason.argument in (CHARGED, CHARGED_GAIN) for reason in reasons):
            said.append(
                f"Your play is also charged {self._figure(played.charge)} chips, because sound poker almost "
                "never plays such a hand that way."
            )
        return " ".join(said)

    def _why_missed(self, move: Move, reasons: Sequence[Reason]) -> str:
        """That the play is sound, and which habit of the opponent's it let go."""
        habit = next(filter(None, (reason.habit for reason in reversed(reasons))), _NO_HABIT)
        let_go = _NO_HABIT if self.against_expert else habit.format(opponent=self.opponent)
        return f"{_EXPERT_TOO[self.way(move)]} {let_go}"
