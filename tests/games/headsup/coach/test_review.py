from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from random import Random
from statistics import fmean, stdev

import pytest
from coaching import coach_against, facing, played, reviewed

from fivecard import Deck, Game, Hand, Seat
from fivecard.bots import strategy
from fivecard.cards.card import CARDS
from fivecard.cards.shuffle import dice
from fivecard.engine.agents import Opponent
from fivecard.engine.review import Grade
from fivecard.games.headsup import rules
from fivecard.games.headsup.entry import HEADS_UP
from fivecard.games.headsup.opponents.policy import sample

ROYAL, RAGS, ACE_HIGH, NINES = "As Ks Qs Js Ts", "7c 5d 4h 3s 2c", "Ac 9d 7h 4s 2c", "9c 9d Kh 5s 2c"
DEAL = 820242024994963


def near(samples, expected):
    return abs(fmean(samples) - expected) < 3.5 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize(
    ("opponent", "bet", "wager"), [("classic", 0, 10), ("random", 1, 1), ("expert", 0, 7)]
)
def test_a_wagers_value_is_what_it_wins_in_real_games(opponent, bet, wager, monkeypatch):
    mine, rolls, policy = Hand.parse(NINES).cards, Random(1), cache(strategy(opponent).policy)
    others = [card for card in CARDS if card not in mine]
    monkeypatch.setattr(rules.Deck, "draw", lambda deck, count: (*mine, *rolls.sample(others, 5)))

    def computer_moves(game):
        view = game.view(Seat.COMPUTER)
        game.wager(sample(policy(view.spot), view.hand.strength, rolls.random()))

    gains = []
    while len(gains) < 2500:
        game = Game(60, deal_number=1)
        game.deal()
        computer_moves(game)
        if (view := game.view()).wagers == (bet,):
            game.wager(wager)
            if game.turn:
                computer_moves(game)
            gains.append(game.view().balance - view.balance)
            asked = view
    choice = coach_against(opponent).judge(asked, wager).played
    assert near(gains, choice.value + choice.charge)


def test_an_opening_bets_value_counts_on_the_better_answer_to_a_raise():
    policy, coach, view = cache(strategy("classic").policy), coach_against("classic"), facing(NINES)
    others, rolls = [card for card in CARDS if card not in view.hand.cards], Random(2)
    replied, gains, raised = view.spot.after(10), [], defaultdict(list)
    for _ in range(6000):
        theirs = Hand(rolls.sample(others, 5))
        answer = sample(policy(replied), theirs.strength, rolls.random())
        shown = 10 + answer if view.hand > theirs else -answer
        (raised[answer] if answer > 10 else gains).append(shown if answer else 10)
    for calling in raised.values():
        gains += max(calling, [-10] * len(calling), key=sum)
    assert near(gains, coach.judge(view, 10).played.value)


def test_a_cost_is_what_the_best_play_wins_less_what_yours_does():
    # A call with a royal flush takes the whole pot of 80.
    folded, called = (coach_against("classic").judge(facing(ROYAL, 10, 60), move) for move in (0, 50))
    assert (folded.grade, folded.cost, folded.amount) == (
        Grade.BLUNDER,
        pytest.approx(80, abs=0.01),
        "80.0 chips",
    )
    assert (called.grade, called.cost, called.remark) == (Grade.BEST, 0, "“Call 50” is best.")
    # In antes of 10: the stake is half the pot, or the cost if that is more.
    assert (*called.mark, *folded.mark) == pytest.approx((0, 4, 8, 8), abs=0.01)


def test_the_same_bluff_is_judged_by_who_faced_it():
    view = facing(RAGS)
    folder, caller = (coach_against(name).judge(view, 10) for name in ("always-fold", "always-call"))
    assert (folder.grade, caller.grade) == (Grade.BEST, Grade.BLUNDER)
    assert caller.cost == pytest.approx(10, abs=0.2)


