"""Driving a session from the window: its steps are paced for the eye, and none of them blocks."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.engine.rules import Move, Seat
from fivecard.errors import FivecardError, IllegalMoveError
from fivecard.session.room import Room
from fivecard.session.session import Session

_SECONDS = {Seat.COMPUTER: 0.45, Seat.USER: 0.8, None: 2.4}
"""The pause before the computer's move, and in a demo before the coach's move and the next deal."""
_QUICKEST_DEMO_SECONDS = 0.15


class Controller(QObject):
    changed = Signal()
    advised = Signal(object)
    refused = Signal(str)
    failed = Signal(str)

    def __init__(self, room: Room, session: Session[View], parent: QObject) -> None:
        super().__init__(parent)
        self.session, self._room = session, room
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._step)
        self._worker = Worker(self)
        self._worker.failed.connect(self._fail)

    @property
    def busy(self) -> bool:
        """Whether something will happen without the user."""
        return self._worker.busy or self._pause.isActive()

    def take_over(self, session: Session[View]) -> None:
        self.halt()
        self.session = session
        self._go_on()

    def play(self, move: Move) -> None:
        self.act(lambda session: session.play(move))

    def act(self, action: Callable[[Session[View]], object]) -> None:
        """Do what the user asks, which ends any demo."""
        try:
            action(self.session)
        except IllegalMoveError as error:
            self.refused.emit(str(error))
        else:
            self.take_over(self.session)

    def hint(self) -> None:
        job = self.session.hint()
        self.take_over(self.session)
        self._worker.start(job, self.advised.emit)

    def switch_demo(self) -> None:
        (self.session.stop_demo if self.session.in_demo else self.session.start_demo)()
        self._go_on()

    def halt(self) -> None:
        """Leave the game as it stands, until `take_over`."""
        self.session.stop_demo()
        self._worker.drop()
        self._pause.stop()

    def _go_on(self) -> None:
        self._worker.drop()
        self._pause.stop()
        step, in_demo = self.session.next_step(), self.session.in_demo
        # Outside a demo, the table asks for the next round when the user has seen this one.
        if step and (step.seat or in_demo):
            seconds = self._room.settings.current.paced(_SECONDS[step.seat])
            self._pause.start(round(1000 * max(seconds, _QUICKEST_DEMO_SECONDS * in_demo)))
        self.changed.emit()

    def _step(self) -> None:
        if step := self.session.next_step():
            self._worker.start(step.choose, self._take)

    def _take(self, move: Move | None) -> None:
        self.session.take(move)
        self._go_on()

    def _fail(self, error: Exception) -> None:
        self.halt()
        self.changed.emit()
        if not isinstance(error, FivecardError):
            raise error
        self.failed.emit(str(error))
