"""Driving a game from the window: its frames are shown one by one, and none of its steps blocks."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from fivecard.desktop.tables.scene_view import SceneView
from fivecard.desktop.widgets import ignore_clicks_briefly
from fivecard.desktop.workers import Worker, message_of
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.presentation.frame import Command, Frame, Hint, Notes
from fivecard.presentation.point_of_view import PointOfView
from fivecard.session.session import Job

_SETTLING_MS = 20


class Controller(QObject):
    shown = Signal(object)
    """A frame."""
    hinted = Signal(object)
    noted = Signal(object)
    refused = Signal(str)
    failed = Signal(str)

    at_rest: Frame
    """The last of the frames that are being shown, which says what may be asked for."""

    def __init__(self, seat: PointOfView, parent: QObject) -> None:
        super().__init__(parent)
        self.seat = seat
        self.elsewhere = False
        """Whether a step is due in a game that is being played on another device, and is left to that."""
        self._coming: deque[Frame] = deque()
        self._notes: Job[Notes] | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._step)
        self._worker, self._noter = Worker(self), Worker(self)
        for worker in (self._worker, self._noter):
            worker.failed.connect(self._fail)

    @property
    def busy(self) -> bool:
        """Whether something will happen without the user."""
        return self._worker.busy or self._pause.isActive()

    def take_over(self, seat: PointOfView) -> None:
        self.halt()
        self.seat = seat
        self._show_news()

    def halt(self) -> None:
        """Leave the game as it stands, until `take_over`."""
        self._stop_demo()
        self._stop()

    def refresh(self) -> None:
        if not self._coming:
            self._show_news(hold=self.elsewhere)

    def catch_up(self) -> bool:
        """Whether the game had gone on elsewhere. If so, the table now shows how it stands."""
        if (seat := self.seat.caught_up()) is self.seat:
            return False
        self.seat = seat
        self._show_news(hold=True)
        return True

    def act(self, action: Callable[[PointOfView], object]) -> bool:
        """Do what the user asks, unless that is refused or was meant for a table that is out of date."""
        if self.catch_up():
            self.refused.emit("The game had gone on elsewhere. This is how it stands now.")
            return False
        try:
            action(self.seat)
        except IllegalMoveError as error:
            self.refused.emit(str(error))
            return False
        self._show_news()
        return True

    def play(self, move: Move) -> None:
        self.act(lambda seat: seat.play(move))

    def send(self, command: Command) -> None:
        self.act(lambda seat: seat.send(command))

    def hint(self) -> None:
        jobs: list[Job[Hint]] = []
        self._stop_demo()
        if self.act(lambda seat: jobs.append(seat.hint())):
            self._worker.start(jobs[0], self.hinted.emit)

    def go_on(self) -> None:
        """What Enter does with no move to make: hurry a showdown, or else deal."""
        if self._coming:
            self._coming = deque([self.at_rest])
            self._show_next()
        elif self.elsewhere:
            self.act(lambda seat: None)
        elif Command.DEAL in self.at_rest.commands:
            self.send(Command.DEAL)

    def _stop_demo(self) -> None:
        with suppress(IllegalMoveError):
            self.seat.send(Command.STOP_DEMO)

    def _stop(self) -> None:
        self._coming.clear()
        self._pause.stop()
        self._worker.drop()
        self._noter.drop()

    def _show_news(self, *, hold: bool = False) -> None:
        self._stop()
        # Before the frames, since the odds line makes a game assisted.
        self._notes = self.seat.notes()
        self._coming += self.seat.news()
        self.at_rest = self._coming[-1]
        self.elsewhere = hold and self.at_rest.pause is not None
        self._show_next()

    def _show_next(self) -> None:
        frame = self._coming.popleft()
        self._pause.stop()
        if frame.pause is not None and not self.elsewhere:
            self._pause.start(round(1000 * frame.pause))
        self.shown.emit(frame)
        if self._notes and not self._coming:
            self._noter.start(self._notes, self.noted.emit)

    def _step(self) -> None:
        if self._coming:
            self._show_next()
        elif self.at_rest.next_round and (
            QApplication.activeModalWidget() or QApplication.activePopupWidget()
        ):
            self._pause.start()
        elif (area := self.parent()) and any(view.moving for view in area.findChildren(SceneView)):
            # A step waits for the disk, which would stall the cards in flight.
            self._pause.start(_SETTLING_MS)
        elif job := self.seat.session.next_step():
            self._worker.start(job, self._take)

    def _take(self, step: Move | None) -> None:
        if self.catch_up():
            return
        if Command.DEAL in self.at_rest.commands:
            # A click that was meant for the button which deals must not land on one that bets.
            ignore_clicks_briefly()
        self.seat.session.take(step)
        self._show_news()

    def _fail(self, error: Exception) -> None:
        self.halt()
        self.at_rest = self.seat.frame()
        self.shown.emit(self.at_rest)
        self.failed.emit(message_of(error))
