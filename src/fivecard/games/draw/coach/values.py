"""What each move wins with a known hand, against a known strategy.

A value counts on the best betting from there on, and on the Expert's draw if that is still to come.
"""

from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.games.draw.betting import (
    BETTING_STEPS,
    DRAW_STEPS,
    RAISE,
    Phase,
    Position,
    Spot,
    round_from,
    spot_at,
    steps_to,
)
from fivecard.games.draw.coach.groups import Floats, buckets, deals, dealt_shares, groups_at, hands_at, places
from fivecard.games.draw.completions import completions, range_after_draw
from fivecard.games.draw.discards import CARDS_DRAWN, DISCARDS, placed
from fivecard.games.draw.kinds import classify
from fivecard.games.draw.opponents.policy import consult, legal_columns
from fivecard.games.draw.opponents.registry import BUILT_IN, draw_strategy
from fivecard.games.draw.solver.solution import shipped, table_name
from fivecard.ranking import Hand
from fivecard.ranking.classes import HANDS, STRENGTHS
from fivecard.ranking.counting import opponent_counts

EXPERT = "expert"

# Looking ahead, a step that is rarer than this is left out.
_RARE = 0.003
# Every step gets this chance at least, so that a step that no hand takes tells nothing about the hand.
_LEAST = 1e-9


class Drawn(NamedTuple):
    chances: NDArray[np.float32]
    """Shape (6, deals): how often each hand draws each number of cards."""
    finals: NDArray[np.float32]
    """Shape (6, 7462): for each number of cards, the chance of ending at each strength − 1."""


class Ranges:
    """What a strategy holds at each point of a hand, before allowing for the cards that the player has seen.

    It is asked as it is needed, and the answers are kept: about 30 MB once every history has come up.
    """

    def __init__(self, name: str) -> None:
        self._name, self._strategy = name, draw_strategy(name)
        self.dealt = cache(self._dealt)
        self.drawn = cache(self._drawn)
        self.betting = cache(self._betting)
        self.endings = cache(self._endings)
        self.by_group = cache(self._by_group)

    def policy(self, spot: Spot, hands: NDArray[np.intp]) -> Floats:
        return consult(self._strategy, self._name, spot.history, hands)

    def chances(self, spot: Spot, cards: Iterable[Card]) -> Floats:
        """The policy's row for one hand."""
        row: Floats = self.policy(spot, np.array([[card.index for card in cards]]))[0]
        return row

    def finals(self, position: Position, spot: Spot) -> Floats:
        """Once both have drawn, the weight of each strength − 1 that plays this way."""
        first, _, betting = spot.history.split("/")
        big_blinds, buttons = spot.drawn
        if position is Position.BIG_BLIND:
            finals = self.drawn(spot_at(f"{first}/")).finals[big_blinds]
        else:
            finals = self.drawn(spot_at(f"{first}/{big_blinds}")).finals[buttons]
        weights: Floats = finals.astype(np.float64)
        for earlier, step in steps_to(spot)[-len(betting) :] if betting else ():
            if earlier.actor is position:
                weights *= self.betting(earlier)[BETTING_STEPS.index(step)][buckets().of_row]
        return weights

    def _by_group(self, spot: Spot) -> Floats:
        """How often it takes each step, with a row for each group of hands."""
        groups, (hands, shares) = groups_at(spot), hands_at(spot)
        members = np.eye(len(groups))[places(groups, hands)].T * shares
        chances: Floats = members @ as_seen(spot, self.policy(spot, hands)) / members.sum(axis=1)[:, None]
        return chances

    def _betting(self, spot: Spot) -> NDArray[np.float32]:
        """A row for each betting step: its chance with each of `hands_at` the spot."""
        return np.maximum(self.policy(spot, hands_at(spot)[0]).T, _LEAST).astype(np.float32, order="C")

    def _dealt(self, position: Position, history: str) -> Floats:
        """How much of each of `deals()` plays this way, as far as the draw and its number of cards."""
        if not history:
            return deals().shares
        spot, step = steps_to(spot_at(history))[-1]
        before = self.dealt(position, spot.history)
        if spot.actor is not position:
            return before
        drawing = spot.phase is Phase.DRAW
        table = self.drawn(spot).chances if drawing else self.betting(spot)
        weights: Floats = before * table[int(step) if drawing else BETTING_STEPS.index(step)]
        return weights

    def _drawn(self, spot: Spot) -> Drawn:
        kinds, hands, rows, _ = deals()
        held, policy = self.dealt(spot.actor, spot.history), self.policy(spot, hands)
        held = held / held.sum()
        likely = held > 100 * _LEAST
        finals = range_after_draw(policy[likely] * held[likely, None], kinds[likely])
        finals += _LEAST * np.bincount(rows, held, STRENGTHS)
        chances = np.maximum(np.eye(6)[CARDS_DRAWN].T @ policy.T, _LEAST)
        return Drawn(chances.astype(np.float32), (finals / finals.sum(axis=1)[:, None]).astype(np.float32))

    def _endings(self, position: Position, start: Spot) -> NDArray[np.float32]:
        """For each way that the second betting can end, how often each of `buckets()` plays towards it."""
        decisions, ends = round_from(start)
        found = {start.history: np.ones(len(buckets().starts), np.float32)}
        for spot in decisions:
            chances = self.betting(spot) if spot.actor is position else np.ones((3, 1), np.float32)
            for step in spot.steps:
                found[spot.history + step] = found[spot.history] * chances[BETTING_STEPS.index(step)]
        return np.array([found[end.history] for end in ends])


