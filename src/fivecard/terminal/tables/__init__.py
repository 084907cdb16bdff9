"""Each game in the terminal: the class `Table` in the module that has the game's name."""

import pkgutil
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from fivecard.engine.coach import Advice
from fivecard.engine.rules import Move
from fivecard.terminal.screen import Screen

View = TypeVar("View")


class BaseTable(ABC, Generic[View]):
    moves: ClassVar[dict[str, str]]
    """What can be typed in this game alone, for `help`."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    @abstractmethod
    def show(self, view: View) -> None:
        """Print what is new since the last view shown."""

    @abstractmethod
    def prompt(self, view: View) -> str: ...

    @abstractmethod
    def read(self, line: str, view: View) -> Move:
        """The move that a line stands for."""

    def show_advice(self, advice: Advice, view: View) -> None:
        self.screen.say(f"Hint: {advice.best.label}. {advice.why}", style="cyan")


def table_for(game: str, screen: Screen) -> BaseTable[Any]:
    table: BaseTable[Any] = pkgutil.resolve_name(f"{__name__}.{game}:Table")(screen)
    return table
