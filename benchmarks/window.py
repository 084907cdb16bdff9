"""Start-up, memory, repainting and idling of the desktop app, beside an empty PySide6 window.

Each figure comes from a process of its own. With no display, Qt's offscreen platform stands in.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15

# Reports once the first paint has reached the screen, then does whatever else is asked.
PROBE = """
import json, os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report(**figures):
    print(json.dumps(figures), flush=True)
    os._exit(0)

def megabytes():
    import resource
    if sys.platform == "linux":
        return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6

class FirstPaint(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, lambda: then(window))
        return False

def show(window, show=QMainWindow.show):
    window.installEventFilter(FirstPaint(window))
    show(window)

QMainWindow.show = show
"""
EMPTY = "app = QApplication([]); window = QMainWindow(); window.resize(1180, 760); window.show(); app.exec()"
FIVECARD = "from fivecard import Game; Game.main(sys.argv[1:])"

SHOWN = "then = lambda window: report(shown=time.time())"
IDLE = """
def then(window):
    def rest():
        before = time.process_time()
        QTimer.singleShot(3000, lambda: report(cpu=time.process_time() - before, memory=megabytes()))
    QTimer.singleShot(2500, rest)
"""
PLAY = """
def then(window):
    def move():
        host = window.stage.host
        if host.busy:
            return
        if len(host.dealer.view.rounds) >= 30:
            window.stage.host.halt()
            return finish(window)
        host.act(lambda d: d.deal() if d.between_rounds else d.play(d.view.to_call))
    timer = QTimer(window, interval=50, timeout=move)
    timer.start()

def finish(window):
    memory = megabytes()
    window.resize(1920, 1080)
    QTimer.singleShot(1500, lambda: repaint(window, memory))
    [timer.stop() for timer in window.findChildren(QTimer) if timer.parent() is window]

def repaint(window, memory):
    # Qt leaves an opaque child out of its parent's repaint, so the table is named too.
    tables = [window.stage.table] if window.centralWidget() else []

    def median(changed):
        times = []
        for _ in range(61):
            start = time.perf_counter()
            for table in tables if changed else ():
                table.redraw()
            for widget in (window, *tables):
                widget.update()
            QApplication.sendPostedEvents()
            times.append(time.perf_counter() - start)
        return 1000 * sorted(times)[30]

    report(memory=memory, repaint=median(False), change=median(True), size=window.size().toTuple())
"""
REPAINT = PLAY + "\nthen = finish\n"


def measure(task, program, *words, home=None):
    with tempfile.TemporaryDirectory() as fresh:
        environment = {**os.environ, "FIVECARD_HOME": home or fresh}
        # An installed program has its bytecode.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        command = [sys.executable, "-c", "\n".join((PROBE, task, program)), *words]
        started = time.time()
        done = subprocess.run(command, env=environment, capture_output=True, check=True, timeout=300)
    figures = json.loads(done.stdout)
    return figures | {"start": figures.get("shown", started) - started}


def main():
    starts = [[measure(SHOWN, program)["start"] for program in (EMPTY, FIVECARD)] for _ in range(RUNS + 1)]
    empty, ours = (1000 * statistics.median(times) for times in zip(*starts[1:], strict=True))
    print("| | empty window | fivecard |\n|---|---:|---:|")
    print(f"| start-up, to the first paint | {empty:.0f} ms | {ours:.0f} ms ({ours / empty:.2f} times) |")
    idle = [measure(IDLE, program) for program in (EMPTY, FIVECARD)]
    print("| CPU in 3 idle seconds | {:.1f} ms | {:.1f} ms |".format(*(1000 * each["cpu"] for each in idle)))
    print(
        "| peak memory at the first decision | {:.0f} MB | {:.0f} MB |".format(*(e["memory"] for e in idle))
    )
    match = ("play", "--deal", "7", "--balance", "5000", "--opponent")
    played = {name: measure(PLAY, FIVECARD, *match, name) for name in ("classic", "expert")}
    for name, figures in played.items():
        print(f"| peak memory after 30 rounds against {name.title()} | | {figures['memory']:.0f} MB |")
    bare = measure(REPAINT, EMPTY)["repaint"]
    tables = {"Heads-Up, after 30 rounds": played["classic"]}
    tables |= {game.title(): measure(REPAINT, FIVECARD, "play", game) for game in ("poker", "squares")}
    for name, figures in tables.items():
        size = "{} × {}".format(*figures["size"])
        print(f"| full repaint at {size}: {name} | {bare:.1f} ms | {figures['repaint']:.1f} ms |")
    slowest = max(figures["change"] for figures in tables.values())
    print(f"| laying out and painting a changed table, the slowest of them | | {slowest:.1f} ms |")


if __name__ == "__main__":
    main()
