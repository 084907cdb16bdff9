import numpy as np
import pytest

from fivecard.games.headsup.solver.game import Matchups, Strategies, Tree, value_bounds
from fivecard.games.headsup.solver.rebuild import solve

BENCHMARK = Tree(2, {0: [2], 1: [3], 2: [6], 4: [12]})


def independent(strengths):
    order = np.arange(strengths, dtype=np.float32)
    edge = np.sign(order - order[:, None]) / strengths**2
    return Matchups(np.full_like(edge, 1 / strengths**2), edge)


@pytest.mark.parametrize(
    ("raises", "value"),
    [({0: [], 2: []}, 1 / 9), ({0: [], 2: [8]}, 2 / 21), ({0: [2], 2: [8]}, -1 / 11)],
    ids=["one bet", "and a raise", "and a bet after a check"],
)
def test_von_neumanns_poker(raises, value):
    # 300 strengths stand in for the interval from 0 to 1.
    tree, matchups = Tree(2, raises), independent(300)
    assert value_bounds(tree, matchups, solve(tree, matchups, 2000)) == pytest.approx(
        (value, value), abs=3e-4
    )


def test_the_benchmark_game_has_the_value_that_a_linear_program_finds():
    matchups = independent(100)
    least, most = value_bounds(BENCHMARK, matchups, solve(BENCHMARK, matchups, 5000))
    assert least <= -0.0698967 <= most < least + 2e-4


def test_kuhn_poker_where_no_card_is_dealt_twice():
    order = np.arange(3, dtype=np.float32)
    edge = np.sign(order - order[:, None]) / 6
    tree, matchups = Tree(2, {0: [1], 1: []}), Matchups(abs(edge), edge)
    assert value_bounds(tree, matchups, solve(tree, matchups, 2000)) == pytest.approx([-1 / 18] * 2, abs=1e-3)


def test_it_settles_when_the_stack_dwarfs_the_pot():
    tree, matchups = Tree(1, {0: [1, 20, 500], 1: [4, 20, 500], 20: [500], 500: []}), independent(200)
    least, most = value_bounds(tree, matchups, solve(tree, matchups, 800))
    assert most - least < 0.005


@pytest.mark.parametrize("iterations", [1, 50])
def test_every_decision_is_a_distribution(iterations):
    profile = solve(BENCHMARK, independent(20), iterations)
    assert np.allclose(profile.opens.sum(axis=0), 1)
    assert np.allclose(BENCHMARK.answer_totals(profile.answers), 1)
    assert all(((street >= 0) & (street <= 1)).all() for street in profile)


def test_the_bounds_of_a_profile_known_by_hand():
    # The opener always checks, which is worth 0. Its poster always folds, so a bet would win 1.
    never, always = np.zeros(10, dtype=np.float32), np.ones(10, dtype=np.float32)
    profile = Strategies(
        np.array([always, never]), np.array([never, always, always, never]), np.empty((0, 10))
    )
    assert value_bounds(Tree(2, {0: [], 2: []}), independent(10), profile) == pytest.approx((0, 1), abs=1e-6)
