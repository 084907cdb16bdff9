"""The strategy chart: what an opponent would do here with every hand."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QLabel, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.desktop.workers import Worker
from fivecard.games.headsup.coach.chart import Chart, strategy_chart
from fivecard.games.headsup.opponents.registry import OPPONENTS, title
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking import Category
from fivecard.ranking.classes import HANDS, category_counts

_SLICES = 200
# From light to dark as the wager grows, so that the order shows in greyscale too.
_PASSIVE = {"Fold": "#e3e5e8", "Check": "#e3e5e8", "Call": "#a3d0ee"}
_RAISES = ("#f0a63c", "#dc6b2f", "#b8352f", "#80203f", "#42173c")
_MARKED = {Category.HIGH_CARD: "High card", Category.ONE_PAIR: "One pair", Category.TWO_PAIR: "Better"}


class _Plot(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.setAccessibleName("Strategy chart")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (chart := self.chart):
            return
        line, measure = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance
        key = 2.5 * line + max(measure(band.label) for band in chart.bands)
        area = QRectF(self.rect()).adjusted(3 * line, 1.6 * line, -key, -2.8 * line)
        text = QColor(scheme().text)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_bands(painter, chart, area)
            painter.setPen(text)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(area)
            for share in (0, 0.5, 1):
                place = QPointF(area.left() - measure(f"{share:.0%} "), area.bottom() - share * area.height())
                painter.drawText(place + QPointF(0, 0.3 * line), f"{share:.0%}")
            counts = category_counts()
            starts = accumulate((counts[category] / HANDS for category in _MARKED), initial=0.0)
            for start, name in zip(starts, _MARKED.values(), strict=False):
                foot = QPointF(area.left() + start * area.width(), area.bottom())
                painter.drawLine(foot, foot + QPointF(0, line))
                painter.drawText(foot + QPointF(4, line), name)
            axis = "All hands, from the weakest to the strongest"
            painter.drawText(QPointF(area.center().x() - measure(axis) / 2, area.bottom() + 2.3 * line), axis)
            x = area.left() + chart.place * area.width()
            painter.drawText(QPointF(x - measure("Your hand") / 2, line), "Your hand")
            for colour, weight in ((scheme().window, 5), (scheme().text, 2)):
                painter.setPen(QPen(QColor(colour), weight))
                painter.drawLine(QPointF(x, area.top() - 0.3 * line), QPointF(x, area.bottom()))

    def _paint_bands(self, painter: QPainter, chart: Chart, area: QRectF) -> None:
        line, raises = self.fontMetrics().height(), iter(_RAISES)
        xs = [area.left() + area.width() * edge / _SLICES for edge in range(_SLICES + 1)]
        floor = [area.bottom()] * _SLICES
        for level, band in enumerate(chart.bands):
            roof = [y - share * area.height() for y, share in zip(floor, band.shares, strict=True)]
            upper, lower = (
                [QPointF(xs[at + side], y) for at, y in enumerate(edge) for side in (0, 1)]
                for edge in (roof, floor)
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_PASSIVE.get(band.label.split()[0]) or next(raises)))
            painter.drawPolygon(upper + lower[::-1])
            swatch = QRectF(area.right() + 0.8 * line, area.bottom() - (1.5 * level + 1) * line, line, line)
            painter.setPen(QColor(scheme().text))
            painter.drawRect(swatch)
            painter.drawText(swatch.bottomRight() + QPointF(0.4 * line, -0.2 * line), band.label)
            floor = roof


class ChartDialog(Dialog):
    def __init__(self, parent: QWidget, view: HeadsUpView, opponent: str | None) -> None:
        super().__init__(parent, "Strategy Chart")
        self._view, self._names = view, list(OPPONENTS)
        self.opponent, self.plot, self.with_hand = QComboBox(), _Plot(), label(tone="heading")
        self.opponent.setAccessibleName("Opponent")
        self.opponent.addItems([title(name) for name in self._names])
        self.opponent.setCurrentText(title(opponent or ""))
        question = row(label("In your place, what would", wrap=False), self.opponent, label("do?"), None)
        self.setLayout(
            column(question, self.plot, self.with_hand, row(None, self.closer()), stretch=self.plot)
        )
        self.size_in_lines(50, 30)
        self._worker = Worker(self)
        self.finished.connect(self._worker.join)
        self.opponent.currentIndexChanged.connect(self._work_out)
        self._work_out()

    def _work_out(self) -> None:
        name, view = self._names[self.opponent.currentIndex()], self._view
        assert view.spot and view.hand
        self._worker.start(partial(strategy_chart, name, view.spot, view.hand, _SLICES), self._show)

    def _show(self, chart: Chart) -> None:
        self.plot.chart = chart
        self.plot.update()
        self.with_hand.setText(f"With your hand: {chart.with_hand}.")
        announce(self, self.with_hand.text())
