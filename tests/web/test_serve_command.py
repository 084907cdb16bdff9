"""`fivecard serve` as a process: starting, stopping, being killed, and a full disk."""

import mimetypes
import os
import random
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import segno
from serving import from_page, ok, open_table, refused, send_move, until

from fivecard.web import server as web_server
from fivecard.web.visits import STATIC

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's /proc, fork or prlimit.")


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def children_of(pid):
    return [
        child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()
    ]


def test_it_prints_its_address_then_the_owners_link_and_its_code_and_needs_no_qt(
    command, connect, join, home
):
    process = command(before="import sys; sys.modules.update(PySide6=None, miniaudio=None)")
    address, link = [line for line in process.lines if "http" in line]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", address) and link.startswith(address)
    light = [
        [letter in half for letter in line]
        for line in process.lines
        if re.fullmatch("[█▀▄ ]+", line)
        for half in ("█▀", "█▄")
    ]
    modules = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    assert light[: len(modules)] == modules
    (owner := connect(address)).post(link)
    assert open_table(owner) and (home / "record.sqlite3").exists()
    assert from_page(player := join(address), open_table(player, "draw"), "hint")["hint"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--lan --host 127.0.0.1", "not both"),
        ("--port 65536", "The port must be"),
        ("--port many", "--port"),
        ("--port 0 --url club.test", "--url must be"),
        ("--port 0 --url https://club.test/?a", "--url must be"),
        ("--port 0 --url https://club.test:99999/", "--url must be"),
        ("--port 0 --host=", "no address"),
        ("--port 0 --host a..b", "no address"),
    ],
)
def test_a_bad_flag_gets_one_plain_line(run, home, flags, cause):
    done = run("serve", *flags.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and cause in done.err
    assert not home.exists()


def test_so_do_a_port_in_use_and_a_damaged_database(run, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", port := taken.getsockname()[1])
    assert done.code == 2 and re.fullmatch(f"fivecard: Port {port} is in use.*\n", done.err)
    (home / "server").mkdir(parents=True, exist_ok=True)
    (home / "server" / "shared.sqlite3").write_text("not a database" * 100)
    done = run("serve", "--port", 0)
    assert done.code == 2 and re.fullmatch("fivecard: Cannot use .*shared.sqlite3: .*\n", done.err)


@pytest.mark.parametrize("damage", ["missing", "empty", "bad page"])
def test_a_lost_or_damaged_list_of_players_stops_the_server_with_its_name(serve, join, run, home, damage):
    open_table(join(server := serve()))
    server.stop()
    data = (shared := home / "server" / "shared.sqlite3").read_bytes()
    shared.write_bytes(left := data[:4096] + b"\xff" * 4096 + data[8192:] if damage == "bad page" else b"")
    if damage == "missing":
        shared.unlink()
    done = run("serve", "--port", 0)
    assert (done.code, done.err.count("\n")) == (2, 1) and str(shared) in done.err and "backup" in done.err
    assert not shared.exists() if damage == "missing" else shared.read_bytes() == left


def test_damage_that_comes_later_is_logged_once_with_the_files_name(server, visitor, caplog):
    with server.site.players.database.writing() as db:
        db.execute("DROP TABLE tokens")
    for _ in range(2):
        refused(visitor.post("/api/players"), 503)
    assert caplog.text.count("shared.sqlite3") == 1


def test_a_second_server_on_a_folder_says_where_the_first_is_until_that_is_killed(command, run, serve, join):
    first = command()
    for port in (0, first.address.rstrip("/").rpartition(":")[2]):
        done = run("serve", "--port", port)
        assert (done.code, done.err.count("\n")) == (2, 1) and first.address in done.err
    assert open_table(join(first.address))
    first.kill()
    first.wait()
    assert open_table(join(serve()))


def test_the_server_listens_on_after_a_failed_accept(serve, join, monkeypatch):
    accept, failures = socket.socket.accept, [ConnectionResetError()]

    def failing_once(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", failing_once)
    assert open_table(join(serve())) and not failures


def test_no_static_file_takes_its_type_from_the_system(serve, connect, monkeypatch):
    samples = {path.suffix: path for path in STATIC.rglob("*.*")}
    mimetypes.init()
    for ending in samples:
        monkeypatch.setitem(mimetypes.types_map, ending, "wrong/type")
    client = connect(serve())
    for path in samples.values():
        answer = client.get(f"/static/1/{path.relative_to(STATIC).as_posix()}")
        assert answer.status_code == 200 and "wrong" not in answer.headers["content-type"], path


def test_an_answer_is_sent_without_delay(server, player):
    (connection,) = server._uvicorn.server_state.connections
    assert connection.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_window_takes_another_port_if_the_usual_one_is_in_use(home, monkeypatch, connect):
    monkeypatch.setattr(web_server, "EVERY_INTERFACE", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(web_server, "PORT", port := taken.getsockname()[1])
        with web_server.on_home_network(home) as server:
            assert server.address.port != port and connect(server).post(server.owner_link).status_code == 303
    with pytest.raises(httpx.ConnectError):
        connect(server).get("/")


@linux_only
@pytest.mark.parametrize(("ending", "code"), [("SIGINT", 130), ("SIGTERM", 0), ("SIGKILL", -9)])
def test_it_stops_with_pages_waiting_and_leaves_no_process(command, join, ending, code):
    """These waits would last an hour."""
    process = command(before="from fivecard.web import guards; guards.WAIT_SECONDS = 3600")
    frame = open_table(player := join(process.address))
    table = f"/api/tables/{frame['id']}"
    with socket.create_connection(("127.0.0.1", player.base_url.port)) as page:
        headers = f"Host: localhost\r\nAuthorization: Bearer {player.token}"
        page.sendall(f"GET {table}?after={frame['version']} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert ok(player.get(f"{table}/review"))
        children = children_of(process.pid)
        assert children
        # A terminal sends Ctrl+C to the whole group.
        (os.killpg if ending == "SIGINT" else os.kill)(process.pid, getattr(signal, ending))
        assert process.communicate(timeout=60) == ("", "") and process.returncode == code
        assert ending == "SIGKILL" or b" 200 " in page.recv(100)
    until(lambda: not any(map(is_running, children)))


@linux_only
def test_a_full_disk_refuses_the_move_and_changes_nothing(command, join, connect):
    import resource

    process = command()
    player = join(process.address)
    frame = ok(send_move(player, open_table(player, "draw", opponent="expert")))
    table = f"/api/tables/{frame['id']}"
    shown = ok(player.get(f"{table}/frames"))
    limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    for answer in (
        send_move(player, frame),
        player.post(f"{table}/commands", json={"version": frame["version"], "command": "undo"}),
        player.post(f"{table}/hint", json={"version": frame["version"]}),
        player.post("/api/tables", json={"game": "draw"}),
        player.post("/api/play", json={"game": "poker"}),
        player.post("/api/players"),
        player.post("/account/name", data={"name": "Zoë"}),
        player.post("/account/delete"),
    ):
        assert "nothing has changed" in refused(answer, 503)
        assert (ok(player.get(table)), ok(player.get(f"{table}/frames"))) == (frame, shown)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
    frame = ok(send_move(player, frame))
    process.kill()
    assert ok(connect(command().address, player.token).get(table)) == frame


FORKING = """
import os, sys, time
from pathlib import Path
from fivecard.games.catalogue import GAMES
from fivecard.session.session import Session
from fivecard.web.server import Server

for game in ("headsup", "draw"):
    Session(GAMES[game], GAMES[game].new_log(opponent="expert")).play_on()
Server(Path(os.environ["FIVECARD_HOME"]), port=0).stop()
for _ in sys.stdin:
    if not os.fork():
        print(os.getpid(), Server(Path(os.environ["FIVECARD_HOME"]), port=0).address.link(), flush=True)
        sys.stdin.read()
        os._exit(0)
    os.wait()
    print(flush=True)
"""


class KilledSeat:
    """A player who remembers the last answer, and holds each new server to it."""

    def __init__(self, game):
        self.game, self.token, self.frame, self.unanswered, self.moves = game, None, None, False, 0

    def sit_down(self, client):
        self.token = self.token or ok(client.post("/api/players"), 201)["token"]
        client.headers["Authorization"] = f"Bearer {self.token}"
        if self.frame:
            found = ok(client.get(f"/api/tables/{self.frame['id']}"))
            assert found == self.frame or (self.unanswered and found["version"] > self.frame["version"])
            assert found["spot"] or found["outcome"]
            self.frame = found

    def play(self, client):
        with suppress(httpx.TransportError):
            while True:
                self.unanswered = bool(self.frame and self.frame["spot"])
                if self.unanswered:
                    self.frame = ok(send_move(client, self.frame))
                    self.moves += 1
                else:
                    options = {"hands": 6} if self.game == "draw" else {"balance": 60}
                    self.frame = open_table(client, self.game, options=options)


@linux_only
def test_no_answered_move_is_lost_over_100_kills(connect):
    """Each server is forked from a process that has loaded all that it needs, which is far quicker."""
    seats, chance = [KilledSeat("headsup"), KilledSeat("draw")], random.Random(1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-c", FORKING], **pipes) as parent,
        ThreadPoolExecutor() as threads,
    ):
        for _ in range(101):
            print(file=parent.stdin, flush=True)
            pid, address = parent.stdout.readline().split()
            try:
                clients, playing = [connect(address) for _ in seats], []
                for seat, client in zip(seats, clients, strict=True):
                    seat.sit_down(client)
                goal = sum(seat.moves for seat in seats) + chance.randint(1, 5)
                playing = list(map(threads.submit, [seat.play for seat in seats], clients))
                until(lambda: sum(seat.moves for seat in seats) >= goal)  # noqa: B023
            finally:
                os.kill(int(pid), signal.SIGKILL)
            for each in playing:
                each.result()
            parent.stdout.readline()
    assert min(seat.moves for seat in seats) >= 50
