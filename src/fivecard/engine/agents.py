"""Whoever can sit in a seat. An agent sees its own seat's view, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Generic, NamedTuple

from fivecard.engine.events import V
from fivecard.engine.rules import Move

Dice = Callable[[int, int], float]
"""The roll in [0, 1) for a round and a step in it. The same deal always rolls the same."""


class Person:
    """An agent whose moves arrive from a front end, whenever they are ready."""


class Program(ABC, Generic[V]):
    """An agent that works its moves out: a bot, or the coach in a demo."""

    @abstractmethod
    def choose(self, view: V, dice: Dice) -> Move:
        """The same view and dice always give the same move. It may be slow, and may run on any thread."""


class Opponent(NamedTuple):
    """Who sits across from the user. It is all that is needed to reproduce their play."""

    name: str
    memory: str = ""
    """What a learning bot knew of the user when the game began, as its `Bot.memory` wrote it."""


class Noticed(NamedTuple):
    """What a learning bot has made of the other player."""

    words: str
    habit: str | None = None
    """The key of the trainer's habit to practise, if it found one."""


class Bot(Program[V]):
    """The computer's agent, in either seat. It loads its strategy only when it is first asked."""

    def memory(self, view: V) -> str | None:
        """What to bring to the next game, or None for a bot that keeps nothing. It must be quick."""
        return None

    def report(self, view: V) -> Noticed | None:
        """What to say after a match, or None for a bot that notices nothing. It may be slow."""
        return None


class Profile(NamedTuple):
    """An opponent that a new match offers."""

    name: str
    title: str
    """As in the middle of a sentence: "Classic", "the Expert"."""
    style: str
    learns: bool = False


@dataclass(frozen=True)
class Opponents(Generic[V]):
    """A game's computer players."""

    ladder: tuple[Profile, ...]
    """The easiest first."""
    default: str
    built_in: Collection[str]
    """The names that run no code but ours."""
    load: Callable[[str], object]
    """Finds a bot by its name, or says why not."""
    bot: Callable[[Opponent], Bot[V]]

    def profile(self, name: str) -> Profile:
        return profile_of(name, self.ladder)

    def after(self, name: str) -> Profile | None:
        """The next opponent up the ladder."""
        names = [profile.name for profile in self.ladder]
        return self.ladder[names.index(name) + 1] if name in names[:-1] else None


def profile_of(name: str, ladder: Collection[Profile]) -> Profile:
    """Of any bot, on the ladder or not. It imports nothing."""
    title = name.rpartition(":")[2] if ":" in name else name.capitalize()
    return next((profile for profile in ladder if profile.name == name), Profile(name, title, ""))
