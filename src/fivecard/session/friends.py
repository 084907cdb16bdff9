"""Matches between two people on one server: invites, moves, the clock, resigning and rematches."""

import json
import secrets
import threading
import time
from typing import NamedTuple

from fivecard.cards.shuffle import Secret
from fivecard.checks import in_range
from fivecard.engine.agents import Person
from fivecard.engine.events import Shown, View
from fivecard.engine.log import GameLog, Options
from fivecard.engine.rules import Move, Outcome, Seat
from fivecard.errors import IllegalMoveError
from fivecard.games.catalogue import entry_of
from fivecard.session.session import Session
from fivecard.storage.friends import MatchRow, MatchStore
from fivecard.storage.players import new_token

RESIGN = "resign"
INVITE_SECONDS = 7 * 24 * 3600
LEAST_CLOCK, MOST_CLOCK = 5, 600
SHOWDOWN_SECONDS = 6
"""The clock waits this long, while both look at the cards."""
TIMEOUTS_TO_RESIGN = 3
_IDLE_SECONDS = 15 * 60


class MatchState(NamedTuple):
    """A match at one moment."""

    row: MatchRow
    moves: tuple[Move, ...] = ()
    deadline: float | None = None
    """By `time.monotonic`. It is not stored, so after a restart the decision has its whole time again."""

    @property
    def version(self) -> int:
        """The invite is 1, and each of these adds one: taking the seat, a move, and resigning."""
        return 1 + bool(self.row.second) + len(self.moves) + self.row.resigned

    @property
    def log(self) -> GameLog:
        return GameLog(self.row.setup, self.moves, len(self.moves))


def friends_session(log: GameLog, seat: Seat = Seat.USER) -> Session[View]:
    """It is on nobody's record, so it counts in no statistics and teaches no opponent."""
    session = Session(entry_of(log.setup.game), log, agents={seat.opponent: Person()}, seat=seat)
    session.play_on()
    return session


class FriendMatch:
    """Any thread may read `state`. A change is made within `lock`, and is stored before `state` shows it."""

    def __init__(self, store: MatchStore, row: MatchRow) -> None:
        self._store, self.lock = store, threading.RLock()
        self._showdown_ends = 0.0
        self.state = MatchState(row, store.moves(row.id), self._deadline(row))
        self._session = friends_session(self.state.log)
        self.last_used = time.monotonic()
        self.withdrawn = False
        # What the players' pages show of each other. None of it is stored.
        self.last_seen: dict[Seat, float] = {}
        self.present: frozenset[Seat] = frozenset()
        self.remarks: dict[Seat, tuple[float, str]] = {}
        """Each player's latest, and when it was made."""
        self.chat_version = 0

    def accept(self, player_id: str) -> None:
        if player_id == self.state.row.first:
            raise IllegalMoveError("This is your own invite. Send it to a friend.")
        self._change(self.state.row._replace(second=player_id))

    def play(self, seat: Seat, move: Move) -> None:
        row = self.state.row
        if row.outcome:
            raise IllegalMoveError("The game is over.")
        if not row.second:
            raise IllegalMoveError("Nobody has taken the other seat yet.")
        self._move(seat, move, timeouts=0)

    @property
    def overdue(self) -> bool:
        return (deadline := self.state.deadline) is not None and time.monotonic() >= deadline

    def time_out(self) -> None:
        """Check, fold or stand pat for a player whose time is up."""
        with self.lock:
            if self.overdue and (seat := self._session.turn):
                timeouts = self.state.row.timeouts(seat) + 1
                # The rules list the meekest move first.
                move = RESIGN if timeouts >= TIMEOUTS_TO_RESIGN else next(iter(self._session.legal_moves()))
                self._move(seat, move, timeouts)

    def want_rematch(self, seat: Seat) -> None:
        """It begins once both want it, with their places swapped."""
        row = self.state.row
        if not (row.outcome and row.second):
            raise IllegalMoveError("The match is not over yet.")
        if row.rematch:
            return
        rows = [row._replace(rematch_offered_by=row.player_at(seat))]
        if row.rematch_offered_by == row.player_at(seat.opponent):
            new = _new_row(row.second, row.game, row.options, row.clock)._replace(second=row.first)
            new = _at_turn(new, friends_session(GameLog(new.setup)))
            rows = [row._replace(rematch=new.id), new]
        self._store.write(*rows)
        self.state = self.state._replace(row=rows[0])

    def _move(self, seat: Seat, move: Move, timeouts: int) -> None:
        row, session = self.state.row.with_timeouts(seat, timeouts), self._session
        if move == RESIGN:
            self._change(row._replace(resigned=True, outcome=Outcome.LOST.for_seat(seat)))
            return
        with session.restored_on_error():
            session.play(move, seat)
            shown = any(isinstance(event, Shown) for event in session.view().events)
            session.play_on()
            self._change(row, move, shown=shown)

    def _change(self, row: MatchRow, *made: Move, shown: bool = False) -> None:
        row, moves = _at_turn(row, self._session), self.state.moves + made
        self._store.write(row, moves=moves, stored=len(self.state.moves))
        if shown:
            self._showdown_ends = time.monotonic() + SHOWDOWN_SECONDS
        self.state = MatchState(row, moves, self._deadline(row))

    def _deadline(self, row: MatchRow) -> float | None:
        return max(time.monotonic(), self._showdown_ends) + row.clock if row.clock and row.turn else None


