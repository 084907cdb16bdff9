import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hands import hands_from
from playing import dealer_for, hands_of, play_on

from fivecard import Deck, Game, Hand, OptionError, Seat, strengths
from fivecard.bots import Spot, strategy
from fivecard.cards.card import CARDS
from fivecard.games.catalogue import GAMES, coach_for
from fivecard.games.headsup.coach.chart import MOST_SIZES, strategy_chart
from fivecard.games.headsup.coach.odds_line import beats_random, odds_line
from fivecard.games.headsup.coach.wager_value import Prospects
from fivecard.session.review import Grade, judge, review
from fivecard.text import percent

ROYAL, RAGS, PAIR = map(Hand.parse, ("As Ks Qs Js Ts", "7c 5d 4h 3s 2c", "9c 9d Kh 5s 2c"))


def facing(hand, *wagers):
    """The user's view with that hand, after those wagers."""
    game = Game(deal_number=1)
    game.deal()
    for wager in wagers:
        game.wager(wager)
    return replace(game.view(game.turn), hand=hand, turn=Seat.USER)


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_the_same_whatever_is_hidden(game, monkeypatch):
    def advice_and_ending():
        options = {"poker": {"face_down": True}, "headsup": {"opponent": "always-call"}}.get(game, {})
        dealer = dealer_for(game, **options)
        return coach_for(game).advise(dealer.view), play_on(dealer, 3).view

    advice, ending = advice_and_ending()
    seen = 1 if game == "squares" else 5

    class Rigged:
        """The same cards in sight, and all the others in reverse."""

        def __init__(self, *key):
            cards = Deck(*key).draw(52)
            self.cards = [*cards[:seen], *reversed(cards[seen:])]

        def draw(self, count=1):
            return [self.cards.pop(0) for _ in range(count)]

    monkeypatch.setattr(f"fivecard.games.{game}.Deck", Rigged)
    other_advice, other_ending = advice_and_ending()
    assert other_advice == advice
    assert other_ending != ending


def test_the_odds_line():
    assert (beats_random(ROYAL), beats_random(RAGS)) == (pytest.approx(1 - 3 / 1_533_939), 0)
    assert odds_line(facing(RAGS, 20)).endswith("0.0% of the time. A call must win 40.0% to pay.")
    assert "call" not in odds_line(facing(RAGS))
    assert (percent(0.9999), percent(0.0001), percent(1)) == ("over 99%", "under 1%", "100%")


def test_a_hint_for_plain_cases():
    coach = coach_for("headsup")
    assert coach.advise(facing(RAGS, 10, 60)).best.label == "Fold"
    advice = coach.advise(facing(ROYAL, 10, 60))
    assert (advice.best.label, advice.best.worth) == ("Call 50", pytest.approx(80, abs=0.01))
    assert "The price is right" in advice.why
    assert "for value" in coach.advise(facing(ROYAL, 0)).why


@cache
def every_other_hand():
    """The strengths that can face PAIR, and how many real hands have each."""
    live = [card.index for card in CARDS if card not in PAIR.cards]
    return np.unique(strengths(hands_from(live, np.uint8)).astype(int), return_counts=True)


@pytest.mark.parametrize(("wagers", "wager"), [((), 0), ((), 7), ((5,), 5), ((5,), 23), ((0,), 12)])
def test_a_wagers_worth_is_its_mean_over_every_hand_of_the_opponent(wagers, wager):
    expert, spot = strategy("expert"), Spot(10, 190, 190, wagers)
    theirs, hands = every_other_hand()
    equity = (np.sign(PAIR.strength - theirs) + 1) / 2
    reach = hands * expert.opponent_range(spot)[theirs - 1]
    reach /= reach.sum()
    if following := spot.after(wager):
        policy, chips = expert.policy(following), -wager
        for answer, chances in zip(policy.amounts, policy.probabilities[theirs - 1].T, strict=True):
            weight, pot, extra = reach * chances, following.pot + answer, answer - following.to_call
            if extra < 0:
                chips += weight.sum() * pot
            else:
                chips += max(0, weight @ (equity * (pot + extra) - extra))
    else:
        chips = reach @ equity * (spot.pot + wager) - wager
    assert Prospects(spot, PAIR).of(wager).chips == pytest.approx(chips, abs=0.001)


def test_a_blunder_and_a_best_play():
    folded, called = (judge("headsup", 0, facing(ROYAL, 10, 60), move) for move in (0, 50))
    assert (folded.grade, folded.loss, folded.accuracy) == (Grade.BLUNDER, pytest.approx(80, abs=0.01), 0)
    assert (called.grade, called.loss, called.accuracy) == (Grade.BEST, 0, 1)


def test_whatever_the_expert_plays_one_time_in_twenty_is_best():
    dice, expert, judged = random.Random(1), strategy("expert"), 0
    for _ in range(8):
        view = facing(Hand(dice.sample(CARDS, 5)), dice.choice([0, 5]))
        policy = expert.policy(view.spot)
        for wager, chance in zip(policy.amounts, policy.probabilities[view.hand.strength - 1], strict=True):
            if chance >= 0.05:
                assert judge("headsup", 0, view, wager).grade is Grade.BEST
                judged += 1
    assert judged > 8


@pytest.mark.parametrize(
    ("move", "loss", "grade"),
    [(4, 0, Grade.BEST), (3, 0.100123, Grade.MISTAKE), ("find", 0.287605, Grade.BLUNDER)],
)
def test_poker_losses_are_exact(move, loss, grade):
    view = replace(dealer_for("poker", face_down=True).view, hand=Hand.parse("Ah Kh 7h 2h 9c"))
    decision = judge("poker", 0, view, move)
    assert (decision.loss, decision.grade) == (pytest.approx(loss, abs=2e-6), grade)


def test_a_good_decision_that_lost_is_still_good():
    number = next(n for n in range(1, 99) if (h := hands_of(n))[0].category == 0 and h[1].category == 2)
    dealer = dealer_for("poker", number)
    while not dealer.outcome:
        dealer.play(coach_for("poker").best_move(dealer.view))
    assert (dealer.outcome, review(dealer.log).accuracy) == ("lost", 1)


def test_the_result_splits_into_luck_and_decisions():
    dealer = play_on(dealer_for("headsup"), 9)
    found = review(dealer.log)
    result, luck, decisions = found.split
    assert result == [0, *(each.after[0] - 200 for each in dealer.view.rounds)]
    assert np.add(luck, decisions) == pytest.approx(result)
    assert -decisions[-1] == pytest.approx(sum(decision.loss for decision in found.decisions))
    assert decisions[-1] < 0


def test_squares_has_no_review():
    with pytest.raises(OptionError, match="no review"):
        review(dealer_for("squares").log)


@pytest.mark.parametrize("opponent", ["classic", "expert"])
def test_the_chart_covers_every_hand(opponent):
    chart = strategy_chart(opponent, Spot(10, 190, 200, (10,)), PAIR, slices=50)
    assert np.sum([band.shares for band in chart.bands], axis=0) == pytest.approx(1, abs=1e-3)
    assert [band.label for band in chart.bands[:2]] == ["Fold", "Call 10"]
    assert len(chart.bands) <= 2 + MOST_SIZES
    assert chart.bands[0].shares[10] > 0.5 > chart.bands[0].shares[-1]
    assert chart.place == pytest.approx(beats_random(PAIR), abs=0.03)
