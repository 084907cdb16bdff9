"""What every shared table does: its queue, its timer, its storage, and the migration of old matches."""

import json
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from serving import ok, refused, run_out_the_clock, seat_friends, send_move, text_of, to_move, until, waiting

from fivecard.session import shared_table
from fivecard.session.friends import FriendsTable
from fivecard.storage.tables import TableStore
from fivecard.web import shared_tables

FIXTURES = Path(__file__).parents[1] / "fixtures"


def frame_of(client, table):
    return ok(client.get(f"/api/tables/{table}"))


def seconds_left(client, table):
    return ok(client.get(f"/api/tables/{table}/frames"))["friend"]["seconds_left"]


def change_database(home, statement, *values):
    with closing(sqlite3.connect(home / "server" / "shared.sqlite3")) as db, db:
        db.execute(statement, values)


@pytest.fixture
def pair(new_player):
    return new_player(name="Ana"), new_player(name="Bo")


def test_tables_that_change_during_one_commit_share_the_next(server, new_player, monkeypatch):
    pairs = [(new_player(), new_player()) for _ in range(4)]
    turns = [to_move(seat_friends(*pair), *pair) for pair in pairs]
    write, batches = TableStore.write, []

    def slow_write(store, changes):
        batches.append(len(changes))
        until(lambda: sum(batches) + len(server.site.tables._unwritten) == len(turns))
        write(store, changes)

    monkeypatch.setattr(TableStore, "write", slow_write)
    with ThreadPoolExecutor() as threads:
        assert [answer.status_code for answer in threads.map(lambda turn: send_move(*turn), turns)] == [
            200
        ] * 4
    assert len(batches) <= 2 and sum(batches) == 4


def test_the_clock_starts_once_both_have_opened_the_table_and_a_restart_remembers(serve, join, connect):
    ana, bo = join(server := serve()), join(server)
    table = seat_friends(ana, bo, clock=600)
    assert seconds_left(bo, table) is None
    ok(ana.get(f"/api/tables/{table}/call"))
    assert seconds_left(bo, table) is None
    assert seconds_left(ana, table) > 590
    server.stop()
    assert seconds_left(connect(serve(), bo.token), table) > 590


def test_the_clock_stops_while_nothing_can_be_stored_and_then_gives_the_whole_time(server, pair, monkeypatch):
    monkeypatch.setattr(shared_tables, "_RETRY_SECONDS", 0.01)
    table, writer = seat_friends(*pair, clock=600), server.site.players.database._writer
    mover, frame = to_move(table, *pair)
    writer.execute("PRAGMA query_only = ON")
    refused(send_move(mover, frame), 503)
    assert seconds_left(mover, table) is None
    writer.execute("PRAGMA query_only = OFF")
    run_out_the_clock(server, table)
    until(lambda: seconds_left(mover, table))
    assert frame_of(mover, table) == frame and seconds_left(mover, table) > 590


def test_a_failure_at_one_table_stops_no_other_clock(server, pair, monkeypatch, caplog):
    broken, sound = tables = [seat_friends(*pair, clock=600) for _ in range(2)]
    versions, act = [to_move(table, *pair)[1]["version"] for table in tables], FriendsTable.act
    monkeypatch.setattr(FriendsTable, "act", lambda table: {sound: act}[table.row.id](table))
    run_out_the_clock(server, broken)
    until(lambda: "KeyError" in caplog.text)
    run_out_the_clock(server, sound)
    assert ok(pair[0].get(f"/api/tables/{sound}", params={"after": versions[1]}))["version"] > versions[1]
    ok(send_move(*to_move(broken, *pair)))


