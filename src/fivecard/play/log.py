"""A game as data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fivecard.cards.shuffle import deal_number_or_new
from fivecard.errors import OptionError
from fivecard.games.contract import Move
from fivecard.play.catalogue import Options, entry_of


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first move."""

    game: str
    options: Options
    deal_number: int
    opponent: str | None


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


def new_log(
    game: str, options: Options | None = None, opponent: str | None = None, deal_number: int | None = None
) -> GameLog:
    """A game that has not begun. Choosing the deal makes it assisted."""
    entry = entry_of(game)
    if opponent is not None and entry.default_opponent is None:
        raise OptionError(f"{entry.title} has no opponent to choose.")
    opponent = entry.default_opponent if opponent is None else opponent
    setup = Setup(game, entry.complete(options or {}), deal_number_or_new(deal_number), opponent)
    chosen = deal_number is not None
    return GameLog(setup, assisted=chosen, deal_shown=chosen)
