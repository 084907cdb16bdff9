"""Start-up, memory, frames and idling of the desktop app, beside an empty PySide6 window.

Each figure comes from a process of its own. With no display, Qt's offscreen platform stands in.
Set FIVECARD_RELEASED to the path of another version's `fivecard` program to measure that beside it.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS = 15
PROBE = Path(__file__).with_name("window_probe.py")
GAMES = {"headsup": "Heads-Up", "draw": "Five-Card Draw", "poker": "Poker", "squares": "Poker Squares"}


def measure(python, task, *words, home=None):
    """Empty if that version has no such game."""
    with tempfile.TemporaryDirectory() as fresh:
        # Otherwise a first launch opens on its question, and not on a table.
        Path(fresh, "settings.json").write_text('{"version": 1, "welcomed": true}')
        environment = {**os.environ, "FIVECARD_HOME": home or fresh}
        # An installed program has its bytecode.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if python != sys.executable:
            environment.pop("PYTHONPATH", None)
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        started = time.time()
        command = [python, "-P", PROBE, task, *words]
        done = subprocess.run(command, env=environment, capture_output=True, timeout=300, check=False)
    if done.returncode == 2 and python != sys.executable:
        return {}
    if done.returncode:
        sys.exit(done.stderr.decode())
    figures = json.loads(done.stdout)
    return figures | {"start": figures.get("shown", started) - started}


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def start_and_memory(versions):
    programs = [(sys.executable, "empty"), *((python, "fivecard") for python in versions.values())]
    row("", "empty window", *versions)
    row("---", *["---:"] * len(programs))
    _, *starts = [[measure(python, "start", kind) for python, kind in programs] for _ in range(RUNS + 1)]
    for key, name in (("start", "start-up, to the first paint"), ("cpu", "CPU time until then")):
        empty, *others = (1000 * median(run[key] for run in runs) for runs in zip(*starts, strict=True))
        row(name, f"{empty:.0f} ms", *(f"{each:.0f} ms ({each / empty:.2f} times)" for each in others))
    idle = [measure(python, "idle", kind) for python, kind in programs]
    row("CPU in 3 idle seconds", *(f"{1000 * each['cpu']:.1f} ms" for each in idle))
    row("peak memory at the first decision", *(f"{each['memory']:.0f} MB" for each in idle))
    for game, option, opponent in (
        ("headsup", "--balance=5000", "classic"),
        ("headsup", "--balance=5000", "expert"),
        ("draw", "--hands=100", "classic"),
    ):
        words = ("fivecard", "play", game, option, "--deal=7", f"--opponent={opponent}")
        played = [measure(python, "memory", *words) for python in versions.values()]
        name = f"peak memory after 30 rounds of {GAMES[game]} against `{opponent}`"
        row(name, "", *(f"{each['memory']:.0f} MB" if each else "" for each in played))


def frames(versions):
    row("CPU time in ms", "frames", "median frame", "slowest frame", "slowest other step", "whole table anew")
    row("---", *["---:"] * 5)
    for game, title in GAMES.items():
        for version, python in versions.items():
            if times := measure(python, "frames", "fivecard", "play", game, "--deal=7"):
                each = times["frames"]
                figures = (median(each), max(each), max(times["others"]), median(times["whole"]))
                name = "{} at {} × {}, {}".format(title, *times["size"], version)
                row(name, str(len(each)), *(f"{figure:.1f}" for figure in figures))


def main():
    versions = {"this version": sys.executable}
    if released := os.environ.get("FIVECARD_RELEASED"):
        versions["released"] = str(Path(released).with_name("python"))
    start_and_memory(versions)
    print()
    frames(versions)


if __name__ == "__main__":
    main()
