"""Lines over rounds or games."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from fivecard.desktop.theme import scheme

# Lines differ in their dashes too, so that they can be told apart without colour.
_PENS = (
    ("good", Qt.PenStyle.SolidLine),
    ("info", Qt.PenStyle.DashLine),
    ("bad", Qt.PenStyle.DotLine),
    ("warning", Qt.PenStyle.DashDotLine),
)
_MOST_POINTS = 600
_MOST_DOTS = 40


class Series(NamedTuple):
    name: str
    values: Sequence[float]


def ticks(least: float, most: float) -> list[int]:
    """A few round numbers that span a range."""
    rough = max(most - least, 1) / 4
    power = 10 ** max(math.floor(math.log10(rough)), 0)
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(least / step)
    return [step * tick for tick in range(first, max(math.ceil(most / step), first + 1) + 1)]


class Graph(QLabel):
    def __init__(self, name: str, across: str, empty: str, unit: str = "", *, from_zero: bool = True) -> None:
        super().__init__()
        self._name, self._across, self._empty, self._unit = name, across, empty, unit
        self.series: list[Series] = []
        self._first, self._floor = 0, 0 if from_zero else math.inf
        self.setAccessibleName(name)
        self.setMinimumHeight(8 * self.fontMetrics().height())

    def plot(self, *series: Series, first: int = 0) -> None:
        """`first` is the number of the round or game that the first values belong to."""
        self.series, self._first = [line for line in series if line.values], first
        ends = [f"{name}: from {line[0]:,.0f} to {line[-1]:,.0f}{self._unit}" for name, line in self.series]
        self.setAccessibleDescription(". ".join(ends) or self._empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = scheme(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(colours.base))
            painter.setPen(QColor(colours.text))
            painter.drawText(QPointF(line / 2, 1.2 * line), self._name)
            painter.setPen(QColor(colours.soft))
            if not self.series:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._empty
                )
                return
            self._paint_lines(painter, line)

    def _paint_lines(self, painter: QPainter, line: int) -> None:
        colours, measure = scheme(), self.fontMetrics().horizontalAdvance
        levels = ticks(
            min(self._floor, *(min(each.values) for each in self.series)), max(max(v) for _, v in self.series)
        )
        last = max(max(len(each.values) for each in self.series) - 1, 1)
        margin = line + max(measure(f"{level:,}{self._unit}") for level in levels)
        area = QRectF(self.rect()).adjusted(margin, 2.2 * line, -1.2 * line, -2.5 * line)

        def at(step: float, value: float) -> QPointF:
            height = (value - levels[0]) / (levels[-1] - levels[0])
            return QPointF(area.left() + area.width() * step / last, area.bottom() - area.height() * height)

        def write(centre: QPointF, text: str) -> None:
            painter.drawText(centre + QPointF(-measure(text) / 2, 0.3 * line), text)

        for level in levels:
            text = f"{level:,}{self._unit}"
            write(at(0, level) - QPointF((measure(text) + line) / 2, 0), text)
        for number in ticks(self._first, self._first + last):
            if 0 <= number - self._first <= last:
                write(at(number - self._first, levels[0]) + QPointF(0, 0.8 * line), f"{number:,}")
        write(QPointF(area.center().x(), area.bottom() + 1.8 * line), self._across)
        painter.setPen(QPen(QColor(colours.line), 0.6))
        painter.drawLines([QLineF(at(0, level), at(last, level)) for level in levels])

        key = QPointF(area.right() - sum(measure(name) + 2.8 * line for name, _ in self.series), 0.9 * line)
        for (name, values), (colour, style) in zip(self.series, _PENS, strict=False):
            steps = sorted({*range(0, len(values), len(values) // _MOST_POINTS + 1), len(values) - 1})
            points = [at(step, values[step]) for step in steps]
            painter.setPen(QPen(QColor(getattr(colours, colour)), 2, style))
            painter.drawPolyline(points)
            painter.drawLine(key + QPointF(0.8 * line, 0), key + QPointF(2.4 * line, 0))
            key += QPointF(2.8 * line + measure(name), 0)
            write(key - QPointF(measure(name) / 2, 0), name)
            painter.setPen(QPen(painter.pen().color(), 5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(points if len(points) <= _MOST_DOTS else points[-1:])
