"""A move, taken apart into the choices for which the Shark keeps separate guesses.

First comes whether to bet or raise. Then comes the size if so, and whether to call if not.
"""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.expert import bucket_choices
from fivecard.games.headsup.opponents.shark import habits
from fivecard.games.headsup.opponents.shark.bands import BUCKET_SHARES, SHARES
from fivecard.games.headsup.solver.game import Table

_DOUBT = 0.002
"""Added to each of the Expert's chances, so that one odd move does not rule out sound play for good."""


class Kind(Enum):
    BET = "bet"
    RAISE = "raise"
    BET_SIZE = "bet size"
    RAISE_SIZE = "raise size"
    CALL = "call"


class Place(Enum):
    OPENING = "opening"
    AFTER_A_CHECK = "after a check"
    FACING_A_BET = "facing a bet"
    CHECKED_AND_FACING_A_BET = "checked, and facing a bet"
    FACING_A_RAISE = "facing a raise"


class Choice(NamedTuple):
    kind: Kind
    place: Place


def place_of(spot: Spot) -> Place:
    match spot.wagers:
        case ():
            return Place.OPENING
        case (bet,):
            return Place.FACING_A_BET if bet else Place.AFTER_A_CHECK
    return Place.FACING_A_RAISE if spot.wagers[0] else Place.CHECKED_AND_FACING_A_BET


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

    choice: Choice
    guesses: Table
    expert: Table


def evidence_in(spot: Spot, wager: int) -> list[Evidence]:
    place, expert, found = place_of(spot), by_the_expert(spot), []
    whether, how_much = aggression_in(spot)

    def answered(kind: Kind, yes: bool) -> None:
        tables = guessed(kind, spot), expert[kind]
        found.append(Evidence(Choice(kind, place), *(table if yes else 1 - table for table in tables)))

    if spot.max_wager > spot.to_call:
        answered(whether, wager > spot.to_call)
    if wager > spot.to_call:
        size = habits.size_of(spot, wager)
        # All in stands for every size that the stack cuts short.
        sizes = slice(size, None if wager == spot.max_wager else size + 1)
        tables = habits.sizes()[sizes].sum(axis=0), expert[how_much][sizes].sum(axis=0)
        found.append(Evidence(Choice(how_much, place), *tables))
    elif spot.to_call:
        answered(Kind.CALL, wager > 0)
    return found
