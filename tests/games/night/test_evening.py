import random
from contextlib import suppress
from itertools import pairwise

import pytest
from nights import calling_move, random_move, stack_the_deck

from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.night import evening as evening_module
from fivecard.games.night.evening import Evening, Phase, Request, Stakes, checked_stakes

BEST_FIRST = ("Ac Ad 2c 3d 4h", "Kc Kd 2d 3h 4s", "Qc Qd 2h 3s 5c", "7c 8d 9h Js 2s")


def started(*names, **stakes):
    """A name in lower case is a computer player's. Gives the evening, and then its players."""
    evening = Evening(Stakes(**stakes), 7)
    players = [evening.add_computer(name) if name.islower() else evening.sit(name) for name in names]
    evening.request(players[0], Request.START)
    return evening, *players


def play(evening, *moves):
    for move in moves:
        evening.play(move)


def finish_hand(evening):
    deal = evening.deal
    while deal.turn is not None:
        evening.play(calling_move(deal.view(None)))


def test_a_late_arrival_is_dealt_into_the_next_hand():
    evening, *_ = started("Ann", "Bo")
    cy = evening.sit("Cy")
    assert (cy.seat, evening.in_hand(cy)) == (2, False)
    play(evening, "fold")
    assert evening.in_hand(cy) and evening.deal.positions.big_blind == 2


def test_a_rebuy_in_the_middle_of_a_hand_counts_from_the_next():
    evening, ann, bo = started("Ann", "Bo")
    play(evening, "raise 300")
    evening.request(ann, Request.REBUY)
    assert (ann.bought, evening.deal.view(0).stacks[0]) == (1000, 700)
    play(evening, "raise 900", "fold")
    assert (ann.bought, ann.chips, bo.chips) == (1300, 1000, 1300)
    assert evening.deal.starting_stacks[:2] == (1000, 1300)
    assert not evening.would_change(ann, Request.REBUY), "The same request, sent twice."


def test_a_ring_game_waits_for_a_rebuy_and_a_computer_player_takes_one(monkeypatch):
    stack_the_deck(monkeypatch, *BEST_FIRST)
    evening, _, expert = started("Ann", "expert")
    play(evening, "raise 1000")
    finish_hand(evening)
    assert (expert.bought, expert.chips, evening.deal.number) == (2000, 1000, 2)
    evening, _, bo = started("Ann", "Bo")
    play(evening, "raise 1000")
    finish_hand(evening)
    assert (evening.deal, bo.chips) == (None, 0)
    evening.request(bo, Request.REBUY)
    assert evening.deal.starting_stacks[:2] == (2000, 1000)


def test_rebuys_and_the_ledger_have_limits(monkeypatch):
    evening, ann, _ = started("Ann", "Bo")
    ann.rebuys = evening_module.MOST_REBUYS
    with pytest.raises(IllegalMoveError, match="at most 1,000 times"):
        evening.request(ann, Request.REBUY)
    with pytest.raises(IllegalMoveError, match="At most 60 players"):
        for number in range(59):
            evening.request(evening.sit(f"Guest {number}"), Request.LEAVE)
    monkeypatch.setattr(evening_module, "MOST_HANDS", 1)
    play(evening, "fold")
    assert evening.phase is Phase.ENDED


def test_a_leavers_hand_is_played_out_and_they_return_with_their_chips(monkeypatch):
    stack_the_deck(monkeypatch, *BEST_FIRST)
    evening, ann, bo, _ = started("Ann", "Bo", "Cy")
    play(evening, "raise 50", "call", "fold")
    evening.request(ann, Request.LEAVE)
    assert (evening.host, ann.seat) == (bo, 0)
    finish_hand(evening)
    assert (ann.seat, ann.chips) == (None, 1060)
    assert evening.sit("Dee").seat == 0
    assert evening.sit("Ann") is ann and (ann.seat, ann.chips, ann.bought, evening.host) == (
        3,
        1060,
        1000,
        bo,
    )


