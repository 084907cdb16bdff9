"""What the two solitaire tables share: a result dialog that covers no card that it speaks of."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.dialogs.result import ResultDialog
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.scene import Scene
from fivecard.engine.events import V

_GAP = 12
"""Pixels on either side of the dialog."""
_SETTLING_SECONDS = 0.45


class SolitaireTable(BaseTable[V]):
    result: ResultDialog | None = None

    def open_result(self, headline: str, reason: str, details: Sequence[QWidget]) -> None:
        """The table makes room at once, and the dialog opens when the cards have settled."""
        dialog = ResultDialog(self, headline, reason, details, self.asked.emit, docked=self.settings.docked)
        dialog.finished.connect(self._take_back_room)
        self.result = dialog
        self.redraw()
        QTimer.singleShot(round(1000 * self.settings.paced(_SETTLING_SECONDS)), dialog, dialog.open)

    def new_scene(self, area: QRectF, across: float, down: float, side: float) -> Scene:
        """A scene whose left `side` goes to any result dialog. The rest shrinks if that is too narrow."""
        scene = Scene(area, across, down)
        if not self.result:
            return scene
        self.result.scale_to(area.size())
        needed = self.result.minimumSizeHint().width() + 2 * _GAP
        if scene.box(side, 0, 0, 0).left() < needed:
            unit = min(scene.unit, int((area.width() - needed) / (across - side)))
            scene = Scene(QRectF(needed - side * unit, 0, across * unit, area.height()), across, down)
        edge = scene.box(side, 0, 0, 0).left()
        left = max(0, min(scene.box(0, 0, 0, 0).left(), edge - needed))
        self.result.place(QRectF(left + _GAP, 0, edge - left - 2 * _GAP, area.height()).toRect())
        return scene

    def show_view(self, view: V) -> None:
        if self.result and view != self.view:
            self.result.reject()
        super().show_view(view)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.result and not event.spontaneous():
            self.result.reject()

    def _take_back_room(self) -> None:
        self.result = None
        self.redraw()
        self.setFocus()