@pytest.mark.parametrize(
    ("damage", "status"),
    [
        ("UPDATE entries SET detail = 'As Ks' WHERE action = 'move' AND table_id = ?", 500),
        ("UPDATE entries SET action = 'mo' WHERE action = 'move' AND table_id = ?", 500),
        ("UPDATE tables SET options = '{', summary = '[' WHERE id = ?", 500),
        ("UPDATE tables SET game = 'dr' WHERE id = ?", 500),
        ("UPDATE tables SET secret = CAST(x'ff' AS TEXT) || 'As Ks' WHERE id = ?", 500),
        ("UPDATE tables SET made = 1e300 WHERE id = ?", 404),
        ("UPDATE tables SET clock = 'x' WHERE id = ?", 404),
    ],
)
def test_a_garbled_match_is_skipped_and_the_others_go_on(
    serve, join, connect, home, caplog, monkeypatch, damage, status
):
    monkeypatch.setattr(shared_table, "LEAST_CLOCK", 1)
    ana, bo = join(server := serve()), join(server)
    sound, garbled = (seat_friends(ana, bo, clock=600) for _ in range(2))
    for table in (sound, garbled):
        ok(send_move(*to_move(table, ana, bo)))
    server.stop()
    change_database(home, damage, garbled)
    ana = connect(server := serve(), ana.token)
    until(lambda: (live := server.site.tables.in_use(sound)) and live._timer)
    assert ("damaged" if status == 500 else "no such") in refused(ana.get(f"/api/tables/{garbled}"), status)
    assert f"{garbled} in {home / 'server' / 'shared.sqlite3'}" in caplog.text and "As Ks" not in caplog.text
    ok(send_move(*to_move(sound, ana)))
    assert "Heads-Up against Guest" in text_of(ana, "/") and ana.get("/account/download").status_code == 200


@pytest.mark.parametrize(("fixture", "score"), [("server-1-matches", "3–0"), ("server-2", "2–0, with 1 tie")])
def test_tables_invites_scores_and_browsers_open_from_each_format(
    serve, connect, home, monkeypatch, fixture, score
):
    shutil.copytree(FIXTURES / fixture, home / "server")
    # So that the invite and the offer of a rematch have not lapsed.
    if fixture == "server-2":
        monkeypatch.setattr(time, "time", lambda: 1_798_561_000.0)
    else:
        change_database(home, "UPDATE matches SET made = ?", time.time())
    server, seen = serve(), json.loads((home / "server" / "seen.json").read_text())
    ana, bo = clients = [connect(server) for _ in seen]
    for client, player in zip(clients, seen.values(), strict=True):
        client.cookies["fivecard"] = player["token"]
        for before in player["frames"].values():
            now = frame_of(client, before["id"])
            assert now["version"] >= before["version"] and now == before | {"version": now["version"]}
    frames = seen["Ana"]["frames"]
    listed = text_of(ana, "/friends")
    assert f"Bo Last match: You won. Bo resigned. Bo offers a rematch. You lead {score}" in listed
    assert "Bo ran out of time 3 times in a row." in listed and "Former player Last match: You won." in listed
    assert (
        ok(ana.post(f"/api/tables/{frames['played out']['id']}/rematch"))["next_table"]
        == frames["rematch"]["id"]
    )
    assert ok(ana.post(f"/api/tables/{frames['resigned']['id']}/rematch"))["next_table"]
    assert ok(bo.post(f"/api/invites/{frames['invite']['invite']}"))["hand"]
    ok(send_move(ana, frames["running"]))
    # Bo had let the clock run out twice.
    version = run_out_the_clock(server, timed := frames["on the clock"]["id"])
    assert ok(bo.get(f"/api/tables/{timed}", params={"after": version}))["outcome"] == "lost"


def test_a_hidden_tab_waits_only_while_its_player_has_few_waits_but_always_gets_news(server, pair):
    version = frame_of(ana := pair[0], table := seat_friends(*pair))["version"]
    path = f"/api/tables/{table}/call?after="
    with ThreadPoolExecutor() as threads:
        waits = [threads.submit(ana.get, f"{path}{version}") for _ in range(3)]
        until(lambda: waiting(server) == 3)
        refused(ana.get(f"{path}{version}"), 429)
        assert ok(ana.get(f"{path}0"))["version"] == version
        ok(send_move(*to_move(table, *pair)))
        assert [ok(wait.result(20))["call"] for wait in waits] == ["● Your turn"] * 3


def test_once_storing_works_again_a_finished_match_keeps_no_timer(server, pair):
    table, writer = seat_friends(*pair, clock=600), server.site.players.database._writer
    mover, frame = to_move(table, *pair)
    writer.execute("PRAGMA query_only = ON")
    refused(send_move(mover, frame, "resign"), 503)
    writer.execute("PRAGMA query_only = OFF")
    ok(send_move(mover, frame, "resign"))
    assert not server.site.tables.in_use(table)._timer
