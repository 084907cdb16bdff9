"""A player's seat at a game, as the routes see it, and the tables against the computer."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec
from starlette.exceptions import HTTPException

from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.presentation.frame import Command, Frame
from fivecard.presentation.match import MatchPosition
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.review import review_document
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.web import guards
from fivecard.web.players import WebPlayer

T = TypeVar("T")
Json = dict[str, Any]

_CHANGES_KEPT, _TABLES_HELD = 3, 6


class WebTable(ABC):
    """One player's seat at one game. Its methods run within that player's `run`."""

    id: str
    chat_version = 0
    """Between friends, it changes with whatever pages show that is no change to the game."""

    @property
    @abstractmethod
    def version(self) -> int: ...

    @property
    @abstractmethod
    def seat(self) -> PointOfView:
        """Only for looking."""

    @property
    def invite(self) -> str | None:
        """While the other seat waits for a friend."""
        return None

    @abstractmethod
    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        """Store the move and all that follows it up to a person's turn. Only a page needs the frames."""

    @abstractmethod
    def update(self, after: int | None) -> Json:
        """For a page that has shown that version: the `id`, the `version` and the `frames` to play."""

    @abstractmethod
    def review(self) -> Callable[[Room], Json]:
        """A job for `run_slow`."""

    def send(self, version: int, command: Command) -> None:
        self.seat.check(command)
        self.seat.send(command)

    def public_frame(self) -> Json:
        if not isinstance(position := self.seat.position, MatchPosition):
            raise OptionError("The public routes cover only Heads-Up and Draw.")
        return {"id": self.id, "version": self.version, **position.public_frame()}

    def check_version(self, version: int) -> None:
        if version != self.version:
            raise HTTPException(409, f"The game has moved on. Its latest version is {self.version}.")


def held_table(player: WebPlayer, table_id: str, make: Callable[[], T]) -> T:
    """The same object from one request to the next, for the player's last few tables."""
    tables: dict[str, T] = player.held.setdefault("tables", {})
    table = tables[table_id] = tables.pop(table_id, None) or make()
    for oldest in list(tables)[:-_TABLES_HELD]:
        del tables[oldest]
    return table


def stored_game(room: Room, table_id: str) -> Session[View]:
    if not (session := room.find(table_id)):
        raise no_such_table()
    return session


def _review(table_id: str, room: Room) -> Json:
    session = stored_game(room, table_id)
    return review_document(session.setup.game, room.reviewer(session).run())


def no_such_table() -> HTTPException:
    return HTTPException(404, "There is no such table.")


class _Change(NamedTuple):
    before: int
    after: int
    frames: list[msgspec.Raw]


class Backlog:
    """The frames of one seat's last few changes, for its other pages to play through."""

    def __init__(self, changes: int = _CHANGES_KEPT) -> None:
        self._changes: deque[_Change] = deque(maxlen=changes)

    def add(self, before: int, after: int, frames: Iterable[Frame]) -> None:
        encoded = [msgspec.Raw(msgspec.json.encode(frame)) for frame in frames]
        self._changes.append(_Change(before, after, encoded))

    def between(self, before: int | None, after: int) -> list[msgspec.Raw]:
        """Empty unless all of them are kept."""
        frames = []
        for change in self._changes:
            if change.before == before:
                frames += change.frames
                before = change.after
        return frames if before == after else []


