"""Where the lines and labels of a small graph go, for `parts.html` to draw."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 312, 10, 140
_MOST_POINTS = 200

Points = Sequence[tuple[float, float]]


class Graph(NamedTuple):
    lines: dict[str, str]
    """Each series' name, and its points as SVG takes them."""
    levels: dict[str, float]
    """Each label up the side, and its height."""
    first: str
    last: str


def numbered(values: Sequence[float], first: int = 0) -> Points:
    return list(enumerate(values, first))


def graph_of(series: Mapping[str, Points], in_view: Sequence[float] = ()) -> Graph | None:
    """The scale takes in the points, and any other heights that should be `in_view`."""
    if not (points := [point for line in series.values() for point in line]):
        return None
    across, heights = [x for x, _ in points], [*(height for _, height in points), *in_view]
    first, last, span = min(across), max(across), max(max(heights) - min(heights), 3)
    power = 10 ** floor(log10(span / 3))
    step: int = next(size * power for size in (1, 2, 5, 10) if size * power >= span / 5)
    low = floor(min(heights) / step) * step
    high = max(ceil(max(heights) / step) * step, low + step)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    def drawn(line: Points) -> str:
        # The last point is given twice, so that a line of one point still shows as a dot.
        kept = [*line[:: ceil(len(line) / _MOST_POINTS)], line[-1]]
        return " ".join(
            f"{_LEFT + (_RIGHT - _LEFT) * (x - first) / (last - first or 1):.1f},{y(h)}" for x, h in kept
        )

    levels = {f"{value:,}".replace("-", "−"): y(value) for value in range(low, high + 1, step)}
    return Graph(
        {name: drawn(line) for name, line in series.items() if line}, levels, f"{first:,}", f"{last:,}"
    )
