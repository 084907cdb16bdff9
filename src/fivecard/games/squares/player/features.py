"""Many grids at once, and what a good player notices about each line: its cards, outs and crossing lines.

A set of cards is a 64-bit word with 16 bits for each suit, and a set of ranks is one such lane. A board is
the cards of its ten lines, so `n` boards are an array of shape (2, 5, n): the rows, then the columns.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fivecard.cards import Card
from fivecard.games.squares.rules import LINES
from fivecard.ranking import Category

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


Counts = NDArray[np.uint8]

_ALL_RANKS = 0x1FFF
_EVERY_SUIT = np.uint64(0x0001_0001_0001_0001)
_LANES = np.array([0, 16, 32, 48], dtype=np.uint64)
# The ranks of the ten straights, lowest first. A set of straights has a bit for each.
_STRAIGHTS = np.array([0x100F, *(0x1F << low for low in range(9))], dtype=np.uint16)
_ROYAL = 1 << 9

_count = np.bitwise_count


@cache
def _straight_tables() -> tuple[RankSets, RankSets, RankSets]:
    """The straights that hold a set of ranks, those that it holds, and the ranks in a set of straights."""
    ranks = np.arange(_ALL_RANKS + 1, dtype=np.uint16)[:, None]
    bits = 1 << np.arange(10, dtype=np.uint16)
    shared = ranks & _STRAIGHTS
    spans = np.bitwise_or.reduce((ranks[:1024] & bits > 0) * _STRAIGHTS, axis=1)
    return (shared == ranks) @ bits, (shared == _STRAIGHTS) @ bits, spans


def _by_suit(cards: CardSets) -> list[RankSets]:
    return [(cards >> lane).astype(np.uint16) for lane in _LANES]


def _held(suits: list[RankSets]) -> tuple[NDArray[Any], ...]:
    """The ranks that occur at least once, twice, three times and four times."""
    c, d, h, s = suits
    either, other, both, others = c | d, h | s, c & d, h & s
    return either | other, either & other | both | others, both & other | others & either, both & others


class Lines:
    """What each line of some boards holds."""

    def __init__(self, cards: CardSets) -> None:
        self.suits = _by_suit(cards)
        self.ranks, self.pairs, self.threes, self.fours = _held(self.suits)
        self.size = _count(cards)
        self.suited = sum((suit > 0).view(np.uint8) for suit in self.suits) == 1
        self.straights = _straight_tables()[0].take(self.ranks) * (self.pairs == 0)

    def categories(self) -> Counts:
        """As in the rules: until a line is full, only matched ranks count."""
        pairs, full, three = _count(self.pairs), self.size == 5, self.threes > 0
        flush, straight = full & self.suited, full & (self.straights > 0)
        best: Counts = pairs.copy()
        for category, made in (
            (Category.THREE_OF_A_KIND, three),
            (Category.STRAIGHT, straight),
            (Category.FLUSH, flush),
            (Category.FULL_HOUSE, three & (pairs == 2)),
            (Category.FOUR_OF_A_KIND, self.fours > 0),
            (Category.STRAIGHT_FLUSH, flush & straight),
            (Category.ROYAL_FLUSH, flush & (self.straights == _ROYAL)),
        ):
            np.maximum(best, made * np.uint8(category), out=best)
        return best


def describe(boards: CardSets, lines: Lines) -> Counts:
    """Small counts, of shape (features, 2, 5, n). None depends on a suit's name or on the order of lines."""
    _, within, spans = _straight_tables()
    live = unseen(boards)
    live_suits = _by_suit(live)
    live_ranks = _held(live_suits)
    size = lines.size
    room, unfinished = 5 - size, size < 5
    drawing = unfinished & (size > 0)

    singles, pairs = (lines.ranks ^ lines.pairs) * unfinished, lines.pairs * unfinished
    # Adding 0x7FFF carries into the top bit of each lane that holds a card.
    suit = ((boards + 0x7FFF * _EVERY_SUIT) >> 15 & _EVERY_SUIT) * _ALL_RANKS
    flush = lines.suited & drawing & (_count(suit & live) >= room)
    straights = lines.straights * drawing & within.take(lines.ranks | live_ranks[0])
    c, d, h, s = _by_suit(suit & live)
    straight_flushes = straights * flush & within.take(lines.ranks | c | d | h | s)

    single_outs, pair_outs = singles * _EVERY_SUIT & live, pairs * _EVERY_SUIT & live
    rank_outs = single_outs | pair_outs
    flush_outs = suit * flush & live
    straight_outs = (spans.take(straights) & ~lines.ranks) * _EVERY_SUIT & live
    straight_flush_outs = spans.take(straight_flushes) * _EVERY_SUIT & flush_outs

    straight = straights > 0
    paired, strong = pairs > 0, (_count(pairs) == 2) | (lines.threes * unfinished > 0)
    own: list[NDArray[Any]] = [
        *(size == cards for cards in range(6)),
        *(draw & (size == cards) for draw in (flush, straight) for cards in (2, 3, 4)),
        _count(pairs),
        lines.threes * unfinished > 0,
        lines.fours * unfinished > 0,
        *(_count(singles & ranks) for ranks in live_ranks[:3]),
        *(_count(pairs & ranks) for ranks in live_ranks[:2]),
        _count(flush_outs),
        _count(straight_outs),
        _count(straights),
        _count(straight_flushes),
        straight_flushes >= _ROYAL,
    ]

    empty = empty_cells(boards)
    empty = np.stack([empty, empty.swapaxes(0, 1)])

    def crossing(values: NDArray[Any]) -> NDArray[Any]:
        """For each line and each of its empty cells, the value of the other line through that cell."""
        found: NDArray[Any] = empty * values[::-1, None]
        return found

    kinds = (
        size == 0,
        size == 4,
        flush,
        flush * size,
        straight * size,
        paired,
        strong,
        _count(rank_outs),
        (size == 4) & ~flush & ~straight & (pair_outs == 0) & ~(paired & (single_outs > 0)),
    )
    across = [crossing(kind.view(np.uint8)).sum(axis=2, dtype=np.uint8) for kind in kinds]

    # An out is worth more if it can go in without spoiling the crossing line, or even helps it.
    fussy, running = flush & (size > 1), straight & (size > 1)
    keeps_suit = np.bitwise_or.reduce(crossing(flush_outs | ~fussy * live), axis=2)
    keeps_run = np.bitwise_or.reduce(crossing(straight_outs * running), axis=2)
    matches = np.bitwise_or.reduce(crossing(rank_outs), axis=2)
    fits = [
        *(_count(outs & keeps_suit) for outs in (single_outs, pair_outs, straight_outs)),
        *(_count(outs & matches) for outs in (single_outs, pair_outs, flush_outs, straight_outs)),
        *(_count(outs & keeps_run) for outs in (rank_outs, flush_outs, straight_outs)),
        _count(straight_flush_outs & matches),
    ]

    # Parallel lines compete for the same cards, and a card that none of them wants must be dumped.
    same_suit = flush_outs[:, :, None] & flush_outs[:, None] > 0
    rivals = [(same_suit * room[:, None]).sum(axis=2, dtype=np.uint8) - room * flush]
    for outs in (rank_outs, flush_outs, straight_outs):
        wanted, contested = np.zeros((2, 2, 1, boards.shape[-1]), dtype=np.uint64)
        for line in range(5):
            contested |= wanted & outs[:, line, None]
            wanted |= outs[:, line, None]
        rivals += [_count(outs & contested), _count(wanted)]

    whole = [_count(live) - 27, _count(live_ranks[2]), np.uint8(1)]
    columns = [*own, *across, *fits, *rivals, *whole]
    features = np.empty((len(columns), *boards.shape), dtype=np.uint8)
    for feature, column in zip(features, columns, strict=True):
        feature[...] = column
    return features
