"""What a strategy would do in one spot with every hand, and the strategy that a plain function makes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.cards import Card
from fivecard.checks import whole_number
from fivecard.engine.user_bots import asking, blamed
from fivecard.errors import BotError, IllegalMoveError
from fivecard.games.headsup.betting import Spot, counted_in
from fivecard.games.headsup.opponents.played import Played
from fivecard.ranking import Hand
from fivecard.ranking.classes import CLASSES, STRENGTHS
from fivecard.text import quoted


class Policy:
    """Distinct wagers, and for each of the 7,462 strengths the chance of making each. Immutable."""

    __slots__ = ("_amounts", "_probabilities")

    def __init__(self, amounts: Iterable[int], probabilities: ArrayLike) -> None:
        try:
            given = list(amounts)
            # By columns, because sums across a few long columns are many times quicker that way.
            table = np.array(probabilities, dtype=np.float64, order="F")
        except (TypeError, ValueError, OverflowError):
            raise BotError("A policy takes a list of wagers and a table of numbers.") from None
        chips = [number for number in map(_chips, given) if number is not None]
        if not given or len(set(chips)) != len(given):
            raise BotError(
                f"A policy's amounts must be distinct whole numbers, 0 or more, not {quoted(given)}."
            )
        if table.shape != (STRENGTHS, len(chips)):
            raise BotError(
                f"A policy's probabilities need the shape {(STRENGTHS, len(chips))}, not {table.shape}."
            )
        totals = table.sum(axis=1)
        sound = (np.abs(totals - 1) <= 1e-4) & (table >= 0).all(axis=1)
        if not sound.all():
            strength = int(sound.argmin()) + 1
            raise BotError(f"The probabilities for strength {strength} must be 0 or more and sum to 1.")
        table /= totals[:, None]
        table.flags.writeable = False
        self._amounts, self._probabilities = tuple(chips), table

    @property
    def amounts(self) -> tuple[int, ...]:
        return self._amounts

    @property
    def probabilities(self) -> NDArray[np.float64]:
        """Shape (7462, len(amounts)). Row `strength - 1` sums to 1."""
        return self._probabilities

    def __repr__(self) -> str:
        return f"<Policy over the amounts {self._amounts}>"


class Strategy(Protocol):
    """Anything that answers a spot with a policy. It is never shown a hidden card.

    One that learns also has `observe(played)`, which is told of each settled round.
    """

    def policy(self, spot: Spot) -> Policy: ...


def sample(policy: Policy, strength: int, roll: float) -> int:
    """The wager that a roll in [0, 1) picks for a hand of this strength."""
    running = np.cumsum(policy.probabilities[strength - 1])
    return policy.amounts[int(np.searchsorted(running, roll * running[-1], side="right"))]


def combined(chances: Iterable[tuple[int, ArrayLike]]) -> Policy:
    """The policy of these wagers, each with one chance for every hand or one per strength. Repeats add up."""
    columns: dict[int, NDArray[np.float64]] = {}
    for wager, chance in chances:
        columns[wager] = columns.get(wager, np.zeros(STRENGTHS)) + np.asarray(chance)
    amounts = sorted(columns)
    return Policy(amounts, np.transpose([columns[wager] for wager in amounts]))


def consult(bot: Strategy, name: str, spot: Spot) -> Policy:
    """The bot's policy, with its wagers as they count. Any fault is a BotError that says where."""
    with asking(f"The bot {name} failed in {spot}:"):
        policy = bot.policy(spot)
    if not isinstance(policy, Policy):
        raise BotError(f"The bot {name} returned {quoted(policy)}, not a Policy, in {spot}.")
    amounts = [as_counted(wager, name, spot) for wager in policy.amounts]
    if tuple(amounts) == policy.amounts:
        return policy
    return combined(zip(amounts, policy.probabilities.T, strict=True))


def as_counted(wager: int, name: str, spot: Spot) -> int:
    try:
        return counted_in(spot, wager)
    except IllegalMoveError as error:
        raise BotError(f"The bot {name} made the illegal wager {quoted(wager)} in {spot}: {error}") from None


def tell(bot: Strategy, name: str, played: Played) -> None:
    """Tell a bot that learns of a settled round. Any fault is a BotError that says where."""
    with asking(f"The bot {name} failed to observe {played}:"):
        bot.observe(played)  # type: ignore[attr-defined]


Decide = Callable[[Hand, Spot], float | Mapping[int, float] | Mapping[float, float]]


def from_function(decide: Decide) -> Strategy:
    """The strategy that asks `decide(hand, spot)` about one hand of each strength. It works as a decorator.

    The function returns a wager, or a dict from each wager to its probability.
    """
    return FunctionStrategy(decide)


@cache
def _one_hand_of_each_strength() -> tuple[Hand, ...]:
    # Equal ranks are neighbours, so suits dealt in turn never repeat a card and never make a flush.
    return tuple(
        Hand(Card(rank, 3 if hand_class.suited else place % 4) for place, rank in enumerate(hand_class.ranks))
        for hand_class in CLASSES
    )


@dataclass(frozen=True)
class FunctionStrategy:
    decide: Decide

    rows: Sequence[int] = range(STRENGTHS)
    """The strengths, less 1, that it is asked about. The others fold."""

    def __call__(self, hand: Hand, spot: Spot) -> object:
        """The function can still be tried by itself, or asked by another bot."""
        return self.decide(hand, spot)

    def policy(self, spot: Spot) -> Policy:
        columns: defaultdict[int, NDArray[np.float64]] = defaultdict(lambda: np.zeros(STRENGTHS))
        if len(self.rows) < STRENGTHS:
            columns[0][:] = 1
            columns[0][self.rows] = 0
        for row in self.rows:
            for wager, chance in self.chances(spot, row):
                columns[wager][row] += chance
        return combined(columns.items())

    def chances(self, spot: Spot, row: int) -> Iterable[tuple[int, float]]:
        """Each wager of one strength, and its chance."""
        hand = _one_hand_of_each_strength()[row]
        try:
            answer = self.decide(hand, spot)
            return ((answer, 1.0),) if type(answer) is int and answer >= 0 else _chances(answer)
        except BaseException as error:
            raise blamed(f"with {hand},", error) from error


def _chances(answer: object) -> list[tuple[int, float]]:
    chances = []
    for wager, chance in answer.items() if isinstance(answer, Mapping) else [(answer, 1.0)]:
        chips = _chips(wager)
        if chips is None:
            raise BotError(f"{quoted(wager)} is not a wager. Give a whole number of chips, 0 or more.")
        if not chance >= 0:
            raise BotError(f"the probabilities in {quoted(answer)} must be 0 or more.")
        chances.append((chips, chance))
    if not abs(sum(chance for _, chance in chances) - 1) <= 1e-4:
        raise BotError(f"the probabilities in {quoted(answer)} do not sum to 1.")
    return chances


def _chips(wager: object) -> int | None:
    """A whole number of chips, also as `spot.pot / 2` may give it: 5.0."""
    whole = isinstance(wager, float | np.floating) and float(wager).is_integer()
    chips = whole_number(int(cast(float, wager)) if whole else wager)
    return chips if chips is not None and chips >= 0 else None
