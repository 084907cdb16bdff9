import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import deal_won_by, hands_of

from fivecard import Card, Game, IllegalMoveError, OptionError, Player, Seat
from fivecard.bots import Spot

OPENER, POSTER = Seat.COMPUTER, Seat.USER


def first_round(opener=100, poster=100, winner=OPENER, ante=5):
    game = Game(balance=(poster, opener), ante=ante, deal_number=deal_won_by(winner))
    game.deal()
    return game


@pytest.mark.parametrize(
    ("before", "wagers", "winners", "after"),
    [
        ((100, 100), (10, 0), (OPENER, POSTER), (105, 95)),
        ((100, 100), (10, 10), (OPENER,), (115, 85)),
        ((100, 100), (10, 30, 20), (POSTER,), (70, 130)),
        ((100, 100), (10, 30, 0), (OPENER, POSTER), (90, 110)),
        ((100, 100), (0, 0), (None,), (102, 98)),
        ((100, 25), (60, 20), (POSTER,), (80, 45)),
        ((100, 3), (), (OPENER,), (103, 0)),
        ((100, 100), (0, 15, 15), (OPENER,), (120, 80)),
        ((100, 100), (0, 15, 0), (OPENER, POSTER), (100, 100)),
    ],
)
def test_the_examples_of_the_rules(before, wagers, winners, after):
    for winner in winners:
        game = first_round(*before, winner)
        for wager in wagers:
            game.wager(wager)
        view = game.view(OPENER)
        assert (view.balance, view.opponent_balance) == after
        assert (game.turn, view.pot) == (None, 0)
        assert game.loser is (POSTER if after[1] == 0 else None)


def test_the_poster_alternates_and_alone_pays():
    game = Game(deal_number=1)
    for poster in (Seat.USER, Seat.COMPUTER) * 2:
        before = game.view(poster)
        game.deal()
        view = game.view(poster)
        assert (view.pot, view.balance, view.opponent_balance) == (
            10,
            before.balance - 10,
            before.opponent_balance,
        )
        assert game.turn is poster.opponent
        game.wager(0)
        game.wager(0)


def test_the_user_gets_the_first_five_cards():
    game = Game(deal_number=7)
    game.deal()
    assert (game.view(Seat.USER).hand, game.view(Seat.COMPUTER).hand) == hands_of(7)


def test_the_cards_do_not_depend_on_the_betting():
    dealt = []
    for wagers in ((0, 0), (3, 9, 0)):
        game = Game(deal_number=7)
        for _ in range(3):
            game.deal()
            dealt.append(game.view(Seat.USER).hand)
            for wager in wagers:
                game.wager(wager)
    assert dealt[:3] == dealt[3:]
    assert len(set(dealt)) == 3


def test_a_fold_shows_no_cards_and_a_call_shows_both():
    folded, called = first_round(), first_round()
    for game, answer in ((folded, 0), (called, 10)):
        game.wager(10)
        game.wager(answer)
    assert [folded.view(seat).opponent_hand for seat in Seat] == [None, None]
    assert called.view(Seat.USER).opponent_hand == called.view(Seat.COMPUTER).hand


def test_unmatched_chips_stay_with_the_bettor():
    game = first_round(100, 25)
    game.wager(60)
    view = game.view(OPENER)
    assert (view.wagers, view.unmatched, view.balance, view.pot) == ((20,), (40,), 80, 25)


@pytest.mark.parametrize("wagers", [(30, 80), (10, 95, 90)])
def test_more_than_the_call_against_an_all_in_is_a_call(wagers):
    game = first_round(30 if len(wagers) == 2 else 100, 100)
    for wager in wagers:
        game.wager(wager)
    assert game.turn is None
    assert game.view(Seat.USER).opponent_hand


