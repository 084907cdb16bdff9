import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest
from playing import play_on
from records import win_poker

from fivecard.session import daily
from fivecard.session.statistics import summary_of
from fivecard.storage import schema
from fivecard.storage.files import set_aside
from fivecard.storage.learning import PracticeRecord
from fivecard.storage.recovery import recover, salvage

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1" / "record.sqlite3"


def everything(run):
    games = [json.loads(line) for line in run("history", "--json").out.splitlines()]
    return [game | {"id": None} for game in games], run("stats", "--json").out


def test_a_healthy_record_from_version_1_comes_back_whole_and_once(run, home):
    home.mkdir()
    shutil.copy(VERSION_1, home)
    before = everything(run)
    (home / "record.sqlite3").unlink()
    shutil.copy(VERSION_1, home / "record-damaged-20260101-000000-abcd.sqlite3")
    assert "Recovered 3 games" in run("history", "--recover").out
    assert everything(run) == before
    again = run("history", "--recover", "--json")
    assert ("Recovered 0 games" in again.err, "already had 3" in again.err) == (True, True)
    assert everything(run) == before


def test_recovered_games_take_their_place_in_time_and_one_in_both_records_counts_once(run, open_room, home):
    room = open_room()
    for number in (7, 7, 8):
        play_on(room.start("poker", deal_number=number))
    session = play_on(room.start("squares"), 3)
    # With the copy still open, so that the games are in the write-ahead log.
    set_aside(home / "record.sqlite3", "-wal", "-shm")
    play_on(session)
    play_on(room.start("poker", deal_number=9))
    assert "Recovered 3 games" in run("history", "--recover").out
    assert [past.setup.deal_number for past in room.history] == [7, 7, 8, session.setup.deal_number, 9]
    assert summary_of(room.totals, "poker", None).assisted.played == 4
    assert summary_of(room.totals, "squares", None).unassisted.played == 1


@pytest.mark.parametrize("moves_since", [0, 1])
def test_a_recovered_unfinished_game_is_the_one_to_continue_unless_another_was_begun(
    open_room, home, moves_since
):
    with closing(open_room()) as room:
        lost = play_on(room.start("squares"), 3)
    set_aside(home / "record.sqlite3", "-wal", "-shm")
    with closing(open_room()) as room:
        since = play_on(room.start("squares"), moves_since)
        recover(room.database)
    room = open_room()
    assert room.waiting("squares").key == room.resume("squares").id == (since if moves_since else lost).id
    assert not any(past.left for past in room.history)


def test_what_lies_on_either_side_of_a_bad_page_is_recovered(run, open_room, home):
    room, record = open_room(), home / "record.sqlite3"
    deals = [10**14 + number for number in range(200)]
    for number in deals:
        play_on(room.start("poker", deal_number=number))
    room.close()
    data = bytearray(record.read_bytes())
    # Type 13 is a leaf of a table, and its header says how many rows it has.
    pages = [at for at in range(0, len(data), 4096) if data[at] == 13 and b'"ties"' in data[at : at + 4096]]
    lost = 0
    for page in (pages[1], pages[-2]):
        lost += int.from_bytes(data[page + 3 : page + 5])
        data[page : page + 4096] = b"\xff" * 4096
    record.write_bytes(data)
    assert "was damaged" in run("history", "--recover").err
    found = [past.setup.deal_number for past in open_room().history]
    assert (len(pages) > 4, len(found), set(found) < set(deals)) == (True, 200 - lost, True)
    assert summary_of(room.totals, "poker", None).assisted.played == len(found)


def test_a_file_that_is_no_record_is_named_and_the_others_are_still_read(run, home):
    home.mkdir()
    (home / "record-damaged-1.sqlite3").write_text("not a database" * 99)
    shutil.copy(VERSION_1, home / "record-damaged-2.sqlite3")
    out = run("history", "--recover").out
    assert "Cannot recover record-damaged-1.sqlite3: file is not a database." in out
    assert "Recovered 3 games from record-damaged-2.sqlite3." in out


def test_with_nothing_set_aside_it_says_so(run):
    assert "nothing to recover" in run("history", "--recover").out


def tables(db):
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}


@pytest.mark.parametrize("header", [0, 100])
@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_record_of_any_version_is_read_as_sqlite_reads_it(tmp_path, version, header):
    path = Path(shutil.copy(VERSION_1.parents[1] / f"version-{version}" / VERSION_1.name, tmp_path))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        # Trees of several levels, and rows that overflow their page.
        db.executescript("BEGIN")
        db.executemany("INSERT INTO moves VALUES (99, ?, ?)", ((n, -(n**4)) for n in range(3000)))
        db.executemany("INSERT INTO moves VALUES (98, ?, ?)", ((n, "é" * n) for n in range(400, 5000, 97)))
        db.execute("UPDATE games SET options = ? WHERE id = 1", ("x" * 9000,))
        db.execute("COMMIT")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (damaged := tmp_path / "damaged").write_bytes(bytes(header) + path.read_bytes()[header:])
        schema.migrate(db)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as saved:
            salvage(damaged, saved)
            assert tables(saved) == tables(db)


