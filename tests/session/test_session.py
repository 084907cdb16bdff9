import re
import threading
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import plain_move, play_on, session_for, session_of, settled

from fivecard import Deck, IllegalMoveError, Seat
from fivecard.bots import Spot, strategy
from fivecard.engine.agents import Person
from fivecard.engine.events import Dealt, Shown
from fivecard.engine.log import GameLog, Setup
from fivecard.games.catalogue import GAMES
from fivecard.presentation.playback import Playback
from fivecard.session.session import Session
from fivecard.storage.settings import Settings

every_game = pytest.mark.parametrize("game", GAMES)


def views_to_the_end(session):
    views = [session.view()]
    while not session.outcome:
        views.append(play_on(session, 1).view())
    return views


@every_game
def test_undo_and_redo_walk_the_users_decisions(game):
    session = session_for(game)
    views = views_to_the_end(session)
    for view in reversed(views[:-1]):
        session.undo()
        assert (session.view(), session.turn) == (view, Seat.USER)
    assert not session.can_undo
    for view in views[1:]:
        session.redo()
        assert session.view() == view
    assert not session.can_redo


@every_game
def test_restart_goes_to_the_first_decision_of_the_same_deal(game):
    session = session_for(game)
    views = views_to_the_end(session)
    session.restart()
    assert views_to_the_end(session) == views


@every_game
def test_a_new_move_drops_what_was_there_to_redo(game):
    session = play_on(session_for(game), 2)
    session.restart()
    session.play(plain_move(session.view()))
    assert not session.can_redo


def test_the_same_move_gets_the_same_reply_from_an_opponent_that_rolls_dice():
    session = session_for("headsup", opponent="random", balance=5000)
    moves = play_on(session, 12).log.moves
    session.restart()
    assert play_on(session, 12).log.moves == moves


def test_redo_replays_the_log_and_asks_no_bot(monkeypatch):
    log = play_on(session_for("headsup"), 6).log
    session = session_of(log)
    monkeypatch.delattr(type(strategy("classic")), "policy")
    session.restart()
    while session.can_redo:
        session.redo()
    assert session.log == log


@pytest.mark.parametrize(
    "action", [Session.undo, Session.restart, Session.show_deal_number, Session.hint, Session.start_demo]
)
def test_help_makes_a_game_assisted_for_good(action):
    session = play_on(session_of(GAMES["squares"].new_log()), 2)
    assert not session.assisted
    action(session)
    assert play_on(session).assisted


def test_shuffle_assists_and_works_only_in_squares():
    session = session_of(GAMES["squares"].new_log())
    session.play("shuffle")
    assert session.assisted
    for game in ("headsup", "poker"):
        with pytest.raises(IllegalMoveError, match="no Shuffle"):
            session_for(game).play("shuffle")


def test_the_deal_number_is_hidden_until_the_end_unless_it_was_typed():
    session = session_of(GAMES["poker"].new_log())
    assert session.deal_number is None
    assert (play_on(session).deal_number, session.assisted) == (session.setup.deal_number, False)
    assert (session_for("poker", 5).deal_number, session_for("poker", 5).assisted) == (5, True)


def test_the_user_cannot_move_for_the_computer():
    with pytest.raises(IllegalMoveError, match="not your turn"):
        session_of(GAMES["headsup"].new_log()).play(0)


def test_a_long_match_undoes_past_its_kept_copies():
    session, views = session_for("headsup", opponent="always-call", balance=10_000, ante=1), []
    for _ in range(1400):
        views.append(session.view().balance)
        play_on(session, 1)
    resumed = settled(session_of(session.log))
    for balance in reversed(views[-1150:]):
        resumed.undo()
        assert resumed.view().balance == balance


