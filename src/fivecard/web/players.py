"""The server's players: each has a room of their own, and their requests take turns in it."""

import asyncio
import math
import shutil
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException

from fivecard.errors import OptionError
from fivecard.presentation.friends import FriendsPage, friend_of, friends_page
from fivecard.session.friends import FriendMatches
from fivecard.session.room import Room
from fivecard.storage.database import StorageError
from fivecard.storage.friends import DayStore, MatchStore
from fivecard.storage.players import OWNER, PlayerRow, SharedDatabase, hashed, new_token
from fivecard.web import guards
from fivecard.web.workers import Workers

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

IDLE_SECONDS = 15 * 60.0
_THREADS, _MOST_ROOMS = 8, 1000
_ALONE_SECONDS = 0.06
_DESCRIPTORS_A_PLAYER = 6
"""Three for the record, and the rest for connections."""


def checked_name(text: str) -> str:
    name = text.strip()
    if not (0 < len(name) <= guards.NAME_LENGTH and name.isprintable()):
        raise OptionError(f"A name is 1 to {guards.NAME_LENGTH} printable characters.")
    return name


def date_at(utc_offset: int | None) -> date:
    """Today, so many minutes east of Greenwich, or on the server's own clock."""
    return date.today() if utc_offset is None else (datetime.now(UTC) + timedelta(minutes=utc_offset)).date()


def not_signed_in() -> HTTPException:
    return HTTPException(401, "This needs a player's token.", {"WWW-Authenticate": "Bearer"})


class WebPlayer:
    """One object for each player, however many devices they have."""

    def __init__(self, players: "Players", row: PlayerRow) -> None:
        self._players, self.id, self.name, self.picture = players, row.id, row.name, row.picture
        self.is_owner = row.id == OWNER
        self.folder = players.folder if self.is_owner else players.folder / "server" / "players" / row.id
        self.utc_offset: int | None = None
        self.held: dict[str, Any] = {}
        """Whatever routes want to keep between requests. It goes when the room is closed."""
        self.last_used = time.time()
        self._room: Room | None = None
        self._turn = asyncio.Lock()
        self._busy = self._removed = False

    @property
    def room(self) -> Room:
        """Only for work within `run`."""
        if not self._room:
            self._room = Room(self.folder, self.today)
            self._room.listen(guards.log.warning)
        return self._room

    def today(self) -> date:
        return date_at(self.utc_offset)

    async def run(self, work: Callable[[Room], T]) -> T:
        """Do quick work on a thread, once this player's earlier work is done."""
        players = self._players
        if self.id not in players.in_use:
            await players.close_rooms(keep=players.most_rooms - 1)
        async with self._turn:
            if self._removed:
                raise not_signed_in()
            players.in_use.pop(self.id, None)
            players.in_use[self.id], self.last_used = self, time.time()
            return await players.on_thread(lambda: work(self.room))

    async def run_slow(self, job: Callable[[Room, *Arguments], T], *arguments: *Arguments) -> T:
        """Do work that may take seconds, one job at a time, and hold up nobody's moves.

        It runs in another process, with a room of its own on the same record. So the job is a module's
        function, and its arguments and result can be pickled.
        """
        if self._busy:
            raise guards.too_many("The coach is still busy with your last request. Try again in a moment.", 1)
        self._busy = True
        try:
            return cast(T, await self._players.workers.run(self.folder, self.today(), job, *arguments))
        finally:
            self._busy = False
            if self._removed:
                await self._players.on_thread(self._delete_files)

    async def rest(self) -> None:
        """Close the room. The next request opens it again."""
        async with self._turn:
            if self._players.in_use.pop(self.id, None):
                await self._players.on_thread(self.close)

    async def remove(self) -> None:
        if self.is_owner:
            raise HTTPException(
                403, "The owner's record is the desktop app's own, so it is not deleted here."
            )

        def delete(room: Room) -> None:
            # The files go first, which makes space on a full disk for the rest.
            self.close()
            self._delete_files()
            self._players.database.remove(self.id)
            self._removed = True
            self._players.matches.remove_player(self.id)

        await self.run(delete)
        self._players.known.pop(self.id, None)
        await self.rest()

    def close(self) -> None:
        room, self._room = self._room, None
        self.held.clear()
        if room:
            room.close()
            with suppress(StorageError):
                self._players.database.mark_seen(self.id, self.last_used)

    def _delete_files(self) -> None:
        try:
            with suppress(FileNotFoundError):
                shutil.rmtree(self.folder)
        except OSError as error:
            raise StorageError(error) from error


