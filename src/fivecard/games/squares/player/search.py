"""Where to place a card: learned values, a look at the next card, and exact play at the end."""

import numpy as np

from fivecard.errors import IllegalMoveError
from fivecard.games.squares.player.boards import BITS, CardSets, board_of, empty_cells, place, twin, unseen
from fivecard.games.squares.player.endgame import exact_scores
from fivecard.games.squares.player.network import Floats, Network, learned
from fivecard.games.squares.rules import SquaresView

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
        # The rest keep their distance from the best, so that a cell never wins by going unexamined.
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