@given(st.sampled_from(list(GAMES)), st.integers(1, 50), st.lists(st.sampled_from("mmmurs"), max_size=25))
def test_the_log_always_rebuilds_the_game(game, number, steps):
    session = session_for(game, number, **({"balance": 30} if game == "headsup" else {}))
    for step in steps:
        if step == "m":
            play_on(session, 1)
        elif step == "s":
            session.restart()
        elif session.can_undo if step == "u" else session.can_redo:
            (session.undo if step == "u" else session.redo)()
        twin = settled(session_of(session.log))
        assert (twin.view(), twin.can_undo, twin.can_redo) == (
            session.view(),
            session.can_undo,
            session.can_redo,
        )


@every_game
def test_a_replay_steps_both_ways(game):
    session = play_on(session_for(game), 8)
    replay = Playback(session.log, Settings())
    views = [replay.position.view]
    while not replay.at_end:
        replay.go("next")
        views.append(replay.position.view)
    assert views[-1] == session.view()
    for view in reversed(views[:-1]):
        replay.go("previous")
        assert replay.position.view == view
    assert replay.at_start


def test_an_illegal_log_names_its_move():
    with pytest.raises(IllegalMoveError, match="Move 2 is illegal"):
        session_of(replace(GAMES["squares"].new_log(), moves=(3, 3)))


def test_a_strategy_is_shown_nothing_but_the_spot(monkeypatch):
    seen, classic = [], type(strategy("classic"))
    policy = classic.policy
    monkeypatch.setattr(classic, "policy", lambda self, *given: seen.append(given) or policy(self, *given))
    play_on(session_for("headsup"), 5)
    assert {tuple(map(type, given)) for given in seen} == {(Spot,)}


def test_a_bot_that_is_only_named_in_the_log_is_not_run(tmp_path):
    (tmp_path / "bot.py").write_text("raise SystemExit")
    session = session_of(GameLog(Setup("headsup", {}, 7, f"{tmp_path / 'bot.py'}:Bot")))
    assert (session.turn, session.next_step(), session.opponent) == (Seat.COMPUTER, None, None)


def test_two_people_play_heads_up_and_neither_sees_the_others_hidden_cards():
    session = session_of(GAMES["headsup"].new_log(deal_number=7), computer=Person())
    wagers, showdowns = iter([10, 0, 0, 0, 5, 20, 0, 5, 20, 15, 0, 8, 8]), 0
    for _ in range(5):
        cards = Deck(7, session.view().round_number).draw(10)
        hidden = {Seat.USER: cards[5:], Seat.COMPUTER: cards[:5]}
        while True:
            for seat in Seat:
                view = session.view(seat)
                assert Dealt(view.round_number, hidden[seat.opponent]) in view.events
                shown = any(isinstance(event, Shown) for event in view.events)
                everything = repr((view, view.events, view.rounds[view.round_number - 1 :]))
                assert [str(card) in re.findall(r"\w+", everything) for card in hidden[seat]] == [shown] * 5
            if not (seat := session.turn):
                break
            assert session.next_step() is None
            with pytest.raises(IllegalMoveError, match="not your turn"):
                session.play(0, seat.opponent)
            session.play(next(wagers), seat)
        showdowns += shown
        session.deal()
    assert showdowns == 3


def test_a_users_bot_is_never_asked_two_things_at_once(monkeypatch):
    classic, inside, overlaps = type(strategy("classic")), threading.Lock(), []
    policy = classic.policy

    def slow(self, spot):
        if not inside.acquire(blocking=False):
            overlaps.append(spot)
            return policy(self, spot)
        threading.Event().wait(0.02)
        inside.release()
        return policy(self, spot)

    sessions = [Session(GAMES["headsup"], GAMES["headsup"].new_log(), trusted=True) for _ in range(5)]
    jobs = [settled(sessions.pop()).hint(), *(session.next_step() for session in sessions)]
    monkeypatch.setattr(classic, "policy", slow)
    threads = [threading.Thread(target=job) for job in jobs]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert overlaps == []


@every_game
def test_the_demo_takes_the_users_seat_until_the_user_acts(game):
    session = session_for(game)
    session.start_demo()
    session.take(session.next_step()())
    assert (session.in_demo, session.decisions_made) == (not session.outcome, 1)
    session.undo()
    assert (session.in_demo, session.next_step()) == (False, None)
