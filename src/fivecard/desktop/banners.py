"""The bars above the table: warnings, a game's introduction, and today's deal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QFrame, QLabel

from fivecard.desktop.widgets import announce, button, column, label, row, tight, write
from fivecard.desktop.workers import Worker
from fivecard.presentation import labels
from fivecard.presentation.frame import Frame
from fivecard.presentation.point_of_view import PointOfView

if TYPE_CHECKING:
    from fivecard.presentation.today import DayResult

_KEPT = 3
_GREEN, _RED = "#3fa45b", "#d8402f"
_MARK_COLOURS = {
    "exploit": "#e6b243",
    "best": _GREEN,
    "good": "#3d86d8",
    "missed": "#9b7fd4",
    "inaccuracy": "#f2cf3e",
    "mistake": "#f08a2c",
    "blunder": _RED,
    "solved": _GREEN,
    "wrong": _RED,
    "to come": "#50909090",
}


class Banner(QFrame):
    """Some words and a button. It shows while it has something to say, and never stops play."""

    def __init__(self, verb: str, action: Callable[[], object], text: QLabel | None = None) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._text = text or label()
        selectable = Qt.TextInteractionFlag.TextSelectableByMouse
        self._text.setTextInteractionFlags(self._text.textInteractionFlags() | selectable)
        # A long path cannot wrap, and must not widen the window.
        self._text.setMinimumWidth(1)
        self.setLayout(row(self._text, button(verb, action, leading=True), stretch=self._text))
        self.hide()

    def say(self, text: str) -> None:
        self._text.setText(text)
        self.setVisible(bool(text))


class Notices(Banner):
    def __init__(self) -> None:
        super().__init__("Dismiss", self._dismiss)
        self.messages: list[str] = []

    def add(self, message: str) -> None:
        if message not in self.messages:
            self.messages = [*self.messages, message][-_KEPT:]
            self.say("\n".join(self.messages))
            announce(self, message)

    def _dismiss(self) -> None:
        self.messages = []
        self.hide()


class Marks(QLabel):
    """A row of coloured squares, and a star for an exploit. They are painted, so they need no emoji font."""

    def __init__(self) -> None:
        super().__init__()
        self.names: Sequence[str] = ()
        self.setMinimumSize(10 * self.fontMetrics().height(), self.fontMetrics().height())

    def hold(self, names: Sequence[str]) -> None:
        """Each is a key of `_MARK_COLOURS`."""
        self.names = names
        self.setAccessibleName(", ".join(names))
        self.setToolTip(", ".join(f"{name} {names.count(name)}" for name in _MARK_COLOURS if name in names))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        pitch = min(line, self.width() / max(len(self.names), 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for at, name in enumerate(self.names):
                rect = QRectF(at * pitch, (self.height() - 0.85 * line) / 2, 0.85 * pitch, 0.85 * line)
                painter.setBrush(QColor(_MARK_COLOURS[name]))
                if name == "exploit":
                    tips = (QTransform().rotate(144 * tip).map(QPointF(0, -0.55 * pitch)) for tip in range(5))
                    painter.drawPolygon([rect.center() + tip for tip in tips], Qt.FillRule.WindingFill)
                else:
                    painter.drawRoundedRect(rect, 2, 2)


class TodayBanner(QFrame):
    """Above today's deal. Afterwards it says how that went. Its parts are made when it is first needed."""

    calendar_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._shown: tuple[PointOfView, bool] | None = None
        self._share = ""
        self.hide()

    def follow(self, seat: PointOfView, frame: Frame) -> None:
        self.setVisible(bool(frame.today))
        if not frame.today or self._shown == (seat, bool(frame.result)):
            return
        from fivecard.presentation.today import WORKING, day_result

        if not self._shown:
            self._build()
        self._shown, job = (seat, bool(frame.result)), day_result(seat) if frame.result else None
        self._worker.drop()
        self._line.setText(WORKING if job else frame.today)
        for part in (self._copy, self._coach, self.marks):
            part.hide()
        if job:
            self._worker.start(job, self._show_result)

    def _build(self) -> None:
        self._worker = Worker(self)
        self._line, self._coach, self.marks = label(tone="heading"), label(), Marks()
        self._copy = button("", self._copy_result, leading=True)
        words = tight(column(self._line, self.marks, self._coach), 2)
        self.setLayout(
            row(words, button(labels.CALENDAR, self.calendar_wanted.emit), self._copy, stretch=words)
        )

    def _show_result(self, result: DayResult) -> None:
        from fivecard.presentation.today import MARKS

        grades = {mark: str(grade) for grade, mark in MARKS.items()}
        self._share = result.share
        self._line.setText(result.line)
        self.marks.hold([grades[mark] for mark in result.marks])
        write(self._coach, result.coach)
        self._copy.setText("&Copy result")
        self._copy.show()
        self.marks.show()
        announce(self, f"{result.line} {result.coach}")

    def _copy_result(self) -> None:
        QGuiApplication.clipboard().setText(self._share)
        self._copy.setText("&Copied")
