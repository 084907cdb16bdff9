"""A solitaire or a match against the computer, as the routes see it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from msgspec import Raw, json

from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Position
from fivecard.presentation.review import GameReview
from fivecard.presentation.today import WORKING
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.web.players import WebPlayer
from fivecard.web.tables import Json, WebTable, no_such_table

T = TypeVar("T")

_CHANGES_KEPT = 3
_changes: WeakKeyDictionary[Session[View], dict[int | None, tuple[int, list[Raw]]]] = WeakKeyDictionary()
"""From each of a game's last few versions to the next, with the frames, for other pages to play through."""
_working = threading.Lock()
_LONGEST_WAIT_SECONDS = 0.1


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Threads that work out moves together only fight over Python's lock, and are all late.

    Their syncs still overlap, and a move that is very slow is not waited for.
    """
    is_first = _working.acquire(timeout=_LONGEST_WAIT_SECONDS)
    try:
        yield
    finally:
        if is_first:
            _working.release()


def stored_game(room: Room, table_id: str) -> Session[View]:
    if not (session := room.find(table_id)):
        raise no_such_table()
    return session


def _review(table_id: str, room: Room) -> GameReview:
    return GameReview(room.reviewer(stored_game(room, table_id)), room.settings.current)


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
            table.change(session.version, lambda seat: None, for_page=False)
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
        self.change(version, lambda seat: seat.play(move), for_page=for_page)

    def change(self, version: int, act: Callable[[PointOfView], T], *, for_page: bool = True) -> T:
        """Store what `act` does, and the computer's replies. Only a page needs the frames."""
        with self._room.all_or_nothing(), _one_at_a_time():
            # The window may have moved since this table was found.
            self._session = stored_game(self._room, self.id)
            self.check_version(version)
            self.seat = PointOfView(self._room, self._session)
            self.seat.skip_news()
            result = act(self.seat)
            frames = [Raw(json.encode(frame)) for frame in self.seat.to_next_decision()] if for_page else []
            self._session.play_on()
        if frames and self.version != version:
            latest = [*_changes.get(self._session, {}).items(), (version, (self.version, frames))]
            _changes[self._session] = dict(latest[-_CHANGES_KEPT:])
        return result

    def update(self, after: int | None) -> Json:
        frames: list[Any] = []
        changes, reached = _changes.get(self._session, {}), after
        while reached in changes:
            reached, more = changes[reached]
            frames += more
        if not frames or reached != self.version:
            frames = [self.seat.frame()] if after == self.version else self.seat.news(afresh=True)
        left = self._room.is_left(self._session)
        return {"id": self.id, "version": self.version, "frames": frames, "left": left}

    def page(self) -> Json:
        """The page holds its first frames, so that the cards are dealt without another request."""
        odds_line = self._room.settings.current.odds_line
        opening = {"answer": self.update(None), "odds_line": odds_line, "working": WORKING}
        return {"title": self.position.title, "opening": opening}

    def review(self) -> Callable[[Room], GameReview]:
        return partial(_review, self.id)


def alone(table: WebTable) -> ComputerTable:
    """For a route that a shared table does not have."""
    if not isinstance(table, ComputerTable):
        raise IllegalMoveError("That is not offered between friends.")
    return table