def garbled(text, replacement):
    def garble(data):
        assert text in data
        return data.replace(text, replacement)

    return garble


DAMAGE = {
    "first 16 bytes": lambda data: bytes(16) + data[16:],
    "header": lambda data: bytes(100) + data[100:],
    "schema format": lambda data: data[:44] + b"\xff" * 4 + data[48:],
    **{
        f"version {version}": lambda data, version=version: data[:60] + version.to_bytes(4) + data[64:]
        for version in (0, 2, 2**31 - 1, 2**32 - 1)
    },
    "first page": lambda data: bytes(4096) + data[4096:],
    "keyword": garbled(b"CREATE TABLE moves", b"CREATE \xff\xfe\xfdLE moves"),
    "column": garbled(b"deal_shown INTEGER", b"deal_\xff\xfeown INTEGER"),
    "constraint": garbled(b"DEFAULT 0,\n            outcome", b"/* \xff\xff\xff */,\n            outcome"),
    "table's name": garbled(b"tablemovesmoves", b"table\xff\xfevesmoves"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_bad_header_or_schema_is_set_aside_and_costs_no_game(open_room, home, damage):
    room, record = open_room(), home / "record.sqlite3"
    logs = [list(play_on(room.start("poker")).log.moves) for _ in range(30)]
    results = summary_of(room.totals, "poker", None), room.runs.of("poker")
    room.close()
    record.write_bytes(damage(record.read_bytes()))
    room = open_room()
    logs.append(list(play_on(room.start("squares"), 2).log.moves))
    assert ["was damaged" in message for message in room.heard] == [True]
    assert [(each.added, each.fault) for each in recover(room.database)] == [(30, "")]
    assert [room.load(past.id)[1].moves for past in room.history] == logs
    assert (summary_of(room.totals, "poker", None), room.runs.of("poker")) == results


def test_no_garbling_or_cut_makes_recovery_fail(open_room, home):
    data, dice = (VERSION_1.parents[1] / "version-2" / VERSION_1.name).read_bytes(), Random(1)
    home.mkdir()
    filled = [at for at, byte in enumerate(data) if byte]
    for number in range(40):
        damaged = bytearray(data[: dice.randrange(8192, 2 * len(data))])
        for at in dice.sample(filled, 30):
            damaged[at : at + 1] = dice.randbytes(1)
        (home / f"record-damaged-{number}.sqlite3").write_bytes(damaged)
    room = open_room()
    assert [each.fault for each in recover(room.database) if each.fault] == []
    assert play_on(room.start("poker")).outcome


@pytest.mark.parametrize("with_difficulties", [True, False])
@pytest.mark.parametrize("since", [1, 40])
def test_answers_given_before_recovering_count_on_top_of_the_recovered_rating(
    open_room, home, since, with_difficulties
):
    room = open_room()
    practice, unbroken = (PracticeRecord(room.database, game) for game in ("headsup", "draw"))
    answers = [(1300 + 7 * n if with_difficulties else 1000, n % 4 > 0) for n in range(60 + since)]
    for answer in answers:
        unbroken.add_attempt(*answer)
    expected = unbroken.ratings()
    for number, answer in enumerate(answers):
        if number == 60:
            room.close()
            set_aside(home / "record.sqlite3")
        practice.add_attempt(*answer)
    if not with_difficulties:
        room.database.change("UPDATE attempts SET difficulty = NULL")
    for _ in range(2):
        recover(room.database)
        assert practice.ratings() == pytest.approx(expected)


@pytest.mark.parametrize("forget", [False, True])
def test_the_memory_the_run_and_the_streak_join_what_came_since(open_room, home, forget):
    room = open_room()
    play_on(room.start("headsup", {"balance": 5000}, "shark", 7), 12)
    memory = room.memories.of("headsup", "shark")
    for day in (1, 2):
        room.today = lambda day=day: date(2027, 3, day)
        play_on(daily.todays_deal(room, "squares"))
        win_poker(room)
        if day == 1:
            room.close()
            set_aside(home / "record.sqlite3")
    if forget:
        room.memories.forget("headsup", "shark")
    match = play_on(room.start("headsup", {"balance": 5000}, "shark", 8), 2)
    for _ in range(2):
        recover(room.database)
        play_on(match, 1)
        assert (room.memories.of("headsup", "shark") == memory) is not forget
        assert (room.runs.of("poker"), daily.streak(room, "squares")) == ((2, 2), 2)
