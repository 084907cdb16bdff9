"""What each move wins with a known hand, against a known strategy.

A value counts on the best betting from there on, and on the Expert's commonest draw if that is still to come.
"""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import add
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.engine.groups import DEALT
from fivecard.games.draw.betting import (
    BETTING_STEPS,
    CALL,
    DRAW_STEPS,
    FOLD,
    LINES,
    RAISE,
    Phase,
    Role,
    Spot,
    round_from,
    spot_at,
    steps_to,
)
from fivecard.games.draw.coach.groups import Floats, buckets, deals, groups_at, hands_at, place_of, places
from fivecard.games.draw.completions import completions, range_after_draw
from fivecard.games.draw.discards import BITS, CARDS_DRAWN, DISCARDS, THROWN
from fivecard.games.draw.kinds import classify
from fivecard.games.draw.opponents.policy import consult_in_parts, legal_columns
from fivecard.games.draw.opponents.registry import BUILT_IN, seated
from fivecard.games.draw.opponents.simple import SIMPLE, Classic
from fivecard.games.draw.solver.solution import shipped, table_name
from fivecard.ranking import Hand
from fivecard.ranking.classes import HANDS, STRENGTHS
from fivecard.ranking.counting import opponent_counts

EXPERT = "expert"

# Looking ahead, a step that is rarer than this is left out.
_RARE = 0.003
# Every step gets this chance at least, so that a step that no hand takes tells nothing about the hand.
_LEAST = 1e-9
_BY_COUNT = np.eye(len(DRAW_STEPS))[CARDS_DRAWN]


def _second_round(line: Spot) -> tuple[list[Spot], list[Spot]]:
    """Its decisions, and its ends with the showdowns first."""
    decisions, ends = round_from(line.after("0").after("0"))
    return decisions, sorted(ends, key=lambda end: end.phase is Phase.FOLDED)


# Every second betting has the same decisions and ends, known here by their steps.
_DECISIONS, _ENDS = ({at.history.split("/")[2]: at for at in spots} for spots in _second_round(LINES[0]))
_SHOWDOWNS = sum(end.phase is Phase.SHOWDOWN for end in _ENDS.values())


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
        self.name, self._strategy = name, seated(name)
        self._ignores_draws = isinstance(SIMPLE.get(name), Classic)
        """If so, one answer does for any number of cards that were drawn."""
        self.dealt = cache(self._dealt)
        self.drawn = cache(self._drawn)
        self.betting = cache(self._betting)
        self.endings = cache(self._endings)
        self.by_group = cache(self._by_group)

    def policy(self, spot: Spot, hands: NDArray[np.intp]) -> Floats:
        if self.name in BUILT_IN:
            return self._strategy.call(lambda bot, _: np.asarray(bot.policy(spot.history, hands)))
        if self._strategy.was_stopped:
            self._strategy = seated(self.name)
        return self._strategy.call(consult_in_parts, spot.history, hands)

    def chances(self, spot: Spot, cards: Iterable[Card]) -> Floats:
        """The policy's row for one hand."""
        row: Floats = self.policy(spot, np.array([[card.index for card in cards]]))[0]
        return row

    def finals(self, role: Role, spot: Spot) -> Floats:
        """Once both have drawn, the weight of each strength − 1 that plays this way."""
        first, _, betting = spot.history.split("/")
        big_blinds, buttons = spot.drawn
        if role is Role.BIG_BLIND:
            finals = self.drawn(spot_at(f"{first}/")).finals[big_blinds]
        else:
            finals = self.drawn(spot_at(f"{first}/{big_blinds}")).finals[buttons]
        weights: Floats = finals.astype(np.float64)
        for made, step in enumerate(betting):
            if (earlier := spot_at(spot.history[: made - len(betting)])).actor is role:
                weights *= self.betting(earlier)[BETTING_STEPS.index(step)][buckets().of_row]
        return weights

    def _sampled(self, spot: Spot, which: NDArray[np.intp] | slice = slice(None)) -> Floats:
        """The policy for `hands_at` the spot."""
        if self.name != EXPERT:
            return self.policy(spot, hands_at(spot)[0][which])
        return _experts_policy(spot, which if spot.phase is Phase.SECOND_BETTING else deals().kinds[which])

    def _by_group(self, spot: Spot) -> Floats:
        """How often it takes each step, with a row for each group of hands."""
        groups, (hands, shares) = groups_at(spot), hands_at(spot)
        members = np.eye(len(groups))[places(groups, hands)].T * shares
        chances: Floats = members @ as_seen(spot, self._sampled(spot)) / members.sum(axis=1)[:, None]
        return chances

    def _betting(self, spot: Spot) -> NDArray[np.float32]:
        """A row for each betting step: its chance with each of `hands_at` the spot."""
        return np.maximum(self._sampled(spot).T, _LEAST).astype(np.float32, order="C")

    def _dealt(self, role: Role, history: str) -> Floats:
        """How much of each of `deals()` plays this way, as far as the draw and its number of cards."""
        if not history:
            return deals().shares
        spot, step = steps_to(spot_at(history))[-1]
        before = self.dealt(role, spot.history)
        if spot.actor is not role:
            return before
        drawing = spot.phase is Phase.DRAW
        table = self.drawn(spot).chances if drawing else self.betting(spot)
        weights: Floats = before * table[int(step) if drawing else BETTING_STEPS.index(step)]
        return weights

    def _drawn(self, spot: Spot) -> Drawn:
        if self._ignores_draws and any(spot.drawn):
            return self.drawn(spot.line.after("0"))
        kinds, _, rows, _ = deals()
        held = self.dealt(spot.actor, spot.history)
        held = held / held.sum()
        come = np.flatnonzero(held > 100 * _LEAST)
        policy, chances = self._sampled(spot, come), np.full((6, len(held)), _LEAST, np.float32)
        chances[:, come] += as_seen(spot, policy).T
        finals = range_after_draw(policy * held[come, None], kinds[come])
        finals += _LEAST * np.bincount(rows, held, STRENGTHS)
        return Drawn(chances, (finals / finals.sum(axis=1)[:, None]).astype(np.float32))

    def _endings(self, role: Role, start: Spot) -> NDArray[np.float32]:
        """For each way that the second betting can end, how often each of `buckets()` plays towards it."""
        if self._ignores_draws and any(start.drawn):
            return self.endings(role, start.line.after("0").after("0"))
        found = {"": np.ones(len(buckets().starts), np.float32)}
        for betting, like in _DECISIONS.items():
            if like.actor is role:
                rows = found[betting] * self.betting(reduce(after, betting, start))
                found |= {betting + step: row for step, row in zip(BETTING_STEPS, rows, strict=True)}
            else:
                found |= {betting + step: found[betting] for step in BETTING_STEPS}
        return np.array([found[end] for end in _ENDS])


