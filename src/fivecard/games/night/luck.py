"""Each player's luck over an evening, in the deal and in the draw."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivecard.cards.shuffle import block
from fivecard.games.night.evening import DealtHand
from fivecard.games.night.rules import Deal
from fivecard.ranking import strengths
from fivecard.ranking.classes import hands_below

HANDS_FOR_LUCK = 10
"""With fewer, a total would say too much of any one hidden hand."""
SAMPLES = 200
_ALL_HANDS = comb(52, 5)


class Luck(NamedTuple):
    hands: int
    """How many hands it covers."""
    deal: float
    """The mean share of all hands that their first five cards beat. A half is ordinary."""
    draw: float
    """In chips. 0 is ordinary."""


def luck_of(hands: Sequence[DealtHand], endings: Sequence[int]) -> dict[int, Luck]:
    """By row of the ledger, for those who played enough hands.

    A ring game that is taken up again shows totals more than once. So that the difference tells as little
    as a total does, a player's totals move on only at an ending by which they have played enough new hands.
    """
    totals: dict[int, Luck] = {}
    shown: dict[int, Luck] = {}
    nothing = Luck(0, 0.0, 0.0)
    for number, (deal, players, _) in enumerate(hands[: endings[-1]], 1):
        drawn = draw_luck(deal)
        for seat, (player, hand) in enumerate(zip(players, deal.dealt, strict=True)):
            if player and hand:
                count, dealt, draw = totals.get(player.row, nothing)
                dealt += (hands_below(hand.strength) / _ALL_HANDS - dealt) / (count + 1)
                totals[player.row] = Luck(count + 1, dealt, draw + drawn[seat])
        if number in endings:
            for row, total in totals.items():
                if total.hands >= shown.get(row, nothing).hands + HANDS_FOR_LUCK:
                    shown[row] = total
    return shown


def draw_luck(deal: Deal) -> list[float]:
    """By seat, what the new cards would take from the pots at the draw, less the mean of other new cards."""
    if not any(deal.discards.values()):
        return [0.0] * len(deal.dealt)
    # Column 0 is what really happened.
    strength = np.zeros((len(deal.dealt), 1 + SAMPLES), np.int64)
    new_cards = _other_new_cards(deal)
    for seat, positions in deal.discards.items():
        cards = np.tile([card.index for card in deal.hands[seat] or ()], (1 + SAMPLES, 1))
        cards[1:, list(positions)] = new_cards[:, : len(positions)]
        new_cards = new_cards[:, len(positions) :]
        strength[seat] = strengths(cards)
    taken = np.zeros(strength.shape)
    for chips, seats in deal.pots_at_draw:
        rivals = strength[list(seats)]
        wins = rivals == rivals.max(axis=0)
        taken[list(seats)] += chips * wins / wins.sum(axis=0)
    luck: list[float] = (taken[:, 0] - taken[:, 1:].mean(axis=1)).tolist()
    return luck


def _other_new_cards(deal: Deal) -> NDArray[np.int64]:
    """For each sample, cards in an order in which the dealer might have given them."""
    dice = np.random.default_rng(int.from_bytes(block(f"luck/{deal.deal_number}/{deal.number}", 0)))
    piles = [sorted(set(range(52)) - {card.index for hand in deal.dealt if hand for card in hand})]
    left, drawers = len(piles[0]), list(deal.discards)
    for place, seat in enumerate(drawers):
        left -= len(deal.discards[seat])
        if left < 0:
            piles.append([card.index for card in deal.muck(drawers[:place])])
            break
    return np.hstack([dice.permuted(np.tile(pile, (SAMPLES, 1)), axis=1) for pile in piles])
