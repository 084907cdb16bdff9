"""Stepping through a past game."""

from collections.abc import Iterator
from typing import Literal

from fivecard.engine.events import View
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Seat
from fivecard.engine.timeline import Timeline
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Frame
from fivecard.presentation.games import position_of
from fivecard.presentation.match import MatchPosition
from fivecard.presentation.position import Friend, Position
from fivecard.storage.settings import Settings


class Playback:
    """The replay of a game, as far as it was played and as one seat saw it. A step is a move or a deal."""

    def __init__(
        self, log: GameLog, settings: Settings, seat: Seat = Seat.USER, friend: Friend | None = None
    ) -> None:
        self._setup, self._settings, self._seat, self._friend = log.setup, settings, seat, friend
        self._line = Timeline(entry_of(log.setup.game), log.rewound())
        self._deals = 0
        """Since the last move."""
        self.length = log.position
        """How many moves there are."""

    @property
    def position(self) -> Position[View]:
        view = self._line.rules.view(self._seat)
        return position_of(self._setup, view, self._settings, playable=False, friend=self._friend)

    @property
    def moves_made(self) -> int:
        return self._line.position

    @property
    def place(self) -> str:
        """As in "Round 13, move 28 of 46"."""
        position, moves = self.position, f"{self.moves_made:,} of {self.length:,}"
        if isinstance(position, MatchPosition) and (number := position.view.round_number):
            return f"{position.noun} {number:,}, move {moves}"
        return f"Move {moves}"

    @property
    def at_start(self) -> bool:
        return not (self.moves_made or self._deals)

    @property
    def at_end(self) -> bool:
        return self.moves_made == self.length and not self._line.between_rounds

    def go_to_decision(self, moves_made: int) -> list[Frame]:
        """Go to where the next move was about to be made, which may be after a deal."""
        self._seek(min(moves_made, self.length), deal_on=True)
        return self.position.frames(None)

    def go(self, step: Literal["first", "previous", "next", "last"] | int) -> list[Frame]:
        """Take a step, or go to just after that many moves."""
        before = self.position.view if step == "next" else None
        if step == "next":
            self._forward()
        elif step == "previous":
            self._back()
        else:
            moves = 0 if step == "first" else self.length if step == "last" else step
            self._seek(max(0, min(moves, self.length)), deal_on=step == "last")
        return self.position.frames(before)

    def commentary(self) -> Iterator[str]:
        """The dealer's lines for a match, from the round on show to the end."""
        while True:
            if self._line.between_rounds or self.at_end:
                for line in self.position.frames(None)[-1].told:
                    yield " ".join(filter(None, (line.text, *line.cards, line.after)))
            if self.at_end:
                return
            self._forward()

    def _seek(self, moves: int, *, deal_on: bool = False) -> None:
        self._line.seek(moves)
        self._deals = 0
        while deal_on and self._line.between_rounds:
            self._forward()

    def _forward(self) -> None:
        if self._line.between_rounds:
            self._line.rules.deal()
            self._deals += 1
        elif not self.at_end:
            self._seek(self.moves_made + 1)

    def _back(self) -> None:
        if deals := self._deals:
            self._seek(self.moves_made)
            for _ in range(deals - 1):
                self._forward()
        elif self.moves_made:
            self._seek(self.moves_made - 1, deal_on=True)
