"""A game as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from fivecard.engine.rules import Move

Options = Mapping[str, object]


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first move."""

    game: str
    options: Options
    deal_number: int
    opponent: str | None
    memory: str = ""
    """What a learning opponent knew of the user."""


@dataclass(frozen=True)
class GameLog:
    """A game is its setup and its moves, the computer's too. Those after `position` are there to redo."""

    setup: Setup
    moves: Sequence[Move] = ()
    position: int = 0
    assisted: bool = False
    deal_shown: bool = False

    def rewound(self) -> "GameLog":
        """The game as far as it was played, back at its start."""
        return replace(self, moves=self.moves[: self.position], position=0)
