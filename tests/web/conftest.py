import asyncio
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from serving import from_manual

from fivecard.web.server import Server

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


@pytest.fixture
def queries_on_the_loop(monkeypatch):
    """The statements that have run on a server's event loop, where they would hold up everybody."""
    found, connect = [], sqlite3.connect

    def note(statement):
        # The main thread has Playwright's loop.
        if asyncio._get_running_loop() and threading.current_thread() is not threading.main_thread():
            found.append(statement)

    def watched(*arguments, **keywords):
        (db := connect(*arguments, **keywords)).set_trace_callback(note)
        return db

    monkeypatch.setattr(sqlite3, "connect", watched)
    return found


@pytest.fixture
def serve(home, queries_on_the_loop):
    """Starts a real server on loopback, in this process: `serve(port=..., url=..., folder=...)`."""
    with ExitStack() as servers:
        yield lambda port=0, url=None, folder=home: servers.enter_context(Server(folder, port=port, url=url))
    assert not queries_on_the_loop


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def connect():
    """Makes a client that keeps its cookies, as a browser does: `connect(server)`, or with an address."""
    with ExitStack() as clients:

        def connect(server, token=None):
            address = server if isinstance(server, str) else server.address.direct[0]
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            client = httpx.Client(
                base_url=address, headers=headers, trust_env=False, verify=False, timeout=60
            )
            return clients.enter_context(client)

        yield connect


@pytest.fixture
def join(connect):
    """Makes a client with a new player's token: `join(server, name=...)`."""

    def join(server, **body):
        client = connect(server)
        client.token = client.post("/api/players", json=body).json()["token"]
        client.headers["Authorization"] = f"Bearer {client.token}"
        return client

    return join


@pytest.fixture
def visitor(server, connect):
    """Somebody who has played nothing yet."""
    return connect(server)


@pytest.fixture
def new_player(server, join):
    return lambda **body: join(server, **body)


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def owner(server, connect):
    client = connect(server)
    client.post(server.owner_link)
    return client


@pytest.fixture
def command():
    """Starts `fivecard serve` in a process of its own. It has an `address`, and its printed `lines`."""
    with ExitStack() as processes:

        def command(*flags, before=""):
            program = f"{before}\nfrom fivecard import Game\nGame.main()"
            process = subprocess.Popen(
                [sys.executable, "-c", program, "serve", "--port", "0", *flags],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
            )
            processes.enter_context(process)
            processes.callback(process.kill)
            process.lines = []
            while "Ctrl+C" not in (line := process.stdout.readline()):
                assert line, process.stderr.read()
                process.lines.append(line.rstrip("\n"))
            process.address = next(line for line in process.lines if "http" in line)
            return process

        yield command


@pytest.fixture
def behind_nginx(serve, tmp_path):
    """A `server` behind nginx with TLS, at a `url` such as https://club.test:4711/poker/.

    A client must send `club.test` to 127.0.0.1, and accept the `certificate`.
    """
    nginx = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if not (nginx and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    (folder := tmp_path / "nginx").mkdir()
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
    names = "-subj /CN=club.test -addext subjectAltName=DNS:club.test"
    words = f"openssl req -x509 {key} {names} -days 2 -out certificate.pem".split()
    subprocess.run(words, cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
        server = serve(url=(url := f"https://club.test:{port}/poker/"), folder=tmp_path / "proxied")
    location = from_manual("nginx").replace("8052", str(server.address.port))
    (folder / "nginx.conf").write_text(NGINX.format(port=port, location=location))
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            # It writes this once it listens.
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield SimpleNamespace(server=server, url=url, port=port, certificate=folder / "certificate.pem")
        finally:
            process.terminate()
