"""What the Shark believes of the other player, by Bayes' rule over its guesses.

It takes a move apart into choices, and keeps separate guesses for each. First comes whether to bet or raise.
Then comes the size if so, and whether to call if not.
"""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.expert import bucket_choices
from fivecard.games.headsup.opponents.played import Played, opponent_moves
from fivecard.games.headsup.opponents.shark import habits
from fivecard.games.headsup.opponents.shark.habits import BUCKET_SHARES, GUESSES, SHARES, band_of
from fivecard.games.headsup.solver.game import Table

_DOUBT = 0.002
"""Added to each of the Expert's chances, so that one odd move does not rule out sound play for good."""


class Kind(Enum):
    BET = "bet"
    RAISE = "raise"
    BET_SIZE = "bet size"
    RAISE_SIZE = "raise size"
    CALL = "call"


class Situation(Enum):
    OPENING = "opening"
    AFTER_A_CHECK = "after a check"
    FACING_A_BET = "facing a bet"
    CHECKED_AND_FACING_A_BET = "checked, and facing a bet"
    FACING_A_RAISE = "facing a raise"


class SituatedChoice(NamedTuple):
    kind: Kind
    situation: Situation


def situation_of(spot: Spot) -> Situation:
    match spot.wagers:
        case ():
            return Situation.OPENING
        case (bet,):
            return Situation.FACING_A_BET if bet else Situation.AFTER_A_CHECK
    return Situation.FACING_A_RAISE if spot.wagers[0] else Situation.CHECKED_AND_FACING_A_BET


def aggression_in(spot: Spot) -> tuple[Kind, Kind]:
    """The choice of whether to bet or raise here, and that of how much."""
    return (Kind.RAISE, Kind.RAISE_SIZE) if spot.to_call else (Kind.BET, Kind.BET_SIZE)


def guessed(kind: Kind, spot: Spot) -> Table:
    """The chance of a yes, by guess and band. For a size, there is such a table for each."""
    if kind is Kind.CALL:
        return habits.calls(spot)
    return {Kind.BET: habits.bets, Kind.RAISE: habits.raises}.get(kind, habits.sizes)()


@lru_cache(maxsize=1024)
def by_the_expert(spot: Spot) -> dict[Kind, Table]:
    """The Expert's chance of a yes to each kind of choice, by band."""
    moves = np.full((2 + len(habits.SIZES), len(SHARES)), _DOUBT, dtype=np.float32)
    choices = bucket_choices(spot)
    rows = [2 + habits.size_of(spot, wager) if wager > spot.to_call else wager > 0 for wager in choices]
    np.add.at(moves, np.array(rows, dtype=np.intp), np.array(list(choices.values())) @ BUCKET_SHARES)
    folds, calls, bets = moves[0], moves[1], moves[2:].sum(axis=0)
    whether, how_much = aggression_in(spot)
    return {whether: bets / moves.sum(axis=0), how_much: moves[2:] / bets, Kind.CALL: calls / (folds + calls)}


class Evidence(NamedTuple):
    """The chance of what was chosen, by band."""

    choice: SituatedChoice
    guesses: Table
    expert: Table


def evidence_in(spot: Spot, wager: int) -> list[Evidence]:
    situation, expert, found = situation_of(spot), by_the_expert(spot), []
    whether, how_much = aggression_in(spot)

    def answered(kind: Kind, yes: bool) -> None:
        tables = guessed(kind, spot), expert[kind]
        found.append(
            Evidence(SituatedChoice(kind, situation), *(table if yes else 1 - table for table in tables))
        )

    if spot.max_wager > spot.to_call:
        answered(whether, wager > spot.to_call)
    if wager > spot.to_call:
        size = habits.size_of(spot, wager)
        # All in stands for every size that the stack cuts short.
        sizes = slice(size, None if wager == spot.max_wager else size + 1)
        tables = habits.sizes()[sizes].sum(axis=0), expert[how_much][sizes].sum(axis=0)
        found.append(Evidence(SituatedChoice(how_much, situation), *tables))
    elif spot.to_call:
        answered(Kind.CALL, wager > 0)
    return found


_SOUND = 0.04
"""The chance, before any play, that the player is the Expert's equal in everything."""
_SOUND_CHOICE = 0.02
"""The chance that any other player makes one choice as the Expert does."""
_ALIKE = 0.98
"""The chance that a habit in one situation is the player's general habit of that kind."""
_DRIFT = 0.0005
"""The chance that one habit changes by itself, each time that it is seen."""
_CHANGE = 0.008
_CHANGE_EVERY = 5
"""Every so many rounds, it allows that chance of a wholly new style."""
_STYLES = 4
"""How many beginnings of the present style it weighs at once."""
_NEGLIGIBLE = 0.002

