"""The server's players: each has a room of their own, and their requests take turns in it."""

import asyncio
import math
import shutil
import sys
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException

from fivecard.errors import FileError
from fivecard.session.room import Room
from fivecard.storage.database import HOW_TO_RECOVER, StorageError
from fivecard.storage.friends import DayStore
from fivecard.storage.players import OWNER, PlayerRow, Reason, SharedDatabase, hashed, new_token
from fivecard.storage.recovery import recover_once
from fivecard.text import count
from fivecard.web import guards
from fivecard.web.workers import Workers

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

IDLE_SECONDS = 15 * 60.0
WHY_SIGNED_OUT: dict[Reason | None, str] = {
    "removed": "This server's owner has removed you, and your games here are deleted.",
    "deleted": "You deleted your games on this server.",
    "signed out": "This device was signed out from another of yours.",
    None: "This needs a player's token.",
}
_THREADS, _MOST_ROOMS = 8, 1000
_DESCRIPTORS_A_PLAYER = 6
"""Three for the record, and the rest for connections."""


def date_at(utc_offset: int | None) -> date:
    """Today, so many minutes east of Greenwich, or on the server's own clock."""
    return date.today() if utc_offset is None else (datetime.now(UTC) + timedelta(minutes=utc_offset)).date()


def not_signed_in(reason: Reason | None) -> HTTPException:
    return HTTPException(401, WHY_SIGNED_OUT[reason], {"WWW-Authenticate": "Bearer"})


class WebPlayer:
    """One object for each player, however many devices they have."""

    def __init__(self, players: "Players", row: PlayerRow) -> None:
        self._players, self.id, self.name, self.picture = players, row.id, row.name, row.picture
        self.is_owner = row.id == OWNER
        self.folder = players.folder if self.is_owner else players.records / row.id
        self.utc_offset: int | None = None
        self.cached: dict[Cache[Any], dict[Hashable, Any]] = {}
        """Only a `Cache` looks in here, and knows the type of its own part."""
        self.last_used = time.time()
        self.has_slow_job = False
        self.notice = ""
        """Something that the next page must tell them."""
        self._may_be_damaged = True
        self._room: Room | None = None
        self._turn = asyncio.Lock()

    @property
    def room(self) -> Room:
        """Only for work within `run`."""
        if not self._room:
            self._room = Room(self.folder, self.today)
            self._room.listen(guards.log.warning if self.is_owner else self._warn)
        return self._room

    def today(self) -> date:
        return date_at(self.utc_offset)

    async def run(self, work: Callable[[Room], T]) -> T:
        """Do quick work on a thread, once this player's earlier work is done."""
        players = self._players
        if self.id not in players.in_use:
            await players.close_rooms(keep=players.most_rooms - 1)
        async with self._turn:
            self._check_present()
            players.in_use.pop(self.id, None)
            players.in_use[self.id], self.last_used = self, time.time()
            return await players.on_thread(lambda: work(self._mended_room()))

    async def run_slow(self, job: Callable[[Room, *Arguments], T], *arguments: *Arguments) -> T:
        """Do work that may take seconds, one job at a time, and hold up nobody's moves.

        It runs in another process, with a room of its own on the same record. So the job is a module's
        function, and its arguments and result can be pickled.
        """
        self._check_present()
        if self.has_slow_job:
            raise guards.too_many("The coach is still busy with your last request. Try again in a moment.", 1)
        self.has_slow_job = True
        try:
            return cast(T, await self._players.workers.run(self.folder, self.today(), job, *arguments))
        finally:
            self.has_slow_job, self._may_be_damaged = False, True

    async def rest(self) -> None:
        """Close the room. The next request opens it again."""
        async with self._turn:
            if self._players.in_use.pop(self.id, None):
                await self._players.on_thread(self.close)

    def close(self) -> None:
        room, self._room = self._room, None
        self.cached.clear()
        if room:
            room.close()
            with suppress(StorageError):
                self._players.database.update(self.id, seen=self.last_used)

    def _warn(self, message: str) -> None:
        self._may_be_damaged = True
        guards.log.warning(message.removesuffix(HOW_TO_RECOVER))

    def _mended_room(self) -> Room:
        """A guest has no window or terminal to recover a damaged record from, so it is done for them."""
        if self._may_be_damaged and not self.is_owner:
            self._may_be_damaged = False
            if recovered := recover_once(self.room.database):
                games = count(sum(each.added + each.known for each in recovered), "game")
                self.notice = f"Your record of games was damaged. Brought back: {games}."
                guards.log.warning("Recovered %s into %s.", games, self.room.database.path)
                # The games in memory know their places in the old record.
                self.close()
        return self.room

    def _check_present(self) -> None:
        if reason := self._players.database.why_gone(self.id):
            raise not_signed_in(reason)


class Cache(Generic[T]):
    """Each player's last few results of one kind, by key. They go when the player's room is closed."""

    def __init__(self, size: int = 1) -> None:
        self._size = size

    def get(self, player: WebPlayer, key: Hashable) -> T | None:
        return player.cached.get(self, {}).get(key)

    def put(self, player: WebPlayer, key: Hashable, result: T) -> T:
        """Keep this as the newest, and give it back: `cache.get(...) or cache.put(...)`."""
        others = [each for each in player.cached.get(self, {}).items() if each[0] != key]
        player.cached[self] = dict([*others, (key, result)][-self._size :])
        return result


