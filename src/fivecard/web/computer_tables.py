"""A solitaire or a match against the computer, as the routes see it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec

from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.presentation.frame import Command, Frame
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.review import review_document
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.web.players import WebPlayer
from fivecard.web.tables import Json, WebTable, held_table, no_such_table

T = TypeVar("T")

_CHANGES_KEPT = 3


def stored_game(room: Room, table_id: str) -> Session[View]:
    if not (session := room.find(table_id)):
        raise no_such_table()
    return session


def _review(table_id: str, room: Room) -> Json:
    session = stored_game(room, table_id)
    return review_document(session.setup.game, room.reviewer(session).run())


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
