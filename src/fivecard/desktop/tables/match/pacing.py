"""The pace of a round's end: the cards turn, the winner is marked, and then the chips move."""

from enum import IntEnum

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.desktop.tables.match.rounds import MatchView
from fivecard.storage.settings import Settings


class Stage(IntEnum):
    TURNING = 0
    MARKED = 1
    PAID = 2
    DONE = 3


_SECONDS = {Stage.TURNING: 0.5, Stage.MARKED: 0.55, Stage.PAID: 1.0}
_FOLD_SECONDS, _LEAST_FOLD_SECONDS = 1.6, 1.2


class Pacing(QObject):
    advanced = Signal()
    fold_seen = Signal()
    """A round that ended in a fold has been on show for long enough."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.stage = Stage.DONE
        self._table, self._speed, self._ends_match = table, 0.0, False
        self._next, self._fold = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._next.timeout.connect(lambda: self.skip_to(Stage(self.stage + 1)))
        self._fold.timeout.connect(self._leave_fold)

    def begin(self, view: MatchView, settings: Settings) -> None:
        self._speed, self._ends_match = settings.paced(1), bool(view.outcome)
        if view.turn or not self._speed:
            self._enter(Stage.DONE)
        else:
            self._enter(Stage.TURNING if view.opponent_hand else Stage.PAID)
        self._fold.stop()
        if not (view.turn or view.opponent_hand or view.outcome):
            self._fold.start(round(1000 * max(self._speed * _FOLD_SECONDS, _LEAST_FOLD_SECONDS)))

    def skip_to(self, stage: Stage) -> None:
        self._enter(stage)
        self.advanced.emit()

    def _enter(self, stage: Stage) -> None:
        # Only the result screen has to wait for the chips.
        self.stage = Stage.DONE if stage is Stage.PAID and not self._ends_match else stage
        self._next.stop()
        if self.stage in _SECONDS:
            self._next.start(round(1000 * self._speed * _SECONDS[self.stage]))

    def _leave_fold(self) -> None:
        if (
            QApplication.activeModalWidget()
            or QApplication.activePopupWidget()
            or not self._table.isEnabled()
        ):
            self._fold.start()
        elif self._table.isVisible():
            self.fold_seen.emit()
