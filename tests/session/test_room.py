"""What a server, and a window left open beside it, need of a room."""

import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from playing import plain_move, play_on, settled

from fivecard import IllegalMoveError
from fivecard.games.catalogue import GAMES
from fivecard.session.room import Room
from fivecard.storage.database import StorageError
from fivecard.storage.learning import Mistake, PracticeRecord

every_game = pytest.mark.parametrize("game", GAMES)


def dump(room):
    return room.database.read(lambda db: list(db.iterdump()), None)


def state(session):
    return session.log, session.view(), session.version, session.can_redo, session.in_demo


def refuse_commits(room):
    def authorize(action, name, *_):
        return sqlite3.SQLITE_DENY if (action, name) == (sqlite3.SQLITE_TRANSACTION, "COMMIT") else 0

    room.database.read(lambda db: db.set_authorizer(authorize), None)


def test_a_room_keeps_to_its_folder_and_makes_it_only_to_store_something(tmp_path, home):
    folder = tmp_path / "player"
    room = Room(folder)
    assert (list(room.history), room.runs.of("poker"), room.find("x"), folder.exists()) == (
        [],
        (0, 0),
        None,
        False,
    )
    session = play_on(room.start("squares"), 2)
    (closer := threading.Thread(target=room.close)).start()
    closer.join()
    with closing(Room(folder)) as later:
        assert (later.find(session.id).log, home.exists()) == (session.log, False)


ACTIONS = {
    "move": lambda room, session: play_on(session, 1),
    "whole game": lambda room, session: play_on(session),
    "undo": lambda room, session: session.undo(),
    "hint": lambda room, session: session.hint(),
    "demo": lambda room, session: session.start_demo(),
    "start": lambda room, session: settled(room.start(session.setup.game)),
    "answer": lambda room, session: PracticeRecord(room.database, "poker").add_attempt(
        900, False, Mistake("x", 0, 1)
    ),
}


@every_game
@pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)
def test_what_cannot_be_stored_changes_nothing(open_room, game, action):
    room = open_room()
    session = play_on(room.start(game, {"double_every": 2} if game == "headsup" else {}), 1)
    before = state(session), dump(room)
    refuse_commits(room)
    with pytest.raises(StorageError, match="nothing has changed"), room.all_or_nothing():
        action(room, session)
    assert ((state(session), dump(room)), room.heard) == (before, [])
    room.database.close()
    with room.all_or_nothing():
        play_on(room.find(session.id), 1)
    assert state(open_room().find(session.id)) == state(session) != before[0]


def test_a_full_disk_refuses_the_move_and_a_setting(open_room, home):
    room = open_room()
    session = settled(room.start("headsup", {"balance": 9000, "ante": 1}, "always-call"))
    room.database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"), room.all_or_nothing():
        play_on(session, 900)
    assert state(settled(open_room().find(session.id)))[:2] == state(session)[:2]
    (home / "settings.json").mkdir()
    with pytest.raises(StorageError), room.all_or_nothing():
        room.settings.change(muted=True)
    assert (room.settings.current.muted, room.heard) == (False, [])


def test_an_illegal_move_takes_back_what_came_before_it(open_room):
    room = open_room()
    session = room.start("squares")

    def twice():
        with room.all_or_nothing():
            session.play(0)
            session.play(0)

    with pytest.raises(IllegalMoveError):
        twice()
    assert (session.position, open_room().find(session.id).position) == (0, 0)


def test_the_version_grows_with_each_change_and_with_nothing_else(open_room):
    first = open_room().start("poker")
    versions = [first.version]
    for change in (lambda it: it.play(0), lambda it: it.play("find"), type(first).undo, type(first).redo):
        change(session := open_room().find(first.id))
        assert (session.id, open_room().find(first.id).log) == (first.id, session.log)
        versions.append(session.version)
    assert versions == sorted(set(versions))
    own = play_on(open_room().start("draw"), 1)
    assert [open_room().resume("draw").version for _ in range(3)] == [own.version] * 3
    assert not own.is_stale


def test_the_id_of_a_dropped_game_is_never_another_games(open_room):
    room = open_room()
    ids = [room.start("squares").id for _ in range(3)]
    assert ([bool(room.find(each)) for each in ids], len(set(ids))) == ([False, False, True], 3)


