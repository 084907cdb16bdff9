"""A healthy record is never set aside, whatever else goes wrong."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from playing import play_on, settled

from fivecard.storage import database, schema

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1"
FIVECARD = [sys.executable, "-u", "-m", "fivecard"]


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "record.sqlite3", isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def set_aside(home):
    return list(home.glob("*damaged*"))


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
        room.database.read(lambda db: db.execute(f"PRAGMA max_page_count = {pages}").fetchall(), None)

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
            (None, len(schema.MIGRATIONS))
        ]


def test_a_newer_record_is_left_alone(open_room, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "record.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    before, room = (home / "record.sqlite3").read_bytes(), open_room()
    assert play_on(room.start("poker")).outcome
    assert (home / "record.sqlite3").read_bytes() == before
    assert "newer version" in room.heard[0]


@pytest.mark.parametrize("statement", ["ALTER TABLE gmaes ADD note", "INSERT INTO games (id) VALUES (1)"])
def test_a_failed_migration_leaves_the_file_as_it_was(open_room, monkeypatch, home, statement):
    shutil.copytree(VERSION_1, home)
    before = (home / "record.sqlite3").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM moves", statement)))
        room = open_room()
        assert play_on(room.start("poker")).outcome
        room.close()
    assert ["may not be kept" in message for message in room.heard] == [True]
    assert ((home / "record.sqlite3").read_bytes(), set_aside(home)) == (before, [])


@pytest.mark.parametrize(
    "garbling",
    [
        "options = '{not json'",
        "options = '[1]'",
        "options = CAST(x'ff' AS TEXT)",
        "deal = 'seven'",
        "started = 1e300",
        "opponent = x'00'",
        "accuracy = 'high'",
    ],
)
def test_a_bad_row_is_skipped_and_reported(run, open_room, home, garbling):
    room = open_room()
    for number in (1, 2, 3):
        play_on(room.start("poker", deal_number=number))
    sql(home, f"UPDATE games SET {garbling} WHERE id = 2")
    done = run("history", "--json")
    assert [json.loads(line)["deal"] for line in done.out.splitlines()] == [1, 3]
    assert (done.err, set_aside(home)) == ("fivecard: Game 2 in the record is garbled, and is skipped.\n", [])
    assert run("stats").code == run("habits").code == 0


@pytest.mark.parametrize("value", [(0, 1), 2**70, "\ud800"])
def test_a_value_that_cannot_be_stored_costs_nothing_else(open_room, home, value):
    room = open_room()
    play_on(room.start("poker"))
    room.database.change("INSERT INTO moves VALUES (1, 9, ?)", value)
    assert (len(room.heard), len(list(room.history)), set_aside(home)) == (1, 1, [])


def test_a_missing_table_is_no_reason_to_set_the_rest_aside(open_room, home):
    play_on(open_room().start("poker"))
    sql(home, "DROP TABLE dealt")
    room = open_room()
    play_on(room.start("poker"))
    assert ("dealt" in room.heard[0], len(list(room.history)) > 0, set_aside(home)) == (True, True, [])


def test_an_error_that_only_claims_corruption_sets_nothing_aside(open_room, home):
    def work(db):
        error = sqlite3.DatabaseError("database disk image is malformed")
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error

    room = open_room()
    play_on(room.start("poker"))
    room.database.read(work, None)
    assert (len(list(room.history)), set_aside(home)) == (1, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Unix limits")
@pytest.mark.parametrize("older", [False, True])
def test_a_full_disk_after_a_crash_still_shows_every_game(home, older):
    import resource

    if older:
        shutil.copytree(VERSION_1, home)
    with subprocess.Popen(
        [*FIVECARD, "play", "squares", "--terminal", "--deal", "5"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as game:
        game.stdin.write(b"a1\n")
        game.stdin.flush()
        for _ in range(2):
            next(line for line in game.stdout if b"Card to place" in line)
        game.kill()
    assert (home / "record.sqlite3-wal").stat().st_size
    done = subprocess.run(
        [*FIVECARD, "history", "--json"],
        capture_output=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    games = [json.loads(line) for line in done.stdout.splitlines()]
    assert (len(games), games[-1]["deal"], games[-1]["moves"]) == (1 + 3 * older, 5, 1)
    assert (done.stderr, set_aside(home)) == (b"", [])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\a #1?.db", "file:////server/share/a%20%231%3F.db?x"),
        (r"C:\a.db", "file:///C:/a.db?x"),
    ],
)
def test_a_windows_path_has_no_authority_in_its_uri(path, uri):
    assert database.uri_of(PureWindowsPath(path), "x") == uri


@pytest.mark.parametrize("kept", [0, 4096])
def test_of_four_copies_one_sets_a_damaged_record_aside_and_all_keep_their_games(open_room, home, kept):
    room, record = open_room(), home / "record.sqlite3"
    play_on(room.start("poker"))
    room.close()
    data = record.read_bytes()
    record.write_bytes(data[:kept] + b"\xff" * (len(data) - kept))
    command = [*FIVECARD, "play", "squares", "--terminal", "--deal"]
    copies = [
        subprocess.Popen([*command, n], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for n in "1234"
    ]
    for copy in copies:
        copy.stdin.write("".join(f"{cell}\n" for cell in range(1, 26)).encode())
        copy.stdin.close()
    assert [copy.wait() for copy in copies] == [0] * 4
    assert sorted((past.deal_number, past.moves) for past in open_room().history) == [
        (n, 25) for n in range(1, 5)
    ]
    assert len(list(home.glob("record-damaged-*.sqlite3"))) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows renames no open file.")
def test_a_copy_follows_when_another_sets_the_record_aside(open_room, home):
    room = open_room()
    playing, finished = play_on(room.start("squares"), 2), play_on(room.start("poker"))
    for path in home.glob("record.sqlite3*"):
        path.rename(home / path.name.replace("record", "record-damaged-1"))
    play_on(playing, 1)
    room.close()
    later = open_room()
    assert [list(later.load(past.id)[1].moves) for past in later.history] == [
        [0, 1, 2],
        list(finished.log.moves),
    ]