class ComputerTable(WebTable):
    """A solitaire, or a match against the computer, on the player's own record."""

    def __init__(self, room: Room, session: Session[View]) -> None:
        self.id, self._room, self._session = session.id, room, session
        self._seat: PointOfView | None = None
        self._told: int | None = None
        """The version up to which the seat has told its news."""
        self._backlog = Backlog()

    @classmethod
    def find(cls, player: WebPlayer, table_id: str) -> "ComputerTable | None":
        if not (session := player.room.find(table_id)):
            return None
        table = held_table(player, table_id, lambda: cls(player.room, session))
        table._follow(session)
        # The window may have been closed before the computer's reply.
        if session.next_step():
            with table._changing(None):
                pass
        return table

    @property
    def version(self) -> int:
        return self._session.version

    @property
    def seat(self) -> PointOfView:
        if not self._seat:
            self._seat = PointOfView(self._room, self._session)
        return self._seat

    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        with self._changing(version, [] if for_page else None):
            self.seat.play(move)

    def send(self, version: int, command: Command) -> None:
        """A demo makes one move, since the page does the pacing."""
        frames: list[Frame] = []
        with self._changing(version, frames):
            if command is Command.DEMO:
                frames += self.seat.demo(1)
            elif command in (Command.CHART, Command.HINT, Command.REVIEW, Command.SAVE):
                raise IllegalMoveError(f"“{command}” gives an answer, so it is asked for in its own way.")
            else:
                self.seat.send(command)

    def ask(self, version: int, begin: Callable[[PointOfView], T]) -> T:
        """Begin something that may count as help, and so change the game's version."""
        with self._changing(version, []):
            return begin(self.seat)

    def update(self, after: int | None) -> Json:
        frames: list[Any] = self._backlog.between(after, self.version)
        if not frames:
            frames = [self.seat.frame()] if after == self.version else self._round_so_far()
        return {"id": self.id, "version": self.version, "frames": frames}

    def review(self) -> Callable[[Room], Json]:
        return partial(_review, self.id)

    def _round_so_far(self) -> list[Frame]:
        self._told = self.version
        return self.seat.news(afresh=True)

    def _follow(self, session: Session[View]) -> None:
        if session is not self._session:
            self._session, self._seat, self._told = session, None, None

    @contextmanager
    def _changing(self, version: int | None, frames: list[Frame] | None = None) -> Iterator[None]:
        """Store what is done within, and the computer's replies. With `frames`, keep those for pages."""
        with self._room.all_or_nothing():
            self._follow(session := stored_game(self._room, self.id))
            if version is not None:
                self.check_version(version)
            before, told, self._told = self.version, self._told, None
            if frames is not None and told != before:
                self.seat.news()
            yield
            if frames is None:
                session.play_on()
            else:
                frames += self.seat.play_on()
        if frames is not None:
            self._told = self.version
            if self.version != before:
                self._backlog.add(before, self.version, frames)


@dataclass(eq=False)
class Wait:
    table_id: str
    player_id: str
    page: str
    """What the page that asks calls itself, if anything."""
    after: int
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Waits:
    """The requests that wait for a table to change. It is for the event loop."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[Wait]] = {}
        """Each is here twice: under its table's id, and under its player's."""
        self.stopping = False

    @contextmanager
    def during(self, wait: Wait) -> Iterator[None]:
        if len(self._waiting.get(wait.player_id, ())) >= guards.WAITS:
            raise guards.too_many(f"A player can wait on at most {guards.WAITS} tables or pages at once.", 5)
        for key in (keys := {wait.table_id, wait.player_id}):
            self._waiting.setdefault(key, []).append(wait)
        try:
            yield
        finally:
            for key in keys:
                self._waiting[key].remove(wait)
                if not self._waiting[key]:
                    del self._waiting[key]

    def is_watching(self, table_id: str, player_id: str) -> bool:
        return any(wait.table_id == table_id for wait in self._waiting.get(player_id, ()))

    def wake(self, key: str) -> None:
        """Have every wait on this table, or by this player, look again."""
        for wait in self._waiting.get(key, ()):
            wait.woken.set()

    def changed(self, table_id: str, version: int, player_id: str, page: str) -> None:
        """The page that made the change has its frames already, so its own wait goes on."""
        for wait in self._waiting.get(table_id, ()):
            if page and (wait.player_id, wait.page) == (player_id, page):
                wait.after = max(wait.after, version)
            else:
                wait.woken.set()

    def stop(self) -> None:
        self.stopping = True
        for key in self._waiting:
            self.wake(key)
