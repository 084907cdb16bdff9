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
from serving import from_page, ok, open_table, played_out, refused, seat_friends, send_move, until, waiting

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


BLANKS = [
    "",
    "   ",
    "\u3164",
    "\u2800",
    "\u200d",
    "\u115f\u1160",
    "\ufe0f",
    "\u0301",
    "\U000e0041",
    "\uffa0\u3000",
]
CONTROLS = ["a\nb", "\x1b[31m", "\u202eevil", "a\x00", "a\u2028b", "a\u2066"]
FAMILY = "👨\u200d👩\u200d👧\u200d👦"


def test_a_name_that_cannot_be_seen_or_is_too_long_is_refused(visitor):
    for cause, names in {
        "can be seen": BLANKS,
        "control character": CONTROLS,
        "at most 24": ["x" * 25, FAMILY * 25, "a" + "\u0301" * 200],
        "Expected": [7],
    }.items():
        for name in names:
            assert cause in refused(visitor.post("/api/players", json={"name": name}), 422), ascii(name)


def test_real_names_are_kept_as_they_are_written(server, new_player):
    persian, scotland = "علی\u200cرضا", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    for name in [
        "👩\u200d💻 Bo",
        "Ana 🩷",
        "🩷",
        "山田\u3000太郎",
        persian,
        scotland,
        FAMILY * 24,
        "प्रिया",
        "You",
    ]:
        assert who(server, new_player(name=name)).name == name
    assert who(server, new_player(name=" Zoe\u0308\u00a0")).name == "Zoë"


def test_a_refused_form_comes_back_as_it_was_filled_with_the_error_by_its_field(visitor):
    answer = visitor.post("/account/name", data={"name": '"' * 25, "picture": "king"})
    assert answer.status_code == 422 and 'value="king" checked' in answer.text
    assert re.search(
        r'value="(&#34;){25}"[^>]*aria-invalid[^>]*>\s*<p [^>]*>A name can have at most', answer.text
    )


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


def test_opening_a_link_signs_nobody_in(server, visitor, home):
    before = stored(home)
    for method in ("GET", "HEAD"):
        answer = visitor.request(method, server.owner_link)
        assert answer.status_code == 200 and "set-cookie" not in answer.headers
    assert stored(home) == before and not server.site.players.database.tokens_of("owner")


def test_two_servers_on_one_host_keep_their_cookies_apart(serve, connect, tmp_path):
    first = serve()
    first.stop()
    shutil.copytree(first.site.players.folder, tmp_path / "copy")
    servers = [serve(), serve(folder=tmp_path / "other"), serve(folder=tmp_path / "copy")]
    browser = connect(first)
    tables = [
        browser.post(each.address.link("play"), data={"game": "poker"}).headers["location"]
        for each in servers
    ]
    for each, table in zip(servers, tables, strict=True):
        assert browser.get(each.address.link(table)).status_code == 200


def test_a_browser_stays_signed_in_under_the_released_cookie_and_when_the_folder_moves(
    serve, join, connect, home, tmp_path
):
    table = f"/table/{open_table(player := join(first := serve()))['id']}"
    (browser := connect(first)).cookies["fivecard"] = player.token
    assert browser.get(table).status_code == 200
    del browser.cookies["fivecard"]
    first.stop()
    moved = serve(folder=home.rename(tmp_path / "moved"))
    assert browser.get(moved.address.link(table)).status_code == 200


def test_the_owners_link_brings_a_player_back_once_and_signs_their_other_devices_out(
    server, owner, player, new_player, connect
):
    frame, path = open_table(player), f"/players/{who(server, player).id}/link"
    table, earlier = f"/api/tables/{frame['id']}", link_for(server, player)
    refused(new_player().post(path), 403)
    link, phone = re.search(r"join/\w+", owner.post(path).text)[0], connect(server)
    assert "other devices out" in phone.get(link).text and ok(player.get(table))
    phone.post(link)
    assert ok(phone.get(table)) == frame and "signed out" in refused(player.get(table), 401)
    for used in (link, earlier):
        refused(connect(server).post(used), 404)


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


def download(client, folder):
    zipfile.ZipFile(io.BytesIO(client.get("/account/download").content)).extractall(folder)
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def test_a_download_has_every_game_as_it_was_seen_and_opens_as_a_data_folder(
    server, new_player, tmp_path, monkeypatch
):
    player = new_player(name="Zoë")
    over = played_out(player, "poker")
    grid = ok(player.post("/api/play", json={"game": "squares"}))
    from_page(player, grid, "play", move=12)
    monkeypatch.setattr("secrets.randbelow", lambda _: 123_456_789_012_344)
    second = ok(send_move(player, first := open_table(player, opponent="folder"), 50))
    with closing(Room(who(server, player).folder)) as room:
        numbers = [room.find(each["id"]).setup.deal_number for each in (grid, first)]
    files = download(player, folder := tmp_path / "own")
    poker, squares, match = files["games"]
    assert poker["outcome"] and poker["lines"][0].startswith("Dealt") and files["player"]["name"] == "Zoë"
    assert re.fullmatch(r"Placed \w\w Your moves.*: 12", " ".join(squares["lines"]))
    cards = set(re.findall(r"\b[2-9TJQKA][cdhs]\b", " ".join(match["lines"])))
    assert cards == {*first["hand"], *second["hand"]} and "The Folder folds." in match["lines"]
    everything = b"".join(stored(folder).values())
    assert not [n for n in numbers if n.to_bytes(8)[2:] in everything or str(n).encode() in everything]
    with closing(Room(folder)) as room:
        assert [past.key for past in room.history.recent(9)] == [over]


