"""The Expert, who plays close to an equilibrium."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.games.draw.betting import LINES, Phase
from fivecard.games.draw.discards import BITS, DISCARDS, THROWN, placed
from fivecard.games.draw.kinds import classify
from fivecard.games.draw.opponents.policy import legal_columns, question
from fivecard.games.draw.solver.solution import SolvedTables, shipped, table_name


class Expert:
    """Looks each hand up in the solver's tables."""

    def __init__(self, solution: SolvedTables | None = None) -> None:
        self._solution = solution or shipped()

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, strengths = question(history, hands)
        solution = self._solution
        table = solution[table_name(history)]
        if spot.phase is Phase.SECOND_BETTING:
            table = table[:, LINES.index(spot.line), spot.drawn[0], spot.drawn[1]]
            weights = table.take(solution["buckets"][strengths - 1], axis=1)
        else:
            kinds, order = classify(cards)
            weights = table.take(solution["groups"][kinds], axis=1)
        chances = weights / weights.sum(axis=0)
        if spot.phase is Phase.DRAW:
            return _by_position(chances, solution["discards"].take(kinds, axis=1), cards, order)
        policy = np.zeros((len(cards), 3))
        policy[:, legal_columns(spot)] = chances.T
        return policy


def _by_position(
    chances: NDArray[np.float64],
    discards: NDArray[np.uint8],
    cards: NDArray[np.intp],
    order: NDArray[np.intp],
) -> NDArray[np.float64]:
    """The policy of these candidates, which are discards of each kind's own hand, for the cards as given."""
    made = np.flatnonzero(chances > 0)
    rows, thrown, shares = made % len(cards), discards.take(made), chances.take(made)
    # Two cards of one rank may differ in nothing but their suits' names. Then either is as likely to go.
    ordered = np.take_along_axis(cards, order, axis=1)
    ranks, suits = ordered >> 2, 13 * (ordered & 3)
    in_suit = ((1 << ranks + suits) @ np.ones(5, np.intp))[:, None] >> suits & (1 << 13) - 1
    twins = ((ranks[:, 1:] == ranks[:, :-1]) & (in_suit[:, 1:] == in_suit[:, :-1])) @ BITS[:4]
    alike = _alike_discards().take(twins[rows] * DISCARDS + thrown, axis=0)
    entries, thrown = np.divmod(np.flatnonzero(alike), DISCARDS)
    shares, rows = (shares / np.bincount(entries))[entries], rows[entries]
    columns = placed(thrown, order.take(rows, axis=0))
    policy = np.bincount(rows * DISCARDS + columns, shares, len(cards) * DISCARDS)
    return policy.reshape(-1, DISCARDS).astype(np.float64, copy=False)


@cache
def _alike_discards() -> NDArray[np.bool_]:
    """A row for each set of twin neighbours and each discard: the discards that differ only among twins."""
    runs = np.cumsum(~THROWN[::2], axis=1)
    taken = 6**runs @ THROWN.T
    alike: NDArray[np.bool_] = taken[:, :, None] == taken[:, None, :]
    return alike.reshape(-1, DISCARDS)