@cache
def _experts_table(spot: Spot) -> NDArray[Any]:
    """A row for each legal step, and a column for each group of hands, or after the draw each bucket."""
    table = shipped()[table_name(spot.history)]
    if spot.phase is Phase.SECOND_BETTING:
        return table[:, LINES.index(spot.line), spot.drawn[0], spot.drawn[1]]
    return table


def _experts_policy(spot: Spot, hands: NDArray[np.intp] | slice) -> Floats:
    """The Expert's policy for these kinds of hand or buckets, read far quicker than by asking it."""
    columns = hands if spot.phase is Phase.SECOND_BETTING else shipped()["groups"][hands]
    weights = _experts_table(spot)[:, columns]
    chances, count = weights / weights.sum(axis=0), weights.shape[1]
    if spot.phase is not Phase.DRAW:
        policy = np.zeros((len(BETTING_STEPS), count))
        policy[_legal(spot)] = chances
        return policy.T
    cells = shipped()["discards"][:, hands] + DISCARDS * np.arange(count)
    return np.bincount(cells.ravel(), chances.ravel(), count * DISCARDS).reshape(count, -1).astype(np.float64)


_built_in = cache(Ranges)


def ranges_of(name: str) -> Ranges:
    """A built-in bot's are shared by every coach. Anyone else's bot may have been edited since."""
    return _built_in(name) if name in BUILT_IN else Ranges(name)


