"""Stepping through a past game."""

from typing import Literal

from fivecard.engine.events import View
from fivecard.engine.log import GameLog
from fivecard.engine.timeline import Replay
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Frame
from fivecard.presentation.games import position_of
from fivecard.presentation.match import MatchPosition
from fivecard.presentation.position import Position
from fivecard.storage.settings import Settings


class Playback:
    """The replay of a game, as far as it was played."""

    def __init__(self, log: GameLog, settings: Settings) -> None:
        self._replay, self._settings = Replay(entry_of(log.setup.game), log), settings
        self._last_view: View | None = None
        self.length = self._replay.length
        """In moves."""

    @property
    def position(self) -> Position[View]:
        replay = self._replay
        return position_of(replay.setup, replay.view, self._settings, playable=False)

    @property
    def moves_made(self) -> int:
        return self._replay.position

    @property
    def place(self) -> str:
        """As in "Round 13, move 28 of 46"."""
        position, moves = self.position, f"{self.moves_made:,} of {self.length:,}"
        if isinstance(position, MatchPosition) and (number := position.view.round_number):
            return f"{position.noun} {number:,}, move {moves}"
        return f"Move {moves}"

    @property
    def at_start(self) -> bool:
        return self._replay.at_start

    @property
    def at_end(self) -> bool:
        return self._replay.at_end

    def go_to_decision(self, moves_made: int) -> None:
        """To where the next move was about to be made, which may be after a deal."""
        self.go(moves_made + 1)
        self.go("previous")

    def go(self, step: Literal["first", "previous", "next", "last"] | int) -> list[Frame]:
        """Take a step, or go to just after that many moves."""
        replay = self._replay
        if isinstance(step, int):
            replay.seek(max(0, min(step, self.length)))
        elif step == "first":
            replay.seek(0)
        else:
            {"previous": replay.back, "next": replay.forward, "last": replay.to_end}[step]()
        position = self.position
        frames = position.frames(self._last_view if step == "next" else None)
        self._last_view = position.view
        return frames
