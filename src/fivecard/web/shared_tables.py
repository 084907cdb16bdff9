"""The shared tables in use. Each has one queue, in which it is checked, changed, stored and published."""

import asyncio
import time
from abc import abstractmethod
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Self, TypeVar

from starlette.exceptions import HTTPException

from fivecard.errors import FivecardError
from fivecard.session.shared_table import REMOVED, Due, NotAllowedError, SharedTable, TooLateError
from fivecard.storage.database import StorageError
from fivecard.storage.settings import Settings
from fivecard.storage.tables import TableChange, TableRow, TableStore
from fivecard.web import guards
from fivecard.web.players import Players
from fivecard.web.tables import WebTable, no_such_table
from fivecard.web.waits import Waits

K = TypeVar("K", bound=SharedTable)

# By name, since each of them imports this module.
SEATS = {
    "headsup": "fivecard.web.friend_tables:FriendSeat",
    "draw": "fivecard.web.friend_tables:FriendSeat",
    "night": "fivecard.web.night_tables:NightSeat",
}
_AWAY_SECONDS, _RETRY_SECONDS, _IDLE_SECONDS = 3.0, 1.0, 15 * 60.0


class SharedSeat(WebTable, Generic[K]):
    """One member's view of a shared table, for one turn in its queue. Each kind of table has its own."""

    kind: ClassVar[type[SharedTable]]

    def __init__(self, live: "LiveTable", table: K, player_id: str, settings: Settings) -> None:
        self.id, self.live, self.table = live.id, live, table
        self.player_id, self.settings = player_id, settings

    @classmethod
    def of(cls, table: WebTable) -> Self:
        """For a route that only this kind of table has."""
        if not isinstance(table, cls):
            raise no_such_table()
        return table

    @abstractmethod
    def for_download(self) -> Callable[[], object]:
        """A job for a thread, which gives all that this member saw at the table, for msgspec to encode."""

    @property
    def version(self) -> int:
        return self.table.version

    @property
    def status(self) -> int:
        present = (member in self.live.present for member in self.table.members)
        return sum(flag << at for at, flag in enumerate((self.live.seconds_left is not None, *present)))


def seat_for(game: str) -> type[SharedSeat[Any]]:
    seat: type[SharedSeat[Any]] = resolve_name(SEATS[game])
    return seat


class LiveTable:
    """A table's queue, its timer, and who is looking at it."""

    def __init__(self, tables: "SharedTables", table_id: str) -> None:
        self.id, self.players, self._tables = table_id, tables.players, tables
        self.present: Counter[str] = Counter()
        """Those who wait for its news, or did a moment ago."""
        self._table: SharedTable | None = None
        """Just as it is stored, whenever the queue is free. Without it, the next turn loads it."""
        self._queue = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None
        self._due: Due | None = None
        self._deadline = self._last_used = time.monotonic()
        self._cannot_store = False

    @property
    def seconds_left(self) -> float | None:
        """Until the table acts by itself. Only within a turn."""
        if not (due := self._table and self._table.due()) or self._cannot_store:
            return None
        return max(self._deadline - time.monotonic(), 0) if due == self._due else due.seconds

    @property
    def idle(self) -> bool:
        return not (self._timer or self.present) and time.monotonic() > self._last_used + _IDLE_SECONDS

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[SharedTable]:
        """Look at the table, or add to it. What is added is then stored and published, or else undone."""
        self._last_used = time.monotonic()
        async with self._queue:
            table = self._table = self._table or await self._tables.load(self.id)
            if not table or (table.lapses() or float("inf")) <= time.time():
                raise no_such_table()
            self._set_timer(table.due())
            before = _, stored, members = table.row, table.version, _members(table)
            try:
                yield table
                if (table.row, table.version, now := _members(table)) != before:
                    change = TableChange(
                        table.row_to_store(), stored, table.log[stored:], None if now == members else now
                    )
                    await self._store(table, change)
            except BaseException as error:
                refused = isinstance(error, FivecardError | HTTPException | StorageError)
                if not (refused and (table.row, table.version, _members(table)) == before):
                    self._table = None
                if isinstance(error, TooLateError | NotAllowedError):
                    raise HTTPException(409 if isinstance(error, TooLateError) else 403, str(error)) from None
                raise

    @contextmanager
    def watched_by(self, who: str) -> Iterator[None]:
        """They count as present a little longer, which covers the gap between two waits."""

        def count(step: int) -> None:
            was_present = who in self.present
            self.present += {who: step}
            if was_present != (who in self.present):
                self._tables.waits.wake(self.id)

        count(1)
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(_AWAY_SECONDS, count, -1)

    def stop(self) -> None:
        self._set_timer(None)

    async def _store(self, table: SharedTable, change: TableChange) -> None:
        sequel, table.sequel = table.sequel, None
        try:
            await self._tables.write(change, *([_opening(sequel)] if sequel else []))
        except StorageError:
            self._cannot_store = True
            raise
        finally:
            self._tables.waits.wake(self.id)
        if self._cannot_store:
            self._cannot_store = False
            self.stop()
        self._table = table if table.members else None
        self._set_timer(table.due() if table.members else None)

    def _set_timer(self, due: Due | None) -> None:
        if due == self._due:
            return
        # Within a turn, any other timer is asleep or in the queue, so nothing is left half done.
        if self._timer and self._timer is not asyncio.current_task():
            self._timer.cancel()
        self._due, self._deadline = due, time.monotonic() + (due.seconds if due else 0)
        self._timer = asyncio.create_task(self._act_after(due.seconds)) if due else None

    async def _act_after(self, seconds: float) -> None:
        while self._timer is asyncio.current_task():
            await asyncio.sleep(seconds)
            seconds = _RETRY_SECONDS
            try:
                async with self.turn() as table:
                    if self._cannot_store:
                        # Nobody could move meanwhile. Once a write works, the wait starts again.
                        probe = TableChange(table.row_to_store(), table.version, (), _members(table))
                        await self._store(table, probe)
                    elif self._timer is asyncio.current_task():
                        await self.players.on_thread(table.act)
            except StorageError:
                pass
            except Exception as error:
                # Only this table stops, until somebody next asks for it.
                guards.logged_failure(error)
                self.stop()


