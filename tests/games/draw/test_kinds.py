import numpy as np
from hands import hands_from, random_hands

from fivecard import strengths
from fivecard.games.draw.kinds import KINDS, all_kinds, classify, hand_of_each_strength
from fivecard.ranking.classes import CLASSES


def test_the_kinds_hold_every_hand_of_each_strength():
    hands, counts, _ = all_kinds()
    assert len(hands) == KINDS == 134_459
    assert np.bincount(strengths(hands) - 1, counts).tolist() == [hand_class.hands for hand_class in CLASSES]
    assert strengths(hand_of_each_strength()).tolist() == list(range(1, 7463))


def test_each_kind_has_as_many_hands_as_it_counts():
    found, counts = np.unique(classify(hands_from(range(28), np.intp))[0], return_counts=True)
    assert (all_kinds().counts[found] == counts).all()


def test_a_hand_is_its_kind_with_the_suits_renamed():
    hands = random_hands(5000)
    kinds, order = classify(hands)
    ranks, suits = np.divmod(np.take_along_axis(hands, order, axis=1), 4)
    own_ranks, own_suits = np.divmod(all_kinds().hands[kinds], 4)
    assert (ranks == own_ranks).all()
    assert ((suits[:, :, None] == suits[:, None]) == (own_suits[:, :, None] == own_suits[:, None])).all()
