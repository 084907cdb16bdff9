import json
import shutil
from pathlib import Path

from playing import play_on

from fivecard.session.statistics import summary_of
from fivecard.storage.files import set_aside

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
