"""What the server refuses, and what it never gives away."""

import asyncio
import re
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import httpx
import pytest
from ifaddr import IP, Adapter
from serving import failing, from_page, held_up, ok, open_table, refused, routes_of, send_move, until
from starlette.exceptions import HTTPException

from fivecard.games import Seat
from fivecard.games.catalogue import entry_of
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.storage.recorder import Recorder
from fivecard.web import computer_tables, guards
from fivecard.web.address import Address


def filled(path, value):
    return re.sub(r"\{.*?\}", lambda _: value, path)


def slow_job(server, client, *job):
    """Begins one as a route would."""
    player = server.site.players.with_token(client.token)
    return asyncio.run_coroutine_threadsafe(player.run_slow(*job), server._loop)


def test_a_long_job_on_a_thread_holds_up_nobody_elses_move(server, player, new_player, tmp_path):
    frame, other = open_table(player), server.site.players.with_token(new_player().token)
    work = other.run(lambda room: held_up(room, tmp_path / "begun"))
    job = asyncio.run_coroutine_threadsafe(work, server._loop)
    until((tmp_path / "begun").exists)
    ok(send_move(player, frame))
    assert not job.done()
    (tmp_path / "begun").unlink()
    job.result(20)


def test_a_table_needs_its_own_players_token(server, player, new_player, visitor, connect):
    frame, stranger = open_table(player), new_player()
    body = {"version": frame["version"], "move": 0, "command": "restart", "remark": "Ouch", "muted": True}
    for method, path in routes_of(server, "/api/tables/{id}"):
        own, absent = (filled(path, table) for table in (frame["id"], "0123456789abcdef"))
        for nobody in (visitor, connect(server, "guess")):
            refused(nobody.request(method, own, json=body), 401)
        answers = [stranger.request(method, each, json=body, params={"after": 0}) for each in (own, absent)]
        assert answers[0].status_code in (404, 422) and answers[0].text == answers[1].text, path
    refused(visitor.post("/api/tables", json={"game": "draw"}), 401)
    refused(stranger.get(f"/api/tables/{frame['id']}"), 404)
    assert ok(player.get(f"/api/tables/{frame['id']}")) == frame


def test_a_request_never_names_code_even_the_owners(owner, home, tmp_path):
    (bot := tmp_path / "bot.py").write_text(f"open({str(ran := tmp_path / 'ran')!r}, 'w').close()")
    table = open_table(owner)["id"]
    for opponent in (f"{bot}:Bot", "json:loads", str(bot)):
        for path in ("/api/tables", "/api/play", f"/api/tables/{table}/again"):
            refused(owner.post(path, json={"game": "headsup", "opponent": opponent}), 422)
        chart = {"version": ok(owner.get(f"/api/tables/{table}"))["version"], "player": opponent}
        refused(owner.post(f"/api/tables/{table}/chart", json=chart), 422)
    with closing(Room(home)) as room:
        room.custom_bots[f"{bot}:Bot"] = "headsup"
        log = entry_of("headsup").new_log()
        stored = room.seat(
            replace(log, setup=replace(log.setup, opponent=f"{bot}:Bot")), Recorder(room.database)
        )
    refused(owner.get(f"/api/tables/{stored.id}"), 422)
    assert ok(owner.post("/api/play", json={"game": "headsup"}))["id"] != stored.id
    assert not ran.exists()


def test_no_file_outside_the_static_folder_is_served(visitor):
    assert visitor.get("/static/1/art/felts.css").status_code == 200
    for path in (
        "%2e%2e/app.py",
        "..%2fapp.py",
        "art/%2e%2e/%2e%2e/app.py",
        "%2e%2e/templates/base.html",
        "art",
    ):
        refused(visitor.get(f"/static/1/{path}"), 404)


@pytest.mark.parametrize(
    ("game", "opponent", "fold"), [("headsup", "folder", 50), ("draw", "caller", "fold")]
)
def test_no_hidden_card_travels_at_first_with_a_fold_or_after_undo(
    owner, open_room, caplog, monkeypatch, game, opponent, fold
):
    monkeypatch.setattr("secrets.randbelow", lambda _: 123_456_789_012_344)
    answers = []
    owner.event_hooks["response"].append(lambda response: answers.append(response.read().decode()))
    frame = open_table(owner, game, opponent=opponent)
    table, session = f"/api/tables/{frame['id']}", open_room().find(frame["id"])
    assert session.setup.deal_number == 123_456_789_012_345
    hidden = set(session.view(Seat.COMPUTER).hand)

    def look_everywhere():
        for path in (table, f"{table}/frames", f"{table}/review", f"/table/{frame['id']}"):
            owner.get(path)

    look_everywhere()
    update = from_page(owner, frame, "hint")
    from_page(owner, update, "chart")
    refused(send_move(owner, {**frame, "version": update["version"]}, "nonsense"), 422)
    update = from_page(owner, update, "play", move=fold)
    later = ok(owner.get(table))
    assert later["last"]["round"] == 1 and not later["last"]["opponent_hand"]
    look_everywhere()
    from_page(owner, update, "commands", command="undo")
    look_everywhere()
    said = " ".join([*answers, caplog.text])
    assert all(card in said for card in frame["hand"])
    for card in hidden:
        assert str(card) in later["hand"] or not re.search(rf'[" ]{card}"|{card.describe()}', said)
    assert not re.search(r"123.?456.?789", said)