def test_nobody_pays_the_big_blind_twice_by_changing_seats():
    evening, ann, _, cy = started("Ann", "Bo", "Cy")
    evening.request(ann, Request.PAUSE)
    evening.request(cy, Request.LEAVE)
    play(evening, "fold", "fold")
    evening.sit("Dee")
    assert evening.sit("Cy").seat == 3
    evening.request(ann, Request.RESUME)
    assert evening.deal.positions.big_blind == 0


def test_two_timeouts_running_sit_a_player_out_and_the_table_waits_for_a_person():
    evening, ann, _ = started("Ann", "expert")
    evening.time_out()
    play(evening, "call", "check", "draw")
    play(evening, "draw")
    evening.time_out()
    assert not ann.sitting_out, "She moved in between."
    play(evening, "check")
    evening.time_out()
    assert ann.sitting_out and evening.deal is None
    evening.add_computer("caller")
    assert evening.deal is None
    evening.request(ann, Request.SIT_IN)
    assert evening.deal.dealt_in == 3


def test_the_end_comes_after_the_hand_under_way_and_a_ring_game_can_go_on_next_week():
    evening, ann, bo, cy = started("Ann", "Bo", "Cy")
    evening.request(ann, Request.END)
    assert evening.outcome(ann) is None
    play(evening, "fold", "fold")
    assert [evening.outcome(player) for player in (ann, bo, cy)] == ["tied", "lost", "won"]
    evening.request(ann, Request.REOPEN)
    evening.request(cy, Request.SIT_IN)
    evening.request(ann, Request.START)
    assert (evening.deal.number, evening.deal.starting_stacks[:3], bo.chips) == (2, (1000, 0, 1005), 995)


def test_a_winner_may_show_until_the_next_hand_is_settled():
    evening, ann, bo = started("Ann", "Bo")
    play(evening, "fold")
    with pytest.raises(IllegalMoveError, match="Only the player who won"):
        evening.request(ann, Request.SHOW)
    evening.request(bo, Request.SHOW)
    assert evening.hands[0].deal.view(0).shown[:2] == (None, evening.hands[0].deal.hands[1])
    assert not evening.would_change(bo, Request.SHOW)
    play(evening, "fold", "raise 50", "fold")
    evening.request(ann, Request.SHOW)
    assert evening.hands[1].deal.shown[0] is None and evening.hands[2].deal.shown[0]


def test_a_seat_is_handed_over_between_hands_without_its_past_cards():
    evening, _, bo = started("Ann", "Bo")
    evening.hand_over(bo, "Bo's laptop")
    assert evening.player_of("Bo") is bo and evening.player_of("Bo's laptop") is None
    play(evening, "fold")
    assert evening.player_of("Bo") is None and evening.player_of("Bo's laptop") is bo and bo.chips == 1005
    assert [(hand.seat_of("Bo"), hand.seat_of("Bo's laptop")) for hand in evening.hands] == [
        (1, None),
        (None, 1),
    ]
    with pytest.raises(IllegalMoveError, match="Only the player who won"):
        evening.request(bo, Request.SHOW)
    with pytest.raises(IllegalMoveError, match="have a seat"):
        evening.hand_over(bo, "Ann")


def test_a_knockout_doubles_its_blinds_and_deals_in_those_who_sit_out():
    evening, ann, bo = started("Ann", "Bo", double_every=2)
    for refused in (lambda: evening.sit("Cy"), lambda: evening.request(ann, Request.REBUY)):
        with pytest.raises(IllegalMoveError, match="knockout"):
            refused()
    evening.request(bo, Request.SIT_OUT)
    while len(evening.hands) < 5:
        play(evening, "raise 100")
    assert [hand.deal.blinds for hand in evening.hands[:5]] == [
        (5, 10),
        (5, 10),
        (10, 20),
        (10, 20),
        (20, 40),
    ]
    assert bo.chips == 1000 - 10 - 5 - 20 - 10


