"""A strategy chart: a bar for each group of hands, coloured by what they do."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from fivecard.desktop.theme import scheme
from fivecard.engine.advice import Chart
from fivecard.engine.events import Action

# From light to dark as the play grows bolder, so that the order shows in greyscale too.
_PASSIVE = {Action.FOLD: "#d9dce0", Action.CHECK: "#d9dce0", Action.CALL: "#8cc4ea"}
_BOLDER = ("#f7d37a", "#f0a63c", "#dc6b2f", "#b8352f", "#80203f", "#42173c")
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Bars(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.setAccessibleName("Strategy chart")

    def plot(self, chart: Chart) -> None:
        self.chart = chart
        usual = (f"{name}: {chart.plays[shares.index(max(shares))].label}" for name, shares in chart.groups)
        self.setAccessibleDescription(". ".join(usual))
        self.setMinimumHeight(len(chart.groups) * (self.fontMetrics().height() - 2))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (chart := self.chart):
            return
        line, measure = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance
        names = max(
            measure(group.label + " (you)" * (at == chart.yours)) for at, group in enumerate(chart.groups)
        )
        key = 2.5 * line + max(measure(play.label) for play in chart.plays)
        area = QRectF(self.rect()).adjusted(1.2 * names + line, 2, -key, -2)
        pitch, colours = area.height() / len(chart.groups), _colours(chart)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (name, shares) in enumerate(chart.groups):
                # The strongest hands are at the top.
                bar = QRectF(area.left(), area.bottom() - (at + 1) * pitch + 1, area.width(), pitch - 2)
                self._paint_bar(painter, bar, chart, shares)
                font, yours = self.font(), at == chart.yours
                font.setBold(yours)
                painter.setFont(font)
                painter.setPen(QPen(QColor(scheme().text), 2))
                painter.drawText(
                    QRectF(0, bar.top() - 2, area.left() - line / 2, pitch + 2),
                    _RIGHT,
                    name + " (you)" * yours,
                )
                painter.setFont(self.font())
                if yours:
                    painter.drawRect(bar)
            painter.setPen(QColor(scheme().text))
            for at, (play, colour) in enumerate(zip(chart.plays, colours, strict=True)):
                swatch = QRectF(area.right() + 0.8 * line, area.top() + 1.5 * at * line, line, line)
                painter.fillRect(swatch, colour)
                painter.drawText(swatch.bottomRight() + QPointF(0.4 * line, -0.2 * line), play.label)

    def _paint_bar(self, painter: QPainter, bar: QRectF, chart: Chart, shares: tuple[float, ...]) -> None:
        left, measure = bar.left(), self.fontMetrics().horizontalAdvance
        for play, share, colour in zip(chart.plays, shares, _colours(chart), strict=True):
            part = QRectF(left, bar.top(), share * bar.width(), bar.height())
            painter.fillRect(part, colour)
            wordings = (play.label + f", {share:.0%}" * (share < 0.995), f"{share:.0%}")
            text = next((text for text in wordings if measure(text) + 6 < part.width()), "")
            painter.setPen(QColor("black" if colour.lightness() > 125 else "white"))
            painter.drawText(part.adjusted(0, -3, 0, 3), Qt.AlignmentFlag.AlignCenter, text)
            left = part.right()


def _colours(chart: Chart) -> list[QColor]:
    bold = [play for play in chart.plays if play.action not in _PASSIVE]
    shades = {
        play: _BOLDER[round((at + 0.5) * len(_BOLDER) / len(bold) - 0.51)] for at, play in enumerate(bold)
    }
    return [QColor(shades.get(play) or _PASSIVE[play.action or Action.CHECK]) for play in chart.plays]
