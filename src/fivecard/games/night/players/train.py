"""Trains the Expert and writes its tables. It needs Numba: pip install 'fivecard[train]'.

python -m fivecard.games.night.players.train
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from fivecard.cards.card import CARDS
from fivecard.games.night.players import tables
from fivecard.games.night.players.expert import DEEPEST
from fivecard.games.night.players.hands import GROUPS, MOST_DRAWN, dealt_group, discards, final_group
from fivecard.games.night.players.self_play import BIG_BLIND, Learned, make_passes, nothing_learned
from fivecard.games.night.players.spots import ACTIONS
from fivecard.ranking import Hand, strengths
from fivecard.ranking.classes import STRENGTHS

PASSES = 12_000_000
BATCH = 50_000
_LEAST_VISITS = 30
"""With fewer than this, a spot is left out of the tables, and a rougher one stands for it."""
_LEAST_CHANCE = 0.04
"""Rarer actions are mostly what is left of early mistakes, and are dropped."""


def card_chances(samples: int = 400_000) -> tables.Cards:
    """How often each group is dealt, and where each draw takes it. Both are sampled."""
    dice, generator = Random(1), np.random.default_rng(1)
    members: list[list[Hand]] = [[] for _ in range(GROUPS)]
    for _ in range(samples):
        hand = Hand(dice.sample(CARDS, 5))
        members[dealt_group(hand)].append(hand)
    groups = np.array([final_group(strength) for strength in range(STRENGTHS + 1)])
    finals = np.zeros((MOST_DRAWN + 1, GROUPS, GROUPS), np.float32)
    for group, hands in enumerate(members):
        for hand in hands[:500]:
            cards = np.array([card.index for card in hand])
            decks = generator.permuted(np.tile(np.setdiff1d(np.arange(52), cards), (100, 1)), axis=1)
            for count in range(MOST_DRAWN + 1):
                drawn = np.tile(cards, (len(decks), 1))
                drawn[:, discards(hand, count)] = decks[:, :count]
                finals[count, group] += np.bincount(groups[strengths(drawn)], minlength=GROUPS)
    dealt = np.array([len(hands) / samples for hands in members], np.float32)
    return tables.Cards(dealt, finals / finals.sum(axis=2, keepdims=True))


def _random_tables(dice: np.random.Generator) -> NDArray[np.int64]:
    """The limit, seats and six stacks for each pass of a batch. Half have 100 or 15 big blinds all round."""
    column = (BATCH, 1)
    equal, usual = 2 * 400 ** dice.beta(1.5, 1.5, column), 8 * 25 ** dice.random(column)
    unequal = np.minimum(usual * dice.lognormal(0, 0.9, (BATCH, 6)), DEEPEST)
    kinds = dice.choice(4, column, p=(0.38, 0.14, 0.18, 0.3))
    depths = np.select([kinds == 0, kinds == 1, kinds == 2], [100.0, 15.0, equal], unequal)
    limits = dice.choice(3, column, p=(0.6, 0.27, 0.13))
    seats = dice.choice(range(2, 7), column, p=(0.22, 0.16, 0.08, 0.1, 0.44))
    return np.hstack([limits, seats, np.ceil(depths * BIG_BLIND)]).astype(np.int64)


def strategies_of(learned: Learned) -> dict[int, tuple[int, bytes]]:
    """Each well-trained spot's mean strategy, as the tables hold it."""
    found = {}
    for spot in np.flatnonzero(learned.visits >= _LEAST_VISITS):
        actions = int(learned.actions[spot])
        rows = [action for action in range(ACTIONS) if actions >> action & 1]
        sums = learned.strategies[spot, rows].astype(np.float64)
        # A spot that only the learner has met has no mean yet.
        sums = np.where(sums.sum(axis=0) > 0, sums, np.maximum(learned.regrets[spot, rows], 1e-20))
        chances = sums / sums.sum(axis=0)
        chances[chances < _LEAST_CHANCE] = 0
        found[int(learned.keys[spot])] = actions, tables.packed(chances)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Train Poker Night's Expert, and write its tables.")
    parser.add_argument("--passes", type=int, default=PASSES)
    parser.add_argument("--output", type=Path, default=tables.SHIPPED)
    options = parser.parse_args()
    learned, cards = nothing_learned(), card_chances()
    while learned.counts[0] < options.passes:
        make_passes(learned, *cards, _random_tables(np.random.default_rng(learned.counts[0])))
        print(f"{learned.counts[0]:,} passes, {learned.counts[1]:,} spots", end="\r")
    tables.write(options.output, strategies_of(learned), cards)
    print(f"\nWrote {options.output}.")


if __name__ == "__main__":
    main()
