import numpy as np
import pytest

from fivecard.games.night.players import spots
from fivecard.games.night.players.hands import GROUPS
from fivecard.games.night.players.last_betting import solve
from fivecard.games.night.players.spots import CALL, FOLD, MOST

NOTHING, FAIR, BEST = 0, 20, GROUPS - 1


def holding(*groups):
    return np.bincount(groups, minlength=GROUPS) / len(groups)


def after_the_draw(behind):
    """A pot of 20, with seat 0 to bet."""
    state = [0] * spots.STATE_SIZE
    state[spots.STACK : spots.STACK + 2] = [10 + behind] * 2
    spots.start(state, spots.NO_LIMIT, 2, 5, 10)
    for action in (CALL, CALL, 0, 0):
        spots.play(state, action, 0)
    return state


@pytest.mark.parametrize("behind", [10, 20, 40])
def test_the_best_hand_goes_all_in_with_as_many_bluffs_as_the_price_allows(behind):
    own, _ = solve(after_the_draw(behind), 0, None, holding(NOTHING, BEST), holding(FAIR))
    all_in = own.by_action()[MOST]
    assert all_in[BEST] > 0.9
    assert all_in[NOTHING] / all_in[BEST] == pytest.approx(behind / (20 + behind), abs=0.05)


@pytest.mark.parametrize("bet", [10, 33, 100])
def test_a_hand_that_beats_only_bluffs_calls_any_size_so_that_a_bluff_breaks_even(bet):
    own, other = solve(after_the_draw(bet), 1, (MOST, bet), holding(FAIR), holding(NOTHING, BEST))
    assert own.by_action()[CALL][FAIR] == pytest.approx(20 / (20 + bet), abs=0.03)
    assert other.by_action()[MOST][NOTHING] == pytest.approx(bet / (20 + bet), abs=0.03)


def test_a_bet_that_cannot_be_a_bluff_is_folded_to_and_raised_only_by_better():
    own, _ = solve(after_the_draw(100), 1, (MOST, 20), holding(FAIR, FAIR, FAIR, BEST), holding(30))
    assert own.by_action()[FOLD][BEST] == 0 and own.by_action()[CALL][FAIR] == 0