class SignInLink(NamedTuple):
    player_id: str
    lapses: float
    replaces: bool
    """Whether it signs the player's other devices out."""


class Players:
    """All but `close` is for the event loop. Looking a player up needs no query."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.records = folder, folder / "server" / "players"
        shared = folder / "server" / "shared.sqlite3"
        if any(self.records.glob("*")) and not (shared.exists() and shared.stat().st_size):
            raise FileError(
                f"{shared} is missing or empty, so nobody could reach the records in {self.records}."
                " Restore it from a backup, or move that folder away to start with no players."
            )
        self.database = SharedDatabase(shared)
        self.row = self.database.player
        self.days = DayStore(self.database)
        self.in_use: dict[str, WebPlayer] = {}
        """Those whose rooms are open, the longest idle first."""
        self.most_rooms = _most_rooms()
        self.workers = Workers()
        self._known: WeakValueDictionary[str, WebPlayer] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(_THREADS, "fivecard")
        self._arrivals = guards.Arrivals()
        self._links: dict[bytes, SignInLink] = {}

    def close(self) -> None:
        self.workers.close()
        self._threads.shutdown(cancel_futures=True)
        # Each waits for the disk.
        with ThreadPoolExecutor(_THREADS) as threads:
            list(threads.map(WebPlayer.close, self.in_use.values()))
        self.database.close()

    async def on_thread(self, work: Callable[[], T]) -> T:
        """Whatever touches a database or a file goes through this, and so stays off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def get(self, player_id: str) -> WebPlayer | None:
        if not (row := self.row(player_id)):
            return None
        return self._known.get(player_id) or self._known.setdefault(player_id, WebPlayer(self, row))

    def with_token(self, token: str) -> WebPlayer | None:
        return self.get(self.database.holder_of(token) or "")

    def listed(self) -> list[PlayerRow]:
        """Everybody, the latest seen first."""
        here = {player.id: player.last_used for player in self.in_use.values()}
        rows = (row._replace(seen=here.get(row.id, row.seen)) for row in self.database.players())
        return sorted(rows, key=lambda row: -row.seen)

    async def add(self, name: str, address: str) -> str:
        """Gives the new player's token."""
        self._arrivals.add(address)
        return await self.on_thread(partial(self.database.add_player, name))

    async def rename(self, player: WebPlayer, name: str, picture: str) -> None:
        if (name, picture) != (player.name, player.picture):
            await self.on_thread(partial(self.database.update, player.id, name=name, picture=picture))
            player.name, player.picture = name, picture

    async def remove(self, player: WebPlayer, reason: Reason) -> None:
        """One write decides it. What cannot be erased at once is erased by a later `tidy`."""
        if player.is_owner:
            raise HTTPException(
                403, "The owner's record is the desktop app's own, so it is not deleted here."
            )
        await self.on_thread(partial(self.database.remove, player.id, reason))
        await self._erase(player.id)

    def new_link(self, player_id: str, seconds: float, *, replaces: bool = False) -> str:
        """The path that signs a device in for so long, or until the server stops."""
        secret = new_token()
        self._links[hashed(secret)] = SignInLink(player_id, time.time() + seconds, replaces)
        return f"join/{secret}"

    def link(self, secret: str) -> SignInLink | None:
        link = self._links.get(hashed(secret))
        return link if link and time.time() < link.lapses else None

    def end_links(self, player_id: str) -> None:
        self._links = {key: link for key, link in self._links.items() if link.player_id != player_id}

    async def close_rooms(self, keep: int) -> None:
        """Close those that are idle, and as many more as it takes to leave only so many open."""
        while (oldest := next(iter(self.in_use.values()), None)) and (
            len(self.in_use) > keep or oldest.last_used < time.time() - IDLE_SECONDS
        ):
            await oldest.rest()

    async def tidy(self) -> None:
        """For the server's start, and each minute after."""
        await self.close_rooms(self.most_rooms)
        await self.on_thread(self.workers.end_spare_ones)
        self._links = {key: link for key, link in self._links.items() if time.time() < link.lapses}
        with suppress(StorageError):
            for player_id in await self.on_thread(self.database.unerased):
                await self._erase(player_id)

    async def _erase(self, player_id: str) -> None:
        """Delete what a removed player has left behind."""
        if player := self._known.get(player_id):
            await player.rest()
        # A slow job may yet write to the folder.
        still_in_use = player and player.has_slow_job

        def erase() -> None:
            with suppress(FileNotFoundError):
                shutil.rmtree(self.records / player_id)
            if not still_in_use:
                self.database.mark_erased(player_id)

        with suppress(OSError, StorageError):
            await self.on_thread(erase)


def _most_rooms() -> int:
    """As many as there are file descriptors for, once the system has been asked for enough."""
    if sys.platform == "win32":
        return _MOST_ROOMS
    import resource

    allowed, most = (math.inf if each < 0 else each for each in resource.getrlimit(resource.RLIMIT_NOFILE))
    if allowed < (wanted := int(min(most, 10 * _MOST_ROOMS))):
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
            )
            allowed = wanted
    return int(min(_MOST_ROOMS, allowed / _DESCRIPTORS_A_PLAYER))
