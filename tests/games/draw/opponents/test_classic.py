import pytest

from fivecard import Hand
from fivecard.bots import draw_strategy


def policy(history, text):
    return draw_strategy("classic").policy(history, [[card.index for card in Hand.parse(text)]])[0]


@pytest.mark.parametrize(
    ("hand", "kept"),
    [
        ("9s Ah 9d 4c 2c", "9s 9d"),
        ("9s 4h 9d 4c Ac", "9s 4h 9d 4c"),
        ("9s 9h Kd 9c Ac", "9s 9h 9c"),
        ("2s 2h 7h 9h Kh", "2s 2h"),
        ("3s 2h 7h 9h Kh", "2h 7h 9h Kh"),
        ("Ks 5h 7d 6h 8c", "5h 7d 6h 8c"),
        ("Kh 5h 7d 6h 8h", "Kh 5h 6h 8h"),
        ("As Kh Qd Jh 3c", "As Kh"),
        ("As 2h 3d 4h 9c", "As 9c"),
        ("As 2h 3d 4h 5c", "As 2h 3d 4h 5c"),
    ],
)
def test_it_makes_the_natural_draw(hand, kept):
    discard = policy("rc/", hand).argmax()
    assert [card for place, card in enumerate(hand.split()) if not discard >> place & 1] == kept.split()


@pytest.mark.parametrize(
    ("history", "hand", "chances"),
    [
        ("", "Ks Qh 9d 4c 2c", [1, 0, 0]),
        ("", "As Qh 9d 4c 2c", [0, 1, 0]),
        ("", "7s 7h Ad Kc Qc", [0, 1, 0]),
        ("", "8s 8h 4d 3c 2c", [0, 0, 1]),
        ("r", "As Qh 9d 4c 2c", [1, 0, 0]),
        ("r", "3s 2h 7h 9h Kh", [0, 1, 0]),
        ("rrr", "As Ah Ad Ac 2c", [0, 1, 0]),
        ("rc/33/", "3s 2h 7h 9h Kh", [0, 0.9, 0.1]),
        ("rc/33/", "Ks Kh 4d 3c 2c", [0, 1, 0]),
        ("rc/33/r", "Ts Th Ad Kc Qc", [1, 0, 0]),
        ("rc/33/r", "Js Jh 4d 3c 2c", [0, 1, 0]),
        ("rc/33/r", "2s 2h 2d 3c 4c", [0, 0, 1]),
    ],
)
def test_it_bets_by_its_rules(history, hand, chances):
    assert policy(history, hand) == pytest.approx(chances)
