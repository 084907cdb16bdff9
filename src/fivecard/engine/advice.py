"""What a coach says about one decision, in any game."""

from dataclasses import dataclass
from typing import NamedTuple

from fivecard.engine.events import Action
from fivecard.engine.rules import Move


@dataclass(frozen=True)
class Choice:
    move: Move
    label: str
    worth: float
    """In the game's own unit: chips, equity or points."""
    figure: str
    """The worth, as a table shows it."""


@dataclass(frozen=True)
class Advice:
    best: Choice
    why: str
    choices: tuple[Choice, ...]
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    """The choices compared: a label and then figures, under `headings`."""

    def choice(self, move: Move) -> Choice:
        return next(choice for choice in self.choices if choice.move == move)


class Play(NamedTuple):
    """A colour in a chart."""

    label: str
    action: Action | None
    """None for a play that is no wager."""


class Group(NamedTuple):
    """A bar in a chart: hands as players name them, and how often they make each play."""

    label: str
    shares: tuple[float, ...]


class Chart(NamedTuple):
    """What to do in one spot with every hand, from the weakest group to the strongest."""

    subject: str
    """Whose play it is, and against whom."""
    rule: str
    """A rule of thumb: "Call with sevens or better."."""
    plays: tuple[Play, ...]
    groups: tuple[Group, ...]
    yours: int
    """The place of the group that holds the user's hand."""
    with_hand: str