def test_deleting_leaves_nothing_even_in_the_log_of_a_running_server(server, new_player, connect, home):
    player = new_player(name="Zoë")
    frame, device, gone = open_table(player), device_of(server, connect, player), who(server, player)
    device.post("/account/name", data={"name": "Zoë Quill"})
    friend, night = new_player(name="Ann"), open_table(player, "night")
    ok(friend.post(f"/api/invites/{night['invite']}"))
    tables = f"{night['id']} {seat_friends(player, friend)}"
    assert device.post("/account/delete", data={"tables": tables}).status_code == 303
    assert "You deleted" in refused(player.get(f"/api/tables/{frame['id']}"), 401)
    assert not gone.folder.exists()
    assert not [path for path, data in stored(home).items() if "Zoë".encode() in data]


def test_a_deletion_that_is_cut_short_is_finished_after_a_restart(serve, join, connect, monkeypatch, home):
    def fail(path):
        raise OSError

    table = f"/api/tables/{open_table(player := join(first := serve(), name='Zoë'))['id']}"
    folder = who(first, player).folder
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", fail)
        assert player.post("/account/delete").status_code == 303
        first.stop()
    assert folder.exists()
    assert "You deleted" in refused(connect(serve(), player.token).get(table), 401)
    until(lambda: not folder.exists())


def test_a_removed_player_is_told_so_and_not_sent_to_another_device(server, owner, visitor):
    table = visitor.post("/play", data={"game": "poker"}).headers["location"]
    owner.post(f"/players/{who(server, visitor).id}/remove")
    for path in (table, "/"):
        page = visitor.get(path, headers={"Accept": "text/html"}).text
        assert "owner has removed you" in page and "another device" not in page
    visitor.post("/play", data={"game": "poker"})
    assert "removed you" not in visitor.get("/").text


@pytest.mark.parametrize("by_owner", [True, False])
def test_ending_a_running_match_is_asked_about_when_the_request_arrives(server, owner, new_player, by_owner):
    gone, friend = new_player(name="Bo"), new_player(name="Ann")
    asker, path = (
        (owner, f"/players/{who(server, gone).id}/remove") if by_owner else (gone, "/account/delete")
    )
    open_table(gone, opponent="friend")
    agreed = {}
    for running in ("1 table", "2 tables"):
        table = seat_friends(gone, friend)
        question = asker.post(path, data=agreed)
        assert question.status_code == 409 and running in question.text
        assert not ok(friend.get(f"/api/tables/{table}"))["outcome"]
        agreed = {"tables": re.search(r'name="tables" value="(.*?)"', question.text)[1]}
    assert asker.post(path, data=agreed).status_code == 303
    assert ok(friend.get(f"/api/tables/{table}"))["outcome"] == "won"


def test_the_owner_can_tell_two_players_of_one_name_apart(owner, new_player):
    new_player(name="Bo"), new_player(name="bo")
    assert re.findall("<bdi>(.*?)</bdi>", owner.get("/players").text) == ["bo (2)", "Bo"]


def test_a_guests_damaged_record_is_recovered_and_they_are_told_once(serve, join, connect, caplog):
    player = join(first := serve())
    played_out(player, "poker")
    frame, record = (
        ok(send_move(player, open_table(player, "draw"))),
        who(first, player).folder / "record.sqlite3",
    )
    first.stop()
    record.write_bytes(bytes(16) + record.read_bytes()[16:])
    player = connect(second := serve(), token := player.token)
    assert re.search("was damaged.*: 2 games", player.get("/history").text)
    assert "was damaged" in caplog.text and "--recover" not in caplog.text
    assert ok(player.post("/api/play", json={"game": "draw"}))["id"] == frame["id"]
    second.stop()
    page = connect(serve(), token).get("/history").text
    assert "damaged" not in page and "Poker" in page and "Draw" in page


def test_every_commit_waits_for_the_disk(server, player):
    open_table(player)
    for db in (server.site.players.database._writer, who(server, player).room.database._db):
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]


def test_a_query_on_the_event_loop_would_be_noticed(server, queries_on_the_loop):
    server._loop.call_soon_threadsafe(server.site.players.database.rows, "SELECT 1")
    until(lambda: queries_on_the_loop)
    assert queries_on_the_loop.pop() == "SELECT 1"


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
