"""Runs inside the window that window.py measures, which may be the released version's, and prints JSON.

Usage: window_probe.py TASK empty | window_probe.py TASK fivecard [ARGUMENT...]
"""

import json
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

ROUNDS = 30
MOVES = 10
IDLE_MS = 0.3


def megabytes():
    if sys.platform == "linux":
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def cpu_ms(*steps):
    """The UI thread's CPU time for some work, and for the painting that it asks for."""
    start = time.thread_time()
    for each in (*steps, QApplication.sendPostedEvents):
        each()
    return 1000 * (time.thread_time() - start)


def passes(window, seconds):
    """Runs the event loop. For each busy pass, whether cards or chips were moving, and how long it took."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        time.sleep(0.001)
        moving = window.area.table._frames.isActive()
        if (taken := cpu_ms(QApplication.processEvents)) > IDLE_MS:
            yield moving, taken


def plain_move(view):
    if hasattr(view, "grid"):
        return view.grid.index(None)
    if hasattr(view, "replacements_left"):
        return 0 if view.replacements_left else "find"
    if hasattr(view, "drawing"):
        return "draw 2 3 4" if view.drawing else "call"
    return view.to_call


def step(window):
    """Makes the user's next move or deals the next round, if either is due, and says which round it is."""
    controller = window.area.controller
    # The released version's controller holds a session, and this one's a point of view.
    session = getattr(controller, "seat", controller).session
    view = session.view()
    if not (controller.busy or session.outcome):
        controller.act(lambda _: session.deal() if session.between_rounds else session.play(plain_move(view)))
    return getattr(view, "round_number", 0)


def start(window):
    return {"shown": time.time(), "cpu": time.process_time()}


def idle(window):
    def rest():
        before = time.process_time()
        QTimer.singleShot(3000, lambda: report({"cpu": time.process_time() - before, "memory": megabytes()}))

    QTimer.singleShot(2500, rest)


def memory(window):
    while step(window) <= ROUNDS:
        list(passes(window, 0.1))
    return {"memory": megabytes()}


def frames(window):
    """From the first deal to a new one, at a player's pace."""
    times = list(passes(window, 1.5))
    for _ in range(MOVES):
        QTimer.singleShot(0, lambda: step(window))
        times += passes(window, 2.4)
    # Qt leaves an opaque child out of its parent's repaint, so the table is named too.
    table = window.area.table
    whole = [cpu_ms(lambda: table.redraw(animate=False), window.update, table.update) for _ in range(61)]
    QTimer.singleShot(0, window.menus.actions["new"].trigger)
    times += passes(window, 1.5)
    return {
        "frames": [taken for moving, taken in times if moving],
        "others": [taken for moving, taken in times if not moving],
        "whole": whole,
        "size": window.size().toTuple(),
    }


def report(figures):
    if figures:
        print(json.dumps(figures), flush=True)
        os._exit(0)


class FirstPaint(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, lambda: report(TASK(window)))
        return False


def show(window, show=QMainWindow.show):
    window.installEventFilter(FirstPaint(window))
    if TASK is frames:
        window.resize(1920, 1080)
    show(window)


TASK = {task.__name__: task for task in (start, idle, memory, frames)}[sys.argv[1]]
QMainWindow.show = show
if sys.argv[2] == "empty":
    app, empty = QApplication([]), QMainWindow()
    empty.resize(1180, 760)
    empty.show()
    app.exec()
else:
    from fivecard import Game

    Game.main(sys.argv[3:])