def test_a_failure_is_logged_without_its_words(player, monkeypatch, caplog):
    frame, secret = open_table(player), "the ace of spades"
    monkeypatch.setattr("fivecard.web.tables.WebTable.public_frame", lambda table: failing(None, secret))
    assert secret not in refused(player.get(f"/api/tables/{frame['id']}"), 500)
    assert "KeyError" in caplog.text and "public_frame" in caplog.text and secret not in caplog.text


def test_so_is_a_slow_jobs_and_its_process_goes_on(server, player, capfd):
    with pytest.raises(HTTPException, match="500: Something went wrong"):
        slow_job(server, player, failing, secret := "the ace of spades").result()
    assert "KeyError" in (logged := capfd.readouterr().err) and secret not in logged
    assert ok(player.get(f"/api/tables/{open_table(player)['id']}/review"))


@pytest.mark.parametrize(
    "host", ["localhost:1", "127.0.0.1", "192.168.1.9:8052", "[::1]:80", socket.gethostname().upper()]
)
def test_the_machines_own_names_are_accepted(visitor, host):
    ok(visitor.post("/api/players", headers={"Host": host, "Origin": f"http://{host.lower()}"}), 201)


@pytest.mark.parametrize(
    "host",
    ["club.test", "localhost.club.test", "127.0.0.1.club.test", "club.test@localhost", "localhost/x", ""],
)
def test_an_unknown_host_is_refused_even_if_the_origin_matches_it(visitor, host):
    headers = {"Host": host, "Origin": f"http://{host}", "X-Forwarded-Host": "localhost"}
    refused(visitor.post("/api/players", headers=headers), 400)
    refused(visitor.get("/static/1/art/felts.css", headers=headers), 400)


@pytest.mark.parametrize(
    "headers",
    [
        *({"Origin": origin} for origin in ("http://club.test", "null", "http://127.0.0.1:1", "")),
        *({"Sec-Fetch-Site": site} for site in ("cross-site", "same-site")),
    ],
    ids=str,
)
def test_a_change_from_another_site_is_refused_on_every_route(server, owner, headers):
    frame = open_table(owner)
    for method, path in routes_of(server):
        if method != "GET":
            refused(owner.request(method, filled(path, frame["id"]), headers=headers, json={}), 403)
    answer = owner.get(f"/api/tables/{frame['id']}", headers=headers)
    assert ok(answer) == frame and "access-control-allow-origin" not in answer.headers


def test_every_answer_has_the_security_policy_and_only_static_files_are_kept(server, visitor):
    static = f"/static/{server.site.static_version}"
    for path in ("/", "/api/tables/1", server.owner_link, f"{static}/absent", "/static/old/css/base.css"):
        headers = visitor.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert not re.search(r"unsafe|\*|http", headers["content-security-policy"])
        assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-store", "nosniff")
    styles, card = (visitor.get(f"{static}/{name}").headers for name in ("css/base.css", "art/cards/As.webp"))
    assert "immutable" in styles["cache-control"] and styles["content-encoding"] == "gzip"
    assert card["content-type"] == "image/webp" and "content-encoding" not in card


def test_a_body_is_at_most_16_kb_however_it_is_sent(visitor):
    ok(visitor.post("/api/players", content=b"{}".ljust(16384)), 201)
    refused(visitor.post("/api/players", content=b"{}".ljust(16385)), 413)
    refused(visitor.post("/api/players", content=iter([b"{}", *[b" " * 1024] * 16])), 413)


@pytest.mark.parametrize(("length", "status"), [(10**12, b"413"), (10, b"408")])
def test_a_body_that_never_comes_is_not_waited_for(server, monkeypatch, length, status):
    monkeypatch.setattr(guards, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.address.port)) as client:
        client.sendall(
            f"POST /api/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()
        )
        assert client.recv(100).split()[1] == status


def test_new_players_are_limited_by_the_hour(visitor, player, monkeypatch):
    for number in range(299):
        ok(
            visitor.post("/api/players", headers={"X-Forwarded-For": f"10.0.{number // 200}.{number % 200}"}),
            201,
        )
    for answer in (visitor.post("/api/players"), visitor.post("/play", data={"game": "draw"})):
        assert refused(answer, 429) and 3000 < int(answer.headers["retry-after"]) <= 3600
    assert open_table(player)
    monkeypatch.setattr(guards, "HOUR", 0)
    ok(visitor.post("/api/players"), 201)


