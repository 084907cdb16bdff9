"""Watching a past game, step by step."""

from typing import Generic

from fivecard.engine.entry import Entry
from fivecard.engine.events import V
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Seat
from fivecard.engine.timeline import Timeline


class Replay(Generic[V]):
    """A game as far as it was played. A step is a move or a deal."""

    def __init__(self, entry: Entry[V], log: GameLog, seat: Seat = Seat.USER) -> None:
        self.setup, self.length, self.seat = log.setup, log.position, seat
        self._line = Timeline(entry, log.rewound())
        self._deals = 0

    @property
    def position(self) -> int:
        return self._line.position

    @property
    def view(self) -> V:
        return self._line.rules.view(self.seat)

    @property
    def at_start(self) -> bool:
        return not self.position and not self._deals

    @property
    def at_end(self) -> bool:
        return self.position == self.length and not self._line.between_rounds

    def seek(self, position: int) -> None:
        """Go to just after that many moves."""
        self._line.seek(position)
        self._deals = 0

    def to_end(self) -> None:
        self.seek(self.length)
        self._deal_on()

    def forward(self) -> None:
        if self._line.between_rounds:
            self._line.rules.deal()
            self._deals += 1
        elif self.position < self.length:
            self.seek(self.position + 1)

    def back(self) -> None:
        if deals := self._deals:
            self.seek(self.position)
            for _ in range(deals - 1):
                self.forward()
        elif self.position:
            self.seek(self.position - 1)
            self._deal_on()

    def _deal_on(self) -> None:
        while self._line.between_rounds:
            self.forward()
