"""The desktop app. Private."""

from collections.abc import Callable
from typing import Protocol


class Server(Protocol):
    """The room, open to the home network."""

    @property
    def owner_link(self) -> str: ...
    @property
    def invite_link(self) -> str: ...
    @property
    def reach(self) -> str:
        """Who can reach it, in words."""

    def stop(self) -> None: ...


Serve = Callable[[], Server]
"""Starts one. The command line supplies it, since no front end imports another."""
