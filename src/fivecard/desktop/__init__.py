"""The desktop app. Private."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable


class Server(Protocol):
    """The room, open to the home network."""

    owner_links: list[str]
    """One for each of the machine's addresses, the likeliest first."""
    reach: str
    """Who can reach it, in words."""


@runtime_checkable
class OwnServer(Protocol):
    """One that this window started, and so may stop."""

    def stop(self) -> None: ...


Serve = Callable[[], Server]
"""Starts one, or finds one running. The command line supplies it, since no front end imports another."""
