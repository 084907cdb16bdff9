import pytest
from hypothesis import given
from hypothesis import strategies as st
from spots import spots

from fivecard import Category
from fivecard.bots import Spot, strategy
from fivecard.games.headsup.betting import round_wager
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.opponents.policy import consult
from fivecard.games.headsup.opponents.simple import Easy
from fivecard.ranking.classes import CLASSES


@given(st.sampled_from(["caller", "folder", "bluffer"]), spots())
def test_they_play_legally_and_never_fold_a_straight(name, spot):
    policy = strategy(name).policy(spot)
    assert consult(strategy(name), name, spot).amounts == policy.amounts
    straight = [hand.category for hand in CLASSES].index(Category.STRAIGHT)
    assert policy.amounts[0] == 0 and not policy.probabilities[straight:, 0].any()


@pytest.mark.parametrize(
    ("name", "counter"),
    [("caller", Easy(bluffs=0, sizes=(4,))), ("folder", Easy(bluffs=1)), ("bluffer", Easy(calls=0.75))],
)
def test_the_obvious_counter_wins_more_than_plain_play(name, counter):
    habit = Entrant(strategy(name), name)
    plain, countered = (chips_per_round(Entrant(bot, "user"), habit) for bot in (Easy(), counter))
    assert countered > max(plain, 0) + 0.1


@given(spots().filter(lambda spot: spot.max_wager > spot.to_call), st.sampled_from([0.2, 0.5, 1, 3, 12]))
def test_a_round_wager_is_a_legal_raise(spot, share):
    assert spot.to_call < round_wager(spot, share) <= spot.max_wager


@pytest.mark.parametrize(
    ("ante", "wager"), [(7, 7), (13, 15), (37, 35), (640, 600), (1280, 1500), (9000, 10_000)]
)
def test_wagers_are_round_numbers_or_all_in(ante, wager):
    assert round_wager(Spot(ante, 10_000, 10_000), 1) == wager