def test_checking_back_a_full_house_is_as_much_a_mistake_as_checking_back_two_pair():
    def calls(view):
        return view.to_call

    computer = HEADS_UP.opponents.bot(Opponent("classic"))
    players = {Seat.USER: calls, Seat.COMPUTER: lambda view: computer.choose(view, partial(dice, DEAL))}
    moves = [(view, move) for view, move in played(HEADS_UP, players, DEAL, 7)[1] if view.seat is Seat.USER]
    verdicts = {view.round_number: coach_against("classic").judge(view, move) for view, move in moves}
    assert verdicts[5].holding.startswith("Full house") and verdicts[7].holding.startswith("Two pair")
    assert verdicts[5].remark == "“Check” is a mistake: it costs 5.7 chips, 57% of the pot."
    assert verdicts[7].remark == "“Check” is a mistake: it costs 5.0 chips, 50% of the pot."


def test_going_all_in_with_ace_high_is_not_the_best_play_with_bad_luck():
    number = 5803189448805413940
    game = Game(deal_number=number)
    game.deal()
    theirs = game.view(Seat.COMPUTER)
    game.wager(HEADS_UP.opponents.bot(Opponent("classic")).choose(theirs, lambda *at: dice(number, *at)))
    verdict = coach_against("classic").judge(game.view(), 190)
    assert (verdict.holding, verdict.grade) == ("High card, ace", Grade.BLUNDER)
    assert verdict.cost > 90


@pytest.mark.parametrize("opponent", ["expert", "shark"])
def test_a_wild_bluff_is_charged_even_where_it_breaks_even(opponent):
    verdict = coach_against(opponent).judge(facing("Qc 9d 7h 4s 2c"), 190)
    # Someone who calls with king high or better wins 190 about five times in six, and 7% of that is charged.
    assert 0.07 * 140 < verdict.played.charge < 0.07 * 170
    assert verdict.grade is Grade.BLUNDER
    assert opponent == "shark" or verdict.cost == pytest.approx(verdict.played.charge, abs=1)
    assert f"charged {verdict.played.charge:.1f} chips" in verdict.reason


def test_a_play_that_beats_all_the_listed_ones_is_an_exploit():
    verdict = coach_against("always-call").judge(facing(ROYAL, 0), 100)
    assert (verdict.grade, verdict.best.label, verdict.amount) == (
        Grade.EXPLOIT,
        "Bet 20",
        "gains 80.0 chips",
    )
    assert verdict.mark.cost == 0 and "might punish it" in verdict.reason


def test_plays_are_valued_against_what_the_shark_has_learned():
    review = reviewed(strategy("always-fold"), "shark", 1, 60, balance=1000)
    faced = [decision.view for decision in review.decisions if decision.view.to_call][-1]
    view = replace(faced, hand=Hand.parse(NINES))
    coach, expert = coach_against("shark"), coach_against("expert")
    at_first, by_now = (coach.judge(each, view.to_call).played for each in (replace(view, rounds=()), view))
    assert by_now != at_first
    # It has taken to bluffing a player who always folds.
    assert by_now.value > expert.judge(view, view.to_call).played.value + 2


@pytest.mark.parametrize("opponent", ["classic", "expert"])
def test_blind_all_ins_score_under_40_percent(opponent):
    reviews = [reviewed(strategy("always-all-in"), opponent, number, 30) for number in range(1, 9)]
    assert fmean(review.accuracy for review in reviews) < 0.4


@pytest.mark.parametrize(
    ("bot", "opponent"), [("always-all-in", "classic"), ("always-fold", "always-all-in")]
)
def test_luck_has_a_mean_of_zero_however_badly_anyone_plays(bot, opponent):
    splits = [reviewed(strategy(bot), opponent, number, 2, balance=70).split for number in range(1, 301)]
    assert near([split.luck[-1] for split in splits], 0)
    assert not near([split.result[-1] for split in splits], 0)


def test_good_cards_are_luck_and_not_the_experts_doing():
    def strength(number):
        return Hand(Deck(number).draw(5)).strength

    number = max(range(1, 400), key=strength)
    split = reviewed(strategy("always-fold"), "expert", number, 1).split
    result, luck, best_play, costs, _ = (line[-1] for line in split)
    assert luck > 10 and costs > 5 and result <= 0
    # All that is left is having paid the ante, and what a listed size misses with so good a hand.
    assert -20 < best_play < 0


def test_an_ante_that_takes_the_last_chip_leaves_only_the_showdown():
    split = reviewed(strategy("expert"), "classic", 3, 1, balance=(4, 200)).split
    assert (abs(split.luck[-1]), split.costs[-1], split.best_play[-1]) == (2, 0, -2)
