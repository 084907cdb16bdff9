"""The strategy chart: what to do here with every hand, and what the opponent holds."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import announce, choices, column, label, row, tight, write
from fivecard.desktop.widgets.listing import Listing
from fivecard.engine.events import Action
from fivecard.presentation import labels
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.review import ChartBar, ChartPage, chart_page, chart_players

# From light to dark as the play grows bolder, so that the order shows in greyscale too.
_PASSIVE = {Action.FOLD: "#d9dce0", Action.CHECK: "#d9dce0", Action.CALL: "#8cc4ea"}
_BOLDER = ("#f7d37a", "#f0a63c", "#dc6b2f", "#b8352f", "#80203f", "#42173c")
_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
_HELD_SHARE = 0.27
"""Of the width, for the second picture."""


class ChartDialog(Dialog):
    def __init__(self, parent: QWidget, seat: PointOfView) -> None:
        super().__init__(parent, "Strategy Chart")
        self._seat, self._worker = seat, self.worker()
        self.player = choices(labels.WHOSE_PLAY, {each.name: each.label for each in chart_players(seat)})
        self.plot = Bars()
        self._rule, self._subject = label(tone="heading"), label(tone="soft")
        self._reading, self._with_hand, self._note = label(), label(tone="heading"), label(tone="soft")
        self._costs = Listing("What each play costs with your hand", (), right=(1, 2, 3))
        foot = row(tight(column(self._with_hand, self._reading, self._note, None), 4), self._costs)
        foot.setStretch(0, 1)
        foot.setStretch(1, 1)
        top = row(self.player, self._subject, stretch=self._subject)
        self.setLayout(column(top, self._rule, self.plot, foot, row(None, self.closer()), stretch=self.plot))
        self.size_in_lines(60, 48)
        self._worker.failed.connect(lambda error: self._rule.setText(str(error)))
        self.player.currentIndexChanged.connect(self._work_out)
        self._work_out()

    def _work_out(self) -> None:
        self._worker.start(chart_page(self._seat, self.player.currentData()), self._show)

    def _show(self, chart: ChartPage) -> None:
        self.plot.plot(chart)
        self._rule.setText(chart.rule)
        self._subject.setText(chart.subject)
        self._with_hand.setText(chart.with_hand)
        self._reading.setText(chart.reading)
        write(self._note, chart.costs.note)
        self._costs.show_all(chart.costs.headings, chart.costs.rows)
        announce(self, f"{chart.rule} {chart.with_hand} {chart.reading}")


class Bars(QLabel):
    """A row for each group of hands: what they do, and beside it how likely the opponent is to hold one."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(labels.STRATEGY_CHART)
        self.chart: ChartPage | None = None

    def plot(self, chart: ChartPage) -> None:
        self.chart = chart
        usual = (
            f"{bar.label}: {chart.colours[bar.shares.index(max(bar.shares))].label}" for bar in chart.bars
        )
        self.setAccessibleDescription(". ".join(usual))
        self.setMinimumHeight((len(chart.bars) + 2) * (self.fontMetrics().height() - 3))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (chart := self.chart):
            return
        line, measure = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance
        names = [f"{bar.label} (you)" if bar.yours else bar.label for bar in chart.bars]
        left, second_column = 1.15 * max(map(measure, names)) + line, (1 - _HELD_SHARE) * self.width()
        pitch, colours = (self.height() - 1.6 * line) / len(names), _colours(chart)
        longest = (self.width() - second_column - 2.5 * line) / max(bar.likelihood for bar in chart.bars)
        ink = QPen(QColor(scheme().text), 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(ink)
            painter.drawText(QPointF(second_column, line), chart.likelihood_subject)
            x = min(left, second_column - sum(2 * line + measure(each.label) for each in chart.colours))
            for each, colour in zip(chart.colours, colours, strict=True):
                painter.fillRect(QRectF(x, 0.25 * line, 0.9 * line, 0.9 * line), colour)
                painter.drawText(QPointF(x + 1.2 * line, line), each.label)
                x += 2 * line + measure(each.label)
            for at, (bar, name) in enumerate(zip(chart.bars, names, strict=True)):
                rect = QRectF(left, 1.6 * line + at * pitch, second_column - left - line, pitch - 2)
                self._paint_plays(painter, rect, chart, bar)
                likely = QRectF(second_column, rect.top(), bar.likelihood * longest, rect.height())
                painter.fillRect(likely, QColor(scheme().info))
                painter.setPen(ink)
                painter.drawText(
                    QRectF(likely.right() + 4, rect.top() - 2, 3 * line, pitch + 2),
                    _LEFT,
                    bar.likelihood_figure,
                )
                font = self.font()
                font.setBold(bar.yours)
                painter.setFont(font)
                painter.drawText(QRectF(0, rect.top() - 2, left - line / 2, pitch + 2), _RIGHT, name)
                painter.setFont(self.font())
                if bar.yours:
                    painter.drawRect(rect)

    def _paint_plays(self, painter: QPainter, rect: QRectF, chart: ChartPage, bar: ChartBar) -> None:
        left, measure = rect.left(), self.fontMetrics().horizontalAdvance
        for play, share, figure, colour in zip(
            chart.colours, bar.shares, bar.figures, _colours(chart), strict=True
        ):
            part = QRectF(left, rect.top(), share * rect.width(), rect.height())
            painter.fillRect(part, colour)
            wordings = (f"{play.label}, {figure}" if share < 0.995 else play.label, figure)
            text = next((text for text in wordings if measure(text) + 6 < part.width()), "")
            painter.setPen(QColor("black" if colour.lightness() > 125 else "white"))
            painter.drawText(part.adjusted(0, -3, 0, 3), Qt.AlignmentFlag.AlignCenter, text)
            left = part.right()


def _colours(chart: ChartPage) -> list[QColor]:
    bold = [play for play in chart.colours if play.action not in _PASSIVE]
    shades = {
        play: _BOLDER[round((at + 0.5) * len(_BOLDER) / len(bold) - 0.51)] for at, play in enumerate(bold)
    }
    return [QColor(shades.get(play) or _PASSIVE[play.action or Action.CHECK]) for play in chart.colours]
