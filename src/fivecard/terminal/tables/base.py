"""What every game's table in the terminal does."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from fivecard.engine.advice import Advice
from fivecard.engine.events import V
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move
from fivecard.games.catalogue import opponent_title
from fivecard.terminal.screen import Screen


class BaseTable(ABC, Generic[V]):
    moves: ClassVar[dict[str, str]]
    """What can be typed in this game alone, for `help`."""

    def __init__(self, screen: Screen, setup: Setup) -> None:
        self.screen = screen
        self.opponent = opponent_title(setup.game, setup.opponent or "")

    @abstractmethod
    def show(self, view: V) -> None:
        """Print what is new since the last view shown."""

    @abstractmethod
    def prompt(self, view: V) -> str: ...

    @abstractmethod
    def read(self, line: str, view: V) -> Move:
        """The move that a line stands for."""

    def show_advice(self, advice: Advice, view: V) -> None:
        self.screen.say(f"Hint: {advice.best.label}. {advice.why}", style="cyan")
        if advice.rows:
            self.screen.table(advice.headings, advice.rows, right=range(1, len(advice.headings)))
