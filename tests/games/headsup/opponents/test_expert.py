from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import example, given, settings
from spots import spots

from fivecard import Hand
from fivecard.bots import Spot, strategy
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.exploit.best_response import exploit
from fivecard.games.headsup.solver import solved_stacks
from fivecard.ranking.classes import CLASSES

EXPERT = strategy("expert")
HANDS = np.array([hand_class.hands for hand_class in CLASSES])
ROYAL, QUADS, TWO_PAIR = "As Ks Qs Js Ts", "9s 9h 9d 9c 2s", "Ks Kd 8c 8d 3s"
SMALL_PAIR, ACE_HIGH, WORST = "4s 4d 9c 7d 2s", "As Td 8c 5d 3s", "7s 5d 4c 3d 2s"
MILLION = 1_000_000


def chance(spot, text, wager):
    policy = EXPERT.policy(spot)
    return policy.probabilities[Hand.parse(text).strength - 1] @ np.equal(policy.amounts, wager)


def staying(spot):
    """The share of all hands that do not fold."""
    policy = EXPERT.policy(spot)
    return HANDS @ policy.probabilities @ np.not_equal(policy.amounts, 0) / HANDS.sum()


@settings(max_examples=500)
@given(spots())
@example(Spot(1, MILLION, MILLION - 1))
@example(Spot(1, 2 * MILLION, 2 * MILLION, (499, 2 * MILLION)))
@example(Spot(1, MILLION, MILLION, (500,)))
@example(Spot(1, MILLION, MILLION, (MILLION - 1, MILLION)))
@example(Spot(MILLION, 1, 1, (0, 1)))
@example(Spot(MILLION, 2, 3, (1,)))
def test_it_is_legal_and_keeps_the_best_hand_everywhere(spot):
    policy = EXPERT.policy(spot)
    assert all(wager == 0 or spot.to_call <= wager <= spot.max_wager for wager in policy.amounts)
    if spot.to_call:
        assert chance(spot, ROYAL, 0) < 1e-3
    likelihoods = EXPERT.opponent_range(spot)
    assert (likelihoods.shape, likelihoods.max()) == (HANDS.shape, 1)
    assert likelihoods.min() >= 0


@pytest.mark.parametrize(
    ("balance", "ante", "all_amounts"),
    [(2, 1, True), (16, 1, True), (20, 3, True), (23, 7, True), (200, 10, False), (137, 100, True)],
)
def test_a_perfect_opponent_wins_next_to_nothing(balance, ante, all_amounts):
    found = exploit(Entrant(EXPERT, "the bot"), balance=balance, ante=ante, all_amounts=all_amounts)
    assert 0 <= found.exploitability < 0.003


@pytest.mark.parametrize(("balance", "ante"), [(200, 10), (130, 100), (MILLION, 1)])
@pytest.mark.parametrize("rival", ["classic", "always-call", "always-all-in"])
def test_it_beats_simpler_bots_at_any_depth(rival, balance, ante):
    bots = Entrant(EXPERT, "expert"), Entrant(strategy(rival), rival)
    assert chips_per_round(*bots, balance=balance, ante=ante) > 0


@pytest.mark.parametrize("wagers", [(), (13,), (13, 41)])
def test_only_the_effective_stack_matters(wagers):
    short, long = (EXPERT.policy(Spot(10, *balances, wagers)) for balances in [(87, 900), (5000, 87)])
    assert short.amounts == long.amounts
    assert np.array_equal(short.probabilities, long.probabilities)


def test_it_bets_good_hands_and_bad_ones_and_checks_those_between():
    checked_to = Spot(10, 190, 200, (0,))
    assert chance(checked_to, TWO_PAIR, 0) < 0.01
    assert chance(checked_to, WORST, 0) < 0.1
    assert chance(checked_to, ACE_HIGH, 0) > 0.9


def test_it_calls_at_a_good_price_and_folds_at_a_bad_one():
    assert chance(Spot(10, 190, 200, (3,)), TWO_PAIR, 0) < 0.01
    assert chance(Spot(10, 190, 200, (190,)), ACE_HIGH, 0) > 0.9
    assert chance(Spot(1000, 3, 200, (3,)), ACE_HIGH, 3) > 0.99


@pytest.mark.parametrize("bet", [1, 7, 33, 111, 190, 4321])
def test_it_stays_in_about_as_often_as_leaves_a_bluff_no_gain(bet):
    assert staying(Spot(10, MILLION, MILLION, (bet,))) == pytest.approx(10 / (10 + bet), rel=0.2)


@pytest.mark.parametrize(("bet", "total"), [(3, 60), (37, 120), (111, 190), (150, 175)])
def test_it_has_a_sensible_last_word_after_a_bet_that_it_would_not_have_made(bet, total):
    spot = Spot(10, 200, 190, (bet, total))
    assert chance(spot, QUADS, 0) < 0.01
    assert chance(spot, WORST, 0) > 0.9


def test_beyond_what_it_has_solved_it_calls_with_little_but_the_best_hands():
    shove = Spot(1, MILLION, MILLION, (20_000,))
    assert 1 / 20_000 < staying(shove) < 3 / 20_000
    assert chance(shove, "9s 8s 7s 6s 5s", 0) < 0.01


def test_it_pays_the_last_chip_of_a_huge_pot():
    assert chance(Spot(1, MILLION, MILLION, (MILLION - 1, MILLION)), TWO_PAIR, 1) > 0.99


def test_it_never_wagers_deeper_than_it_has_solved():
    assert max(EXPERT.policy(Spot(1, MILLION, MILLION, (0,))).amounts) <= solved_stacks.DEEPEST


def test_the_range_behind_a_wager_is_the_chance_of_making_it():
    opening = Spot(10, 200, 190)
    policy = EXPERT.policy(opening)
    for bet in (0, 7):
        chances = policy.probabilities[:, policy.amounts.index(bet)]
        assert EXPERT.opponent_range(opening.after(bet)) == pytest.approx(chances / chances.max(), abs=1e-3)
    assert (EXPERT.opponent_range(opening) == 1).all()


@pytest.mark.parametrize("wagers", [(37,), (111,), (0, 63), (8, 77)])
def test_a_large_wager_of_any_size_is_read_as_a_strong_hand_or_a_bluff(wagers):
    hands = HANDS * EXPERT.opponent_range(Spot(10, 190, 190, wagers))
    small_pair, aces = (Hand.parse(text).strength - 1 for text in (SMALL_PAIR, "As Ad 4c 3d 2s"))
    assert hands[aces:].sum() > 0.45 * hands.sum()
    assert hands[:small_pair].sum() > 0.25 * hands.sum()


def test_threads_get_the_same_answers():
    asked = [Spot(10, stack, stack, (stack // 3,)) for stack in range(1, 80, 2)]
    alone = [EXPERT.policy(spot).probabilities for spot in asked]
    solved_stacks.load.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = [policy.probabilities for policy in pool.map(EXPERT.policy, asked)]
    assert all(map(np.array_equal, alone, together))