class Opposition:
    """An opponent's range at each spot, for a player in one position who has seen these cards."""

    def __init__(self, ranges: Ranges, role: Role, seen: Iterable[Card]) -> None:
        self._ranges, self.role, self._theirs = ranges, role, role.other
        # The cards that the player has seen leave the opponent fewer ways to hold each strength.
        self._unblocked: Floats = opponent_counts(seen) / (HANDS * DEALT)
        self._unblocked_deals = self._unblocked[deals().rows]
        self._answers: dict[str, Floats] = {}
        self._final_values: dict[str, Floats] = {}
        self._by_bucket: dict[str, Floats] = {}

    def held(self, spot: Spot) -> Floats:
        """The chance that it holds each strength − 1: as dealt, until both have drawn."""
        if len(spot.drawn) < 2:
            held = np.bincount(deals().rows, self.dealt(spot), STRENGTHS).astype(np.float64, copy=False)
        else:
            held = self._ranges.finals(self._theirs, spot) * self._unblocked
        shares: Floats = held / held.sum()
        return shares

    def by_bucket(self, spot: Spot) -> Floats:
        """Once the player has drawn, the chance that the opponent's final hand is in each bucket."""
        if spot.history not in self._by_bucket:
            if spot.phase is Phase.DRAW:
                counts = likely(self.answers(spot))
                held = reduce(add, [chance * self.by_bucket(after(spot, str(at))) for at, chance in counts])
            else:
                held = buckets().totals(self._ranges.finals(self._theirs, spot) * self._unblocked)
            self._by_bucket[spot.history] = held / held.sum()
        return self._by_bucket[spot.history]

    def dealt(self, spot: Spot) -> Floats:
        """The weight of each of `deals()` in its range, at a spot before the second betting."""
        return self._ranges.dealt(self._theirs, spot.history) * self._unblocked_deals

    def answers(self, spot: Spot) -> Floats:
        """At its turn, the chance of each betting step, or of each number of cards."""
        if spot.history not in self._answers:
            table = (
                self._ranges.drawn(spot).chances if spot.phase is Phase.DRAW else self._ranges.betting(spot)
            )
            held = self.by_bucket(spot) if len(spot.drawn) == 2 else self.dealt(spot)
            weights = (table @ held.astype(np.float32)).astype(np.float64)
            self._answers[spot.history] = weights / weights.sum()
        return self._answers[spot.history]

    def final_values(self, spot: Spot) -> Floats:
        """Once the player has drawn, the winnings of a hand that ends in each bucket."""
        if spot.history not in self._final_values:
            self._final_values[spot.history] = self._worked_out(spot)
        return self._final_values[spot.history]

    def _worked_out(self, spot: Spot) -> Floats:
        if spot.phase is Phase.DRAW:
            counts = likely(self.answers(spot))
            return reduce(add, [chance * self._worked_out(after(spot, str(at))) for at, chance in counts])
        folds, stakes, decisions = second_betting(self.role, spot.line)
        endings, held = self._ranges.endings(self._theirs, spot), self.by_bucket(spot).astype(np.float32)
        # Only at a showdown does the player's hand matter. There it wins what it beats, and loses the rest.
        shown = endings[:_SHOWDOWNS] * held
        below = shown.cumsum(axis=1)
        leads = below + (below - shown) - below[:, -1:]
        values = [*stakes[:_SHOWDOWNS] * leads, *(folds[:, 0] * (endings @ held))[_SHOWDOWNS:].tolist()]
        for own, following in decisions:
            values.append(reduce(np.maximum if own else add, [values[place] for place in following]))
        best: Floats = values[-1]
        return best


class Drawing:
    """What one hand can draw to, and how the Expert plays it."""

    def __init__(self, hand: Hand) -> None:
        self.hand, self._cards = hand, [card.index for card in hand]
        self._kinds, order = classify(np.array([self._cards]))
        self._as_its_kinds = THROWN[:, order[0]] @ BITS
        self._finals: Floats | None = None
        self._expert: dict[str, Floats] = {}
        self._places: dict[bool, int] = {}

    def place(self, spot: Spot) -> int:
        """The hand's place among the spot's groups."""
        if (drawn := spot.phase is Phase.SECOND_BETTING) not in self._places:
            self._places[drawn] = place_of(groups_at(spot), self.hand)
        return self._places[drawn]

    def finals(self) -> Floats:
        """For each discard, the exact chance of ending in each bucket."""
        if self._finals is None:
            ways = np.add.reduceat(completions(self._cards).T, buckets().starts).T.astype(
                np.float64, order="C"
            )
            self._finals = ways / ways.sum(axis=1, keepdims=True)
        return self._finals

    def expert(self, spot: Spot) -> Floats:
        """How often the Expert makes each move with the hand, as a row of a policy."""
        if spot.history not in self._expert:
            drawn = spot.phase is Phase.SECOND_BETTING
            hands = buckets().of_row[[self.hand.strength - 1]] if drawn else self._kinds
            (row,) = _experts_policy(spot, hands)
            self._expert[spot.history] = row[self._as_its_kinds] if spot.phase is Phase.DRAW else row
        return self._expert[spot.history]


