"""Keeping a game moving in a window: the computer's turns, hints and the demo, none of them blocking."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from fivecard.desktop.workers import Worker
from fivecard.engine.rules import Move, Seat
from fivecard.errors import FivecardError, IllegalMoveError
from fivecard.games.catalogue import coach_for
from fivecard.session.dealer import Dealer
from fivecard.session.room import Room

T = TypeVar("T")

_REPLY_SECONDS = 0.45
_DEMO_SECONDS = 0.8
_QUICKEST_DEMO_SECONDS = 0.15


class Host(QObject):
    changed = Signal()
    advised = Signal(object)
    refused = Signal(str)
    failed = Signal(str)

    def __init__(self, room: Room, dealer: Dealer, parent: QObject) -> None:
        super().__init__(parent)
        self.dealer = dealer
        self.in_demo = False
        self._room = room
        self._due: Callable[[], None] = lambda: None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(lambda: self._due())
        self._worker = Worker(self)
        self._worker.failed.connect(self._fail)

    @property
    def busy(self) -> bool:
        """Whether something will happen without the user."""
        return self._worker.busy or self._pause.isActive()

    def sit(self, dealer: Dealer) -> None:
        self.dealer, self.in_demo = dealer, False
        self._go_on()

    def play(self, move: Move) -> None:
        self.act(lambda dealer: dealer.play(move))

    def act(self, action: Callable[[Dealer], object]) -> None:
        """Do what the user asks, which ends any demo."""
        try:
            action(self.dealer)
        except IllegalMoveError as error:
            self.refused.emit(str(error))
        else:
            self.sit(self.dealer)

    def hint(self) -> None:
        game, view = self.dealer.setup.game, self.dealer.view
        self.act(Dealer.assist)
        self._worker.start(lambda: coach_for(game).advise(view), self.advised.emit)

    def switch_demo(self) -> None:
        self.in_demo = not self.in_demo
        self.dealer.assist()
        self._go_on()

    def halt(self) -> None:
        """Leave the game as it stands, until `sit`."""
        self.in_demo = False
        self._forget()

    def close(self) -> None:
        self.halt()
        self._worker.join()

    def _forget(self) -> None:
        self._worker.drop()
        self._pause.stop()

    def _go_on(self) -> None:
        self._forget()
        dealer, settings = self.dealer, self._room.settings.current
        self.in_demo &= not dealer.outcome
        demo_seconds = max(settings.paced(_DEMO_SECONDS), _QUICKEST_DEMO_SECONDS)
        if dealer.turn is Seat.COMPUTER:
            self._after(settings.paced(_REPLY_SECONDS), dealer.ponder(), dealer.reply)
        elif self.in_demo and dealer.between_rounds:
            self._after(2 * demo_seconds, lambda: None, lambda _: dealer.deal())
        elif self.in_demo:
            game, view = dealer.setup.game, dealer.view
            self._after(demo_seconds, lambda: coach_for(game).best_move(view), dealer.play)
        self.changed.emit()

    def _after(self, seconds: float, choose: Callable[[], T], make: Callable[[T], None]) -> None:
        """Pause so that the eye can follow, choose off the UI thread, and then act."""

        def finish(choice: T) -> None:
            make(choice)
            self._go_on()

        self._due = partial(self._worker.start, choose, finish)
        self._pause.start(round(1000 * seconds))

    def _fail(self, error: Exception) -> None:
        self.halt()
        if not isinstance(error, FivecardError):
            raise error
        self.failed.emit(str(error))
