"""Running the server on a thread, for the command and for the window."""

import asyncio
import math
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

import filelock
import msgspec
import uvicorn

from fivecard.errors import FileError, OptionError
from fivecard.games.catalogue import GAMES
from fivecard.storage.files import cause, write_atomically
from fivecard.storage.players import OWNER
from fivecard.web.address import EVERY_INTERFACE, LOOPBACK, PORT, Address, listen, public_url, resolved
from fivecard.web.app import create_app
from fivecard.web.visits import Site


class RunningServer(msgspec.Struct):
    """What a server notes in its folder, for whoever finds that folder taken."""

    address: str
    owner_links: list[str]
    reach: str


class FolderInUseError(FileError):
    def __init__(self, folder: Path, running: RunningServer | None) -> None:
        refusal = f"Another server is already using {folder}."
        super().__init__(f"{refusal} It is at {running.address}" if running else refusal)
        self.running = running


class Server:
    """It answers from when it is made until `stop`. What keeps it from starting is a `FivecardError`."""

    def __init__(self, folder: Path, host: str = LOOPBACK, port: int = PORT, url: str | None = None) -> None:
        host, url = resolved(host), None if url is None else public_url(url)
        with ExitStack() as resources:
            note = resources.enter_context(_only_server_in(folder))
            listener = resources.enter_context(listen(host, port))
            self.address = Address(host, listener.getsockname()[1], url)
            self.site = Site(folder, self.address)
            resources.callback(self.site.players.close)
            self.owner_links = self.address.links(self.site.players.new_link(OWNER, math.inf))
            self.owner_link, self.reach = self.owner_links[0], self.address.who_can_reach
            with suppress(OSError):
                running = RunningServer(self.address.link(), self.owner_links, self.reach)
                write_atomically(note, msgspec.json.encode(running))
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
            serving = self._serve(listener)
            self._thread = threading.Thread(target=self._loop.run_until_complete, args=[serving], daemon=True)
            self._thread.start()
            while not self._uvicorn.started:
                self._thread.join(0.005)
                if not self._thread.is_alive():
                    raise OptionError("The server could not start.")
            self._resources = resources.pop_all()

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

    async def _serve(self, listener: socket.socket) -> None:
        async with asyncio.TaskGroup() as tasks:
            accepting = tasks.create_task(self._accept(listener, tasks))
            await self._uvicorn.serve(sockets=[])
            accepting.cancel()

    async def _accept(self, listener: socket.socket, tasks: asyncio.TaskGroup) -> None:
        """On Windows, asyncio's own loop stops listening after one failure (CPython issue 93821)."""
        server = self._uvicorn
        while not server.started:
            await asyncio.sleep(0.001)
        state = {"config": server.config, "server_state": server.server_state, "app_state": {}}
        protocol = partial(server.config.http_protocol_class, **state)

        async def connect(connection: socket.socket) -> None:
            with suppress(OSError):
                await self._loop.connect_accepted_socket(protocol, connection)

        listener.setblocking(False)
        while True:
            try:
                connection, _ = await self._loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(0.05)
                continue
            if server.should_exit:
                connection.close()
            else:
                tasks.create_task(connect(connection))


def on_home_network(folder: Path) -> Server | RunningServer:
    """For the window. The usual port keeps a phone's bookmark working, but any other will do."""
    try:
        with suppress(OptionError):
            return Server(folder, EVERY_INTERFACE, PORT)
        return Server(folder, EVERY_INTERFACE, 0)
    except FolderInUseError as error:
        if not error.running:
            raise
        return error.running


@contextmanager
def _only_server_in(folder: Path) -> Iterator[Path]:
    """Hold the folder's lock, which a kill releases too. Gives the path for the `RunningServer` note."""
    note = folder / "server" / "running.json"
    lock = filelock.FileLock(note.with_suffix(".lock"), blocking=False, thread_local=False)
    try:
        note.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
        note.unlink(missing_ok=True)
    except filelock.Timeout:
        running = None
        with suppress(OSError, msgspec.DecodeError):
            running = msgspec.json.decode(note.read_bytes(), type=RunningServer)
        raise FolderInUseError(folder, running) from None
    except OSError as error:
        raise FileError(f"Cannot use {note.parent}: {cause(error)}.") from None
    try:
        yield note
    finally:
        with suppress(OSError):
            note.unlink()
        lock.release()


def _load_opponents() -> None:
    """Now, so that no two threads import NumPy at once."""
    for entry in GAMES.values():
        if opponents := entry.opponents:
            for profile in opponents.ladder:
                opponents.load(profile.name)
