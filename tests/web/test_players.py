"""Players, their devices and their data, and the owner."""

import io
import json
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from serving import from_page, ok, open_table, page_move, refused, send_move, until, waiting

from fivecard.session.room import Room
from fivecard.web import guards, players


def who(server, client):
    return server.site.players.with_token(
        getattr(client, "token", None) or client.cookies[server.site.cookie]
    )


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and "-shm" not in path.name}


def link_for(server, client):
    return re.search(r"join/\w+", client.post("/account/device").text)[0]


def device_of(server, connect, client):
    device = connect(server)
    device.post(link_for(server, client))
    return device


def test_a_token_is_long_and_is_stored_hashed(player, home):
    assert re.fullmatch(r"[\w-]{22,}", player.token)
    open_table(player)
    assert not [path for path, data in stored(home).items() if player.token in f"{path}{data}"]


def test_the_first_format_of_the_shared_database_opens(serve, connect, home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "server-1", home / "server")
    server = serve()
    player = server.site.players.with_token(token := "the-token-of-the-fixture")
    assert (player.name, player.picture, player.is_owner) == ("Zoë", "king", False)
    client = connect(server, token)
    assert open_table(client)
    frame = ok(client.get("/api/tables/0123456789abcdef"))
    assert (frame["version"], frame["round"], frame["winnings"]) == (6, 2, 30)
    assert frame["hand"] == ["9h", "Js", "7d", "8d", "9d"] and "You lead 1–0" in client.get("/").text
    assert server.site.players.days.seen_by("owner", "draw", "2026-12-25")[0].margin == "won by 35 chips"


def test_the_cookie_is_kept_from_scripts_and_other_sites(visitor):
    cookie = visitor.post("/play", data={"game": "poker"}).headers["set-cookie"].lower()
    assert (
        "httponly" in cookie and "samesite=lax" in cookie and "max-age" in cookie and "secure" not in cookie
    )


def test_a_visit_that_plays_nothing_stores_nothing(server, visitor, home):
    before = stored(home)
    for route in server.app.routes:
        for game in ("draw", "poker"):
            path = re.sub(r"\{.*?\}", "1", route.path.replace("{game}", game))
            assert "set-cookie" not in visitor.get(path, headers={"Accept": "text/html"}).headers
    for wrong in (
        {"game": "snap"},
        {"game": "draw", "options": {"hands": -1}},
        {"game": "draw", "deal": "x"},
    ):
        refused(visitor.post("/api/play", json=wrong), 422)
    assert visitor.post("/account/name", data={"name": ""}).status_code == 422
    assert stored(home) == before and not (home / "server" / "players").exists()


@pytest.mark.parametrize("name", ["", "   ", "x" * 25, "a\nb", "\x1b[31m", "\u202eevil", "a\x00", 7])
def test_a_name_is_1_to_24_printable_characters(visitor, name):
    refused(visitor.post("/api/players", json={"name": name}), 422)


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "'); DROP TABLE players--", "{{ 7 * 7 }}", "名" * 24])
def test_a_name_stays_text(server, new_player, name):
    other = who(server, new_player(name=name))
    assert server.site.players.database.player(other.id).name == name
    page = new_player().get(server.site.players.new_link(other.id, 60)).text
    assert f"<bdi>{name.replace('<', '&lt;').replace('>', '&gt;').replace(chr(39), '&#39;')}</bdi>" in page


def test_a_newcomer_gives_a_name_and_a_picture(server, visitor):
    assert visitor.post("/account/name", data={"name": "Zoë", "picture": "../trophy"}).status_code == 422
    assert visitor.post("/account/name", data={"name": " Zoë ", "picture": "king"}).status_code == 303
    row = server.site.players.database.player(who(server, visitor).id)
    assert (row.name, row.picture) == ("Zoë", "king")


def test_only_the_owners_link_opens_the_owners_record(server, owner, visitor, connect, home):
    with closing(Room(home)) as room:
        table = f"/api/tables/{room.start('draw').id}"
    refused(visitor.get(table), 401)
    refused(connect(server, "owner").get(table), 401)
    refused(visitor.get(server.owner_link[:-1]), 404)
    assert ok(visitor.post("/api/play", json={"game": "draw"}))["id"] not in table
    refused(visitor.get(table), 404)
    assert ok(owner.get(table))["game"] == "draw"


def test_the_owner_stays_signed_in_but_the_link_ends_with_its_run(serve, connect):
    first = serve()
    (owner := connect(first)).post(first.owner_link)
    first.stop()
    second = serve()
    assert who(second, owner).is_owner
    refused(connect(second).get(first.owner_link.removeprefix(first.address.link())), 404)


