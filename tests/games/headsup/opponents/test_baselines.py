import pytest
from hypothesis import given
from spots import spots

from fivecard.bots import Spot, strategy
from fivecard.games.headsup.opponents.registry import BUILT_IN

OPENING, FACING, RAISED = (Spot(10, 200, 90, wagers) for wagers in [(), (20,), (20, 50)])


@pytest.mark.parametrize(
    ("name", "wagers"),
    [
        ("always-fold", [0, 0, 0]),
        ("always-call", [0, 20, 30]),
        ("always-all-in", [90, 90, 30]),
        ("always-min-raise", [1, 21, 30]),
        ("always-minimum-raise", [1, 21, 30]),
    ],
)
def test_a_baseline_does_what_its_name_says(name, wagers):
    amounts = [strategy(name).policy(spot).amounts for spot in (OPENING, FACING, RAISED)]
    assert amounts == [(wager,) for wager in wagers]


def test_random_folds_calls_and_raises_alike():
    policy = strategy("random").policy(FACING)
    assert policy.amounts == (0, 20, 21, 38, 55, 72, 90)
    for row in policy.probabilities[[0, -1]]:
        assert row == pytest.approx([1 / 3] * 2 + [1 / 15] * 5)


@given(spots())
def test_every_amount_is_legal_and_can_be_matched(spot):
    for name in sorted(set(BUILT_IN) - {"expert"}):
        for wager in strategy(name).policy(spot).amounts:
            assert wager == 0 or spot.to_call <= wager <= spot.max_wager
