"""A player's seat at a match between friends, as the routes see it."""

from collections.abc import Callable
from datetime import datetime, timedelta, timezone
from functools import partial
from typing import Any

from starlette.exceptions import HTTPException

from fivecard.engine.rules import Move
from fivecard.presentation import friends
from fivecard.presentation.names import friend_of
from fivecard.presentation.playback import Playback
from fivecard.presentation.position import Friend, Position
from fivecard.presentation.review import GameReview
from fivecard.session.friends import RESIGN, FriendsTable, OwnSide
from fivecard.session.room import Room
from fivecard.storage.settings import Settings
from fivecard.web.players import WebPlayer
from fivecard.web.shared_tables import SharedSeat, SharedTables
from fivecard.web.tables import Json


class FriendSeat(SharedSeat[FriendsTable]):
    kind = FriendsTable

    @property
    def friend(self) -> Friend:
        return friend_of(self.live.players.row(self.table.standing.other(self.player_id)))

    @property
    def position(self) -> Position[Any]:
        return self._looking().position()

    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        if for_page and move == RESIGN:
            # It stands whatever has happened while it was on its way, and it may arrive twice.
            version = self.version
            if self.table.ended:
                return
        self.table.play(self.player_id, version, move)

    def update(self, after: int | None) -> Json:
        """A page that has just been opened is shown what has happened since the player last looked."""
        looking, shown = self._looking(), self.table.shown
        frames = looking.frames(after or shown.get(self.player_id, self.version), on_screen=bool(after))
        shown[self.player_id] = self.version
        friend = looking.across(self.live.seconds_left, self.live.present)
        return {
            "id": self.id,
            "version": self.version,
            "status": self.status,
            "frames": frames,
            "friend": friend,
        }

    def page(self) -> Json | str:
        if not self.table.begun:
            return f"invite/{self.table.row.invite}"
        words = {"remarks": friends.REMARKS, "resign": friends.RESIGN_QUESTION}
        opening = {
            "answer": self.update(None),
            "working": friends.WORKING,
            "friends": words,
        }
        return {"title": self.position.title, "opening": opening}

    def public_frame(self) -> Json:
        standing = self.table.standing
        if not self.table.begun:
            unknown = dict.fromkeys(("hand", "spot", "last", "outcome"))
            start = {"game": self.table.row.game, "round": 0, "pot": 0, "winnings": 0, **unknown}
            return {"id": self.id, "version": self.version, **start, "invite": self.table.row.invite}
        early = {"spot": None, "outcome": standing.outcome_for(self.player_id)} if standing.forfeit else {}
        return super().public_frame() | early

    def review(self) -> Callable[[Room], GameReview]:
        return partial(_review, self.finished_side(), self.friend)

    def for_download(self) -> Callable[[], object]:
        table, side, friend = self.table, self.table.side_of(self.player_id), self.friend
        facts = {
            "game": table.row.game,
            "options": table.setup.options,
            "against": friend.name if table.begun else None,
            "started": datetime.fromtimestamp(table.row.made).astimezone().isoformat(timespec="seconds"),
            "outcome": table.standing.outcome_for(self.player_id),
        }
        if not table.begun:
            return lambda: facts
        return lambda: facts | {"lines": list(Playback(side.log, Settings(), side.seat, friend).commentary())}

    def finished_side(self) -> OwnSide:
        if not self.table.ended:
            raise HTTPException(409, "A match between friends is reviewed only once it is over.")
        return self.table.side_of(self.player_id)

    def _looking(self) -> friends.FriendsView:
        """A clock starts once both players have been sent a frame."""
        if not self.table.begun:
            raise HTTPException(409, "Nobody has taken the other seat yet.")
        if self.table.row.clock:
            self.table.opened.add(self.player_id)
        return friends.FriendsView(self.table, self.player_id, self.friend, self.settings)


def friends_of(tables: SharedTables, player: WebPlayer | None) -> friends.FriendsPage:
    """For templates. It reads the database, so it is not for the event loop."""
    if not player:
        return friends.FriendsPage()
    zone = None if player.utc_offset is None else timezone(timedelta(minutes=player.utc_offset))
    rows = tables.store.of_player(player.id)
    return friends.friends_page(rows, player.id, lambda other: friend_of(tables.players.row(other)), zone)


def _review(side: OwnSide, friend: Friend, room: Room) -> GameReview:
    return GameReview(side.reviewer(room), room.settings.current, friend)