def test_a_link_leads_on_only_within_the_server(server, visitor):
    assert visitor.post(f"{server.owner_link}?next=friends/new").headers["location"] == "/friends/new"
    for elsewhere in ("//club.test", "/club.test", "https://club.test", "\\club.test", "a\n"):
        refused(visitor.get(server.owner_link, params={"next": elsewhere}), 422)


def test_a_link_adds_a_device_for_ten_minutes_and_a_preview_does_not_use_it_up(
    server, player, connect, monkeypatch
):
    frame, link = open_table(player), link_for(server, player)
    for device in (connect(server), connect(server)):
        device.post(link)
        assert ok(device.get(f"/api/tables/{frame['id']}")) == frame
    monkeypatch.setattr(guards, "LINK_SECONDS", 0)
    refused(connect(server).get(link_for(server, player)), 404)


def test_a_link_asks_before_it_replaces_a_devices_own_player(server, visitor):
    visitor.post("/play", data={"game": "poker"})
    assert "Change player" in visitor.get(server.owner_link).text and not who(server, visitor).is_owner
    visitor.post(server.owner_link)
    assert who(server, visitor).is_owner


def test_signing_out_ends_the_other_devices_their_waits_and_the_links(server, player, connect, monkeypatch):
    monkeypatch.setattr(guards, "WAIT_SECONDS", 600)
    frame, device = open_table(player), device_of(server, connect, player)
    table, link = f"/api/tables/{frame['id']}", link_for(server, player)
    with ThreadPoolExecutor() as threads:
        wait = threads.submit(device.get, f"{table}?after={frame['version']}")
        until(lambda: waiting(server))
        player.post("/account/sign-out-others")
    refused(wait.result(), 401)
    refused(device.get(table), 401)
    refused(device.get(link), 404)
    assert ok(player.get(table)) == frame


def test_a_download_opens_as_a_data_folder_without_the_deal_being_played(server, new_player, tmp_path):
    player = new_player(name="Zoë")
    update = ok(player.post("/api/play", json={"game": "poker"}))
    while not update["frames"][-1]["result"]:
        update = from_page(player, update, "play", move=page_move(update))
    frame = ok(send_move(player, open_table(player, opponent="caller")))
    with closing(Room(who(server, player).folder)) as room:
        hidden = room.find(frame["id"]).setup.deal_number
    zipfile.ZipFile(io.BytesIO(player.get("/account/download").content)).extractall(
        folder := tmp_path / "own"
    )
    assert not [
        data for data in stored(folder).values() if hidden.to_bytes(6 + (hidden >= 2**47))[-6:] in data
    ]
    assert json.loads((folder / "player.json").read_bytes())["name"] == "Zoë"
    with closing(Room(folder)) as room:
        assert [past.key for past in room.history.recent(9)] == [update["id"]]


def test_deleting_leaves_nothing(server, new_player, connect):
    player = new_player(name="Zoë")
    frame, device, gone = open_table(player), device_of(server, connect, player), who(server, player)
    assert device.post("/account/delete").status_code == 303
    refused(player.get(f"/api/tables/{frame['id']}"), 401)
    server.stop()
    assert not gone.folder.exists()
    assert not [data for data in stored(server.site.players.folder).values() if "Zoë".encode() in data]


def test_only_the_owner_removes_players_and_nobody_removes_the_owner(server, owner, new_player, home):
    first, second = new_player(), new_player()
    open_table(first), open_table(owner)
    gone = who(server, first)
    refused(second.post(f"/players/{gone.id}/remove"), 403)
    assert owner.post(f"/players/{gone.id}/remove").status_code == 303 and not gone.folder.exists()
    refused(first.post("/api/tables", json={"game": "draw"}), 401)
    refused(owner.post(f"/players/{gone.id}/remove"), 404)
    refused(owner.post("/players/owner/remove"), 403)
    refused(owner.post("/account/delete"), 403)
    assert (home / "record.sqlite3").exists() and who(server, second)


def test_only_so_many_rooms_are_open_and_play_goes_on_in_all(server, new_player):
    server.site.players.most_rooms = 2
    seats = [(client, open_table(client, opponent="caller")) for client in [new_player() for _ in range(5)]]
    for client, frame in seats:
        assert ok(send_move(client, frame))["round"] == 2
    assert len(server.site.players.in_use) == 2
    assert len(list(server.site.players.folder.rglob("record.sqlite3-wal"))) == 2


def test_an_idle_room_is_closed(serve, join, monkeypatch, home):
    monkeypatch.setattr("fivecard.web.app._TIDY_SECONDS", 0.01)
    frame = open_table(player := join(serve()))
    assert list(home.rglob("record.sqlite3-wal"))
    monkeypatch.setattr(players, "IDLE_SECONDS", 0)
    until(lambda: not list(home.rglob("record.sqlite3-wal")))
    assert ok(send_move(player, frame))["version"] > frame["version"]
