import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from spots import spots

from fivecard import Deck, Hand
from fivecard.bots import Spot, strategy
from fivecard.cards.shuffle import dice
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.opponents import simple
from fivecard.games.headsup.opponents.policy import sample
from fivecard.ranking.classes import CLASSES

CLASSIC = strategy("classic")
SCORES = np.array([hand_class.score for hand_class in CLASSES])


def chances(spot, text):
    policy = CLASSIC.policy(spot)
    row = policy.probabilities[Hand.parse(text).strength - 1]
    return {wager: chance for wager, chance in zip(policy.amounts, row, strict=True) if chance}


def test_the_risk_factor_is_the_formula_in_the_rules():
    assert simple.POT_WEIGHT > 0 > simple.SCORE_WEIGHT
    # The pot includes the user's bet, and the balance is the computer's own.
    risk = simple.risk_factors(Spot(ante=10, balance=150, opponent_balance=900, wagers=(20,)))
    assert risk == pytest.approx(simple.POT_WEIGHT * 30 / 150 + simple.SCORE_WEIGHT * SCORES)


def test_the_balance_is_what_is_left_after_its_own_bet():
    risk = simple.risk_factors(Spot(ante=10, balance=500, opponent_balance=900, wagers=(10, 50)))
    assert risk == pytest.approx(simple.POT_WEIGHT * 70 / 490 + simple.SCORE_WEIGHT * SCORES)


@given(spots())
def test_risk_decides_and_bluffs_take_the_sizes_of_good_hands(spot):
    policy, risk = CLASSIC.policy(spot), simple.risk_factors(spot)
    amounts, table = np.array(policy.amounts), policy.probabilities
    low, high = risk <= simple.LOW_RISK, risk > simple.HIGH_RISK
    raises, calls = table[:, amounts > spot.to_call], table[:, amounts == spot.to_call].sum(axis=1)
    assert low.any()

    if spot.max_wager == spot.to_call:
        assert policy.amounts == (0, spot.to_call)
        assert (calls == ~high).all()
        return
    gives_up = high if spot.to_call else ~low
    assert np.allclose(raises[low].sum(axis=1), 1)
    assert np.allclose(raises[low], raises[-1])
    assert np.allclose(raises[gives_up], 0.035 * raises[-1])
    assert np.allclose(table[gives_up, policy.amounts.index(0)], 0.965)
    assert np.allclose(calls[~low & ~gives_up], 1)


@pytest.mark.parametrize("wagers", [(), (0,), (40,)])
def test_the_measured_bluff_rate(wagers):
    spot = Spot(10, 190, 190, wagers)
    policy = CLASSIC.policy(spot)
    weak = policy.probabilities[:, policy.amounts.index(0)] > 0
    bluffs = []
    for number in range(1, 30_001):
        strength = Hand(Deck(7, number).draw(5)).strength
        if weak[strength - 1]:
            bluffs.append(sample(policy, strength, dice(7, number, len(wagers))) > spot.to_call)
    assert len(bluffs) > 14_000
    assert 0.03 <= np.mean(bluffs) <= 0.04


def test_it_raises_calls_and_folds_by_its_hand():
    spot = Spot(10, 190, 200, (10,))
    assert chances(spot, "Qs Qd 8c 5d 3s") == {25: 0.5, 40: 0.5}
    assert chances(spot, "3s 3d 9c 7d 2s") == {10: 1}
    assert chances(spot, "9s 7d 5c 4d 2s")[0] == pytest.approx(0.965)


@pytest.mark.parametrize("balance", [1, 2, 5, 10])
def test_a_short_stack_calls_with_any_pair(balance):
    assert chances(Spot(10, balance, 390, (balance,)), "2s 2d 5c 4d 3s") == {balance: 1}


@given(spots())
def test_it_never_folds_a_pair_of_aces(spot):
    assert 0 not in chances(spot, "As Ad 4c 3d 2s")


@pytest.mark.parametrize("antes", [2, 20, 1000])
@pytest.mark.parametrize("baseline", ["always-call", "always-all-in", "always-minimum-raise", "random"])
def test_it_beats_the_baselines(baseline, antes):
    bots = Entrant(CLASSIC, "classic"), Entrant(strategy(baseline), baseline)
    assert chips_per_round(*bots, balance=10 * antes, ante=10) > 0.5


@pytest.mark.parametrize("antes", [2, 1000])
def test_it_stays_sensible_short_and_deep(antes):
    balance = 10 * antes
    opening, shove = Spot(10, balance, balance - 10), Spot(10, balance - 10, balance, (balance - 10,))
    assert chances(opening, "Ks Kd 8c 5d 3s") == {5: 0.5, 10: 0.5}
    assert chances(opening, "9s 7d 5c 4d 2s")[0] == pytest.approx(0.965)
    assert chances(shove, "Ks Kd 8c 8d 3s") == {balance - 10: 1}
    assert chances(shove, "Js 7d 5c 4d 2s") == {0: 1}


@given(st.integers(1, 999), st.integers(1000, 5000))
def test_a_larger_bet_is_never_less_risky(bet, balance):
    smaller, larger = (simple.risk_factors(Spot(10, balance, 1000, (size,))) for size in (bet, bet + 1))
    assert (larger >= smaller).all()
