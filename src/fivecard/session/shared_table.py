"""A table that several people share. All that is known of it is derived from one log."""

import json
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import ClassVar, NamedTuple, Self, TypeVar

import msgspec

from fivecard.cards.shuffle import Secret
from fivecard.checks import in_range
from fivecard.engine.log import Options
from fivecard.engine.rules import Move
from fivecard.errors import FivecardError
from fivecard.storage.players import new_token
from fivecard.storage.tables import LogEntry, TableRow

T = TypeVar("T")

SIT, REMARK, REMOVED = "sit", "remark", "removed"
"""The actions that every kind of table takes. `REMOVED` is of a member whom the server no longer has."""
LEAST_CLOCK, MOST_CLOCK = 5, 600
INVITE_SECONDS = 7 * 24 * 3600


class TooLateError(FivecardError):
    """Something else happened first: the game has moved on, or the seat is taken."""


class NotAllowedError(FivecardError):
    """A request that only somebody else at the table may make."""


class Due(NamedTuple):
    """The wait before the table acts by itself. It starts when it differs from the one before."""

    since: int
    """The version at which it began, which tells it from another of the same length."""
    seconds: float


class SharedTable(ABC):
    """Each kind of table says what an entry means, in `apply`. It does no I/O, and reads no clock."""

    default_clock: ClassVar[int | None] = None

    def __init__(self, row: TableRow, log: Sequence[LogEntry] = (), opened: Iterable[str] = ()) -> None:
        self.row = row
        self.log: list[LogEntry] = []
        self.opened = set(opened)
        """The members who have been sent a frame of the game."""
        self.sequel: SharedTable | None = None
        """A new table, such as a rematch, to store together with the entries that announce it."""
        self.still_to_replay = len(log)
        """Within `apply`, how many stored entries follow. What is only for showing can wait for the last."""
        self.prepare()
        for entry in log:
            self.still_to_replay -= 1
            self.apply(entry)
            self.log.append(entry)

    @classmethod
    def new(cls, game: str, options: Options, clock: int | None) -> Self:
        """An empty table. Bad options are refused."""
        if clock is not None:
            in_range("The clock's seconds", clock, LEAST_CLOCK, MOST_CLOCK)
        complete, secret = json.dumps(cls.complete_options(game, options)), f"{Secret.new():x}"
        return cls(TableRow(secrets.token_hex(8), game, complete, secret, clock, new_token(), time.time()))

    @property
    def version(self) -> int:
        """Within `apply`, it does not count that entry yet."""
        return len(self.log)

    def add(self, player: str, action: str, detail: Move = "") -> None:
        """The only way in which a table changes. A refusal changes nothing."""
        self.apply(entry := LogEntry(player, action, detail, time.time()))
        self.log.append(entry)

    def sit(self, player: str) -> None:
        """Take up the invite. Asking again is harmless, and a table with no seat raises `TooLateError`."""
        if player not in self.members:
            self.add(player, SIT)

    def replace_invite(self) -> None:
        self.row = self.row._replace(invite=new_token())

    def row_to_store(self) -> TableRow:
        summary = msgspec.json.encode(self.summary()).decode()
        return self.row._replace(
            summary=summary, ended=self.ended, timed=bool(self.due()), lapses=self.lapses()
        )

    @classmethod
    @abstractmethod
    def complete_options(cls, game: str, options: Options) -> Options:
        """With the defaults filled in, or else raise `OptionError`."""

    @abstractmethod
    def prepare(self) -> None:
        """Set up the table as it is before any entry."""

    @abstractmethod
    def apply(self, entry: LogEntry) -> None:
        """Check the entry, raising a `FivecardError` before anything has changed, and then follow it."""

    @property
    @abstractmethod
    def members(self) -> Sequence[str]:
        """The ids of the players who can open the table, in a steady order. With none left, it is deleted."""

    @property
    @abstractmethod
    def ended(self) -> bool: ...

    @abstractmethod
    def summary(self) -> object:
        """What a list of tables needs, for msgspec to encode. It is asked for at each change."""

    @abstractmethod
    def due(self) -> Due | None:
        """None while only a person can take the table further."""

    @abstractmethod
    def act(self) -> None:
        """Add what was due: a timeout, a computer player's move, or a deal. It may take a moment."""

    def lapses(self) -> float | None:
        """When a table that never got going is deleted."""
        return None


def summaries(
    rows: Iterable[TableRow], games: Container[str], shape: type[T]
) -> Iterator[tuple[TableRow, T]]:
    """The tables of those games, each with its summary. One that is damaged is skipped."""
    for row in rows:
        if row.game in games:
            with suppress(msgspec.DecodeError):
                yield row, msgspec.json.decode(row.summary, type=shape)
