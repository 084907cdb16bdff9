"""A solitaire or a match against the computer, as the routes see it."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import msgspec

from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.presentation.frame import Command, Frame
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Position
from fivecard.presentation.review import review_document
from fivecard.presentation.today import WORKING
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.web.players import WebPlayer
from fivecard.web.tables import Json, WebTable, no_such_table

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


_latest_changes: WeakKeyDictionary[Session[View], deque[_Change]] = WeakKeyDictionary()
"""For the player's other pages to play through. They go when the room lets go of the game."""


class ComputerTable(WebTable):
    """It is made for one request, from the player's own record."""

    def __init__(self, room: Room, session: Session[View]) -> None:
        self.id, self._room, self._session = session.id, room, session

    @classmethod
    def find(cls, player: WebPlayer, table_id: str) -> "ComputerTable | None":
        if not (session := player.room.find(table_id)):
            return None
        table = cls(player.room, session)
        # The window may have been closed before the computer's reply.
        if session.next_step():
            with table._changing(session.version, None):
                pass
        return table

    @property
    def version(self) -> int:
        return self._session.version

    @cached_property
    def seat(self) -> PointOfView:
        return PointOfView(self._room, self._session)

    @property
    def position(self) -> Position[View]:
        return self.seat.position

    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        with self._changing(version, [] if for_page else None):
            self.seat.play(move)

    def send(self, version: int, command: Command) -> None:
        """A demo makes one move, so that the page can stop it."""
        frames: list[Frame] = []
        with self._changing(version, frames):
            if command is Command.DEMO:
                frames += self.seat.demo_move()
            else:
                self.seat.send(command)

    def ask(self, version: int, begin: Callable[[PointOfView], T]) -> T:
        """Begin something that may count as help, and so change the game's version."""
        with self._changing(version, []):
            return begin(self.seat)

    def update(self, after: int | None) -> Json:
        frames: list[Any] = self._frames_since(after)
        if not frames:
            frames = [self.seat.frame()] if after == self.version else self.seat.news(afresh=True)
        return {
            "id": self.id,
            "version": self.version,
            "frames": frames,
            "left": self._room.is_left(self._session),
        }

    def page(self) -> Json:
        """The page holds its first frames, so that the cards are dealt without another request."""
        odds_line = self._room.settings.current.odds_line
        opening = {"answer": self.update(None), "odds_line": odds_line, "working": WORKING}
        return {"title": self.position.title, "opening": opening}

    def review(self) -> Callable[[Room], Json]:
        return partial(_review, self.id)

    def _frames_since(self, version: int | None) -> list[msgspec.Raw]:
        """Empty unless all of them are kept."""
        frames = []
        for change in _latest_changes.get(self._session, ()):
            if change.before == version:
                frames += change.frames
                version = change.after
        return frames if version == self.version else []

    @contextmanager
    def _changing(self, version: int, frames: list[Frame] | None) -> Iterator[None]:
        """Store what is done within, and the computer's replies. With `frames`, keep those for pages."""
        with self._room.all_or_nothing():
            # The window may have moved since this table was found.
            self._session = stored_game(self._room, self.id)
            self.check_version(version)
            self.seat = PointOfView(self._room, self._session)
            self.seat.skip_news()
            yield
            if frames is None:
                self._session.play_on()
            elif not frames:
                frames += self.seat.play_on()
        if frames and self.version != version:
            change = _Change(
                version, self.version, [msgspec.Raw(msgspec.json.encode(each)) for each in frames]
            )
            _latest_changes.setdefault(self._session, deque(maxlen=_CHANGES_KEPT)).append(change)


def alone(table: WebTable) -> ComputerTable:
    """For a route that a shared table does not have."""
    if not isinstance(table, ComputerTable):
        raise IllegalMoveError("That is not offered between friends.")
    return table
