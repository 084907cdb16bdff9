import numpy as np
import pytest

from fivecard import Hand, strengths
from fivecard.bots import draw_strategy
from fivecard.games.draw.betting import LINES, round_from
from fivecard.games.draw.discards import CARDS_DRAWN
from fivecard.games.draw.kinds import all_kinds
from fivecard.games.draw.solver.solution import DATA


def policy(history, text):
    return draw_strategy("expert").policy(history, [[card.index for card in Hand.parse(text)]])[0]


def test_its_button_mostly_raises_and_hardly_ever_just_calls():
    hands, counts, _ = all_kinds()
    shares = counts @ draw_strategy("expert").policy("", hands) / counts.sum()
    assert shares == pytest.approx([0.26, 0.01, 0.73], abs=0.03)


def test_it_draws_to_the_cards_where_they_lie():
    assert policy("rc/", "Kh 4h 2c 9h Jh").argmax() == 0b00100
    assert policy("rc/3", "8c Ks 3d Kd 2h").argmax() == 0b10101
    assert policy("rc/", "8c 5s 6d 7d 4h")[0] == 1


def test_it_sometimes_hides_three_of_a_kind():
    hands = all_kinds().hands
    found = strengths(hands)
    trips = hands[
        (found >= Hand.parse("2c 2d 2h 3c 4c").strength) & (found <= Hand.parse("Ac Ad Ah Kc Qc").strength)
    ]
    drawn = np.bincount(CARDS_DRAWN, draw_strategy("expert").policy("rc/3", trips).mean(axis=0))
    assert drawn[1] > 0.05 and drawn[1] + drawn[2] > 0.95


def test_it_never_folds_a_royal_flush_however_oddly_the_hand_has_gone():
    for line in LINES:
        for draws in ("00", "55", "05", "42"):
            for spot in round_from(line.after(draws[0]).after(draws[1]))[0]:
                assert policy(spot.history, "As Ks Qs Js Ts")[0] == 0, spot.history


def test_its_data_is_under_ten_megabytes():
    assert DATA.stat().st_size < 10e6
