from itertools import combinations

import numpy as np
import pytest
from hands import hands_from

from fivecard import Category, Hand, strengths
from fivecard.games.draw.completions import completions, every_draw, range_after_draw
from fivecard.games.draw.kinds import KINDS, all_kinds
from fivecard.ranking.classes import CLASSES, HANDS


def test_best_play_of_nine_six_jacks_or_better_returns_the_published_figure():
    pays = (0, 0, 2, 3, 4, 6, 9, 25, 50, 800)
    prizes = [
        pays[hand.category] + (hand.category is Category.ONE_PAIR and hand.ranks[0] >= 11) for hand in CLASSES
    ]
    means = every_draw().mean_values(np.array([prizes] * 6, float))
    shares = all_kinds().counts / HANDS
    assert means.max(axis=1) @ shares == pytest.approx(0.99543904, abs=5e-9)

    finals = range_after_draw(np.eye(32)[means.argmax(axis=1)] * shares[:, None], np.arange(KINDS))
    assert finals.sum(axis=0) @ prizes == pytest.approx(0.99543904, abs=5e-9)


@pytest.mark.parametrize("text", ["Ks 9s Qs 9d Js", "2c Ah 3h 2d Ad", "7h 3h Th 8h 9h", "4c 4d 4h 5s 4s"])
def test_completions_agree_with_dealing_every_draw(text):
    hand = [card.index for card in Hand.parse(text)]
    rest = [index for index in range(52) if index not in hand]
    for discard in [*range(15), 0b10101, 0b11101]:
        kept = tuple(card for place, card in enumerate(hand) if not discard >> place & 1)
        finals = np.array([kept + drawn for drawn in combinations(rest, 5 - len(kept))])
        assert (completions(hand)[discard] == np.bincount(strengths(finals) - 1, minlength=7462)).all()


def test_discarding_blindly_leaves_every_hand_as_likely_as_it_was():
    weights = np.tile(all_kinds().counts[:, None], 32).astype(float)
    finals = range_after_draw(weights, np.arange(KINDS))
    assert np.allclose(finals, np.outer([1, 5, 10, 10, 5, 1], [hand_class.hands for hand_class in CLASSES]))


def test_a_draw_of_five_never_brings_a_card_back():
    hand = [51, 47, 43, 1, 2]
    finals = strengths(hands_from([index for index in range(52) if index not in hand]))
    assert (completions(hand)[31] == np.bincount(finals - 1, minlength=7462)).all()
