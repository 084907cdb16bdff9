from contextlib import ExitStack

import httpx
import pytest

from fivecard.web.server import Server


@pytest.fixture
def serve(home):
    """Starts a real server on loopback, in this process: `serve(port=..., url=...)`."""
    with ExitStack() as servers:
        yield lambda port=0, url=None: servers.enter_context(Server(home, port=port, url=url))


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def connect():
    """Makes a client that keeps its cookies, as a browser does: `connect(server)`."""
    with ExitStack() as clients:

        def connect(server, token=None):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            client = httpx.Client(
                base_url=server.address.direct[0], headers=headers, trust_env=False, verify=False, timeout=60
            )
            return clients.enter_context(client)

        yield connect


@pytest.fixture
def visitor(server, connect):
    """Somebody who has played nothing yet."""
    return connect(server)


@pytest.fixture
def new_player(server, connect):
    """Makes a client with a token of its own."""
    return lambda **body: connect(server, connect(server).post("/api/players", json=body).json()["token"])


@pytest.fixture
def player(new_player):
    return new_player()