def test_those_who_go_out_in_one_hand_are_placed_by_the_stacks_that_they_began_it_with(monkeypatch):
    stack_the_deck(monkeypatch, *BEST_FIRST)
    evening, *players = started("Ann", "Bo", "Cy", "Dee", double_every=100)
    play(evening, "fold", "raise 50", "fold", "fold")
    play(evening, "raise 1015", "call", "call", "call")
    finish_hand(evening)
    assert [player.place for player in players] == [1, 3, 4, 2]
    assert [evening.outcome(player) for player in players] == ["won", "lost", "lost", "lost"]


def test_a_knockout_with_no_person_left_ends_with_the_computer_players_placed_by_their_chips():
    evening, *players = started("Ann", "expert", "caller", double_every=100)
    evening.request(players[0], Request.LEAVE)
    play(evening, "fold")
    assert evening.phase is Phase.ENDED and [player.place for player in players] == [3, 2, 1]


@pytest.mark.parametrize(
    "options", [{"stack": 0}, {"stack": 10**6 + 1}, {"double_every": -1}, {"ante": 5}, {"blinds": [10, 5]}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(OptionError):
        checked_stakes(options)


def something_happens(evening, dice):
    roll, player = dice.random(), dice.choice(evening.players)
    if roll < 0.75 and evening.deal:
        evening.play(random_move(evening.deal.view(None), dice, folding=0.15))
        return
    with suppress(IllegalMoveError):
        if roll < 0.78:
            evening.time_out()
        elif roll < 0.84:
            evening.sit(f"Person {dice.randrange(9)}")
        elif roll < 0.85:
            evening.add_computer(dice.choice(["expert", "caller"]))
        elif roll < 0.86:
            evening.hand_over(player, f"Person {dice.randrange(12)}")
        elif player.computer:
            evening.request(player, Request.LEAVE)
        else:
            often = [Request.REBUY, Request.SIT_IN, Request.RESUME, Request.START, Request.REOPEN]
            evening.request(player, dice.choice([*Request, *often * 3]))


def check(evening):
    assert sum(player.bought for player in evening.players) == sum(player.chips for player in evening.players)
    assert all(player is None or player.seat == seat for seat, player in enumerate(evening.seats))
    seated = [player for player in evening.seats if player]
    people = [player for player in seated if player.person and not player.leaving]
    assert evening.host in people if people else evening.host is None
    assert all(evening.player_of(player.person) is player for player in people)
    if deal := evening.deal:
        view = deal.view(None)
        assert sum(view.stacks) + view.pot == sum(
            player.chips for player in seated if evening.in_hand(player)
        )
        cards = [card for hand, plays in zip(deal.hands, view.playing, strict=True) if plays for card in hand]
        assert len(set(cards)) == len(cards)
        assert not evening.to_move.away
    elif evening.phase is Phase.PLAYING and not evening.paused:
        ready = [player for player in seated if player.chips and not player.away]
        enough = len(ready) > 1 or evening.stakes.knockout
        assert not (enough and any(player.person for player in ready)), "The table has stalled."


@pytest.mark.parametrize("seed", range(24))
def test_whole_evenings_with_anything_at_any_moment(seed):
    dice = random.Random(seed)
    stakes = Stakes(
        dice.choice([7, 60, 300]), (5, 10), dice.choice(["no", "pot", "fixed"]), 3 * (seed % 4 == 0)
    )
    evening = Evening(stakes, seed + 1)
    for number in range(dice.randint(3, 6)):
        evening.sit(f"Person {number}")
    evening.request(evening.host, Request.START)
    for _ in range(1200):
        something_happens(evening, dice)
        check(evening)
    payers = [hand.players[hand.deal.positions.big_blind] for hand in evening.hands]
    assert len(payers) > (0 if stakes.knockout else 15)
    assert all(one is not other for one, other in pairwise(payers))
    if stakes.knockout and evening.phase is Phase.ENDED:
        places = sorted(player.place for player in evening.players)
        assert all(place == places.index(place) + 1 for place in places)