_PRIOR = np.append(np.full(GUESSES, (1 - _SOUND_CHOICE) / GUESSES), _SOUND_CHOICE).astype(np.float32)
"""For each guess, and last for the Expert's way."""
_NO_SUPPORT = np.ones((_STYLES, GUESSES + 1), dtype=np.float32)


class Beliefs:
    def __init__(self) -> None:
        self.rounds = 0
        self.sound = _SOUND
        """The chance that the player has no habit to punish."""
        # The chance of each style. Each is learned from the rounds since it is supposed to have begun.
        self._styles = np.array([1 - _SOUND] + [0.0] * (_STYLES - 1))
        # By style and guess: how many times likelier this choice's own evidence has made the guess.
        self._support: dict[SituatedChoice, Table] = {}
        self._overall: dict[SituatedChoice, Table] = {}

    def learn(self, played: Played) -> None:
        evidence = [each for move in opponent_moves(played) for each in evidence_in(*move)]
        if not evidence:
            return
        shown = played.opponent_strength
        bands = slice(None) if shown is None else slice(band_of(shown), band_of(shown) + 1)
        tables = [np.vstack([each.guesses[:, bands], each.expert[bands]]) for each in evidence]
        chances = [self._weights(each.choice) @ table for each, table in zip(evidence, tables, strict=True)]
        hands = SHARES[bands] * np.prod(chances, axis=0)
        for each, table, chance in zip(evidence, tables, chances, strict=True):
            # Each choice is judged on the hands that the round's other choices leave likely.
            support = self._support.get(each.choice, _NO_SUPPORT) * np.dot(hands / chance, table.T)
            self._support[each.choice] = support * ((1 - _DRIFT) / (support @ _PRIOR))[:, None] + _DRIFT

        styles = self._styles * hands.sum(axis=1)
        sound = self.sound * float(SHARES[bands] @ np.prod([table[-1] for table in tables], axis=0))
        total = sound + float(styles.sum())
        self._styles, self.sound = styles / total, sound / total
        self._overall.clear()
        self.rounds += 1
        if self.rounds % _CHANGE_EVERY == 0:
            self._allow_a_change()

    def expects(self, kind: Kind, spot: Spot) -> Table:
        """The chance that the player says yes to this choice, by band. For a size, a row for each."""
        weights = self._in_any_style(SituatedChoice(kind, situation_of(spot)))
        by_habit: Table = weights[:-1] @ guessed(kind, spot)
        sound = self.sound + float(weights[-1])
        if sound < _NEGLIGIBLE:
            return by_habit / (1 - sound)
        return by_habit + sound * by_the_expert(spot)[kind]

    def guesses(self, kind: Kind, spot: Spot) -> Table:
        """The chance of each guess, supposing that the player does not choose as the Expert does."""
        weights = self._in_any_style(SituatedChoice(kind, situation_of(spot)))[:-1]
        return weights / float(weights.sum())

    def _in_any_style(self, choice: SituatedChoice) -> Table:
        if choice not in self._overall:
            self._overall[choice] = self._styles.astype(np.float32) @ self._weights(choice)
        return self._overall[choice]

    def _weights(self, choice: SituatedChoice) -> Table:
        """The chance of each guess in each style, helped by the same kind of choice in other situations."""
        general = _NO_SUPPORT
        for other, support in self._support.items():
            if other.kind is choice.kind and other != choice:
                general = general * (_ALIKE * support + (1 - _ALIKE))
        general = general * (_ALIKE / (general @ _PRIOR))[:, None] + (1 - _ALIKE)
        weights: Table = _PRIOR * general * self._support.get(choice, _NO_SUPPORT)
        weights /= weights.sum(axis=1, keepdims=True)
        return weights

    def _allow_a_change(self) -> None:
        """A style that begins now takes the place of the least likely."""
        least = int(self._styles.argmin())
        for support in self._support.values():
            support[least] = 1
        self._styles[least] = _CHANGE * (1 - _SOUND)
        sound = self.sound + _CHANGE * _SOUND
        total = sound + float(self._styles.sum())
        self._styles, self.sound = self._styles / total, sound / total
