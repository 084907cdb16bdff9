from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import dealer_for, plain_move, play_on, settled

from fivecard import IllegalMoveError, Seat
from fivecard.bots import Spot, strategy
from fivecard.engine.log import GameLog, Setup
from fivecard.engine.replay import Replay
from fivecard.errors import BotError
from fivecard.games.catalogue import GAMES, new_log
from fivecard.session.dealer import Dealer

every_game = pytest.mark.parametrize("game", GAMES)


def views_to_the_end(dealer):
    views = [dealer.view]
    while not dealer.outcome:
        views.append(play_on(dealer, 1).view)
    return views


@every_game
def test_undo_and_redo_walk_the_users_decisions(game):
    dealer = dealer_for(game)
    views = views_to_the_end(dealer)
    for view in reversed(views[:-1]):
        dealer.undo()
        assert (dealer.view, dealer.turn) == (view, Seat.USER)
    assert not dealer.can_undo
    for view in views[1:]:
        dealer.redo()
        assert dealer.view == view
    assert not dealer.can_redo


@every_game
def test_restart_goes_to_the_first_decision_of_the_same_deal(game):
    dealer = dealer_for(game)
    views = views_to_the_end(dealer)
    dealer.restart()
    assert views_to_the_end(dealer) == views


@every_game
def test_a_new_move_drops_what_was_there_to_redo(game):
    dealer = play_on(dealer_for(game), 2)
    dealer.restart()
    dealer.play(plain_move(dealer.view))
    assert not dealer.can_redo
    for step, word in ((dealer.redo, "redo"), (dealer_for(game).undo, "undo")):
        with pytest.raises(IllegalMoveError, match=f"nothing to {word}"):
            step()


def test_the_same_move_gets_the_same_reply_from_an_opponent_that_rolls_dice():
    dealer = dealer_for("headsup", opponent="random", balance=5000)
    moves = play_on(dealer, 12).log.moves
    dealer.restart()
    assert play_on(dealer, 12).log.moves == moves


def test_redo_replays_the_log_and_asks_no_bot():
    log = play_on(dealer_for("headsup"), 6).log
    dealer = Dealer(log, bot=object())
    dealer.restart()
    while dealer.can_redo:
        dealer.redo()
    assert dealer.log == log


def test_a_strategy_is_shown_nothing_but_the_spot():
    seen = []

    class Spy:
        def policy(self, *given, **named):
            seen.append((given, named))
            return strategy("classic").policy(*given)

    play_on(Dealer(new_log("headsup", deal_number=7), Spy()), 5)
    assert seen
    assert all([type(each) for each in given] == [Spot] and not named for given, named in seen)


def test_a_bot_that_is_only_named_in_the_log_is_not_loaded():
    dealer = Dealer(GameLog(Setup("headsup", {}, 7, "os:system")))
    with pytest.raises(BotError, match="name the bot again"):
        dealer.step()


@pytest.mark.parametrize("action", [Dealer.undo, Dealer.restart, Dealer.show_deal_number, Dealer.assist])
def test_help_makes_a_game_assisted_for_good(action):
    dealer = play_on(Dealer(new_log("squares")), 2)
    assert not dealer.assisted
    action(dealer)
    assert play_on(dealer).assisted


def test_shuffle_assists_and_works_only_in_squares():
    dealer = Dealer(new_log("squares"))
    dealer.play("shuffle")
    assert dealer.assisted
    for game in ("headsup", "poker"):
        with pytest.raises(IllegalMoveError, match="no Shuffle"):
            dealer_for(game).play("shuffle")


def test_the_deal_number_is_hidden_until_the_end_unless_it_was_typed():
    dealer = Dealer(new_log("poker"))
    assert dealer.deal_number is None
    assert (play_on(dealer).deal_number, dealer.assisted) == (dealer.setup.deal_number, False)
    assert (dealer_for("poker", 5).deal_number, dealer_for("poker", 5).assisted) == (5, True)


def test_the_user_cannot_move_for_the_computer():
    with pytest.raises(IllegalMoveError, match="computer's turn"):
        Dealer(new_log("headsup")).play(0)


def test_a_long_match_undoes_past_its_kept_copies():
    dealer, views = dealer_for("headsup", opponent="always-call", balance=10_000, ante=1), []
    for _ in range(1400):
        views.append(dealer.view.balance)
        play_on(dealer, 1)
    resumed = settled(Dealer(dealer.log))
    for balance in reversed(views[-1150:]):
        resumed.undo()
        assert resumed.view.balance == balance


@given(st.sampled_from(list(GAMES)), st.integers(1, 50), st.lists(st.sampled_from("mmmurs"), max_size=25))
def test_the_log_always_rebuilds_the_game(game, number, steps):
    dealer = dealer_for(game, number, **({"balance": 30} if game == "headsup" else {}))
    for step in steps:
        if step == "m":
            play_on(dealer, 1)
        elif step == "s":
            dealer.restart()
        elif dealer.can_undo if step == "u" else dealer.can_redo:
            (dealer.undo if step == "u" else dealer.redo)()
        twin = settled(Dealer(dealer.log))
        assert (twin.view, twin.can_undo, twin.can_redo) == (dealer.view, dealer.can_undo, dealer.can_redo)


@every_game
def test_a_replay_steps_both_ways(game):
    dealer = play_on(dealer_for(game), 8)
    replay = Replay(dealer.log)
    views = [replay.view]
    while not replay.at_end:
        replay.forward()
        views.append(replay.view)
    assert views[-1] == dealer.view
    for view in reversed(views[:-1]):
        replay.back()
        assert replay.view == view
    assert replay.at_start


def test_an_illegal_log_names_its_move():
    with pytest.raises(IllegalMoveError, match="Move 2 is illegal"):
        Dealer(replace(new_log("squares"), moves=(3, 3)))
