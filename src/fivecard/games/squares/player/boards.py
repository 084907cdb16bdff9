"""Many grids at once, as bit sets.

A set of cards is a 64-bit word with 16 bits for each suit, and a set of ranks is one such lane. A board is
the cards of its ten lines, so `n` boards are an array of shape (2, 5, n): the rows, then the columns.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.games.squares.rules import LINES

CardSets = NDArray[np.uint64]
RankSets = NDArray[np.uint16]

BITS = np.array([1 << (16 * (index % 4) + index // 4) for index in range(52)], dtype=np.uint64)
"""Each card as a set of one, at its index."""
DECK = np.bitwise_or.reduce(BITS)

_ON_LINE = np.array([[cell in line for cell in range(25)] for line in LINES], np.uint64).reshape(2, 5, 25)


def board_of(grid: Sequence[Card | None]) -> CardSets:
    """One board, from its 25 cells."""
    cells = np.array([BITS[card.index] if card else 0 for card in grid], dtype=np.uint64)
    return (_ON_LINE @ cells)[..., None]


def place(boards: CardSets, cards: CardSets, cells: NDArray[np.intp]) -> CardSets:
    """The boards, each with one more card."""
    return boards | _ON_LINE.take(cells, axis=2) * cards


def unseen(boards: CardSets) -> CardSets:
    """The cards that are not on each board."""
    cards: CardSets = DECK ^ np.bitwise_or.reduce(boards[0])
    return cards


def empty_cells(boards: CardSets) -> NDArray[np.bool_]:
    """Shape (5, 5, n): a cell is empty when its row and its column share no card."""
    empty: NDArray[np.bool_] = boards[0, :, None] & boards[1] == 0
    return empty


def choices(boards: CardSets) -> NDArray[np.bool_]:
    """Shape (25, n): the empty cells that differ. Blank lines are alike, so only the first is offered."""
    blank = boards == 0
    rows, columns = ~blank | (blank.cumsum(axis=1) == 1)
    cells: NDArray[np.bool_] = empty_cells(boards) & rows[:, None] & columns
    return cells.reshape(25, -1)


def twin(board: CardSets, cell: int) -> int:
    """The one of a board's `choices` that stands for an empty cell."""
    rows, columns = board[..., 0].tolist()
    return 5 * int(rows.index(rows[cell // 5])) + int(columns.index(columns[cell % 5]))
