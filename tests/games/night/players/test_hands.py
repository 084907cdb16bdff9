from random import Random

import pytest

from fivecard import Hand
from fivecard.games.night.players.hands import GROUPS, dealt_group, discards, final_group, natural_draw
from fivecard.ranking.classes import STRENGTHS
from fivecard.ranking.hand import hand_of_strength


@pytest.mark.parametrize(
    ("cards", "count", "thrown"),
    [
        ("Ac 9d 7h Kc 2s", 3, "9d 7h 2s"),
        ("Ac 9c 7c Kd 2c", 1, "Kd"),
        ("5c 6d Kh 7c 8s", 1, "Kh"),
        ("Jc Qd Kh Ac 3s", 3, "Jc Qd 3s"),
        ("4c Ad 4h Kc 9s", 3, "Ad Kc 9s"),
        ("4c 2d 4h 2c As", 1, "As"),
        ("4c 4d 4h Kc 9s", 2, "Kc 9s"),
        ("Ac 2d 3h 4c 5s", 0, ""),
    ],
)
def test_the_natural_draw(cards, count, thrown):
    hand = Hand.parse(cards)
    assert natural_draw(hand) == count
    assert {str(hand[position]) for position in discards(hand, count)} == set(thrown.split())


@pytest.mark.parametrize(
    ("cards", "thrown"),
    [("4c 4d 4h Kc 9s", "9s"), ("4c 4d 8c Kc 9c", "4d"), ("Ac Ad 8h Kc 9s", "8h"), ("5c 6d Kh 7c 9s", "Kh")],
)
def test_a_draw_of_one_keeps_the_best_four(cards, thrown):
    hand = Hand.parse(cards)
    assert [str(hand[position]) for position in discards(hand, 1)] == [thrown]


def test_every_group_has_hands_and_final_groups_go_by_strength():
    finals = [final_group(strength) for strength in range(1, STRENGTHS + 1)]
    assert finals == sorted(finals) and set(finals) == set(range(GROUPS))
    dice = Random(1)
    dealt = {dealt_group(hand_of_strength(strength, dice)) for strength in range(1, STRENGTHS + 1)}
    assert dealt == set(range(GROUPS))
