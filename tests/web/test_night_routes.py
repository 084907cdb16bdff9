"""Poker Night through the public routes."""

import io
import json
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from nights import calling_move, random_move
from serving import ok, on_loop, open_table, refused, run_out_the_clock, until, waiting

from fivecard.cards.shuffle import Secret
from fivecard.storage.database import StorageError
from fivecard.storage.tables import TableStore
from fivecard.web import night_pages
from fivecard.web.server import Server


class Table:
    """An evening, with a client for each person."""

    def __init__(self, *clients, **body):
        opened = open_table(clients[0], "night", **body)
        self.clients, self.id, self.invite = clients, opened["id"], opened["invite"]
        for client in clients[1:]:
            ok(self.sit(client))

    def sit(self, client):
        return client.post(f"/api/invites/{self.invite}")

    def frame(self, client):
        return ok(client.get(f"/api/tables/{self.id}"))

    def send(self, client, move, version=None):
        version = self.frame(client)["version"] if version is None else version
        return client.post(f"/api/tables/{self.id}/moves", json={"version": version, "move": move})

    def move(self, choose=calling_move):
        """For whoever's turn it is."""
        client, frame = next((c, frame) for c in self.clients if (frame := self.frame(c))["spot"])
        return ok(self.send(client, choose(SimpleNamespace(**frame["spot"])), frame["version"]))


@pytest.fixture(autouse=True)
def the_same_cards(monkeypatch):
    monkeypatch.setattr(Secret, "new", lambda: Secret(7))


@pytest.fixture
def people(new_player):
    return [new_player(name=name) for name in ("Ann", "Bo", "Cy")]


def test_the_frames_of_a_short_evening(people):
    ann, bo, _ = people
    table = Table(ann, bo, options={"stack": 500, "blinds": [1, 2], "limit": "pot"}, clock=None)
    seat = {"stack": 500, "bet": 0, "playing": False, "drawn": None}
    ledger = [{"name": name, "bought": 500, "chips": 500} for name in ("Ann", "Bo")]
    assert table.frame(bo) == {
        "id": table.id,
        "version": 2,
        "game": "night",
        "invite": table.invite,
        "seat": 1,
        "ledger": ledger,
        **dict.fromkeys(("round", "pot", "winnings"), 0),
        **dict.fromkeys(("hand", "button", "turn", "spot", "last", "outcome")),
        "seats": [{"name": "Ann", **seat}, {"name": "Bo", **seat}, *[None] * 4],
    }
    frame = ok(table.send(ann, "start"))
    assert (frame["round"], frame["pot"], frame["button"], frame["turn"], len(frame["hand"])) == (
        1,
        3,
        0,
        0,
        5,
    )
    assert frame["spot"] == {"drawing": False, "to_call": 1, "min_raise": 4, "max_raise": 6}
    assert frame["seats"][1] == {"name": "Bo", "stack": 498, "bet": 2, "playing": True, "drawn": None}
    assert "4 to 6" in refused(table.send(ann, "raise 7"), 422)
    assert ok(table.send(ann, "end"))["outcome"] is None
    ok(table.send(ann, "fold"))
    frame = ok(table.send(bo, "show"))
    assert frame["last"] == {
        "round": 1,
        "gains": [-1, 1, 0, 0, 0, 0],
        "shown": [None, frame["hand"], *[None] * 4],
    }
    assert (frame["winnings"], frame["outcome"], table.frame(ann)["outcome"]) == (1, "won", "lost")


def test_what_is_refused_and_with_which_status(people, new_player, visitor):
    ann, bo, cy = people
    table = Table(ann, bo)
    refused(table.send(cy, "start", 0), 404)
    refused(visitor.get(f"/api/tables/{table.id}"), 401)
    for move in ("start", "add expert", "end"):
        refused(table.send(bo, move), 403)
    refused(table.send(ann, "add expert", 1), 409)
    for move in ("add shark", "add os:system", "say anything", "call", "", 3):
        refused(table.send(ann, move), 422)
    for _ in range(4):
        frame = ok(table.send(ann, "add expert"))
    assert len({seat["name"] for seat in frame["seats"]}) == 6
    refused(table.send(ann, "add expert", frame["version"] - 1), 409)
    refused(table.send(ann, "add caller"), 422)
    refused(table.sit(cy), 409)
    assert ok(table.sit(bo)) == table.frame(bo)
    refused(ann.get(f"/api/tables/{table.id}/review"), 422)
    for body in ({"options": {"stack": 0}}, {"options": {"blinds": 5}}, {"clock": 1}, {"deal": "7"}):
        refused(ann.post("/api/tables", json={"game": "night", **body}), 422)


