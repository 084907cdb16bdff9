import sys
from types import SimpleNamespace

import numpy as np
import pytest

from fivecard import Category
from fivecard.bots import Policy, Spot, from_function
from fivecard.errors import BotError
from fivecard.games.headsup.opponents.policy import consult, sample

SPOT = Spot(ante=10, balance=190, opponent_balance=60, wagers=(20,))


def even(*amounts):
    return Policy(amounts, np.full((7462, len(amounts)), 1 / len(amounts)))


def asked(policy):
    return consult(SimpleNamespace(policy=policy), "bot.py:Mine", SPOT)


@pytest.mark.parametrize(
    ("amounts", "row", "complaint"),
    [
        ([], [], "distinct whole"),
        ([5, 5], [0.5, 0.5], "distinct whole"),
        ([-1], [1], "distinct whole"),
        ([2.5], [1], "distinct whole"),
        ([0, 5], [1], "shape"),
        ([0, 5], [0.5, 0.4], "sum to 1"),
        ([0, 5], [1.5, -0.5], "0 or more"),
        ([0, 5], [np.nan, 1], "sum to 1"),
        ([0], ["all"], "table of numbers"),
        (5, [1], "list of wagers"),
    ],
)
def test_an_unsound_policy_is_refused(amounts, row, complaint):
    with pytest.raises(BotError, match=complaint):
        Policy(amounts, [row] * 7462)


def test_a_policy_keeps_a_copy_that_cannot_be_changed():
    table = np.ones((7462, 1))
    policy = Policy([0], table)
    table[0] = 0
    assert policy.probabilities[0, 0] == 1
    with pytest.raises(ValueError, match="read-only"):
        policy.probabilities[0] = 0


def test_a_roll_picks_by_the_row_and_never_a_wager_with_no_chance():
    table = np.tile([0, 0.25, 0, 0.75, 0], (7462, 1))
    table[6] = [0, 0, 1, 0, 0]
    policy = Policy([0, 1, 2, 3, 4], table)
    assert [sample(policy, 1, roll) for roll in (0, 0.249, 0.25, 1 - 2**-53)] == [1, 1, 3, 3]
    assert sample(policy, 7, 0.9) == 2


@pytest.mark.parametrize(
    ("policy", "complaint"),
    [
        (lambda spot: 1 / 0, r"ZeroDivisionError: division by zero \(test_policy.py, line \d+\)"),
        (lambda spot: sys.exit(3), "SystemExit: 3"),
        (lambda spot: 20, "returned 20, not a Policy"),
        (lambda spot: even(0, 19), "illegal wager 19 .* 20 to call"),
        (lambda spot: even(191), "illegal wager 191"),
        (lambda spot: Policy([0], [[1]]), "shape"),
        (from_function(lambda hand, spot: None).policy, "None is not a wager"),
        (from_function(lambda hand, spot: -5).policy, "-5 is not a wager"),
        (from_function(lambda hand, spot: spot.pot / 4).policy, "7.5 is not a wager"),
        (from_function(lambda hand, spot: {0: 0.5, 20: 0.4}).policy, "do not sum to 1"),
        (from_function(lambda hand, spot: {0: 1.5, 20: -0.5}).policy, "0 or more"),
        (from_function(lambda hand, spot: 1 // (7462 - hand.strength)).policy, "As Ks Qs Js Ts, ZeroDiv"),
    ],
)
def test_a_fault_names_the_bot_and_the_spot(policy, complaint):
    with pytest.raises(BotError, match=complaint) as caught:
        asked(policy)
    assert "bot.py:Mine" in str(caught.value)
    assert repr(SPOT) in str(caught.value)


def test_chips_that_cannot_be_matched_do_not_count():
    policy = asked(lambda spot: even(0, 60, 100, 190))
    assert policy.amounts == (0, 60)
    assert policy.probabilities[0] == pytest.approx([0.25, 0.75])


def test_a_function_sees_one_hand_of_each_strength():
    seen = []

    @from_function
    def bot(hand, spot):
        seen.append(hand.strength)
        return np.int64(spot.to_call) if hand.category >= Category.ONE_PAIR else {0: 0.9, 45: 0.1}

    policy = bot.policy(SPOT)
    assert seen == list(range(1, 7463))
    assert policy.amounts == (0, 20, 45)
    assert policy.probabilities[1276:1278].tolist() == [[0.9, 0, 0.1], [0, 1, 0]]
