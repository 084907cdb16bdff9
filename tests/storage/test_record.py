import subprocess
import sys
from functools import partial

import pytest
from playing import deal_won_by, play_on, settled

from fivecard import Seat
from fivecard.errors import FileError
from fivecard.games.catalogue import GAMES
from fivecard.session.statistics import summary_of


def test_each_game_resumes_where_it_stood(open_room):
    room = open_room()
    sessions = {game: play_on(room.start(game, deal_number=7), 2) for game in GAMES}
    sessions["squares"].undo()
    later = open_room()
    assert later.last_game() == "squares"
    for game, session in sessions.items():
        resumed = settled(later.resume(game))
        assert (resumed.view(), resumed.log) == (session.view(), session.log)


def test_a_finished_game_is_not_resumed_and_a_replaced_one_stays_in_the_history(open_room):
    room = open_room()
    play_on(room.start("poker"), 1)
    play_on(room.start("poker"))
    assert open_room().resume("poker").position == 0
    assert [(past.moves, bool(past.outcome)) for past in room.history] == [(1, False), (3, True), (0, False)]


def test_kill_9_loses_no_finished_move(open_room):
    command = [sys.executable, "-u", "-m", "fivecard", "play", "squares", "--terminal"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"a1\nb1\nc1\n")
        game.stdin.flush()
        turns = 0
        while turns < 4:
            line = game.stdout.readline()
            assert line
            turns += b"Card to place" in line
        game.kill()
    assert open_room().resume("squares").log.moves == (0, 1, 2)


def test_rounds_are_counted_once_and_balances_follow_undo(open_room):
    room = open_room()
    session = play_on(room.start("headsup", opponent="always-call"), 5)
    session.undo()
    session.undo()
    assert room.totals.balances(session.recorder.row.id) == [each.after[0] for each in session.view().rounds]
    play_on(session, 2)
    summary = summary_of(room.totals, "headsup", "always-call")
    assert summary.hands == sum(line.user for line in summary.dealt) == 5
    assert sum(line.expected for line in summary.dealt) == pytest.approx(5)


def test_results_are_kept_by_game_and_opponent(open_room):
    room = open_room()
    for opponent, winner in (("classic", Seat.USER), ("random", Seat.COMPUTER)):
        play_on(room.start("headsup", {"balance": (10, 10)}, opponent, deal_won_by(winner)))
    assert room.totals.pairings() == [("headsup", "classic"), ("headsup", "random")]
    assert summary_of(room.totals, "headsup", "random").assisted.lost == 1


def test_two_copies_that_resume_one_game_both_keep_theirs(open_room):
    first, second = open_room(), open_room()
    ours = play_on(first.start("squares"), 1)
    theirs = second.resume("squares")
    ours.play(10)
    theirs.play(20)
    ours.play(11)
    logs = [list(first.history.load(past.id)[1].moves) for past in first.history]
    assert logs == [[0, 10, 11], [0, 20]]
    assert "another copy" in second.heard[0]
    # The second had the first one's cards to look at.
    assert (ours.assisted, theirs.assisted) == (False, True)


def test_copies_that_start_and_play_at_once_lose_nothing(open_room):
    moves = "".join(f"{cell}\n" for cell in range(1, 26)).encode()
    command = [sys.executable, "-m", "fivecard", "play", "squares", "--terminal", "--deal"]
    copies = [
        subprocess.Popen([*command, n], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for n in "1234"
    ]
    for copy in copies:
        copy.stdin.write(moves)
        copy.stdin.close()
    assert [copy.wait() for copy in copies] == [0] * 4
    assert sorted((past.deal_number, past.moves) for past in open_room().history) == [
        (n, 25) for n in range(1, 5)
    ]


def test_a_stored_game_never_imports_code(open_room, tmp_path):
    bot, ran, path = tmp_path / "bot.py", tmp_path / "ran", tmp_path / "match.fivecard"
    bot.write_text(
        f"open({str(ran)!r}, 'w').close()\nimport fivecard.bots\nBot = fivecard.bots.strategy('classic')\n"
    )
    room, name = open_room(), f"{bot}:Bot"
    room.admit("headsup", name)
    session = play_on(room.start("headsup", opponent=name), 2)
    room.save(session.log, path)
    ran.unlink()
    later = open_room()
    with pytest.raises(FileError, match="name the bot again"):
        later.open(path)
    assert later.resume("headsup").setup.opponent == "classic"
    assert not ran.exists()
    later.admit("headsup", name)
    assert later.resume_against("headsup", name).log == session.log


@pytest.mark.skipif(sys.platform == "win32", reason="Unix locks")
@pytest.mark.parametrize("name", ["record.sqlite3", "record.sqlite3-shm", "link.fivecard"])
def test_picking_the_record_as_a_save_keeps_its_locks(open_room, home, name):
    room = open_room()
    session = play_on(room.start("poker"))
    (home / "link.fivecard").symlink_to(home / "record.sqlite3")
    for pick in (room.open, partial(room.save, session.log)):
        with pytest.raises(FileError, match="record of games"):
            pick(home / name)
    # A copy that finds no lock on its way out deletes the write-ahead log.
    subprocess.run([sys.executable, "-m", "fivecard", "history"], check=True, capture_output=True)
    assert (home / "record.sqlite3-wal").exists()
