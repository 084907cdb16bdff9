"""What the two solitaire tables share: a result dialog that covers no card that it speaks of."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QHideEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.art import HINT
from fivecard.desktop.tables.results import celebrate, offer_button
from fivecard.desktop.tables.scene import WHITE, Scene
from fivecard.desktop.tables.table import PopUp, Table
from fivecard.desktop.theme import LEAST_FONT, dress_for_felt
from fivecard.desktop.widgets import button, column, label, page, row, tight, write
from fivecard.engine.events import View
from fivecard.engine.rules import Outcome
from fivecard.presentation import labels
from fivecard.presentation.frame import Frame, Result
from fivecard.presentation.position import Position

_GAP = 12
"""Pixels on either side of the dialog."""
_SETTLING_SECONDS = 0.45


class ResultDialog(PopUp):
    """It stays in the part of the table that is kept clear for it, as a window or docked."""

    def __init__(self, table: Table, result: Result, details: Sequence[QWidget]) -> None:
        super().__init__(table)
        self._table, self._result, self._area = table, result, QRect()
        # On Wayland no window chooses its place.
        if table.settings.docked or QGuiApplication.platformName().startswith("wayland"):
            self.setWindowFlags(Qt.WindowType.Widget)
        self.setWindowTitle(labels.RESULT)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleDescription(f"{result.headline}. {result.summary}")
        self._leading, *others = (offer_button(table, offer) for offer in result.offers)
        self._record = label(tone="gold")
        words = (
            label(result.headline, "headline", wrap=False),
            label(result.summary),
            *details,
            self._record,
        )
        layout = column(*words, self._leading, tight(row(*others, button(labels.CLOSE, self.reject)), 5))
        layout.setSpacing(8)
        self.box.addWidget(page(layout, "won" if result.outcome is Outcome.WON else "panel"))
        table.chose.connect(self.accept)
        table.window().installEventFilter(self)

    def open(self) -> None:
        self.show()
        self.activateWindow()
        self._leading.setFocus()
        self.finished.connect(self._table.activateWindow)
        celebrate(self._table, self._result)

    def follow_table(self) -> int:
        """The text and the small cards grow on a large table. It gives the width that they need."""
        table = self._table
        write(self._record, table.notes.record)
        dress_for_felt(
            self, table.settings, max(LEAST_FONT, round(min(table.width() / 90, table.height() / 52)))
        )
        self.ensurePolished()
        return self.box.minimumSize().width()

    def place(self, area: QRect) -> None:
        """Sit in the middle of an area of the table, as tall as the wrapped text needs."""
        self._area = area
        width = max(self.box.minimumSize().width(), min(area.width(), 19 * self.fontMetrics().height()))
        self.setFixedSize(width, self.heightForWidth(width))
        corner = area.center() - QPoint(width // 2, self.height() // 2)
        self.setGeometry(QRect(self._table.mapToGlobal(corner) if self.isWindow() else corner, self.size()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Move:
            self.place(self._area)
        return False


class SolitaireTable(Table):
    result: ResultDialog | None = None

    def result_details(self) -> list[QWidget]:
        return []

    def message(self, headline: str, detail: str) -> tuple[str, str, QColor]:
        """A board's words, unless a refusal or a hint takes their place."""
        if self.hint and not self.refusal:
            return self.hint.title, self.hint.why, HINT
        return headline, self.refusal or detail, WHITE

    def new_scene(self, area: QRectF, across: float, down: float, side: float) -> Scene:
        """A scene whose left `side` goes to any result dialog. The rest shrinks if that is too narrow."""
        scene = Scene(area, across, down)
        if not self.result:
            return scene
        needed = self.result.follow_table() + 2 * _GAP
        if scene.box(side, 0, 0, 0).left() < needed:
            unit = min(scene.unit, int((area.width() - needed) / (across - side)))
            scene = Scene(QRectF(needed - side * unit, 0, across * unit, area.height()), across, down)
        edge = scene.box(side, 0, 0, 0).left()
        left = max(0, min(scene.box(0, 0, 0, 0).left(), edge - needed))
        self.result.place(QRectF(left + _GAP, 0, edge - left - 2 * _GAP, area.height()).toRect())
        return scene

    def show_frame(self, frame: Frame, position: Position[View]) -> None:
        if self.result and not frame.result:
            self.result.reject()
        super().show_frame(frame, position)
        if frame.result and frame.result.fresh and frame.result.offers:
            # The table makes room at once, and the dialog opens when the cards have settled.
            self.result = dialog = ResultDialog(self, frame.result, self.result_details())
            dialog.finished.connect(self._take_back_room)
            self.redraw()
            QTimer.singleShot(round(1000 * self.settings.paced(_SETTLING_SECONDS)), dialog, dialog.open)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.result and not event.spontaneous():
            self.result.reject()

    def _take_back_room(self) -> None:
        self.result = None
        self.redraw()
        self.setFocus()
