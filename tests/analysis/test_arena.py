from functools import cache

import numpy as np
import pytest

from fivecard import Game, Seat
from fivecard.analysis import matches
from fivecard.analysis.arena import chips_per_round
from fivecard.analysis.matches import interval, play_matches
from fivecard.analysis.payoffs import Entrant
from fivecard.bots import strategy
from fivecard.bots.policy import sample
from fivecard.cards.shuffle import MAX_DEAL_NUMBER, dice


def bots(*names):
    return [Entrant(strategy(name), name) for name in names]


@pytest.mark.parametrize(
    ("first", "second", "chips"),
    [
        ("always-all-in", "always-fold", 5),
        ("always-fold", "always-min-raise", -5),
        ("always-call", "always-all-in", 0),
        ("classic", "classic", 0),
        # Each fold gives away half the ante and any bet. Random folds half the time that it faces an all in.
        # As the opener it checks half the time, and bets each of 1, 48, 95, 142 and 190 one time in ten.
        ("always-all-in", "random", (5 * 0.5 + 5 * 0.45 + 0.1 * 0.5 * (1 + 48 + 95 + 142)) / 2),
    ],
)
def test_results_known_by_hand(first, second, chips):
    assert chips_per_round(*bots(first, second)) == pytest.approx(chips, abs=1e-9)


def test_one_bots_gain_is_the_others_loss():
    classic, random = bots("classic", "random")
    assert chips_per_round(classic, random, ante=7) == -chips_per_round(random, classic, ante=7) > 0


def test_no_betting_is_an_even_game():
    assert chips_per_round(*bots("classic", "always-fold"), balance=10, ante=10) == 0


def test_the_exact_figure_agrees_with_real_games():
    entrants = bots("classic", "random")
    policies = [cache(entrant.policy) for entrant in entrants]
    gains = []
    for number in range(1, 6001):
        for ours in Seat:
            game = Game(balance=25, ante=7, deal_number=number)
            game.deal()
            while (seat := game.turn) is not None:
                view = game.view(seat)
                policy = policies[seat is not ours](view.spot)
                game.wager(sample(policy, view.hand.strength, dice(number, 1, len(view.wagers))))
            gains.append(game.view(ours).balance - 25)
    by_deal = np.reshape(gains, (-1, 2)).mean(axis=1)
    margin = 4 * by_deal.std() / len(by_deal) ** 0.5
    exact = chips_per_round(*entrants, balance=25, ante=7)
    assert by_deal.mean() == pytest.approx(exact, abs=margin)
    assert margin < exact / 4


def test_swapping_seats_cancels_the_cards():
    series = play_matches(*bots("random", "random"), 19, deal_number=MAX_DEAL_NUMBER - 3)
    assert (series.matches, series.won, series.lost, series.win_rate) == (20, 10, 10, 0.5)


def test_a_series_is_fixed_by_its_deal_number():
    entrants = bots("classic", "random")
    first = play_matches(*entrants, 10, balance=50)
    assert play_matches(*entrants, 10, balance=50, deal_number=first.deal) == first
    assert play_matches(*entrants, 10, balance=50).deal != first.deal


def test_the_better_bot_wins_matches():
    series = play_matches(*bots("classic", "always-all-in"), 60, deal_number=1)
    assert 0.5 < series.interval[0] < series.win_rate < series.interval[1] <= 1
    assert series.won + series.lost == 60


def test_a_match_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(matches, "MAX_ROUNDS", 50)
    series = play_matches(*bots("always-call", "always-call"), 2, balance=1_000_000, ante=1)
    assert (series.won, series.unfinished, series.rounds, series.win_rate) == (0, 2, 100, 0.5)


@pytest.mark.parametrize("chances", [(0.3, 0, 0.7), (0.04, 0.32, 0.64), (0.05, 0.85, 0.1), (0, 0.04, 0.96)])
def test_the_interval_covers_the_true_rate_however_the_pairs_are_linked(chances):
    scores = (0, 0.5, 1)
    trials = np.random.default_rng(3).choice(scores, (1000, 40), p=chances).tolist()
    covered = [low <= np.dot(scores, chances) <= high for low, high in map(interval, trials)]
    assert np.mean(covered) >= 0.93


def test_pairs_that_split_say_more_than_pairs_that_agree():
    assert interval([0.5] * 100) == pytest.approx((0.481, 0.519), abs=1e-3)
    assert interval([0, 1] * 50) == pytest.approx((0.404, 0.596), abs=1e-3)
