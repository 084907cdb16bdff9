"""Lines over rounds or games."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from fivecard.desktop.theme import DARK, Scheme, scheme
from fivecard.presentation.sections import Drawing, Plot

# Lines differ in their dashes too, so that they can be told apart without colour.
_PENS = (
    ("good", Qt.PenStyle.SolidLine),
    ("info", Qt.PenStyle.DashLine),
    ("warning", Qt.PenStyle.DashDotLine),
    ("bad", Qt.PenStyle.DotLine),
)
_MOST_DOTS, _LEAST_LINES = 40, 6


class Graph(QLabel):
    def __init__(self, *, felt_ink: str = "") -> None:
        """One on the felt has a `felt_ink`."""
        super().__init__()
        self._felt_ink = felt_ink
        self.draw(Plot("", "", {}))
        self.setMinimumHeight(8 * self.fontMetrics().height())

    def draw(self, plot: Plot) -> "Graph":
        self._plot, self.lines = plot, {name: points for name, points in plot.lines.items() if points}
        self.setAccessibleName(plot.title or "Graph")
        self.setAccessibleDescription(plot.description)
        self.update()
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = DARK if self._felt_ink else scheme(), self.fontMetrics().height()
        if self.height() < _LEAST_LINES * line:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(0, 0, 0, 50) if self._felt_ink else QColor(colours.base))
            painter.setPen(QColor(colours.text))
            painter.drawText(QPointF(line / 2, 1.2 * line), self._plot.title)
            painter.setPen(QColor(colours.soft))
            if drawing := self._plot.drawing:
                self._paint_lines(painter, drawing, colours, line)
            else:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._plot.empty
                )

    def _paint_lines(self, painter: QPainter, drawing: Drawing, colours: Scheme, line: int) -> None:
        measure, levels = self.fontMetrics().horizontalAdvance, [*drawing.levels.items()]
        margin = line + max(map(measure, drawing.levels))
        area = QRectF(self.rect()).adjusted(margin, 2.2 * line, -1.2 * line, -2.5 * line)

        def at(across: float, up: float) -> QPointF:
            return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * up)

        def write(centre: QPointF, text: str) -> None:
            painter.drawText(centre + QPointF(-measure(text) / 2, 0.3 * line), text)

        for name, up in levels if area.height() > line * len(levels) else (levels[0], levels[-1]):
            write(at(0, up) - QPointF((measure(name) + line) / 2, 0), name)
        for name, across in drawing.numbers.items():
            write(at(across, 0) + QPointF(0, 0.8 * line), name)
        write(at(0.5, 0) + QPointF(0, 1.8 * line), self._plot.across)
        painter.setPen(QPen(QColor(colours.line), 0.6))
        painter.drawLines([QLineF(at(0, up), at(1, up)) for _, up in levels])

        key = QPointF(area.right() - sum(measure(name) + 2.8 * line for name in self.lines), 0.9 * line)
        for (name, places), (colour, style) in zip(drawing.lines.items(), _PENS, strict=False):
            points = [at(*place) for place in places]
            painter.setPen(QPen(QColor(getattr(colours, self._felt_ink or colour)), 2, style))
            painter.drawPolyline(points)
            if name:
                painter.drawLine(key + QPointF(0.8 * line, 0), key + QPointF(2.4 * line, 0))
                key += QPointF(2.8 * line + measure(name), 0)
                write(key - QPointF(measure(name) / 2, 0), name)
            painter.setPen(QPen(painter.pen().color(), 5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(points if len(points) <= _MOST_DOTS else points[-1:])
