"""What a long record and a long match cost, beside a short record in the same run."""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog
from window import measure

from fivecard.desktop.window import MainWindow
from fivecard.desktop.workers import Worker
from fivecard.presentation.frame import Command
from fivecard.presentation.point_of_view import PointOfView
from fivecard.session.room import Room

MATCHES, ROUNDS = 2000, 50
LONG_MATCH = 10_000
DEEP = {"balance": 1_000_000, "ante": 1}


def open_room(home):
    return closing(Room(Path(home)))


def check_down(session, rounds):
    """Plays that many rounds with no bet. The computer's checks are handed in, which is quicker."""
    for _ in range(rounds):
        if session.between_rounds:
            session.deal()
        while session.turn:
            session.play(0, session.turn)


def timed(work):
    start = time.perf_counter()
    work()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def busy(window):
    return any(worker.busy for worker in window.findChildren(Worker))


def in_window(home, *actions, game="headsup"):
    """For each menu command: the time until it is done, and the longest that the window could not answer."""
    with open_room(home) as room:
        room.settings.change(muted=True, animation="off", introduced_games=("headsup",))
        window = MainWindow(PointOfView(room, room.resume(game)))
        window.show()
        if "undo" in actions:
            window.area.controller.send(Command.UNDO)  # The first would ask.
        window.menus.actions["about"].trigger()  # Loads the dialogs.
        while window.area.controller.busy:
            QApplication.processEvents()
        times = []
        for name in actions:
            for dialog in window.findChildren(QDialog):
                dialog.close()
            QApplication.processEvents()
            start, turns = time.perf_counter(), [timed(window.menus.actions[name].trigger)]
            while busy(window):
                time.sleep(0.002)
                turns.append(timed(lambda: None))
            times.append((1000 * (time.perf_counter() - start), max(turns)))
        window.close()
    return times


def report(_kind, _context, message):
    # The offscreen platform remarks on every window that is raised, which would break up the tables.
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


def compare(name, empty, full):
    print(f"| {name} | {empty:.4g} ms | {full:.4g} ms | {full / empty:.2f} |", flush=True)


def main(empty, full, long):
    with open_room(full) as room:
        for _ in range(MATCHES):
            check_down(room.start("headsup", DEEP), ROUNDS)
    with open_room(long) as room:
        check_down(room.start("headsup", DEEP), LONG_MATCH)

    print(f"| | short record | {MATCHES * ROUNDS:,} rounds on record | ratio |\n|---|---:|---:|---:|")
    with open_room(empty) as new, open_room(full) as old:
        sessions = [room.start("headsup", DEEP) for room in (new, old)]
        # Two moves and a deal make a round.
        moves = [[timed(lambda d=d: check_down(d, 5)) / 10 for d in sessions] for _ in range(100)]
        for room in (new, old):
            room.start("headsup")
    starts = [
        [1000 * measure(sys.executable, "start", "fivecard", home=home)["start"] for home in (empty, full)]
        for _ in range(11)
    ]
    compare("start-up", *map(statistics.median, zip(*starts, strict=True)))
    compare("a move, committed", *map(statistics.median, zip(*moves, strict=True)))
    names = ("statistics", "history", "habits", "home", "practice")
    windows = [in_window(home, *names) for home in (empty, empty, full)][1:]
    for name, (few, many) in zip(names, zip(*windows, strict=True), strict=True):
        compare(f"opening {name.title()} (longest pause {many[1]:.0f} ms)", few[0], many[0])

    print(f"\n| a match of {LONG_MATCH:,} rounds | done in | longest pause |\n|---|---:|---:|")
    undos = sorted(in_window(long, *["undo"] * 200))
    rows = {"undo, median of 200": undos[100], "the slowest of them": undos[-1]}
    rows["resuming it"] = in_window(long, "headsup", game="poker")[0]
    for name, (whole, pause) in rows.items():
        print(f"| {name} | {whole:.0f} ms | {pause:.0f} ms |")


if __name__ == "__main__":
    qInstallMessageHandler(report)
    app = QApplication([sys.argv[0], "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        main(*(f"{folder}/{name}" for name in ("empty", "full", "long")))