def _new_row(player_id: str, game: str, options: str, clock: int | None) -> MatchRow:
    secret = f"{Secret.new():x}"
    return MatchRow(secrets.token_hex(8), game, options, secret, clock, None, time.time(), player_id)


def _at_turn(row: MatchRow, session: Session[View]) -> MatchRow:
    """With where the game stands, so that a list of matches need replay none."""
    outcome, turn = row.outcome or session.outcome, session.turn
    return row._replace(outcome=outcome, turn=row.player_at(turn) if turn and not outcome else None)


def _has_lapsed(row: MatchRow) -> bool:
    return not row.second and time.time() > row.made + INVITE_SECONDS


class FriendMatches:
    """All of a server's, for any thread. It holds those in use, and every one whose clock runs."""

    def __init__(self, store: MatchStore) -> None:
        self._store, self._lock = store, threading.Lock()
        self._held = {row.id: FriendMatch(store, row) for row in store.on_the_clock()}

    def held(self) -> list[FriendMatch]:
        return list(self._held.values())

    def find(self, match_id: str) -> FriendMatch | None:
        with self._lock:
            if not (match := self._held.get(match_id)):
                if not (row := self._store.find(match_id)):
                    return None
                match = self._held[match_id] = FriendMatch(self._store, row)
            match.last_used = time.monotonic()
        return None if _has_lapsed(match.state.row) else match

    def with_invite(self, invite: str) -> FriendMatch | None:
        row = self._store.with_invite(invite)
        return self.find(row.id) if row else None

    def of_player(self, player_id: str) -> list[MatchRow]:
        return [row for row in self._store.of_player(player_id) if not _has_lapsed(row)]

    def send(self, invite: MatchRow, player_id: str) -> None:
        self._store.write(invite._replace(first=player_id))

    def want_rematch(self, match: FriendMatch, seat: Seat) -> None:
        with match.lock:
            if not self._store.has_player(match.state.row.player_at(seat.opponent)):
                raise IllegalMoveError("There is nobody in the other seat.")
            match.want_rematch(seat)
        if rematch := match.state.row.rematch:
            self.find(rematch)  # Its clock runs from now.

    def withdraw(self, match: FriendMatch) -> None:
        with match.lock:
            if match.state.row.second:
                raise IllegalMoveError("The invite has been accepted already.")
            self._delete(match)

    def remove_player(self, player_id: str) -> None:
        """They resign their matches, each of which is kept only while the other player is."""
        for row in self._store.of_player(player_id):
            if (match := self.find(row.id)) and (seat := row.seat_of(player_id)):
                with match.lock:
                    if not self._store.has_player(match.state.row.player_at(seat.opponent)):
                        self._delete(match)
                    elif not match.state.row.outcome:
                        match.play(seat, RESIGN)

    def tidy(self) -> None:
        for row in filter(_has_lapsed, self._store.unaccepted()):
            self._store.delete(row.id)
        with self._lock:
            recent = time.monotonic() - _IDLE_SECONDS
            self._held = {
                key: match
                for key, match in self._held.items()
                if match.state.deadline or match.last_used > recent
            }

    def _delete(self, match: FriendMatch) -> None:
        with self._lock:
            self._store.delete(match.state.row.id)
            self._held.pop(match.state.row.id, None)
        match.withdrawn = True


def checked_invite(game: str, options: Options, clock: int | None) -> MatchRow:
    """For `FriendMatches.send`."""
    entry = entry_of(game)
    entry.rules(**(options := entry.complete(options)))
    if clock is not None:
        in_range("The clock's seconds", clock, LEAST_CLOCK, MOST_CLOCK)
    return _new_row("", game, json.dumps(options), clock)._replace(invite=new_token())
