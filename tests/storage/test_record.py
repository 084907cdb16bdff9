import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from playing import deal_won_by, play_on, settled

from fivecard import Seat
from fivecard.errors import FileError
from fivecard.games.catalogue import GAMES
from fivecard.session.statistics import Results, accuracy_of, summary_of
from fivecard.storage import schema


def results(room, game, opponent=None):
    summary = summary_of(room.totals, game, opponent)
    return summary.unassisted.played, summary.assisted.played, summary.hands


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


def test_a_deal_counts_once_whatever_is_undone_redone_or_reopened(open_room, tmp_path):
    room = open_room()
    session = play_on(room.start("poker"))
    room.save(session.log, tmp_path / "deal.fivecard")
    room.open(tmp_path / "deal.fivecard")
    assert results(room, "poker") == (1, 0, 1)
    session.undo()
    session.redo()
    session.restart()
    play_on(open_room().resume("poker"))
    assert results(room, "poker") == (0, 1, 1)


def test_an_earlier_save_cannot_wipe_out_a_result(open_room, tmp_path):
    room, path = open_room(), tmp_path / "deal.fivecard"
    room.save(room.start("squares").log, path)
    play_on(room.resume("squares"))
    again = room.open(path)
    for cell in reversed(range(25)):
        again.play(cell)
    assert summary_of(room.totals, "squares", None).unassisted.played == 1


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


def test_results_and_streaks():
    outcomes = ["won", "won", "won", "lost", "tied", "lost", "lost", "won", "won"]
    assert Results.of(outcomes) == Results(9, 5, 3, 1, winning_streak=3, losing_streak=2, current_streak=2)


def test_results_are_kept_by_game_and_opponent(open_room):
    room = open_room()
    for opponent, winner in (("classic", Seat.USER), ("random", Seat.COMPUTER)):
        play_on(room.start("headsup", {"balance": (10, 10)}, opponent, deal_won_by(winner)))
    assert room.totals.pairings() == [("headsup", "classic"), ("headsup", "random")]
    assert summary_of(room.totals, "headsup", "random").assisted.lost == 1


def test_an_accuracy_is_dropped_when_the_game_goes_on(open_room):
    room = open_room()
    session = play_on(room.start("poker"), 1)
    room.history.note_accuracy(session.recorder.row.id, 0.5)
    assert accuracy_of(room.totals, "poker", None) == ([0.5], [])
    play_on(session)
    assert room.history.unreviewed("poker", None) == [session.recorder.row.id]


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


@pytest.mark.parametrize(
    "damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * 60_000]
)
def test_a_damaged_record_is_set_aside(open_room, home, damage):
    room, record = open_room(), home / "record.sqlite3"
    play_on(room.start("poker"))
    room.close()
    record.write_bytes(damaged := damage(record.read_bytes()))
    room = open_room()
    play_on(room.resume("poker"))
    (aside,) = home.glob("record-damaged-*.sqlite3")
    assert aside.read_bytes() == damaged
    assert [aside.name in message for message in room.heard] == [True]
    assert len(list(room.history)) == 1


def test_play_goes_on_under_one_warning_where_nothing_can_be_written(open_room, home):
    home.write_text("a file, where the folder should be")
    room = open_room()
    session = play_on(room.start("squares"), 3)
    room.settings.change(docked=True)
    play_on(room.start("poker"))
    assert room.resume("squares").log == session.log
    assert ["games may not be kept" in message for message in room.heard] == [True]


def test_a_full_disk_warns_once_and_the_record_catches_up(open_room):
    room = open_room()
    session = settled(room.start("headsup", {"balance": 9000, "ante": 1}, "always-call"))

    def limit(pages):
        room._database.run(lambda db: db.execute(f"PRAGMA max_page_count = {pages}").fetchall(), None)

    limit(1)
    play_on(session, 400)
    assert ["full" in message for message in room.heard] == [True]
    limit(100_000)
    play_on(session, 1)
    assert settled(open_room().resume("headsup")).log == session.log


def test_a_migration_runs_once_and_keeps_the_games(open_room, monkeypatch, home):
    log = play_on(open_room().start("squares"), 3).log
    monkeypatch.setattr(
        schema, "MIGRATIONS", (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    )
    assert [open_room().resume("squares").log for _ in range(2)] == [log, log]
    with closing(sqlite3.connect(home / "record.sqlite3")) as db:
        assert db.execute("SELECT note, user_version FROM games, pragma_user_version").fetchall() == [
            (None, 2)
        ]


def test_a_newer_record_is_left_alone(open_room, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "record.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    before, room = (home / "record.sqlite3").read_bytes(), open_room()
    assert play_on(room.start("poker")).outcome
    assert (home / "record.sqlite3").read_bytes() == before
    assert "newer version" in room.heard[0]


def test_a_stored_game_never_imports_code(open_room, tmp_path):
    bot, ran, path = tmp_path / "bot.py", tmp_path / "ran", tmp_path / "match.fivecard"
    bot.write_text(f"open({str(ran)!r}, 'w').close()\nfrom fivecard.bots.classic import Classic as Bot\n")
    room, name = open_room(), f"{bot}:Bot"
    room.admit(name)
    room.save(session := play_on(room.start("headsup", opponent=name), 2), path)
    ran.unlink()
    later = open_room()
    with pytest.raises(FileError, match="name the bot again"):
        later.open(path)
    assert later.resume("headsup").setup.opponent == "classic"
    assert not ran.exists()
    later.admit(name)
    assert later.resume_against("headsup", name).log == session.log
