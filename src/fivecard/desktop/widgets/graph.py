"""Lines over rounds or games."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from fivecard.desktop.theme import DARK, Scheme, scheme

# Lines differ in their dashes too, so that they can be told apart without colour.
_PENS = (
    ("good", Qt.PenStyle.SolidLine),
    ("info", Qt.PenStyle.DashLine),
    ("warning", Qt.PenStyle.DashDotLine),
    ("bad", Qt.PenStyle.DotLine),
)
_MOST_POINTS, _MOST_DOTS, _LEAST_LINES = 600, 40, 6


Points = Sequence[tuple[int, float]]
"""Each is the number of a round or a game, in rising order, and a value."""


def ticks(least: float, most: float) -> list[int]:
    """A few round numbers that span a range."""
    rough = max(most - least, 1) / 4
    power = 10 ** max(math.floor(math.log10(rough)), 0)
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(least / step)
    return [step * tick for tick in range(first, max(math.ceil(most / step), first + 1) + 1)]


class Graph(QLabel):
    def __init__(self, empty: str = "", *, from_zero: bool = True, felt_ink: str = "") -> None:
        """`empty` is what it says while there is nothing to draw. One on the felt has a `felt_ink`."""
        super().__init__()
        self.setAccessibleName("Graph")
        self._title = self._across = self._unit = ""
        self.empty, self._floor, self._felt_ink = empty, 0 if from_zero else math.inf, felt_ink
        self.lines: dict[str, Points] = {}
        self.setMinimumHeight(8 * self.fontMetrics().height())

    def plot(self, title: str, across: str, lines: Mapping[str, Points], unit: str = "") -> None:
        """A line with no name has no place in the key."""
        self._title, self._across, self._unit = title, across, unit
        self.lines = {name: points for name, points in lines.items() if points}
        ends = (
            f"{name or title}: from {points[0][1]:,.0f} to {points[-1][1]:,.0f}{unit}"
            for name, points in self.lines.items()
        )
        self.setAccessibleName(title)
        self.setAccessibleDescription(". ".join(ends) or self.empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = DARK if self._felt_ink else scheme(), self.fontMetrics().height()
        if self.height() < _LEAST_LINES * line:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(0, 0, 0, 50) if self._felt_ink else QColor(colours.base))
            painter.setPen(QColor(colours.text))
            painter.drawText(QPointF(line / 2, 1.2 * line), self._title)
            painter.setPen(QColor(colours.soft))
            if self.lines:
                self._paint_lines(painter, colours, line)
            else:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.empty
                )

    def _paint_lines(self, painter: QPainter, colours: Scheme, line: int) -> None:
        measure = self.fontMetrics().horizontalAdvance
        values = [y for each in self.lines.values() for _, y in each]
        levels = ticks(min(self._floor, *values), max(values))
        first = min(each[0][0] for each in self.lines.values())
        last = max(first + 1, *(each[-1][0] for each in self.lines.values()))
        names = {level: f"{level:,}{self._unit}".replace("-", "−") for level in levels}
        margin = line + max(map(measure, names.values()))
        area = QRectF(self.rect()).adjusted(margin, 2.2 * line, -1.2 * line, -2.5 * line)

        def at(number: float, value: float) -> QPointF:
            across, up = (number - first) / (last - first), (value - levels[0]) / (levels[-1] - levels[0])
            return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * up)

        def write(centre: QPointF, text: str) -> None:
            painter.drawText(centre + QPointF(-measure(text) / 2, 0.3 * line), text)

        for level in levels if area.height() > line * len(levels) else (levels[0], levels[-1]):
            write(at(first, level) - QPointF((measure(names[level]) + line) / 2, 0), names[level])
        for number in ticks(first, last):
            if first <= number <= last:
                write(at(number, levels[0]) + QPointF(0, 0.8 * line), f"{number:,}")
        write(QPointF(area.center().x(), area.bottom() + 1.8 * line), self._across)
        painter.setPen(QPen(QColor(colours.line), 0.6))
        painter.drawLines([QLineF(at(first, level), at(last, level)) for level in levels])

        key = QPointF(area.right() - sum(measure(name) + 2.8 * line for name in self.lines), 0.9 * line)
        for (name, every), (colour, style) in zip(self.lines.items(), _PENS, strict=False):
            points = [at(*point) for point in (*every[: -1 : len(every) // _MOST_POINTS + 1], every[-1])]
            painter.setPen(QPen(QColor(getattr(colours, self._felt_ink or colour)), 2, style))
            painter.drawPolyline(points)
            if name:
                painter.drawLine(key + QPointF(0.8 * line, 0), key + QPointF(2.4 * line, 0))
                key += QPointF(2.8 * line + measure(name), 0)
                write(key - QPointF(measure(name) / 2, 0), name)
            painter.setPen(QPen(painter.pen().color(), 5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(points if len(points) <= _MOST_DOTS else points[-1:])
