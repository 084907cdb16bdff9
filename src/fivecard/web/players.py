"""The server's players: each has a room of their own, and their requests take turns in it."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException

from fivecard.errors import OptionError
from fivecard.session.room import Room
from fivecard.storage.players import OWNER, PlayerRow, SharedDatabase
from fivecard.web import limits

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_THREADS = 8
_log = logging.getLogger("fivecard")


def checked_name(text: str) -> str:
    name = text.strip()
    if not (0 < len(name) <= limits.NAME_LENGTH and name.isprintable()):
        raise OptionError(f"A name is 1 to {limits.NAME_LENGTH} printable characters.")
    return name


def date_at(utc_offset: int | None) -> date:
    """Today, so many minutes east of Greenwich, or on the server's own clock."""
    return date.today() if utc_offset is None else (datetime.now(UTC) + timedelta(minutes=utc_offset)).date()


class WebPlayer:
    """One object for each player, however many devices they have."""

    def __init__(self, players: "Players", row: PlayerRow) -> None:
        self._players, self.id, self.name, self.picture = players, row.id, row.name, row.picture
        self.is_owner = row.id == OWNER
        self.folder = players.folder if self.is_owner else players.folder / "server" / "players" / row.id
        self.utc_offset: int | None = None
        self.held: dict[str, Any] = {}
        """Whatever routes want to keep between requests. It goes when the room is closed."""
        self.last_used = time.monotonic()
        self._room: Room | None = None
        self._turn = asyncio.Lock()
        self._busy = False

    @property
    def room(self) -> Room:
        """Only for work within `run`."""
        if not self._room:
            self._room = Room(self.folder, self.today)
            self._room.listen(_log.warning)
        return self._room

    def today(self) -> date:
        return date_at(self.utc_offset)

    async def run(self, work: Callable[[Room], T]) -> T:
        """Do quick work on a thread, once this player's earlier work is done."""
        async with self._turn:
            self._players.in_use[self.id], self.last_used = self, time.monotonic()
            return await self._players.on_thread(lambda: work(self.room))

    async def run_slow(self, job: Callable[[Room, *Arguments], T], *arguments: *Arguments) -> T:
        """Do work that may take seconds, one job at a time, and hold up nobody's moves.

        It runs in another process, with a room of its own on the same record. So the job is a module's
        function, and its arguments and result can be pickled.
        """
        if self._busy:
            raise limits.too_many("The coach is still busy with your last request. Try again in a moment.", 1)
        self._busy = True
        try:
            room = await self.run(lambda room: room)
            return await self._players.on_thread(partial(job, room, *arguments))
        finally:
            self._busy = False

    def close(self) -> None:
        room, self._room = self._room, None
        self.held.clear()
        if room:
            room.close()


class Players:
    """All but `close` is for the event loop."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, SharedDatabase(folder / "server" / "shared.sqlite3")
        self.in_use: dict[str, WebPlayer] = {}
        self._known: WeakValueDictionary[str, WebPlayer] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(_THREADS, "fivecard")

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for player in self.in_use.values():
            player.close()
        self.database.close()

    async def on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def get(self, player_id: str) -> WebPlayer | None:
        if not (player := self._known.get(player_id)) and (row := self.database.player(player_id)):
            player = self._known[player_id] = WebPlayer(self, row)
        return player

    def with_token(self, token: str) -> WebPlayer | None:
        player_id = self.database.holder_of(token)
        return self.get(player_id) if player_id else None

    async def add(self, name: str, address: str) -> str:
        """Gives the new player's token."""
        return await self.on_thread(partial(self.database.add_player, name))

    async def rename(self, player: WebPlayer, name: str, picture: str) -> None:
        name = checked_name(name)
        await self.on_thread(partial(self.database.rename, player.id, name, picture))
        player.name, player.picture = name, picture


def not_signed_in() -> HTTPException:
    return HTTPException(401, "This needs a player's token.", {"WWW-Authenticate": "Bearer"})
