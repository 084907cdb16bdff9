"""Running the server on a thread, for the command and for the window."""

import asyncio
import math
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import uvicorn

from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES
from fivecard.storage.players import OWNER
from fivecard.web.address import EVERY_INTERFACE, LOOPBACK, PORT, Address, listen, public_url
from fivecard.web.app import create_app
from fivecard.web.visits import Site

OWNERS_LINK_IS_PRIVATE = "The owner's link opens your own games, so keep it to yourself."


class Server:
    """It answers from when it is made until `stop`. What keeps it from starting is a `FivecardError`."""

    def __init__(self, folder: Path, host: str = LOOPBACK, port: int = PORT, url: str | None = None) -> None:
        url = None if url is None else public_url(url)
        with ExitStack() as resources:
            listener = resources.enter_context(listen(host, port))
            host, port, *_ = listener.getsockname()
            self.address = Address(host, port, url)
            (folder / "server").mkdir(mode=0o700, parents=True, exist_ok=True)
            self.site = Site(folder, self.address)
            resources.callback(self.site.players.close)
            _load_opponents()
            self.app = create_app(self.site)
            config = uvicorn.Config(
                self.app,
                ws="none",
                lifespan="on",
                # A link's secret is in its path, so requests are not logged.
                access_log=False,
                log_config=None,
                log_level="critical",
                server_header=False,
                proxy_headers=bool(url),
                timeout_keep_alive=75,
                timeout_graceful_shutdown=1,
            )
            self._uvicorn, self._loop = uvicorn.Server(config), asyncio.new_event_loop()
            resources.callback(self._loop.close)
            serving = self._uvicorn.serve([listener])
            self._thread = threading.Thread(target=self._loop.run_until_complete, args=[serving], daemon=True)
            self._thread.start()
            while not self._uvicorn.started:
                self._thread.join(0.005)
                if not self._thread.is_alive():
                    raise OptionError("The server could not start.")
            self._resources = resources.pop_all()
        self.owner_link = self.address.link(self.site.players.new_link(OWNER, math.inf))
        self.invite_link = f"{self.owner_link}?next=friends/new"
        """It signs the owner in, and opens Play a Friend."""
        self.reach = self.address.who_can_reach

    def stop(self) -> None:
        """Pages that are waiting get their answers at once."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self.site.waits.stop)
            self.site.players.workers.abandon()
            self._uvicorn.should_exit = True
            self._thread.join()
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def on_home_network(folder: Path) -> Server:
    """For the window. The usual port keeps a phone's bookmark working, but any other will do."""
    with suppress(OptionError):
        return Server(folder, EVERY_INTERFACE, PORT)
    return Server(folder, EVERY_INTERFACE, 0)


def _load_opponents() -> None:
    """Now, so that no two threads import NumPy at once."""
    for entry in GAMES.values():
        if opponents := entry.opponents:
            for profile in opponents.ladder:
                opponents.load(profile.name)