class _Link(NamedTuple):
    player_id: str
    lapses: float


class Players:
    """All but `close` is for the event loop."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, SharedDatabase(folder / "server" / "shared.sqlite3")
        self.matches, self.days = FriendMatches(MatchStore(self.database)), DayStore(self.database)
        self.in_use: dict[str, WebPlayer] = {}
        """Those whose rooms are open, the longest idle first."""
        self.most_rooms = _most_rooms()
        self.workers = Workers()
        self.known: WeakValueDictionary[str, WebPlayer] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(_THREADS, "fivecard")
        self._starting = asyncio.Lock()
        self._arrivals = guards.Arrivals()
        self._links: dict[bytes, _Link] = {}

    def close(self) -> None:
        self.workers.close()
        self._threads.shutdown(cancel_futures=True)
        # Each waits for the disk.
        with ThreadPoolExecutor(_THREADS) as threads:
            list(threads.map(WebPlayer.close, self.in_use.values()))
        self.database.close()

    async def on_thread(self, work: Callable[[], T]) -> T:
        """Jobs take turns, since threads slow each other down. A long one is overtaken."""
        async with self._starting:
            job = asyncio.get_running_loop().run_in_executor(self._threads, work)
            await asyncio.wait([job], timeout=_ALONE_SECONDS)
        return await job

    def get(self, player_id: str) -> WebPlayer | None:
        if not (player := self.known.get(player_id)) and (row := self.database.player(player_id)):
            player = self.known[player_id] = WebPlayer(self, row)
        return player

    def with_token(self, token: str) -> WebPlayer | None:
        player_id = self.database.holder_of(token)
        return self.get(player_id) if player_id else None

    async def listed(self) -> list[PlayerRow]:
        """Everybody, the latest seen first."""
        rows = await self.on_thread(self.database.players)
        here = {player.id: player.last_used for player in self.in_use.values()}
        return sorted(
            (row._replace(seen=here.get(row.id, row.seen)) for row in rows), key=lambda row: -row.seen
        )

    async def add(self, name: str, address: str) -> str:
        """Gives the new player's token."""
        self._arrivals.add(address)
        return await self.on_thread(partial(self.database.add_player, name))

    async def rename(self, player: WebPlayer, name: str, picture: str) -> None:
        name = checked_name(name)
        await self.on_thread(partial(self.database.rename, player.id, name, picture))
        player.name, player.picture = name, picture

    def friends_of(self, player: WebPlayer | None) -> FriendsPage:
        """It reads the database, and may run on any thread."""
        if not player:
            return FriendsPage()
        friends = cache(lambda other: friend_of(self.database.player(other)))
        return friends_page(self.matches.of_player(player.id), player.id, friends)

    def new_link(self, player_id: str, *, lasting: bool = False) -> str:
        """The path that signs another device in, for ten minutes, or else until the server stops."""
        secret = new_token()
        self._links[hashed(secret)] = _Link(
            player_id, math.inf if lasting else time.time() + guards.LINK_SECONDS
        )
        return f"join/{secret}"

    def with_link(self, secret: str) -> WebPlayer | None:
        link = self._links.get(hashed(secret))
        return self.get(link.player_id) if link and time.time() < link.lapses else None

    async def sign_out_others(self, player: WebPlayer, token: str) -> None:
        """Any link that might let them back in lapses too."""
        await self.on_thread(partial(self.database.revoke_other_tokens, player.id, token))
        self._links = {key: link for key, link in self._links.items() if link.player_id != player.id}

    async def close_rooms(self, keep: int) -> None:
        """Those that are idle, and as many more as it takes."""
        while (oldest := next(iter(self.in_use.values()), None)) and (
            len(self.in_use) > keep or oldest.last_used < time.time() - IDLE_SECONDS
        ):
            await oldest.rest()

    async def tidy(self) -> None:
        await self.close_rooms(self.most_rooms)
        await self.on_thread(self.workers.end_spare_ones)
        with suppress(StorageError):
            await self.on_thread(self.matches.tidy)
        self._links = {key: link for key, link in self._links.items() if time.time() < link.lapses}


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
