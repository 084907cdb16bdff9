"""The games on offer. Menus, flags and option dialogs are all built from this list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fivecard.errors import OptionError, quoted
from fivecard.games import headsup, poker, squares
from fivecard.games.contract import Rules, one_of

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """A keyword argument of a game's rules: a switch, a number, or a word in `words`."""

    name: str
    label: str
    help: str
    default: bool | int | str
    words: tuple[str, ...] = ()

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    rules: Callable[..., Rules[Any]]
    how_to_play: tuple[str, ...]
    options: tuple[Option, ...] = ()
    default_opponent: str | None = None
    """None in a game where the computer makes no move."""
    shuffles: bool = False
    reviewed: bool = False
    rules_version: int = 1
    """Saved with each game, so that a release can tell a game whose rules it does not know."""

    def complete(self, options: Options) -> dict[str, Any]:
        """The given options, and the defaults for the rest."""
        defaults = {option.name: option.default for option in self.options}
        if unknown := options.keys() - defaults.keys():
            raise OptionError(f"{self.title} has no option {quoted(min(unknown))}.")
        return {**defaults, **options}


GAMES = {
    entry.name: entry
    for entry in (
        Entry(
            "headsup",
            "Heads-Up",
            headsup.Game,
            headsup.HOW_TO_PLAY,
            (
                Option("balance", "Balance", "Each player's chips at the start", 200),
                Option("ante", "Ante", "What the poster pays each round", 10),
                Option(
                    "double_every",
                    "Doubling",
                    "Rounds until the ante doubles (an even number, or 0 for never)",
                    0,
                ),
            ),
            default_opponent="classic",
            reviewed=True,
        ),
        Entry(
            "poker",
            "Poker",
            poker.Poker,
            poker.HOW_TO_PLAY,
            (
                Option("face_down", "Face down", "Hide the computer's cards", False),
                Option(
                    "ties", "Ties by", "What two hands must share to tie", "strength", words=poker.TIE_RULES
                ),
            ),
            reviewed=True,
        ),
        Entry(
            "squares",
            "Poker Squares",
            squares.Squares,
            squares.HOW_TO_PLAY,
            (Option("scoring", "Scoring", "The table of points", "american", words=tuple(squares.SCORINGS)),),
            shuffles=True,
        ),
    )
}

FIRST_GAME = "headsup"
REVIEWED_GAMES = tuple(name for name, entry in GAMES.items() if entry.reviewed)


def entry_of(game: str) -> Entry:
    return GAMES[one_of("The game", game, list(GAMES))]
