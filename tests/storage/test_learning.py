"""The Shark's memory, Poker's run and the practice rating only ever move on from where they stand."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from playing import play_on
from records import deal_poker, win_poker

from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.statistics import summary_of
from fivecard.storage.learning import Mistake, PracticeRecord, rating_after

YEAR = 365 * 24 * 60 * 60


@pytest.fixture
def room(open_room):
    return open_room()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.fivecard"


def shark(room, rounds, deal=None):
    session = room.start("headsup", {"balance": 50_000}, "shark", deal)
    return play_rounds(session, rounds)


def play_rounds(session, rounds):
    wanted = len(session.view().rounds) + rounds
    while len(session.view().rounds) < wanted:
        play_on(session, 1)
    return session


def remembered(room):
    return room.memories.of("headsup", "shark").count(";")


@contextmanager
def a_year_ahead():
    now = time.time
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: now() + YEAR)
        yield


def test_the_shark_remembers_between_matches_until_it_is_told_to_forget(open_room, tmp_path):
    room = open_room()
    first = play_on(room.start("headsup", {"balance": 5000}, "shark"), 20)
    second = open_room().start("headsup", {"balance": 5000}, "shark", 7)
    assert (first.setup.memory, bool(second.setup.memory)) == ("", True)
    room.save(second.log, tmp_path / "match.fivecard")
    room.memories.forget("headsup", "shark")
    moves = play_on(second, 20).log.moves
    fresh = play_on(room.start("headsup", {"balance": 5000}, "shark", 7), 20)
    assert (fresh.setup.memory, fresh.log.moves == moves) == ("", False)
    assert play_on(room.open(tmp_path / "match.fivecard"), 20).log.moves == moves


def test_the_shark_does_not_take_the_demo_for_the_user(open_room):
    room = open_room()
    session = room.start("headsup", {"balance": 30}, "shark", 7)
    session.start_demo()
    session.play_on()
    assert room.memories.of("headsup", "shark") == ""


def test_rounds_of_the_demo_are_not_learned_after_a_restart_either(room, open_room):
    session = shark(room, 2)
    session.start_demo()
    for _ in range(12):
        session.take(session.next_step()())
    play_rounds(open_room().resume("headsup"), 2)
    assert remembered(room) == 2


@pytest.mark.parametrize("save", ["early", "earlier match", "undone", "another's", "another's, same deal"])
@pytest.mark.parametrize("forget", [False, True])
def test_a_save_leaves_the_memory_as_it_is(room, open_room, tmp_path, path, save, forget):
    session = shark(room, 1, 7)
    room.save(session.log, path)
    session = shark(room, 7, 8) if save == "earlier match" else play_rounds(session, 7)
    if save == "undone":
        room.save(replace(session.log, position=0), path)
    elif save.startswith("another's"):
        with closing(Room(tmp_path / "another")) as other:
            theirs = shark(other, 3).log
            memory = other.memories.of("headsup", "shark")
        log = session.log if "same deal" in save else theirs
        room.save(replace(log, setup=replace(log.setup, memory=memory)), path)
    if forget:
        room.memories.forget("headsup", "shark")
    play_rounds(room.open(path), 2).undo()
    play_rounds(open_room().resume("headsup"), 1)
    assert remembered(room) == (0 if forget else 8)


def test_a_save_that_is_level_with_the_record_goes_on_teaching(room, path):
    room.save(shark(room, 2).log, path)
    play_rounds(room.open(path), 2)
    assert remembered(room) == 4


def test_an_older_match_played_on_does_not_replace_a_newer_memory(room):
    older = shark(room, 2)
    shark(room, 3)
    play_rounds(room.reopen(older.recorder.row.id), 1)
    assert remembered(room) == 5


def test_a_match_that_another_copy_dropped_does_not_either(room, open_room):
    dropped = shark(room, 0)
    shark(open_room(), 3)
    play_rounds(dropped, 1)
    assert remembered(room) == 3


def test_undo_takes_back_what_the_shark_stored_and_redo_returns_it(room):
    shark(room, 2)
    session = shark(room, 4)
    while session.can_undo:
        session.undo()
        assert remembered(room) == 2 + len(session.view().rounds)
    while session.can_redo:
        session.redo()
    assert remembered(room) == 6


def test_undo_past_a_result_takes_its_round_back_too(room):
    session = play_on(room.start("headsup", {"balance": 30}, "shark"))
    session.restart()
    assert (remembered(room), len(list(room.history))) == (0, 2)


def test_a_clock_that_was_once_ahead_freezes_nothing(room):
    practice = PracticeRecord(room.database, "headsup")
    with a_year_ahead():
        first = shark(room, 2)
        deal_poker(room, "lost").play("find")
        practice.add_attempt(1000, False, Mistake("ahead", 0, time.time() + 120))
    shark(room, 3)
    win_poker(room)
    _, rating = practice.add_attempt(1000, True, Mistake("later", 1, time.time() + 86_400))
    assert (remembered(room), practice.ratings(1), next(iter(room.history)).key) == (5, [rating], first.id)
    assert room.history.ids() == [4, 3, 2, 1]
    assert [mistake.code for mistake in practice.due(time.time())] == ["ahead"]
    assert summary_of(room.totals, "poker", None).unassisted.current_streak == 1


def test_the_answers_of_two_sittings_at_once_all_count(open_room):
    sittings = [PracticeRecord(open_room().database, "draw") for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda sitting: [sitting.add_attempt(1200, True) for _ in range(20)], sittings))
    rating = 1000
    for _ in range(40):
        rating = rating_after(rating, 1200, True)
    assert sittings[0].ratings(1) == [rating]


def undo_a_win(room):
    (session := deal_poker(room)).play("find")
    session.undo()
    session.play(0)


@pytest.mark.parametrize(
    ("between", "run"),
    [
        (lambda room: None, (3, 3)),
        (lambda room: deal_poker(room, "tied").play("find"), (3, 3)),
        (lambda room: deal_poker(room, "lost").play("find"), (1, 2)),
        (lambda room: deal_poker(room, "lost"), (1, 2)),
        (lambda room: deal_poker(room).play(0), (1, 2)),
        (lambda room: ((session := deal_poker(room)).hint(), session.play("find")), (1, 2)),
        (lambda room: room.start("poker", deal_number=7).play("find"), (1, 2)),
        (undo_a_win, (4, 4)),
        (lambda room: room.reopen(1), (3, 3)),
        (lambda room: daily.todays_deal(room, "poker"), (3, 3)),
        (lambda room: (room.start("squares"), room.start("squares")), (3, 3)),
    ],
    ids=["win", "tie", "loss", "seen", "left", "hint", "typed", "undo", "reopened", "today's", "other game"],
)
def test_what_ends_a_run(room, open_room, between, run):
    win_poker(room)
    win_poker(room)
    between(room)
    win_poker(room)
    assert open_room().runs.of("poker") == run


def test_help_ends_a_run_at_once_and_waiting_for_todays_deal_does_not(room):
    win_poker(room)
    deal_poker(room)
    own = room.redeal(daily.todays_deal(room, "poker"))
    assert room.runs.of("poker") == (1, 1)
    own.hint()
    assert room.runs.of("poker") == (0, 1)
