"""The Qt application around the main window."""

import gc
import signal
import sys
from collections.abc import Callable
from types import TracebackType
from typing import NoReturn

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from fivecard.desktop.art import app_icon
from fivecard.desktop.window import MainWindow
from fivecard.engine.events import View
from fivecard.session.room import Room
from fivecard.session.session import Session


def run(room: Room, session: Session[View], failed: Callable[[str], NoReturn]) -> None:
    app = _start(failed)
    app.setApplicationName("fivecard")
    app.setDesktopFileName("fivecard")
    app.setWindowIcon(app_icon())
    # A blinking caret would be the only thing to wake an idle table.
    app.setCursorFlashTime(0)
    window = MainWindow(room, session)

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
    app = QApplication(["fivecard"])
    qInstallMessageHandler(previous)
    return app