class Prospects:
    """What one hand wins against an opposition."""

    def __init__(self, opposition: Opposition, draws: Drawing) -> None:
        self.opposition, self.draws, self._position = opposition, draws, opposition.role
        self._winnings: dict[str, float] = {}
        self._beats: dict[str, float] = {}

    def values(self, spot: Spot) -> Floats:
        """At the player's turn, what each column of a policy wins from here on. An illegal one has -inf."""
        if spot.phase is Phase.DRAW:
            values = np.array([self.opposition.final_values(after(spot, step)) for step in DRAW_STEPS])
            won = (self.draws.finals() * values[CARDS_DRAWN]).sum(axis=1)
        else:
            won = np.full(len(BETTING_STEPS), -np.inf)
            won[_legal(spot)] = [self.winnings(after(spot, step)) for step in spot.steps]
        from_here: Floats = won + spot.paid[self._position]
        return from_here

    def winnings(self, spot: Spot) -> float:
        """What the hand wins on average, counted from before the blinds."""
        if spot.history not in self._winnings:
            self._winnings[spot.history] = self._worked_out(spot)
        return self._winnings[spot.history]

    def beats(self, spot: Spot) -> float:
        """How much of what the opponent holds the hand beats, counting a tie as half."""
        if spot.history not in self._beats:
            held, row = self.opposition.held(spot), self.draws.hand.strength - 1
            self._beats[spot.history] = float(held[:row].sum() + held[row] / 2)
        return self._beats[spot.history]

    def after_the_draw(self, spot: Spot) -> Floats:
        """If nobody folds first: how often the hand can end up the best, and what the worst could win."""
        if spot.actor is not self._position:
            going_on = [(step, chance) for step, chance in self._answers(spot) if step != FOLD]
            whole = sum(chance for _, chance in going_on)
            lines = (chance / whole * self.after_the_draw(after(spot, step)) for step, chance in going_on)
            return reduce(add, lines, np.zeros(2))
        if spot.phase is Phase.FIRST_BETTING:
            return self.after_the_draw(after(spot, CALL))
        drawn = after(spot, DRAW_STEPS[CARDS_DRAWN[self.draws.expert(spot).argmax()]])
        wins = (self.draws.finals() @ beaten(self.opposition.by_bucket(drawn))).max()
        return np.array([wins, self.opposition.final_values(drawn)[0] + spot.paid[self._position]])

    def ends(self, spot: Spot, phase: Phase, chance: float = 1.0) -> Iterator[tuple[Spot, float]]:
        """Where that round of betting ends, and how often, with the player's best betting from the spot."""
        if spot.phase is not phase:
            yield spot, chance
        elif spot.actor is self._position:
            yield from self.ends(self._best_following(spot), phase, chance)
        else:
            for step, share in self._answers(spot):
                yield from self.ends(after(spot, step), phase, chance * share)

    def _answers(self, spot: Spot) -> list[tuple[str, float]]:
        steps = DRAW_STEPS if spot.phase is Phase.DRAW else BETTING_STEPS
        return [(steps[at], chance) for at, chance in likely(self.opposition.answers(spot))]

    def _best_following(self, spot: Spot) -> Spot:
        # Each raise before the draw opens a whole new line, so only the Expert's are looked into.
        idle = spot.phase is Phase.FIRST_BETTING and self.draws.expert(spot)[-1] < _RARE
        return max((after(spot, step) for step in spot.steps if step != RAISE or not idle), key=self.winnings)

    def _worked_out(self, spot: Spot) -> float:
        if spot.phase is Phase.FOLDED:
            return spot.winnings(self._position)
        if spot.phase is Phase.SHOWDOWN:
            return spot.winnings(self._position, 1) * (2 * self.beats(spot) - 1)
        if spot.actor is not self._position:
            return sum(chance * self.winnings(after(spot, step)) for step, chance in self._answers(spot))
        if spot.phase is not Phase.DRAW:
            return self.winnings(self._best_following(spot))
        discard = self.draws.expert(spot).argmax()
        drawn = after(spot, DRAW_STEPS[CARDS_DRAWN[discard]])
        return float(self.draws.finals()[discard] @ self.opposition.final_values(drawn))


# There are only some 7,000 spots, and building one takes longer than most of what is done with it.
after, _legal = cache(Spot.after), cache(legal_columns)


def as_seen(spot: Spot, policy: Floats) -> Floats:
    """A policy as the other player sees it: at the draw, by the number of cards."""
    return policy @ _BY_COUNT if spot.phase is Phase.DRAW else policy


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
def second_betting(role: Role, line: Spot) -> SecondBetting:
    decisions, ends = _second_round(line)
    spots = ends + decisions[::-1]
    folds = np.array([[end.winnings(role)] for end in ends], np.float32)
    return SecondBetting(
        folds,
        np.array([[end.winnings(role, 1)] for end in ends], np.float32) - folds,
        [(at.actor is role, [spots.index(at.after(step)) for step in at.steps]) for at in decisions[::-1]],
    )
