"""What an evening came to: who owes whom, the biggest pot, and the best hand shown."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from fivecard.games.night.evening import DealtHand
from fivecard.games.night.events import Won
from fivecard.ranking import Hand

MOST_TO_SEARCH = 14
"""The search for the fewest handovers doubles with each player who is up or down."""


class Handover(NamedTuple):
    """Between rows of the ledger."""

    giver: int
    taker: int
    chips: int


class BiggestPot(NamedTuple):
    hand_number: int
    chips: int
    """The main pot and the side pots together."""
    winners: tuple[int, ...]
    """Rows of the ledger."""


class BestHand(NamedTuple):
    hand_number: int
    hand: Hand
    row: int


def fewest_handovers(nets: Sequence[int]) -> list[Handover]:
    """Handovers that settle these gains and losses, which sum to zero.

    A group of n players who are level among themselves needs n − 1, so the more groups, the fewer handovers.
    """
    owed = {row: net for row, net in enumerate(nets) if net}
    groups = []
    for one, other in combinations(list(owed), 2):
        # Some best answer always keeps such a pair to themselves.
        if one in owed and other in owed and owed[one] == -owed[other]:
            groups.append({one: owed.pop(one), other: owed.pop(other)})
    groups += _most_level_groups(owed) if len(owed) <= MOST_TO_SEARCH else [owed]
    return [handover for group in groups for handover in _settle(group)]


def _most_level_groups(owed: dict[int, int]) -> list[dict[int, int]]:
    rows = list(owed)
    # By subset, as bits: its sum, and the most level groups that lie within it.
    sums, most = [0], [0]
    for subset in range(1, 1 << len(rows)):
        sums.append(sums[subset & subset - 1] + owed[rows[(subset & -subset).bit_length() - 1]])
        smaller = [most[subset ^ 1 << at] for at in range(len(rows)) if subset >> at & 1]
        most.append(max(smaller) + (sums[subset] == 0))
    groups: list[dict[int, int]] = []
    subset = len(sums) - 1
    while subset:
        if sums[subset] == 0:
            groups.append({})
        _, at = max((most[subset ^ 1 << at], at) for at in range(len(rows)) if subset >> at & 1)
        groups[-1][rows[at]] = owed[rows[at]]
        subset ^= 1 << at
    return groups


def _settle(group: dict[int, int]) -> list[Handover]:
    """The biggest loser pays the biggest winner, until all are level."""
    handovers = []
    while any(group.values()):
        giver, taker = min(group, key=group.__getitem__), max(group, key=group.__getitem__)
        chips = min(-group[giver], group[taker])
        group[giver] += chips
        group[taker] -= chips
        handovers.append(Handover(giver, taker, chips))
    return handovers


def biggest_pot(hands: Sequence[DealtHand]) -> BiggestPot | None:
    """Of these settled hands. The first, if several are as big."""
    if not hands:
        return None
    deal, players, _ = max(hands, key=lambda hand: sum(hand.deal.betting.put_in))
    seats = [seat for event in deal.betting.events if isinstance(event, Won) for seat, _ in event.shares]
    winners = tuple(player.row for seat in dict.fromkeys(seats) if (player := players[seat]))
    return BiggestPot(deal.number, sum(deal.betting.put_in), winners)


def best_hand_shown(hands: Sequence[DealtHand]) -> BestHand | None:
    shown = (
        BestHand(deal.number, hand, player.row)
        for deal, players, _ in hands
        for hand, player in zip(deal.shown, players, strict=True)
        if hand and player
    )
    return max(shown, key=lambda best: best.hand.strength, default=None)
