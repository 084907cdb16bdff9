import random
from itertools import permutations

import pytest
from nights import random_move, stack_the_deck

from fivecard.games.night import luck
from fivecard.games.night.evening import Evening, Request, Stakes
from fivecard.games.night.luck import draw_luck, luck_of
from fivecard.games.night.results import best_hand_shown, biggest_pot, fewest_handovers


def started(people, deal_number=7):
    evening = Evening(Stakes(), deal_number)
    for number in range(people):
        evening.sit(f"Person {number}")
    evening.request(evening.host, Request.START)
    return evening


def play_until(evening, hands, dice):
    while evening.deal:
        if len(evening.hands) >= hands:
            evening.request(evening.host, Request.END)
        evening.play(random_move(evening.deal.view(None), dice, raising=0))


def fewest_by_trying_everything(nets):
    """In some order, the players fall into runs that are level, and each run saves a handover."""
    nets = [net for net in nets if net]
    runs = (sum(sum(order[: at + 1]) == 0 for at in range(len(order))) for order in permutations(nets))
    return len(nets) - max(runs)


@pytest.mark.parametrize("seed", range(30))
def test_the_handovers_settle_everybody_and_are_the_fewest(seed):
    dice = random.Random(seed)
    nets = [dice.randint(-9, 9) for _ in range(5 if seed else 59)]
    nets.append(-sum(nets))
    left = nets.copy()
    for giver, taker, chips in (handovers := fewest_handovers(nets)):
        assert nets[giver] < 0 < min(chips, nets[taker])
        left[giver] += chips
        left[taker] -= chips
    assert not any(left)
    assert not seed or len(handovers) == fewest_by_trying_everything(nets)


def test_paying_the_biggest_winner_first_is_not_always_the_fewest():
    assert len(fewest_handovers([9, 8, -7, -2, -5, -3])) == 4
    assert fewest_handovers([0, 0]) == []


def test_luck_in_the_draw_is_what_the_new_cards_take_less_their_mean(monkeypatch):
    # The next card is the 2c, one of the nine clubs among the 42 cards left.
    stack_the_deck(monkeypatch, "Ad Ah As 7d 8h", "5c 9c Jc Kc 3d")
    monkeypatch.setattr(luck, "SAMPLES", 20_000)
    evening = started(2)
    for move in ("raise 100", "call", "draw 4", "draw", "bet 500", "fold"):
        evening.play(move)
    expected = 200 * (1 - 9 / 42)
    assert draw_luck(evening.hands[0].deal)[:2] == pytest.approx([-expected, expected], abs=2)
    assert biggest_pot(evening.hands[:1]) == (1, 200, (1,)) and best_hand_shown(evening.hands) is None
    evening.request(evening.players[1], Request.SHOW)
    assert best_hand_shown(evening.hands)[::2] == (1, 1)


def test_luck_in_the_draw_sums_to_zero_and_allows_for_a_deck_that_runs_out():
    totals = []
    for deal_number in range(1, 120):
        evening = started(6, deal_number)
        for move in [*["call"] * 5, "check", *["draw 0 1 2 3 4"] * 6]:
            evening.play(move)
        totals.append(draw_luck(evening.deal))
        assert sum(totals[-1]) == pytest.approx(0)
    # A hand's luck has a deviation of 22 chips, so the mean's is 2.
    assert all(abs(sum(seat) / len(totals)) < 7 for seat in zip(*totals, strict=True))


def test_luck_in_the_deal_is_the_mean_share_of_hands_beaten(monkeypatch):
    stack_the_deck(monkeypatch, "As Ks Qs Js Ts", "7c 5d 4h 3s 2c")
    play_until(evening := started(2), 10, random.Random(1))
    best, worst = luck_of(evening.hands, evening.endings).values()
    assert (best.hands, best.deal, worst.deal) == (10, pytest.approx(1 - 4 / 2_598_960), 0)


def test_no_total_of_luck_and_no_difference_of_two_covers_fewer_than_ten_hands():
    evening, dice, covered = started(2), random.Random(1), []
    for hands in (9, 10, 11, 19, 20):
        play_until(evening, hands, dice)
        covered.append([each.hands for each in luck_of(evening.hands, evening.endings).values()])
        evening.request(evening.host, Request.REOPEN)
        evening.request(evening.players[1], Request.SIT_IN)
        evening.request(evening.host, Request.START)
    assert covered == [[], [10, 10], [10, 10], [10, 10], [20, 20]]