def test_an_arrival_wakes_the_others_and_spoils_no_move(server, people):
    ann, bo, cy = people
    table = Table(ann, bo)
    version = ok(table.send(ann, "start"))["version"]
    with ThreadPoolExecutor() as threads:
        news = threads.submit(bo.get, f"/api/tables/{table.id}?after={version}")
        until(lambda: waiting(server))
        assert (frame := ok(table.sit(cy)))["seat"] == 2 and frame["hand"] is None
        assert ok(news.result())["seats"][2]["name"] == "Cy"
    assert ok(table.send(ann, "fold", version))["seats"][2]["playing"]
    refused(table.send(ann, "fold", version), 409)


def test_a_replaced_link_takes_no_seat(people):
    ann, bo, cy = people
    table = Table(ann, bo)
    invite = ok(table.send(ann, "new link"))["invite"]
    refused(table.sit(cy), 404)
    assert ok(cy.post(f"/api/invites/{invite}"))["seat"] == 2


def test_after_a_restart_the_clock_runs_again(home, join, connect):
    with Server(home, port=0) as server:
        table = Table(
            ann := join(server, name="Ann"), bo := join(server, name="Bo"), options={"limit": "fixed"}
        )
        for move in ("add expert", "start"):
            ok(table.send(ann, move))
        for _ in range(9):
            table.move()
        before = table.frame(ann)["version"]
    with Server(home, port=0) as server:
        ann, bo = connect(server, ann.token), connect(server, bo.token)
        version = run_out_the_clock(server, table.id)
        assert version == before < ok(ann.get(f"/api/tables/{table.id}?after={version}"))["version"]
        row, log, _ = server.site.tables.store.load(table.id)
        assert log[version].action == "timeout" and row.timed
        assert [row["name"] for row in table.frame(bo)["ledger"]] == ["Ann", "Bo", "Expert"]


def test_a_move_that_cannot_be_stored_has_not_happened(people, monkeypatch):
    table = Table(ann := people[0])
    for move in ("add caller", "start"):
        before = ok(table.send(ann, move))

    def full(store, changes):
        raise StorageError(OSError("The disk is full"))

    with monkeypatch.context() as patched:
        patched.setattr(TableStore, "write", full)
        refused(table.send(ann, "fold"), 503)
    assert table.frame(ann) == before
    assert ok(table.send(ann, "fold"))["round"] > 1


def test_a_deleted_player_leaves_and_their_name_goes(people):
    ann, bo, cy = people
    table = Table(ann, bo, cy)
    ok(table.send(ann, "start"))
    assert ann.post("/account/delete", data={"tables": table.id}).status_code == 303
    frame = ok(table.send(bo, "fold"))
    assert frame["seats"][0] is None and "Ann" not in json.dumps(frame)
    ok(table.send(bo, "end"))


def test_a_players_download_has_their_hands(people):
    ann, bo, _ = people
    table = Table(ann, bo)
    own, other = ok(table.send(ann, "start"))["hand"], table.frame(bo)["hand"]
    ok(table.send(ann, "fold"))
    files = zipfile.ZipFile(io.BytesIO(ann.get("/account/download").content))
    text = "".join(files.read(name).decode() for name in files.namelist() if name.endswith(".json"))
    assert f"Dealt to Ann [{' '.join(own)}]" in text and " ".join(other) not in text