_built_in = cache(Ranges)


def ranges_of(name: str) -> Ranges:
    """A built-in bot's are shared by every coach. Anyone else's bot may have been edited since."""
    return _built_in(name) if name in BUILT_IN else Ranges(name)


class Prospects:
    """One hand in one position, against one opponent."""

    def __init__(
        self, opponent: Ranges, position: Position, hand: Hand, discards: Iterable[Card] = ()
    ) -> None:
        self._opponent, self._position, self.hand = opponent, position, hand
        self.draws = Drawing(hand)
        # The cards that the player has seen leave the opponent fewer ways to hold each strength.
        self._unblocked = opponent_counts([*hand, *discards]) / (HANDS * dealt_shares())
        self._unblocked_deals = self._unblocked[deals().rows]
        self._winnings: dict[str, float] = {}

    def values(self, spot: Spot) -> Floats:
        """At the player's turn, what each column of a policy wins from here on. An illegal one has -inf."""
        if spot.phase is Phase.DRAW:
            values = np.array([self._final_values(after(spot, step)) for step in DRAW_STEPS])
            won = (self.draws.finals() * values[CARDS_DRAWN]).sum(axis=1)
        else:
            won = np.array(
                [
                    self.winnings(after(spot, step)) if step in spot.steps else -np.inf
                    for step in BETTING_STEPS
                ]
            )
        from_here: Floats = won + spot.paid[self._position]
        return from_here

    def winnings(self, spot: Spot) -> float:
        """What the hand wins on average, counted from before the blinds."""
        if spot.history not in self._winnings:
            self._winnings[spot.history] = self._worked_out(spot)
        return self._winnings[spot.history]

    def held(self, spot: Spot) -> Floats:
        """The chance that the opponent holds each strength − 1: as dealt, until both have drawn."""
        if len(spot.drawn) < 2:
            held = np.bincount(deals().rows, self.dealt(spot), STRENGTHS).astype(np.float64, copy=False)
        else:
            held = self._opponent.finals(self._position.other, spot) * self._unblocked
        shares: Floats = held / held.sum()
        return shares

    def dealt(self, spot: Spot) -> Floats:
        """The weight of each of `deals()` in the opponent's range, at a spot before the second betting."""
        return self._opponent.dealt(self._position.other, spot.history) * self._unblocked_deals

    def beats(self, spot: Spot) -> float:
        """How much of what the opponent holds the hand beats, counting a tie as half."""
        held, row = self.held(spot), self.hand.strength - 1
        return float(held[:row].sum() + held[row] / 2)

    def answers(self, spot: Spot) -> Floats:
        """At the opponent's turn, the chance of each betting step, or of each number of cards."""
        if spot.phase is Phase.SECOND_BETTING:
            weights = self._opponent.betting(spot) @ buckets().totals(self.held(spot))
        elif spot.phase is Phase.DRAW:
            weights = self._opponent.drawn(spot).chances @ self.dealt(spot)
        else:
            weights = self._opponent.betting(spot) @ self.dealt(spot)
        shares: Floats = weights / weights.sum()
        return shares

    def _worked_out(self, spot: Spot) -> float:
        if spot.phase is Phase.FOLDED:
            return spot.winnings(self._position)
        if spot.phase is Phase.SHOWDOWN:
            return spot.winnings(self._position, 1) * (2 * self.beats(spot) - 1)
        if spot.actor is not self._position:
            steps = DRAW_STEPS if spot.phase is Phase.DRAW else BETTING_STEPS
            return sum(
                chance * self.winnings(after(spot, steps[at])) for at, chance in likely(self.answers(spot))
            )
        if spot.phase is not Phase.DRAW:
            # Each raise before the draw opens a whole new line, so only the Expert's are looked into.
            idle = spot.phase is Phase.FIRST_BETTING and self.draws.expert(spot)[-1] < _RARE
            return max(self.winnings(after(spot, step)) for step in spot.steps if step != RAISE or not idle)
        return sum(
            float(finals @ self._final_values(after(spot, DRAW_STEPS[count])))
            for count, finals in self.draws.experts_finals(spot).items()
        )

    def _final_values(self, spot: Spot) -> Floats:
        """Once the player has drawn, the winnings of a hand that ends in each bucket."""
        if spot.phase is Phase.DRAW:
            counts = likely(self.answers(spot))
            return reduce(
                np.add, [chance * self._final_values(after(spot, str(at))) for at, chance in counts]
            )
        folds, stakes, decisions = second_betting(self._position, spot.line)
        held = buckets().totals(self.held(spot)).astype(np.float32)
        theirs = self._opponent.endings(self._position.other, spot) * held
        so_far = theirs.cumsum(axis=1)
        values = list((folds - stakes) * so_far[:, -1:] + stakes * (2 * so_far - theirs))
        for own, following in decisions:
            values.append(reduce(np.maximum if own else np.add, [values[place] for place in following]))
        best: Floats = values[-1]
        return best


