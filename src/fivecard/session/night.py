"""Poker Night at a shared table: who may ask for what, the computer players' moves, and the clock."""

import copy
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from fivecard.cards.shuffle import block
from fivecard.checks import one_of, read_number
from fivecard.engine.log import Options
from fivecard.engine.rules import Move, Outcome
from fivecard.errors import FivecardError, IllegalMoveError
from fivecard.games.night.evening import (
    HOST_REQUESTS,
    DealtHand,
    Evening,
    Phase,
    Player,
    Request,
    Stakes,
    checked_stakes,
)
from fivecard.games.night.pace import Screens
from fivecard.games.night.players.registry import CHARACTERS, night_player
from fivecard.games.night.view import NightView
from fivecard.session.shared_table import (
    INVITE_SECONDS,
    REMARK,
    REMOVED,
    SIT,
    Due,
    NotAllowedError,
    SharedTable,
    TooLateError,
)
from fivecard.storage.tables import LogEntry

GAME = "night"

# The actions of the log, beside those of every table and the evening's own requests.
MOVE, TIMEOUT = "move", "timeout"
ADD, REMOVE, SIT_OTHER_OUT, HAND_OVER, NEW_LINK = "add", "remove", "sit other out", "hand over", "new link"
TAKE_SEAT, TAKE_OVER, AGAIN = "take seat", "take over", "again"

HOST_SILENT_SECONDS = 180
"""After so long, another person may take over from a host who is not there."""
REMARK_SECONDS = 2
_HOST_ONLY = HOST_REQUESTS | {ADD, REMOVE, SIT_OTHER_OUT, HAND_OVER, NEW_LINK}
_REQUESTS = {request.value: request for request in Request}
_WITH_DETAIL = {"add": ADD, "say": REMARK, "remove": REMOVE, "sit out": SIT_OTHER_OUT, "hand over": HAND_OVER}
_NOTICES = 12
_ENTRIES_FOR_THE_CLOCK = 200
"""Every screen has caught up with whatever came before the log's last so many."""


class Notice(NamedTuple):
    """Something that happened beside the cards, which everybody is told."""

    version: int
    action: str
    by: int | None
    """A row of the ledger, like `about`."""
    about: int | None
    text: str
    """A remark's words."""
    at: float


class SeenHand(NamedTuple):
    """A hand as one person saw it."""

    view: NightView
    rows: tuple[int | None, ...]
    """By seat, the row of the ledger that was dealt in."""


class OwnHands(NamedTuple):
    """The hands that one person has played out. It stays as it is while the table goes on."""

    table_id: str
    stakes: Stakes
    dealt_at: Sequence[float]
    """When each of the evening's hands was dealt."""
    hands: Callable[[], Iterator[SeenHand]]


class EveningView(NamedTuple):
    """The table as one person sees it, or somebody who only watches. Players are named by their rows."""

    version: int
    stakes: Stakes
    clock: int | None
    phase: Phase
    paused: bool
    ending: bool
    """The hand under way is the last."""
    players: tuple[Player, ...]
    """The ledger."""
    seats: tuple[Player | None, ...]
    you: Player | None
    host: int | None
    free_seat: int | None
    hand: SeenHand | None
    """The latest hand, which is settled if the table is waiting."""
    last: SeenHand | None
    """The last settled hand."""
    outcome: Outcome | None
    notices: tuple[Notice, ...]
    seat_keys: dict[int, str]
    """For the host alone: the key with which a new device can take that row's seat."""
    invite: str | None
    """None for somebody who had left when the link was replaced."""
    again: str | None
    """The invite of the table that follows this one."""


class Summary(Struct):
    """What a list of evenings needs."""

    phase: Phase
    knockout: bool
    hands: int
    turn: str | None
    """The id of the person who must move."""
    seated: list[str]
    computers: int
    nets: dict[str, int]
    places: dict[str, int]