@pytest.mark.parametrize(
    ("earlier", "wager", "message"),
    [
        ((), -1, "cannot be negative. Enter 0 to check, or 1 to 100 to bet."),
        ((), 2.5, "not a whole number"),
        ((), "10", "not a whole number"),
        ((), True, "not a whole number"),
        ((), 101, "You have only 100."),
        ((10,), 9, "Enter 0 to fold, 10 to call, or 11 to 95 to raise."),
        ((10, 30), 21, "Nobody raises again. Enter 0 to fold or 20 to call."),
        ((0, 30), 60, "Nobody raises again. Enter 0 to fold or 30 to call."),
    ],
)
def test_a_refused_wager_names_the_legal_ones_and_changes_nothing(earlier, wager, message):
    game = first_round()
    for chips in earlier:
        game.wager(chips)
    before = [game.view(seat) for seat in Seat]
    with pytest.raises(IllegalMoveError, match=message):
        game.wager(wager)
    assert [game.view(seat) for seat in Seat] == before


def test_wagers_and_deals_come_in_turn():
    game = Game(balance=10, deal_number=deal_won_by(Seat.COMPUTER))
    with pytest.raises(IllegalMoveError, match="Deal the next round"):
        game.wager(0)
    game.deal()
    assert game.loser is Seat.USER
    for move in (game.deal, lambda: game.wager(0)):
        with pytest.raises(IllegalMoveError, match="match is over"):
            move()
    with pytest.raises(IllegalMoveError, match="not settled"):
        first_round().deal()


def test_an_all_in_is_no_loss_until_the_round_is_settled():
    game = first_round(50, 100)
    game.wager(50)
    assert (game.view(OPENER).balance, game.loser) == (0, None)


def test_the_ante_doubles():
    game, antes = Game(10_000, 3, 1, double_every=2), []
    for _ in range(6):
        game.deal()
        antes.append(game.view().pot)
        game.wager(0)
        game.wager(0)
    assert antes == [3, 3, 6, 6, 12, 12]


@pytest.mark.parametrize(
    "options",
    [
        *({"balance": bad} for bad in (0, 1_000_001, 1.5, "200", (1, 2, 3), (5, 0))),
        *({"ante": bad} for bad in (0, 1_000_001, None)),
        *({"double_every": bad} for bad in (3, -2)),
        *({"deal_number": bad} for bad in (0, 2**63)),
    ],
)
def test_options_outside_the_rules_are_refused(options):
    with pytest.raises(OptionError):
        Game(**options)


def test_a_player_cannot_overpay():
    player = Player(5)
    with pytest.raises(IllegalMoveError):
        player.pay(6)
    assert (player.balance, player.hand) == (5, None)


def test_a_spot_is_the_acting_players():
    game = first_round()
    game.wager(20)
    assert game.view(POSTER).spot == Spot(ante=5, balance=95, opponent_balance=100, wagers=(20,))
    assert [game.view(seat).to_call for seat in (POSTER, OPENER)] == [20, 0]


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return set()
    return set().union(*map(cards_in, value))


@given(
    st.tuples(st.integers(1, 60), st.integers(1, 60)),
    st.integers(1, 20),
    st.integers(1, 2**63 - 1),
    st.lists(st.integers(-2, 70) | st.sampled_from([0, "call"]), max_size=40),
)
def test_chips_are_conserved_refusals_change_nothing_and_views_hide_cards(balances, ante, number, wagers):
    game, shown, held = Game(balances, ante, number), set(), {seat: set() for seat in Seat}
    for wager in wagers:
        if game.loser:
            break
        before = [game.view(seat) for seat in Seat]
        try:
            if game.turn is None:
                game.deal()
            else:
                game.wager(game.view(game.turn).to_call if wager == "call" else wager)
        except IllegalMoveError:
            assert [game.view(seat) for seat in Seat] == before
        views = [game.view(seat) for seat in Seat]
        if game.turn is None and (not views[0].wagers or views[0].wagers[-1] or not any(views[0].wagers)):
            shown |= {*views[0].hand, *views[1].hand}
        for view in views:
            assert view.balance + view.opponent_balance + view.pot == sum(balances)
            assert min(view.balance, view.opponent_balance) >= 0
            held[view.seat] |= {*view.hand}
            assert {*view.hand} | shown <= cards_in(view) <= held[view.seat] | shown