class Drawing:
    """What one hand can draw to, and how the Expert plays it."""

    def __init__(self, hand: Hand) -> None:
        self._cards, self._bucket = [card.index for card in hand], buckets().of_row[hand.strength - 1]
        (self._kind,), order = classify(np.array([self._cards]))
        discards = shipped()["discards"][:, self._kind]
        self._discards = placed(discards, order.repeat(len(discards), axis=0))
        self._finals: Floats | None = None

    def finals(self) -> Floats:
        """For each discard, the exact chance of ending in each bucket."""
        if self._finals is None:
            ways = buckets().totals(completions(self._cards))
            self._finals = ways / ways.sum(axis=1, keepdims=True)
        return self._finals

    def expert(self, spot: Spot) -> Floats:
        """The Expert's policy for the hand. Reading its tables takes a twentieth of the time of asking it."""
        if spot.phase is Phase.SECOND_BETTING:
            return ranges_of(EXPERT).betting(spot)[:, self._bucket].astype(np.float64)
        weights = shipped()[table_name(spot.history)][:, shipped()["groups"][self._kind]]
        columns = self._discards if spot.phase is Phase.DRAW else np.flatnonzero(legal_columns(spot))
        size = DISCARDS if spot.phase is Phase.DRAW else len(BETTING_STEPS)
        return np.bincount(columns, weights / weights.sum(), size).astype(np.float64, copy=False)

    def experts_finals(self, spot: Spot) -> dict[int, Floats]:
        """For each number of cards, the chance that the Expert draws so many and ends in each bucket."""
        finals: dict[int, Floats] = {}
        for discard, chance in likely(self.expert(spot)):
            count = int(CARDS_DRAWN[discard])
            finals[count] = finals.get(count, 0) + chance * self.finals()[discard]
        return finals


# There are only some 7,000 spots, and building one takes longer than most of what is done with it.
after = cache(Spot.after)


def as_seen(spot: Spot, policy: Floats) -> Floats:
    """A policy as the other player sees it: at the draw, by the number of cards."""
    return policy @ np.eye(6)[CARDS_DRAWN] if spot.phase is Phase.DRAW else policy


def beaten(held: Floats) -> Floats:
    """How much of a range lies below each of its places, counting a tie as half."""
    below: Floats = held.cumsum(axis=-1) - held / 2
    return below


def likely(chances: Floats) -> list[tuple[int, float]]:
    """The columns that are not rare, each with its share of them."""
    kept = [(column, chance) for column, chance in enumerate(chances.tolist()) if chance >= _RARE]
    whole = sum(chance for _, chance in kept)
    return [(column, chance / whole) for column, chance in kept]


class SecondBetting(NamedTuple):
    folds: NDArray[np.float32]
    stakes: NDArray[np.float32]
    """A row for each end: what the player wins by a fold there, and with the better hand at a showdown."""
    decisions: list[tuple[bool, list[int]]]
    """From the last to the first: whether it is the player's, and the ends or decisions that it leads to."""


@cache
def second_betting(position: Position, line: Spot) -> SecondBetting:
    decisions, ends = round_from(line.after("0").after("0"))
    spots = ends + decisions[::-1]
    folds = np.array([[end.winnings(position)] for end in ends], np.float32)
    return SecondBetting(
        folds,
        np.array([[end.winnings(position, 1)] for end in ends], np.float32) - folds,
        [
            (at.actor is position, [spots.index(at.after(step)) for step in at.steps])
            for at in decisions[::-1]
        ],
    )