def test_behind_a_proxy_each_household_is_counted_apart(serve, connect, monkeypatch):
    monkeypatch.setattr(guards, "NEW_PLAYERS", 1)
    proxy = connect(serve(url="https://club.test"))
    sources = (
        "10.0.0.1",
        "10.0.0.2",
        "10.0.0.3, 10.0.0.1",
        "fd00:0:0:1::1",
        "fd00:0:0:1::2",
        "fd00:0:0:2::1",
    )
    answers = [proxy.post("/api/players", headers={"X-Forwarded-For": source}) for source in sources]
    assert [answer.status_code for answer in answers] == [201, 201, 429, 201, 429, 201]


def test_open_tables_are_limited_but_not_for_good(player, monkeypatch):
    for _ in range(guards.OPEN_TABLES):
        open_table(player, opponent="caller")
    answer = player.post("/api/tables", json={"game": "draw"})
    assert refused(answer, 429) and int(answer.headers["retry-after"]) > 0
    monkeypatch.setattr(guards, "HOUR", 0)
    assert open_table(player)


def test_one_slow_job_a_player_and_it_holds_up_no_move(server, player, new_player, tmp_path):
    frame, other = open_table(player), new_player()
    review, job = (
        f"/api/tables/{frame['id']}/review",
        slow_job(server, player, held_up, flag := tmp_path / "flag"),
    )
    until(flag.exists)
    answer = player.get(review)
    assert refused(answer, 429) and answer.headers["retry-after"] == "1"
    assert ok(send_move(player, frame)) and ok(other.get(f"/api/tables/{open_table(other)['id']}/review"))
    flag.unlink()
    job.result()
    assert ok(player.get(review))["game"] == "headsup"


def test_moves_are_worked_out_one_at_a_time_but_a_stuck_one_holds_up_no_other(player, monkeypatch):
    working, play, alone = computer_tables._working, Session.play, []
    monkeypatch.setattr(Session, "play", lambda *given: (alone.append(working.locked()), play(*given))[1])
    assert ok(send_move(player, open_table(player))) and alone == [True] and not working.locked()
    with working:
        assert ok(send_move(player, open_table(player))) and working.locked()


def test_a_slow_job_has_a_time_limit_and_does_not_hold_up_stopping(server, player, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(HTTPException, match="too long"):
        patch.setattr(guards, "SLOW_JOB_SECONDS", 0.01)
        slow_job(server, player, held_up, tmp_path / "first").result()
    job = slow_job(server, player, held_up, flag := tmp_path / "second")
    until(flag.exists)
    server.stop()
    assert job.exception().status_code == 503


@pytest.mark.parametrize("prefix", ["", "/poker"])
def test_a_proxy_may_pass_the_prefix_on_or_take_it_off(serve, connect, prefix):
    server = serve(url="HTTPS://Club.test:443/poker")
    assert server.owner_link.startswith("https://club.test/poker/join/")
    headers = {"Host": "club.test", "Origin": "https://club.test"}
    answer = connect(server).post(f"{prefix}/play", data={"game": "poker"}, headers=headers)
    assert answer.headers["location"].startswith("/poker/table/")
    assert "Path=/poker/" in answer.headers["set-cookie"] and "Secure" in answer.headers["set-cookie"]


def test_behind_nginx_with_tls_and_a_prefix(behind_nginx, monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *rest, **more: look_up("127.0.0.1", *rest, **more)
    )
    url, trusted = behind_nginx.url, ssl.create_default_context(cafile=behind_nginx.certificate)
    origin = {"Origin": url.removesuffix("/poker/")}
    with httpx.Client(base_url=url, headers=origin, verify=trusted, trust_env=False, timeout=60) as phone:
        assert phone.post(behind_nginx.server.owner_link).headers["location"] == "/poker/"
        frame = open_table(phone, "draw")
        with ThreadPoolExecutor() as threads:
            wait = threads.submit(phone.get, f"api/tables/{frame['id']}?after={frame['version']}")
            assert ok(send_move(phone, frame)) == ok(wait.result())
        assert phone.get("static/1/css/base.css").status_code == 200
        refused(phone.post("api/players", headers={"Origin": "https://other.test"}), 403)
        behind_nginx.server.stop()
        assert phone.get("invite/the-secret").status_code == 502
    assert "the-secret" not in behind_nginx.certificate.with_name("error.log").read_text()


@pytest.mark.parametrize(
    ("host", "url", "link", "reach"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:1/", "machine"),
        ("::1", None, "http://[::1]:1/", "machine"),
        ("0.0.0.0", None, "http://192.168.1.9:1/", "network"),
        ("127.0.0.1", "https://club.test/", "https://club.test/", "anyone"),
    ],
)
def test_the_address_comes_from_the_interfaces(monkeypatch, host, url, link, reach):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.9"}
    found |= {"bridge100": "192.168.0.1", "VirtualBox Host-Only Ethernet Adapter": "192.168.0.2"}
    adapters = [Adapter(name, name, [IP(number, 24, name)]) for name, number in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    address = Address(host, 1, url)
    assert (address.link(), address.reach) == (link, reach)
    assert len(address.links("night")) == (5 if host == "0.0.0.0" else 1)