def test_finding_a_game_gives_no_other_up_and_its_rounds_all_count(open_room):
    room = open_room()
    first, second = (play_on(room.start("headsup", opponent="always-call"), 1) for _ in range(2))
    for _ in range(4):
        played = play_on(open_room().find(first.id), 1)
    assert not room.history.with_key(second.id).left
    assert room.totals.balances(played.recorder.row.id) == [each.after[0] for each in played.view().rounds]


@every_game
@pytest.mark.parametrize("action", ["move", "whole game", "undo", "hint", "start"])
def test_a_window_catches_up_with_the_phone(open_room, game, action):
    window, phone = open_room(), open_room()
    ours = play_on(window.start(game, {"double_every": 2} if game == "headsup" else {}), 1)
    theirs = phone.find(ours.id)
    assert (ours.is_stale, window.catch_up(ours)) == (False, ours)
    theirs = (
        ACTIONS[action](phone, theirs) if action == "start" else (ACTIONS[action](phone, theirs), theirs)[1]
    )
    assert ours.is_stale
    ours = settled(window.catch_up(ours))
    assert (ours.id, state(ours), ours.is_stale, theirs.is_stale) == (theirs.id, state(theirs), False, False)
    play_on(ours, 1)
    assert (len(list(window.history)), window.heard) == (1 + (action == "start"), [])


def test_a_stale_window_branches_nothing_by_resuming_closing_or_making_the_same_reply(open_room):
    window, phone = open_room(), open_room()
    ours = settled(window.start("draw", opponent="always-call"))
    ours.play(plain_move(ours.view()))
    theirs = play_on(phone.find(ours.id), 3)
    settled(ours)
    assert (ours.is_stale, settled(window.resume("draw")).log) == (True, theirs.log)
    play_on(theirs, 1)
    window.close()
    assert ([past.moves for past in phone.history], window.heard) == ([theirs.position], [])


def test_help_on_either_copy_is_never_lost(open_room):
    window, phone = open_room(), open_room()
    ours = window.start("squares")
    phone.find(ours.id).hint()
    assert play_on(ours, 1).assisted
    ours = window.start("squares")
    play_on(phone.find(ours.id), 2)
    ours.hint()
    assert (phone.find(ours.id).assisted, phone.find(ours.id).position) == (True, 2)


def test_a_game_started_beside_others_gives_none_up(open_room):
    room = open_room()
    tables = [play_on(room.start("draw", beside=True), moves) for moves in (0, 1, 0)]
    assert [open_room().find(table.id).log for table in tables] == [table.log for table in tables]
    assert not any(past.left for past in room.history)


def test_an_export_is_a_record_without_the_deal_numbers_that_are_hidden(open_room, tmp_path):
    room = open_room()
    over, typed = play_on(room.start("poker")), play_on(room.start("squares", deal_number=7), 1)
    (dropped := room.start("poker")).hint()
    hidden = [dropped, room.start("poker"), *(play_on(room.start("draw"), 6) for _ in range(2))]
    (tmp_path / "record.sqlite3").write_bytes(data := room.history.export())
    found = [each.setup.deal_number.to_bytes(8)[2:] in data for each in (over, *hidden)]
    assert found == [True, False, False, False, False]
    with closing(Room(tmp_path)) as copy:
        assert [copy.find(past.key).log for past in copy.history] == [over.log, typed.log]
        for _ in range(3):
            play_on(copy.start("poker"))
        assert copy.totals.outcomes("draw", "classic", assisted=False) == ["left"]
        assert len(copy.totals.outcomes("poker", None, assisted=False)) == 4


def test_a_copy_can_keep_to_its_own_game(open_room):
    terminal, phone = open_room(), open_room()
    ours = play_on(terminal.start("squares"), 1)
    play_on(phone.start("squares"), 3)
    assert terminal.catch_up(ours, same_game=True) is ours
    theirs = play_on(phone.find(ours.id), 1)
    assert terminal.catch_up(ours, same_game=True).log == theirs.log


def test_what_was_stored_all_or_nothing_survives_kill_9_whole(open_room, home):
    script = """if True:
        import pathlib, sys
        from fivecard.session.room import Room
        room = Room(pathlib.Path(sys.argv[1]))
        session = room.start("squares")
        for first in (0, 2):
            with room.all_or_nothing():
                session.play(first)
                if first:
                    print(session.id, flush=True)
                    sys.stdin.read()
                session.play(first + 1)
    """
    with subprocess.Popen(
        [sys.executable, "-c", script, home], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:
        session_id = server.stdout.readline().strip()
        server.kill()
        server.wait()
    assert open_room().find(session_id).log.moves == (0, 1)