class SharedTables:
    """All of a server's. Only for the event loop."""

    def __init__(self, players: Players, waits: Waits) -> None:
        self.players, self.waits, self.store = players, waits, TableStore(players.database)
        self._live: dict[str, LiveTable] = {}
        self._unwritten: list[TableChange] = []
        self._next_write: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()

    def in_use(self, table_id: str) -> LiveTable | None:
        return self._live.get(table_id)

    async def find(self, table_id: str) -> LiveTable:
        if table_id not in self._live and not await self.players.on_thread(lambda: self.store.has(table_id)):
            raise no_such_table()
        return self._live.get(table_id) or self._live.setdefault(table_id, LiveTable(self, table_id))

    @asynccontextmanager
    async def turn(self, table_id: str) -> AsyncIterator[SharedTable]:
        """A turn in that table's queue, for whoever asks: the caller checks that they may."""
        async with (await self.find(table_id)).turn() as table:
            yield table

    @asynccontextmanager
    async def seat(self, table_id: str, player_id: str, settings: Settings) -> AsyncIterator[SharedSeat[Any]]:
        """A member's turn in that table's queue. To anybody else, there is no such table."""
        live = await self.find(table_id)
        async with live.turn() as table:
            if player_id not in table.members:
                raise no_such_table()
            yield seat_for(table.row.game)(live, table, player_id, settings)

    async def download(self, player_id: str) -> list[Any]:
        """Each of a player's tables as they saw it. A damaged one is left out."""
        seen = []
        for row in await self.of_player(player_id):
            with suppress(HTTPException):
                async with self.seat(row.id, player_id, Settings()) as seat:
                    job = seat.for_download()
                seen.append(await self.players.on_thread(job))
        return seen

    @asynccontextmanager
    async def invited(self, invite: str, kind: type[K]) -> AsyncIterator[tuple[LiveTable, K]]:
        """A turn at the table of that invite."""
        if row := await self.players.on_thread(lambda: self.store.with_invite(invite)):
            live = await self.find(row.id)
            async with live.turn() as table:
                if isinstance(table, kind) and table.row.invite == invite:
                    yield live, table
                    return
        raise HTTPException(
            404, "This link has been replaced, or has lapsed or been withdrawn. Ask for a new one."
        )

    async def of_player(self, player_id: str) -> list[TableRow]:
        """The newest first."""
        return await self.players.on_thread(lambda: self.store.of_player(player_id))

    async def open(self, table: SharedTable, player_id: str) -> None:
        """Store a new table, with that player in its first seat."""
        guards.check_open_tables(row.made for row in await self.of_player(player_id) if not row.ended)
        table.sit(player_id)
        await self.write(_opening(table))

    async def load(self, table_id: str) -> SharedTable | None:
        def replay() -> SharedTable | None:
            if not (stored := self.store.load(table_id)):
                return None
            try:
                return seat_for(stored[0].game).kind(*stored)
            except Exception:
                self.store.report_damage(table_id)
                raise HTTPException(500, "This table's record is damaged, so it cannot be opened.") from None

        return await self.players.on_thread(replay)

    async def write(self, *changes: TableChange) -> None:
        """Those that arrive during one commit share the next, so that busy tables share a sync."""

        async def commit() -> None:
            async with self._writing:
                batch, self._unwritten, self._next_write = self._unwritten, [], None
                await self.players.on_thread(lambda: self.store.write(batch))

        self._unwritten += changes
        self._next_write = self._next_write or asyncio.create_task(commit())
        await asyncio.shield(self._next_write)

    async def resume(self) -> None:
        """After a start, set the timers going again."""
        with suppress(StorageError):
            for row in await self.players.on_thread(self.store.timed):
                with suppress(HTTPException):
                    async with self.turn(row.id):
                        pass

    async def drop_removed(self) -> None:
        """Tell each table of its members whom the server no longer has. What fails is left for `tidy`."""
        with suppress(StorageError):
            for table_id, player_id in await self.players.on_thread(self.store.removed_members):
                with suppress(HTTPException):
                    async with self.turn(table_id) as table:
                        if player_id in table.members:
                            table.add(player_id, REMOVED)

    async def tidy(self) -> None:
        self._live = {key: live for key, live in self._live.items() if not live.idle}
        with suppress(StorageError):
            await self.players.on_thread(self.store.delete_lapsed)
        await self.drop_removed()

    def stop(self) -> None:
        for live in self._live.values():
            live.stop()


def _members(table: SharedTable) -> dict[str, bool]:
    return {member: member in table.opened for member in table.members}


def _opening(table: SharedTable) -> TableChange:
    return TableChange(table.row_to_store(), 0, table.log, _members(table))
