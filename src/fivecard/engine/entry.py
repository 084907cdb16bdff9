"""All that the rest of the program knows of a game. Menus, flags and dialogs are built from it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic

from fivecard.cards.shuffle import deal_number_or_new
from fivecard.engine.agents import Opponent, Opponents
from fivecard.engine.coach import Coach
from fivecard.engine.events import V
from fivecard.engine.log import GameLog, Options, Setup
from fivecard.engine.rules import Rules
from fivecard.errors import OptionError
from fivecard.text import quoted

if TYPE_CHECKING:
    from fivecard.engine.measures import Finding, Flags, Progress
    from fivecard.engine.tournament import Tournament
    from fivecard.engine.trainer import Trainer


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
class Measures:
    """How a game's bots are measured. Each function is at the top level of its module."""

    unit: str
    """Of a tournament's figures, such as "chips a round"."""
    flags: Collection[str]
    """The fields of `Flags` that it takes."""
    arena: Callable[[str, str, Flags, Progress], Finding]
    exploit: Callable[[str, Flags, Progress], Finding]
    tournament: Callable[[Tournament, Flags], Finding]
    """Records each bot's largest leak and each pair's result, and says how it played them."""


@dataclass(frozen=True)
class Entry(Generic[V]):
    name: str
    title: str
    summary: str
    picture: tuple[str, ...]
    """Both for the home screen: one line, and rows of cards. `??` is face down, and `..` an empty place."""
    how_to_play: tuple[str, ...]
    rules: Callable[..., Rules[V]]
    coach: Callable[[Opponent | None], Coach[V]]
    """Given None in a solitaire, and for an opponent whose strategy is not to be had."""
    trainer: Callable[[], Trainer[V]] | None = None
    opponents: Opponents[V] | None = None
    measures: Callable[[], Measures] | None = None
    """How `arena`, `exploit` and `tournament` measure its bots."""
    options: tuple[Option, ...] = ()
    presets: Mapping[str, Options] = field(default_factory=dict)
    """Named sets of options. The window gives a new user the first, and so does today's deal."""
    length: Callable[[Options], str] = lambda options: ""
    """How long a match with these options is, none left out, for an invite."""
    long_enough: Callable[[Options], bool] = lambda options: False
    """Whether a match with these options, none left out, is at least as long as one of the presets."""
    introduction: tuple[str, ...] = ()
    """Three short lines, for the first time that the game is played."""
    points: tuple[tuple[str, ...], ...] = ()
    """For the rules of a game that is played for points: headings, and then a row for each category."""
    shuffles: bool = False
    rules_version: int = 1
    """Saved with each game, so that a release can tell a game whose rules it does not know."""

    @property
    def first_preset(self) -> Options:
        return next(iter(self.presets.values()), {})

    def counts_for_ladder(self, options: Options) -> bool:
        """Whether an unassisted win with these options beats the opponent."""
        return self.long_enough(self.complete(options))

    def complete(self, options: Options) -> Options:
        """The given options, and the defaults for the rest."""
        defaults = {option.name: option.default for option in self.options}
        if unknown := options.keys() - defaults.keys():
            raise OptionError(f"{self.title} has no option {quoted(min(unknown))}.")
        return {**defaults, **options}

    def new_log(
        self, options: Options | None = None, opponent: str | None = None, deal_number: int | None = None
    ) -> GameLog:
        """A game that has not begun. Choosing the deal makes it assisted."""
        if opponent is None:
            opponent = self.opponents.default if self.opponents else None
        elif not self.opponents:
            raise OptionError(f"{self.title} has no opponent to choose.")
        setup = Setup(self.name, self.complete(options or {}), deal_number_or_new(deal_number), opponent)
        chosen = deal_number is not None
        return GameLog(setup, assisted=chosen, deal_shown=chosen)
