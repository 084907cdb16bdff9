"""Statistics and habits as sections, and graphs with their scales, for any front end to lay out.

They are dataclasses, so that `fivecard stats` need not load msgspec.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Points = Sequence[tuple[int, float]]
"""Each is the number of a round or a game, in rising order, and a value."""
_MOST_POINTS = 300


def ticks(least: float, most: float) -> list[int]:
    """A few round numbers that span a range."""
    rough = max(most - least, 1) / 4
    power = 10 ** max(math.floor(math.log10(rough)), 0)
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(least / step)
    return [step * tick for tick in range(first, max(math.ceil(most / step), first + 1) + 1)]


class Drawing(NamedTuple):
    """Where a plot's labels and points go. Each place runs from 0 to 1, rightwards or upwards."""

    levels: dict[str, float]
    numbers: dict[str, float]
    lines: dict[str, list[tuple[float, float]]]


@dataclass(frozen=True)
class Plot:
    title: str
    across: str
    lines: Mapping[str, Points]
    """A line with no name has no place in the key."""
    unit: str = ""
    empty: str = ""
    """What to say while there is nothing to draw."""
    in_view: tuple[float, ...] = (0,)
    """Values that the scale takes in besides the points."""

    @property
    def description(self) -> str:
        """For a screen reader."""
        ends = (
            f"{name or self.title}: from {points[0][1]:,.0f} to {points[-1][1]:,.0f}{self.unit}"
            for name, points in self.lines.items()
            if points
        )
        return ". ".join(ends) or self.empty

    @cached_property
    def drawing(self) -> Drawing | None:
        if not (lines := {name: points for name, points in self.lines.items() if points}):
            return None
        values = [*self.in_view, *(value for points in lines.values() for _, value in points)]
        levels, first = ticks(min(values), max(values)), min(points[0][0] for points in lines.values())
        last = max(first + 1, *(points[-1][0] for points in lines.values()))

        def at(number: float, value: float) -> tuple[float, float]:
            return (number - first) / (last - first), (value - levels[0]) / (levels[-1] - levels[0])

        return Drawing(
            {f"{level:,}{self.unit}".replace("-", "−"): at(first, level)[1] for level in levels},
            {f"{number:,}": at(number, 0)[0] for number in ticks(first, last) if first <= number <= last},
            {
                name: [at(*point) for point in (*points[: -1 : len(points) // _MOST_POINTS + 1], points[-1])]
                for name, points in lines.items()
            },
        )


@dataclass(frozen=True)
class Section:
    """A heading, and then those of the other parts that it has, in this order."""

    title: str
    alert: str = ""
    text: str = ""
    table: tuple[tuple[str, ...], ...] = ()
    """Its headings, and then its rows. The first column names the rows."""
    plot: Plot | None = None
    """It has the section's title."""
    matches: tuple[tuple[int, str], ...] = ()
    """The ids and names of the matches that could be plotted, and `match` is the one that is."""
    match: int | None = None
    note: str = ""
    practice: tuple[str, str] | None = None
    """A button's label, and the theme or habit that it starts a set on."""
