"""The main window, and the Qt application around it."""

import gc
import signal
import sys
from collections.abc import Callable
from types import TracebackType
from typing import NoReturn

from PySide6.QtCore import QEvent, QMessageLogContext, QSize, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from fivecard.desktop import Serve
from fivecard.desktop.art import app_icon
from fivecard.desktop.menus import Menus
from fivecard.desktop.sound import Sounds
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.theme import dress, system_scheme
from fivecard.desktop.widgets import label
from fivecard.desktop.workers import Worker, wait_for_workers
from fivecard.presentation.point_of_view import PointOfView

_SMALLEST = QSize(800, 600)
_CLOSING_SECONDS = 0.3


class MainWindow(QMainWindow):
    def __init__(self, seat: PointOfView, serve: Serve | None = None) -> None:
        super().__init__()
        self._room = seat.room
        dress(self, system_scheme())
        self.area = TableArea(seat)
        self.setCentralWidget(self.area)
        self.menus = Menus(self, self.area, serve)
        self.menus.paint_icons()
        self.status = label(wrap=False)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.statusBar().addPermanentWidget(self.status)
        self._sounds = Sounds()
        self._restore_size()
        self.area.changed.connect(self._refresh)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_scheme)
        self.area.sit(seat)
        # Not before, so that the window does not wait for the sound device.
        self.area.controller.shown.connect(lambda frame: self._sounds.play_cues(frame.cues))
        self.area.sounded.connect(self._sounds.play_cues)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.area.catch_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.area.halt()
        self.area.closing.emit()
        self._sounds.close()
        for worker in self.findChildren(Worker):
            worker.drop()
        wait_for_workers(_CLOSING_SECONDS)
        size = self.normalGeometry().size() if self.isMaximized() or self.isFullScreen() else self.size()
        self._room.settings.change(window_size=(size.width(), size.height()), maximized=self.isMaximized())

    def _restore_size(self) -> None:
        settings, room = self._room.settings.current, self.screen().availableSize()
        width, height = settings.window_size
        self.setMinimumSize(_SMALLEST)
        self.resize(max(0, min(width, room.width())), max(0, min(height, room.height())))
        if settings.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _follow_scheme(self) -> None:
        dress(self, system_scheme())
        self.menus.paint_icons()

    def _refresh(self) -> None:
        mode, frame = self.area.mode, self.area.table.frame
        self.menus.refresh()
        self._sounds.muted = self._room.settings.current.muted
        title = frame.title if not mode else mode.name if mode.hides_table else f"{mode.name}: {frame.title}"
        self.setWindowTitle(f"{title} – fivecard")
        stop = ("F9 stops the demo",) if self.menus.actions["demo"].isChecked() else ()
        self.status.setText("" if mode else "  ·  ".join((*stop, *frame.status, frame.deal)))


def run(seat: PointOfView, serve: Serve, failed: Callable[[str], NoReturn], *, welcome: bool) -> None:
    app = _start(failed)
    app.setApplicationName("fivecard")
    app.setDesktopFileName("fivecard")
    app.setWindowIcon(app_icon())
    # A blinking caret would be the only thing to wake an idle table.
    app.setCursorFlashTime(0)
    window = MainWindow(seat, serve)
    if welcome:
        window.menus.commands.welcome()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # Qt would print an exception in a slot and carry on as if nothing had happened.
        sys.__excepthook__(kind, error, trace)
        window.area.notices.add(f"Something went wrong inside fivecard: {kind.__name__}: {error}")

    sys.excepthook = report
    # Python's own handler would wait for the next event. Every move is already on record.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    window.activateWindow()
    gc.freeze()
    gc.enable()
    app.exec()


def _start(failed: Callable[[str], NoReturn]) -> QApplication:
    complaints = []

    def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        # Qt aborts the process as soon as this returns from a fatal message, so `failed` never returns.
        # Qt also warns of what is harmless, such as a missing locale. The cause comes from its platform.
        if kind is QtMsgType.QtFatalMsg or str(context.category).startswith("qt.qpa"):
            complaints.append(message)
        if kind is QtMsgType.QtFatalMsg:
            failed(complaints[0])

    previous = qInstallMessageHandler(hear)
    # The one style that honours a palette on every system.
    app = QApplication(["fivecard", "-style", "fusion"])
    qInstallMessageHandler(previous)
    return app
