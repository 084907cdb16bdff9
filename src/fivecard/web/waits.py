"""The requests that wait for a table to change."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from fivecard.web import guards

T = TypeVar("T")


@dataclass(eq=False)
class Wait:
    table_id: str
    who: str
    """A player's id, or whatever else stands for a watcher."""
    after: int
    """The version that they have."""
    page: str = ""
    """What the page that asks calls itself, if anything."""
    most: int = guards.WAITS
    """It is refused if they have so many others."""
    between_looks: float = guards.WAIT_SECONDS
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Waits:
    """Only for the event loop."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[Wait]] = {}
        """Each is here twice: under its table's id, and under its `who`."""
        self._stopping = False

    async def until(self, wait: Wait, request: Request, look: Callable[[bool], Awaitable[T | None]]) -> T:
        """Look now and after each change, until that gives an answer. `look` is told when it must."""
        now = asyncio.get_running_loop().time
        deadline = now() + guards.WAIT_SECONDS
        hung_up = asyncio.ensure_future(_hang_up(request))
        hung_up.add_done_callback(lambda _: wait.woken.set())
        for key in (keys := {wait.table_id, wait.who}):
            self._waiting.setdefault(key, []).append(wait)
        try:
            while (answer := await look(self._stopping or now() >= deadline)) is None:
                if len(self._waiting[wait.who]) > wait.most:
                    raise guards.too_many(
                        f"A player can wait on at most {wait.most} tables or pages at once.", 2
                    )
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(min(deadline, now() + wait.between_looks)):
                        await wait.woken.wait()
                if hung_up.done():
                    raise ClientDisconnect
                wait.woken.clear()
            return answer
        finally:
            hung_up.cancel()
            for key in keys:
                self._waiting[key].remove(wait)
                if not self._waiting[key]:
                    del self._waiting[key]

    def wake(self, key: str) -> None:
        """Have every wait on this table, or by this player, look again."""
        for wait in self._waiting.get(key, ()):
            wait.woken.set()

    def changed(self, table_id: str, version: int, player_id: str, page: str) -> None:
        """The page that made the change has its frames already, so its own wait goes on."""
        for wait in self._waiting.get(table_id, ()):
            if page and (wait.who, wait.page) == (player_id, page):
                wait.after = max(wait.after, version)
            else:
                wait.woken.set()

    def stop(self) -> None:
        self._stopping = True
        for key in self._waiting:
            self.wake(key)


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
