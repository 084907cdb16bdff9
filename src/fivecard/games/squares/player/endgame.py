"""The last cards of a grid, solved exactly."""

from functools import cache, reduce
from itertools import accumulate
from math import perm

import numpy as np
from numpy.typing import NDArray

from fivecard.games.squares.player.boards import BITS, CardSets, empty_cells, unseen
from fivecard.games.squares.player.features import Lines
from fivecard.games.squares.rules import LINES, SCORINGS


def exact_scores(board: CardSets, card: np.uint64, scoring: str) -> dict[int, float]:
    """The mean final score with the card in each empty cell, and best play after.

    Each card to come has an array axis, so the work grows thirtyfold with every empty cell.
    """
    cells = np.flatnonzero(empty_cells(board)).tolist()
    stock = BITS[BITS & (unseen(board) ^ card) > 0]
    # The card of each turn from now on. That of the last turn runs along the first axis.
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
