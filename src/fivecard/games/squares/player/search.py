"""Choosing a cell: by the network and a look ahead, and exactly for the last few cards."""

from functools import cache, reduce
from itertools import accumulate
from math import perm

import numpy as np
from numpy.typing import NDArray

from fivecard.errors import IllegalMoveError
from fivecard.games.squares.player.features import (
    BITS,
    CardSets,
    Lines,
    board_of,
    empty_cells,
    place,
    twin,
    unseen,
)
from fivecard.games.squares.player.network import Floats, Network, learned
from fivecard.games.squares.rules import LINES, SCORINGS, SquaresView


def exact_scores(board: CardSets, card: np.uint64, scoring: str) -> dict[int, float]:
    """The mean final score with the card in each empty cell, and best play after.

    Each card to come has an array axis, so the work grows thirtyfold with every empty cell.
    """
    cells = np.flatnonzero(empty_cells(board)).tolist()
    stock = BITS[BITS & (unseen(board) ^ card) > 0]
    # For each turn, the cards that it could bring, on an axis of their own. The last turn's is axis 0.
    turns = [np.full(1, card), *(stock.reshape(-1, *[1] * turn) for turn in range(len(cells) - 1))]
    # Whether the card of a turn differs from all those before it.
    before = accumulate(turns, np.bitwise_or, initial=np.zeros(1, np.uint64))
    fresh = [cards & earlier == 0 for cards, earlier in zip(turns, before, strict=False)]
    table = np.array(SCORINGS[scoring].points, dtype=np.int32)

    @cache
    def points(line: int, filled_on: tuple[int, ...]) -> NDArray[np.int32]:
        cards = reduce(np.bitwise_or, (turns[turn] for turn in filled_on), board.reshape(10, 1)[line])
        return table.take(Lines(cards).categories())

    def total(order: tuple[int, ...]) -> NDArray[np.int32]:
        """The final score after filling these cells in turn, summed over every run of the later cards."""
        turn = len(order)
        if turn == len(cells):
            lines = [
                points(line, tuple(when for when, cell in enumerate(order) if cell in members))
                for line, members in enumerate(LINES)
            ]
            return reduce(np.add, sorted(lines, key=np.size))
        best = reduce(np.maximum, (total((*order, cell)) for cell in cells if cell not in order))
        summed: NDArray[np.int32] = (best * fresh[turn]).sum(axis=0, dtype=np.int32, keepdims=turn == 1)
        return summed

    runs = perm(len(stock), len(cells) - 1)
    return {cell: total((cell,)).item() / runs for cell in cells}


_EXACT_CELLS = 4
# The look ahead is spent on the few cells that are within this share of the best one's value.
_CONTENDERS, _MARGIN = 3, 0.01


def best_cell(view: SquaresView) -> int:
    """The empty cell, 0 to 24 by rows, in which the turned-up card promises the most points."""
    scores = expected_scores(view)
    return max(scores, key=scores.__getitem__)


def expected_scores(view: SquaresView) -> dict[int, float]:
    """For each empty cell, the final score to expect if the turned-up card goes there."""
    if view.card is None:
        raise IllegalMoveError("The grid is full.")
    board, card = board_of(view.grid), BITS[[view.card.index]]
    cells = np.flatnonzero(empty_cells(board)).tolist()
    if len(cells) <= _EXACT_CELLS:
        return exact_scores(board, card[0], view.scoring)
    network = learned(view.scoring)
    values = network.placings(board, card)[:, 0]
    ranked = np.argsort(-values, kind="stable")[:_CONTENDERS]
    contenders = ranked[values[ranked] >= values.max() - _MARGIN * abs(values.max())]
    if len(contenders) > 1:
        deeper = _after_next_card(network, place(board, card, contenders))
        # The other cells are shifted as far as the best was, so that none overtakes it unexamined.
        values += deeper.max() - values.max()
        values[contenders] = deeper
    return {cell: float(values[twin(board, cell)]) for cell in cells}


def _after_next_card(network: Network, boards: CardSets) -> Floats:
    """For boards that hold the same cards, the mean over the next card of its best placing's value."""
    stock = BITS[BITS & unseen(boards)[0] > 0]
    count = boards.shape[-1]
    placings = network.placings(boards.repeat(len(stock), axis=2), np.tile(stock, count))
    values: Floats = placings.max(axis=0).reshape(count, -1).mean(axis=1)
    return values
