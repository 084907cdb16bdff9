"""A player's seat at a match between friends, and the task that keeps all such matches' time."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starlette.exceptions import HTTPException

from fivecard.engine.events import View
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Move, Seat
from fivecard.engine.timeline import Timeline
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Frame
from fivecard.presentation.friends import across_the_table, friend_of, resigned_frame
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Friend
from fivecard.presentation.review import review_document
from fivecard.session.friends import RESIGN, FriendMatch, FriendMatches, friends_session
from fivecard.session.reviewing import Reviewer
from fivecard.session.room import Room
from fivecard.storage.database import StorageError
from fivecard.storage.learning import PracticeRecord
from fivecard.web.players import Players, WebPlayer
from fivecard.web.tables import Backlog, Json, Waits, WebTable, held_table, no_such_table

_TICK_SECONDS = 0.1
_AWAY_SECONDS = 3.0
_MOVES_KEPT = 8


class FriendTable(WebTable):
    """It follows the match in a session of its own, so that neither player's pages hold up the other's."""

    def __init__(self, matches: FriendMatches, match: FriendMatch, room: Room, place: Seat) -> None:
        self._matches, self.match, self._room, self.place = matches, match, room, place
        self.id, self._state = match.state.row.id, match.state
        self.friend = Friend("", "")
        self._seat: PointOfView | None = None
        self._backlog = Backlog(_MOVES_KEPT)
        self._followed = self._shown = 0
        """The version that the seat has reached, and the one that a page was last sent."""

    @classmethod
    def find(cls, players: Players, player: WebPlayer, table_id: str) -> "FriendTable | None":
        match = players.matches.find(table_id)
        if not (match and (place := match.state.row.seat_of(player.id))):
            return None
        table = held_table(player, table_id, lambda: cls(players.matches, match, player.room, place))
        table.match, table.chat_version, table._state = match, match.chat_version, match.state
        if other := table._state.row.player_at(place.opponent):
            friend = friend_of(players.database.player(other))
            table._seat = table._seat if friend == table.friend else None
            table.friend = friend
        return table

    @property
    def version(self) -> int:
        return self._state.version

    @property
    def invite(self) -> str | None:
        return None if self._state.row.second else self._state.row.invite

    @property
    def seat(self) -> PointOfView:
        if self.invite:
            raise HTTPException(409, "Nobody has taken the other seat yet.")
        seat = self._seat = self._seat or self._sit_down()
        for move in self._state.moves[seat.session.position :]:
            seat.session.play(move, seat.session.turn)
            self._note(list(seat.play_on()))
        if self._followed < self.version:
            self._note([resigned_frame(seat, self._state.row, self.friend, fresh=True)])
        return seat

    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        with self.match.lock:
            self._state = self.match.state
            self.check_version(version)
            if self.match.withdrawn:
                raise no_such_table()
            if self.invite and move == RESIGN:
                self._matches.withdraw(self.match)
            else:
                self.match.play(self.place, move)
            self._state = self.match.state
        self.match.last_seen[self.place] = time.monotonic()

    def update(self, after: int | None) -> Json:
        """A page that has just been opened is shown what has happened since the player last looked."""
        seat, muted = self.seat, not self._room.settings.current.remarks
        frames: list[object] = [*self._backlog.between(after or self._shown, self.version)]
        if not frames and self._state.row.resigned:
            frames = [resigned_frame(seat, self._state.row, self.friend, fresh=False)]
        elif not frames:
            frames = [seat.frame()] if after == self.version else [*seat.news(afresh=True)]
        self._shown = self.version
        friend = across_the_table(self.match, self._state, self.place, self.friend, muted=muted)
        return {
            "id": self.id,
            "version": self.version,
            "frames": frames,
            "chat": self.chat_version,
            "friend": friend,
        }

    def public_frame(self) -> Json:
        row = self._state.row
        if self.invite:
            unknown = dict.fromkeys(("hand", "spot", "last", "outcome"))
            start = {"game": row.game, "round": 0, "pot": 0, "winnings": 0, **unknown}
            return {"id": self.id, "version": self.version, **start, "invite": self.invite}
        resigned = {"spot": None, "outcome": row.outcome_for(self.place)} if row.resigned else {}
        return super().public_frame() | resigned

    def review(self) -> Callable[[Room], Json]:
        return partial(_review, self.finished_log(), self.place)

    def finished_log(self) -> GameLog:
        """It holds the secret, so it must not leave the server."""
        if not self._state.row.outcome:
            raise HTTPException(409, "A match between friends is reviewed only once it is over.")
        return self._state.log

    def _sit_down(self) -> PointOfView:
        """Just after the player's own last move, since they may have seen nothing of what followed."""
        state = self._state
        moves = state.moves
        if not state.row.outcome:
            own = Timeline(entry_of(state.row.game), state.log, self.place).decisions
            moves = moves[: own[-1] + 1 if own else 0]
        session = friends_session(GameLog(state.row.setup, moves, len(moves)), self.place)
        seat = PointOfView(self._room, session, friend=self.friend)
        seat.news()
        self._backlog = Backlog(_MOVES_KEPT)
        self._followed = self._shown = state._replace(moves=moves).version
        return seat

    def _note(self, frames: list[Frame]) -> None:
        self._backlog.add(self._followed, self._followed + 1, frames)
        self._followed += 1


def friends_reviewer(log: GameLog, seat: Seat, room: Room) -> Reviewer[View]:
    return Reviewer(friends_session(log, seat), PracticeRecord(room.database, log.setup.game))


def _review(log: GameLog, seat: Seat, room: Room) -> Json:
    return review_document(log.setup.game, friends_reviewer(log, seat, room).run())


async def keep_time(players: Players, waits: Waits) -> None:
    """Move for those whose clocks run out, and tell each player when the other comes or goes."""
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        for match in players.matches.held():
            row, now = match.state.row, time.monotonic()
            for seat in Seat:
                if waits.is_watching(row.id, row.player_at(seat) or ""):
                    match.last_seen[seat] = match.last_used = now
            seen = list(match.last_seen.items())
            present = frozenset(seat for seat, when in seen if now - when < _AWAY_SECONDS)
            if present != match.present:
                match.present, match.chat_version = present, match.chat_version + 1
                waits.wake(row.id)
            if match.overdue:
                # On a full disk it is tried again.
                with suppress(StorageError):
                    await players.on_thread(match.time_out)
                    waits.wake(row.id)
