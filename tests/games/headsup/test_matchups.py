import numpy as np
import pytest
from hands import hands_from

from fivecard import Hand, strengths
from fivecard.games.headsup.matchups import DEALS, meetings
from fivecard.ranking.classes import CLASSES, HANDS


@pytest.fixture(scope="module")
def choices():
    """Every way to pick five of the 47 cards that are left."""
    return hands_from(range(47))


# Two suitings of one class can block different numbers of flushes, so each class lists a hand of every
# pattern of suits, with how many of its hands have that pattern.
@pytest.mark.parametrize(
    "patterns",
    [
        {"As Ks Qs Js Ts": 4},
        {"Kh 9h 7h 4h 2h": 4},
        {"9c 9d 9h 9s Qc": 4},
        {"8c 8d 8h 3c 3d": 12, "8c 8d 8h 3c 3s": 12},
        {
            "5c 5d 5h Ac 2c": 12,
            "5c 5d 5h Ac 2d": 24,
            "5c 5d 5h Ac 2s": 12,
            "5c 5d 5h As 2c": 12,
            "5c 5d 5h As 2s": 4,
        },
    ],
)
def test_a_row_matches_a_count_of_real_hands(choices, patterns):
    counted = np.zeros(7462)
    for text, hands in patterns.items():
        hand = Hand.parse(text)
        left = np.setdiff1d(np.arange(52, dtype=np.int8), [card.index for card in hand])
        counted += hands * np.bincount(strengths(left[choices]) - 1, minlength=7462)
    assert meetings(np.eye(1, 7462, hand.strength - 1)[0]).total * DEALS == pytest.approx(counted, abs=1e-4)


@pytest.mark.parametrize("text", ["7c 5d 4h 3s 2c", "Ac Ad 9h 5s 2c", "Kc Kd 4h 4s Ac", "9c 8d 7h 6s 5c"])
def test_a_row_matches_the_product_over_ranks_where_no_flush_can_be(text):
    row = Hand.parse(text).strength - 1
    held = np.array([[hand_class.ranks.count(rank) for rank in range(2, 15)] for hand_class in CLASSES])
    choose = np.array([[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]])
    counted = CLASSES[row].hands * choose[4 - held[row], held].prod(axis=1)
    paired = held.max(axis=1) > 1
    found = meetings(np.eye(1, 7462, row)[0]).total * DEALS
    assert found[paired] == pytest.approx(counted[paired], abs=1e-4)


def test_every_strength_is_dealt_as_often_as_it_should_be():
    dealt = np.array([hand_class.hands for hand_class in CLASSES]) / HANDS
    assert meetings(np.ones(7462)).total == pytest.approx(dealt, rel=1e-9)


def test_a_hand_loses_to_stronger_hands_and_beats_weaker_ones():
    wins, ties, losses = meetings(np.eye(1, 7462, 3000)[0])
    assert np.flatnonzero(ties).tolist() == [3000]
    assert np.abs(wins[:3001]).max() < 1e-20 < wins[3001]
    assert np.abs(losses[3000:]).max() < 1e-20 < losses[2999]


def test_one_sides_wins_are_the_others_losses():
    ours, theirs = np.random.default_rng(1).random((2, 7462))
    assert ours @ meetings(theirs).wins == pytest.approx(theirs @ meetings(ours).losses, rel=1e-12)
