"""A match between friends: a shared table with two seats, a clock, resigning and rematches."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from fivecard.engine.events import Shown, View
from fivecard.engine.log import GameLog, Options
from fivecard.engine.rules import SEATS, Move, Outcome, Rules, Seat
from fivecard.errors import IllegalMoveError
from fivecard.games.catalogue import entry_of
from fivecard.session.reviewing import Reviewer
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.session.shared_table import INVITE_SECONDS, REMARK, REMOVED, SIT, Due, SharedTable, TooLateError
from fivecard.storage.learning import PracticeRecord
from fivecard.storage.tables import LogEntry, TableRow

MOVE, TIMEOUT, RESIGN, WITHDRAW = "move", "timeout", "resign", "withdraw"
OFFER, DECLINE, REMATCH = "offer", "decline", "rematch"
_EARLIER_TIMEOUTS = "earlier timeouts"
"""Only from the migration, since the first format kept a count and not which moves the clock made."""

SEAT_TAKEN = "Somebody has taken this seat already. Ask your friend for a new invite."
SHOWDOWN_SECONDS = 6
"""The clock waits this long, while both look at the cards."""
TIMEOUTS_TO_RESIGN = 3
_STEPS_KEPT = 16


class Forfeit(StrEnum):
    """How the loser ended a match early."""

    RESIGNED = "resigned"
    TIMED_OUT = "timed out"
    REMOVED = "removed"


class Standing(Struct):
    """Where a match stands, which is all that a list of matches needs. People are given by their ids."""

    players: list[str] = []
    """By seat."""
    turn: str | None = None
    outcome: Outcome | None = None
    """For the first seat."""
    forfeit: Forfeit | None = None
    offer: tuple[str, float] | None = None
    """Who offered a rematch, and when."""
    rematch: str | None = None
    """Its table's id."""

    def seat_of(self, player: str) -> Seat:
        return SEATS[self.players.index(player)]

    def other(self, player: str) -> str:
        """Empty until the invite is accepted."""
        return next((each for each in self.players if each != player), "")

    def outcome_for(self, player: str) -> Outcome | None:
        return self.outcome and self.outcome.for_seat(self.seat_of(player))

    def offered_by(self, now: float) -> str | None:
        """An offer lapses as an invite does."""
        return self.offer[0] if self.offer and now < self.offer[1] + INVITE_SECONDS else None


class OwnSide(NamedTuple):
    """A match as one of its players may review it. It holds the secret, so it must not leave the server."""

    log: GameLog
    seat: Seat
    by_clock: frozenset[int] = frozenset()
    """The places of the moves that the clock made."""

    def session(self) -> Session[View]:
        """It is on nobody's record, so it counts in no statistics and teaches no opponent."""
        session = Session(entry_of(self.log.setup.game), self.log, seat=self.seat)
        session.play_on()
        return session

    def reviewer(self, room: Room | None = None) -> Reviewer[View]:
        """Its mistakes go to that room's practice."""
        practice = PracticeRecord(room.database, self.log.setup.game) if room else None
        return Reviewer(self.session(), practice, left_out=self.by_clock)