def test_a_knockout_against_the_computer_is_played_to_its_end(player):
    table, dice = Table(player, options={"stack": 60, "double_every": 2}), random.Random(1)
    for move in ("add expert", "add bluffer", "start"):
        frame = ok(table.send(player, move))
    while not frame["outcome"]:
        assert sum(seat["stack"] for seat in frame["seats"] if seat) + frame["pot"] == 180
        frame = table.move(lambda spot: random_move(spot, dice))
    assert (frame["outcome"], frame["winnings"]) in (("won", 120), ("lost", -60))


def test_a_frame_does_not_grow_with_the_evening(server, people):
    ann, bo, _ = people
    table = Table(ann, bo)
    ok(table.send(ann, "start"))

    async def fold_until(hands):
        async with server.site.tables.turn(table.id) as shared:
            while len(shared.evening.hands) < hands:
                person = shared.evening.to_move.person
                for move in ("rebuy", "fold"):
                    shared.play(person, shared.version, move)

    def sizes_at(hands):
        on_loop(server, fold_until(hands))
        pages = [f"night/{table.id}/frame", f"night/watch/{table.invite}/frame", f"night/{table.id}/hands"]
        paths = [f"tables/{table.id}", *pages]
        return [
            len(ann.get(f"/api/{path}?hand={hands - 1}&step=0").raise_for_status().content) for path in paths
        ]

    # The numbers have more digits.
    assert sizes_at(31) == pytest.approx(sizes_at(601), rel=0.05)


def test_the_watchers_of_a_table_have_a_limit_and_a_new_link_ends_their_view(
    server, player, connect, monkeypatch
):
    monkeypatch.setattr(night_pages, "MOST_WATCHERS", 1)
    table = Table(player)
    seen = ok(connect(server).get(path := f"/api/night/watch/{table.invite}/frame"))
    path += f"?after={seen['version']}&status={seen['status']}"
    with ThreadPoolExecutor() as threads:
        watching = threads.submit(connect(server).get, path)
        until(lambda: waiting(server))
        refused(connect(server).get(path), 429)
        ok(table.send(player, "new link"))
        refused(watching.result(), 404)


def test_moves_repeats_clocks_arrivals_and_restarts_in_any_order(home, join):
    dice, happened = random.Random(1), set()
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        server = running.enter_context(Server(home, port=0))
        clients = [join(server, name=f"Person {number}") for number in range(4)]
        table = Table(*clients[:2], options={"stack": 100})
        for move in ("add bluffer", "start"):
            frame = ok(table.send(clients[0], move))
        for _ in range(90):
            frames = {client: table.frame(client) for client in table.clients}
            mover = next((client for client, own in frames.items() if own["spot"]), None)
            before, anybody = frame["version"], dice.choice(clients)
            (event,) = dice.choices(["move", "clock", "arrival", "request", "restart"], [12, 1, 3, 5, 1])
            if event == "move" and mover:
                move = random_move(SimpleNamespace(**frames[mover]["spot"]), dice)
                twice = [threads.submit(table.send, mover, move, before) for _ in range(2)]
                assert sorted(each.result().status_code for each in twice) == [200, 409]
            elif event == "clock" and mover:
                run_out_the_clock(server, table.id)
                assert ok(mover.get(f"/api/tables/{table.id}?after={before}"))["version"] > before
            elif event == "arrival":
                assert ok(table.sit(anybody))["seat"] is not None
                table.clients = list(dict.fromkeys([*table.clients, anybody]))
            elif event == "restart":
                running.close()
                server = running.enter_context(Server(home, port=0))
                for client in clients:
                    client.base_url = server.address.direct[0]
                assert {client: table.frame(client) for client in table.clients} == frames
            elif anybody in frames:
                request = dice.choice(["rebuy", "rebuy", "sit in", "sit in", "sit out", "leave"])
                once, again = (table.send(anybody, request, before) for _ in range(2))
                assert once.status_code in (200, 422) and once.json() == again.json()
            happened.add(event)
            frame = table.frame(clients[0])
            assert frame["version"] >= before
            assert sum(row["chips"] - row["bought"] for row in frame["ledger"]) == 0
            chips = {row["name"]: row["chips"] for row in frame["ledger"]}
            assert sum(chips[seat["name"]] - seat["stack"] for seat in frame["seats"] if seat) == frame["pot"]
    assert len(happened) == 5 and frame["round"] > 2