class NightTable(SharedTable):
    """The computer players move as soon as it is their turn, and their moves are entries like any other."""

    default_clock = 30

    @classmethod
    def complete_options(cls, game: str, options: Options) -> Options:
        return checked_stakes(options)._asdict()

    def prepare(self) -> None:
        setup = self.row.setup
        self._secret = setup.deal_number
        self.evening = Evening(checked_stakes(setup.options), self._secret)
        self._members: dict[str, None] = {}
        self._removed: set[str] = set()
        """Those whom the host removed. A new link shuts them out."""
        self._without_link: set[str] = set()
        """Those who had left when it was replaced. They can look back at the evening, but not sit down."""
        self._notices: deque[Notice] = deque(maxlen=_NOTICES)
        self._seat_keys: dict[int, str] = {}
        self._again: str | None = None
        self._moved_at = 0
        """The version that the last move or deal made."""
        self._dealt_at: list[float] = []
        self._host_heard_at = self.row.made
        self._due: Due | None = None
        self._screens = Screens()

    @property
    def members(self) -> list[str]:
        return list(self._members)

    @property
    def ended(self) -> bool:
        return self.evening.phase is Phase.ENDED

    def lapses(self) -> float | None:
        return None if self.evening.hands else self.row.made + INVITE_SECONDS

    def summary(self) -> Summary:
        evening, to_move = self.evening, self.evening.to_move
        own = {person: player for person in self._members if (player := evening.player_of(person))}
        return Summary(
            phase=evening.phase,
            knockout=evening.stakes.knockout,
            hands=len(evening.hands),
            turn=to_move.person if to_move else None,
            seated=[player.person for player in evening.seats if player and player.person],
            computers=sum(bool(player and player.computer) for player in evening.seats),
            nets={person: player.net for person, player in own.items()},
            places={person: player.place for person, player in own.items() if player.place},
        )

    def hand(self, number: int, person: str | None) -> SeenHand:
        """Hand 1 or a later one, as that person saw it."""
        if not 1 <= number <= len(self.evening.hands):
            raise IllegalMoveError(f"There is no hand {number:,}.")
        return seen_by(self.evening.hands[number - 1], person)

    def own_hands(self, person: str) -> OwnHands:
        settled = self.evening.hands[: -1 if self.evening.deal else None]

        def hands() -> Iterator[SeenHand]:
            return (seen_by(hand, person) for hand in settled if person in hand.persons)

        return OwnHands(self.row.id, self.evening.stakes, self._dealt_at.copy(), hands)

    def view(self, person: str | None) -> EveningView:
        evening, own, last = self.evening, self.evening.player_of(person), self.evening.last_settled
        players = tuple(map(copy.copy, evening.players))
        return EveningView(
            version=self.version,
            stakes=evening.stakes,
            clock=self.row.clock,
            phase=evening.phase,
            paused=evening.paused,
            ending=evening.ending,
            players=players,
            seats=tuple(players[player.row] if player else None for player in evening.seats),
            you=players[own.row] if own else None,
            host=evening.host.row if evening.host else None,
            free_seat=evening.free_seat,
            hand=seen_by(evening.hands[-1], person) if evening.hands else None,
            last=seen_by(last, person) if last else None,
            outcome=evening.outcome(own) if person else None,
            notices=tuple(self._notices),
            seat_keys=dict(self._seat_keys) if self._is_host(person) else {},
            invite=self.row.invite if self.has_link(person) else None,
            again=self._again if self.has_link(person) else None,
        )

    # What people ask for.

    def sit(self, player: str) -> None:
        if player not in self.evening.people_here:
            self.add(player, SIT)

    def has_link(self, person: str | None) -> bool:
        return person not in self._without_link

    def offered_row(self, key: str) -> int | None:
        """Whose seat the host has offered with this key."""
        offers = self._seat_keys.items()
        return next(
            (row for row, each in offers if secrets.compare_digest(each.encode(), key.encode())), None
        )

    def take_seat(self, person: str, key: str) -> None:
        """Take over the seat that the host has offered with this key."""
        if (row := self.offered_row(key)) is not None:
            self.add(person, TAKE_SEAT, row)
        elif person not in self.evening.people_here:
            raise TooLateError("This link has been used or withdrawn. Ask the host for a new one.")

    def play(self, person: str, version: int, move: Move, *, host_is_here: bool = True) -> None:
        """Make a move in the hand, or any other request, for somebody who has seen that version."""
        action, detail = _read(move)
        if action == MOVE and not self._moved_at <= version <= self.version:
            raise TooLateError("The hand has moved on since then.")
        if action == ADD and version != self.version and self._is_host(person):
            raise TooLateError("The table has changed since then.")
        if not self._would_change(person, action, detail, host_is_here):
            return
        if action == AGAIN:
            self.sequel = self._same_again(person)
            detail = self.sequel.row.invite or ""
        self.add(person, action, detail)
        if action == NEW_LINK:
            self.replace_invite()

    def may(self, person: str | None, request: str, *, host_is_here: bool = True) -> bool:
        """Whether `play` would take this request now, and change something."""
        try:
            return person in self._members and self._would_change(person or "", *_read(request), host_is_here)
        except FivecardError:
            return False

    def _is_host(self, person: str | None) -> bool:
        return self.evening.host is not None and self.evening.host.person == person

    def _would_change(self, person: str, action: str, detail: Move, host_is_here: bool) -> bool:
        """False for a request that has been met already. One that cannot be met is refused."""
        evening, own = self.evening, self.evening.player_of(person)
        if action in _HOST_ONLY and not self._is_host(person):
            raise NotAllowedError("Only the host can do that.")
        if own is None:
            raise IllegalMoveError("You have no seat at this table.")
        if action == MOVE:
            if own is not evening.to_move:
                raise IllegalMoveError("It is not your turn." if evening.deal else "No hand is being played.")
        elif action in _REQUESTS:
            return evening.would_change(own, _REQUESTS[action])
        elif action == ADD:
            one_of("A computer player", detail, list(CHARACTERS))
            evening.check_free_seat()
        elif action in (REMOVE, SIT_OTHER_OUT, HAND_OVER):
            return self._would_change_other(own, action, detail)
        elif action == TAKE_OVER:
            if own.seat is None or own.leaving:
                raise IllegalMoveError("Only somebody who has a seat can be the host.")
            silent = time.time() - self._host_heard_at >= HOST_SILENT_SECONDS
            if own is not evening.host and (host_is_here or not silent):
                raise IllegalMoveError("The host is still here, or was a moment ago.")
            return own is not evening.host
        elif action == AGAIN:
            if not self.ended:
                raise IllegalMoveError("The evening is not over yet.")
            return self._again is None
        elif action == REMARK:
            recent = time.time() - REMARK_SECONDS
            return not any(n.action == REMARK and n.by == own.row and n.at > recent for n in self._notices)
        return True

    def _would_change_other(self, host: Player, action: str, row: Move) -> bool:
        evening = self.evening
        if not isinstance(row, int) or not 0 <= row < len(evening.players):
            raise IllegalMoveError("There is no such player at this table.")
        other = evening.players[row]
        if other is host:
            raise IllegalMoveError("That is your own seat.")
        if action == REMOVE:
            return evening.would_change(other, Request.LEAVE)
        if other.computer or other.seat is None or other.leaving:
            raise IllegalMoveError("That is only for a person who has a seat.")
        if action == HAND_OVER:
            return row not in self._seat_keys and not other.handed_to
        if self.row.clock:
            raise IllegalMoveError("At this table, the clock sits an absent player out.")
        return evening.would_change(other, Request.SIT_OUT)

    def _same_again(self, host: str) -> "NightTable":
        table = NightTable.new(GAME, self.row.setup.options, self.row.clock)
        table.sit(host)
        for player in self.evening.seats:
            if player and player.computer:
                table.add(host, ADD, player.computer)
        return table

    # What the table does by itself.

    def add(self, player: str, action: str, detail: Move = "") -> None:
        super().add(player, action, detail)
        while (mover := self.evening.to_move) and mover.computer:
            super().add("", MOVE, self._computer_move(mover.computer))

    def _computer_move(self, name: str) -> str:
        deal = self.evening.deal
        assert deal
        # One seed for a whole hand, so that the Expert reads each earlier bet as it did before.
        seed = int.from_bytes(block(f"dice/{self._secret}", len(self.evening.hands))[:8])
        return night_player(name, seed=seed).move(deal.view(deal.turn))

    def due(self) -> Due | None:
        return self._due

    def act(self) -> None:
        if player := self.evening.to_move:
            self.add(player.person or "", TIMEOUT)

    # What the log means.

    def apply(self, entry: LogEntry) -> None:
        evening = self.evening
        if entry.action == MOVE and self.still_to_replay > _ENTRIES_FOR_THE_CLOCK:
            # Most of a long evening's log is moves that no clock or screen cares about any more.
            evening.play(str(entry.detail))
            self._note_step(entry)
            return
        steps, host, paused = evening.steps, evening.host, evening.paused
        turn = evening.deal.turn if evening.deal else None
        if entry.action == MOVE:
            evening.play(str(entry.detail))
        else:
            self._apply_other(entry)
        if evening.host is not host:
            self._seat_keys.clear()
            self._host_heard_at = entry.at
        elif host and entry.player == host.person and entry.action != TIMEOUT:
            self._host_heard_at = entry.at
        if moved := evening.steps != steps:
            self._note_step(entry)
        if self.still_to_replay == _ENTRIES_FOR_THE_CLOCK:
            self._screens = Screens(hands_shown=max(len(evening.hands) - 1, 0))
            self._start_clock(entry.at, None)
        elif self.still_to_replay < _ENTRIES_FOR_THE_CLOCK and (moved or evening.paused != paused):
            self._start_clock(entry.at, turn if entry.action in (MOVE, TIMEOUT) else None)

    def _note_step(self, entry: LogEntry) -> None:
        self._moved_at = len(self.log) + 1
        while len(self._dealt_at) < len(self.evening.hands):
            self._dealt_at.append(entry.at)

    def _apply_other(self, entry: LogEntry) -> None:
        (person, action, detail, at), evening = entry, self.evening
        own = evening.player_of(person)
        other = evening.players[detail] if isinstance(detail, int) else None
        if action == SIT:
            try:
                own = evening.sit(person)
            except IllegalMoveError as error:
                raise TooLateError(str(error)) from None
            self._admit(person)
        elif action == TAKE_SEAT and other:
            evening.hand_over(other, person)
            self._admit(person)
        elif action == REMOVED:
            del self._members[person]
            evening.withdraw(person)
        elif action == TIMEOUT:
            evening.time_out()
        elif action in _REQUESTS and own:
            evening.request(own, _REQUESTS[action])
            self._again = self._again if self.ended else None
        elif action == ADD:
            other = evening.add_computer(str(detail))
        elif action == REMOVE and other:
            self._removed.add(other.person or "")
            evening.request(other, Request.LEAVE)
        elif action == SIT_OTHER_OUT and other:
            evening.request(other, Request.SIT_OUT)
        elif action == HAND_OVER and other:
            self._seat_keys[other.row] = block(f"seat/{self._secret}/{self.version}", 0)[:16].hex()
        elif action == NEW_LINK:
            self._members = {member: None for member in self._members if member not in self._removed}
            self._without_link = self._members.keys() - evening.people_here
            self._seat_keys.clear()
        elif action == TAKE_OVER:
            evening.host = own
        elif action == AGAIN:
            self._again = str(detail)
        for row in list(self._seat_keys):
            offered = evening.players[row]
            if offered.seat is None or offered.leaving or (action == TAKE_SEAT and offered is other):
                del self._seat_keys[row]
        rows = (own.row if own else None, other.row if other else None)
        self._notices.append(
            Notice(self.version + 1, action, *rows, str(detail) if action == REMARK else "", at)
        )

    def _admit(self, person: str) -> None:
        self._members[person] = None
        self._removed.discard(person)
        self._without_link.discard(person)

    def _start_clock(self, now: float, mover: int | None) -> None:
        """A decision's time starts when that player's screen can have shown what led to it."""
        evening, deal, self._due = self.evening, self.evening.deal, None
        if self.row.clock and evening.hands:
            self._screens.send(evening.hands, now, mover)
            if deal and deal.turn is not None and not evening.paused:
                behind = self._screens.caught_up_at[deal.turn] - now
                self._due = Due(self.version + 1, self.row.clock + behind)


def seen_by(hand: DealtHand, person: str | None) -> SeenHand:
    rows = tuple(player.row if player else None for player in hand.players)
    return SeenHand(hand.deal.view(hand.seat_of(person)), rows)


def _read(move: Move) -> tuple[str, Move]:
    """A request's action and its detail. Whatever is no other request is a move in the hand."""
    if isinstance(move, str):
        if move in _REQUESTS or move in (NEW_LINK, TAKE_OVER, AGAIN):
            return move, ""
        for words, action in _WITH_DETAIL.items():
            if move.startswith(f"{words} "):
                detail = move.removeprefix(f"{words} ")
                row = None if action in (ADD, REMARK) else read_number(detail)
                return action, detail if row is None else row
    return MOVE, str(move)