class FriendsTable(SharedTable):
    """Whoever invites has the first seat."""

    def __init__(self, row: TableRow, log: Sequence[LogEntry] = (), opened: Iterable[str] = ()) -> None:
        super().__init__(row, log, opened)
        if self.ended:
            self.shown.clear()

    @classmethod
    def complete_options(cls, game: str, options: Options) -> Options:
        entry = entry_of(game)
        entry.rules(**(options := entry.complete(options)))
        return options

    def prepare(self) -> None:
        self.setup = setup = self.row.setup
        self.rules: Rules[View] = entry_of(setup.game).rules(deal_number=setup.deal_number, **setup.options)
        self.standing = Standing()
        self.changed = 0
        """The version after the last change to the game. A remark or an offer spoils nobody's move."""
        self.timeouts = dict[str, int]()
        """Of each player, in a row."""
        self.remarks = dict[str, LogEntry]()
        """Each player's latest."""
        self.shown = dict[str, int]()
        """The version that each player's pages have reached. After a restart, it is their last move's."""
        self._members, self._moves, self._by_clock = list[str](), list[Move](), set[int]()
        self._steps: deque[tuple[int, list[View]]] = deque(maxlen=_STEPS_KEPT)
        """After each of the last few moves and deals: the version, and each seat's view."""
        self._showdown_ends = self._extra_seconds = 0.0

    @property
    def members(self) -> Sequence[str]:
        return self._members

    @property
    def begun(self) -> bool:
        return len(self.standing.players) == len(SEATS)

    @property
    def ended(self) -> bool:
        return bool(self.standing.outcome)

    def summary(self) -> Standing:
        return self.standing

    def lapses(self) -> float | None:
        return None if self.begun else self.row.made + INVITE_SECONDS

    def due(self) -> Due | None:
        if self.row.clock and self.standing.turn and self.opened.issuperset(self.members):
            return Due(self.changed, self.row.clock + self._extra_seconds)
        return None

    def act(self) -> None:
        player = self.standing.turn or ""
        if self.timeouts[player] + 1 >= TIMEOUTS_TO_RESIGN:
            self.add(player, RESIGN, Forfeit.TIMED_OUT)
        else:
            # The rules list the meekest move first.
            self.add(player, TIMEOUT, next(iter(self.rules.legal_moves())))

    def sit(self, player: str) -> None:
        if self.standing.players == [player]:
            raise IllegalMoveError("This is your own invite. Send it to a friend.")
        super().sit(player)

    def play(self, player: str, version: int, move: Move) -> None:
        if not self.changed <= version <= self.version:
            raise TooLateError(f"The game has moved on. Its latest version is {self.version}.")
        if move != RESIGN:
            self.add(player, MOVE, move)
        else:
            self.add(player, RESIGN if self.begun else WITHDRAW, Forfeit.RESIGNED)

    def want_rematch(self, player: str, now: float) -> None:
        """It begins once both want it, with their places swapped."""
        offered_by = self.standing.offered_by(now)
        if offered_by == self.standing.other(player):
            self.sequel = sequel = self.new(self.row.game, self.setup.options, self.row.clock)
            for each in reversed(self.standing.players):
                sequel.sit(each)
            self.add(player, REMATCH, sequel.row.id)
        elif not (offered_by or self.standing.rematch):
            self.add(player, OFFER)

    def views_since(self, version: int | None, seat: Seat) -> list[View]:
        """That seat's view at that version, and after each later step. Empty if it is too long ago."""
        reached = [at for at, step in enumerate(self._steps) if version and step[0] <= version]
        return [views[seat.value] for _, views in self._steps][reached[-1] :] if reached else []

    def side_of(self, player: str) -> OwnSide:
        log = GameLog(self.setup, tuple(self._moves), len(self._moves))
        return OwnSide(log, self.standing.seat_of(player), frozenset(self._by_clock))

    def apply(self, entry: LogEntry) -> None:
        player, action, standing = entry.player, entry.action, self.standing
        if action in (MOVE, TIMEOUT):
            self._move(entry)
        elif action == SIT:
            self._sit(player)
        elif action == RESIGN:
            self._check_running()
            self._forfeit(player, Forfeit(str(entry.detail)))
        elif action == WITHDRAW:
            if self.begun:
                raise TooLateError("The invite has been accepted already.")
            self._members.clear()
        elif action == REMOVED:
            self._members.remove(player)
            standing.offer = None
            if standing.turn:
                self._forfeit(player, Forfeit.REMOVED)
        elif action == REMARK:
            self.remarks[player] = entry
        elif action == OFFER:
            if not self.ended:
                raise IllegalMoveError("The match is not over yet.")
            if len(self._members) < len(SEATS):
                raise IllegalMoveError("There is nobody in the other seat.")
            standing.offer = player, entry.at
        elif action in (DECLINE, REMATCH):
            standing.offer, standing.rematch = None, str(entry.detail) or standing.rematch
        elif action == _EARLIER_TIMEOUTS:
            self.timeouts[player] = int(entry.detail)
        else:
            raise IllegalMoveError("A match between friends has no such action.")

    def _sit(self, player: str) -> None:
        if self.begun:
            raise TooLateError(SEAT_TAKEN)
        self.standing.players.append(player)
        self._members.append(player)
        self.timeouts[player], self.changed = 0, self.version + 1
        if self.begun:
            self._deal_on()
            self.shown = dict.fromkeys(self._members, self.changed)

    def _move(self, entry: LogEntry) -> None:
        self._check_running()
        # A move from the first format names no player.
        if (player := self.standing.turn or "") != (entry.player or player):
            raise IllegalMoveError("It is not your turn.")
        self.rules.play(entry.detail)
        self.changed = self.version + 1
        if entry.action == TIMEOUT:
            self.timeouts[player] += 1
            self._by_clock.add(len(self._moves))
        else:
            self.timeouts[player], self.shown[player] = 0, self.changed
        self._moves.append(entry.detail)
        if self._keep_step() and any(isinstance(event, Shown) for event in self._steps[-1][1][0].events):
            self._showdown_ends = entry.at + SHOWDOWN_SECONDS
        self._extra_seconds = min(max(self._showdown_ends - entry.at, 0), SHOWDOWN_SECONDS)
        self._deal_on()

    def _deal_on(self) -> None:
        rules, standing = self.rules, self.standing
        while not (rules.turn or rules.outcome):
            rules.deal()
            self._keep_step()
        standing.turn, standing.outcome = rules.turn and standing.players[rules.turn.value], rules.outcome

    def _keep_step(self) -> bool:
        if recent := self.still_to_replay < _STEPS_KEPT:
            self._steps.append((self.changed, [self.rules.view(seat) for seat in SEATS]))
        return recent

    def _forfeit(self, player: str, how: Forfeit) -> None:
        standing, self.changed = self.standing, self.version + 1
        standing.turn, standing.forfeit = None, how
        standing.outcome = Outcome.LOST.for_seat(standing.seat_of(player))

    def _check_running(self) -> None:
        if not self.standing.turn:
            raise IllegalMoveError(
                "The game is over." if self.ended else "Nobody has taken the other seat yet."
            )
