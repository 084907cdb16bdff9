import io
import os
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from hypothesis import settings

from fivecard import Game
from fivecard.session.room import Room

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Each core has a test already, and threads that wait for one make NumPy many times slower.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FIVECARD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def forget_bots(tmp_path, monkeypatch):
    """What loading a user's bot adds to the import system goes with the test."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    before = set(sys.modules)
    yield
    for name in sys.modules.keys() - before:
        if str(tmp_path) in str(vars(sys.modules[name]).get("__spec__")):
            del sys.modules[name]


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a `fivecard` command line in this process."""

    def run(*words, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as ending:
            Game.main([str(word) for word in words])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ending.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def open_room(home):
    """Opens the data folder, as a new run of the program would. Its warnings collect in `heard`."""
    with ExitStack() as rooms:

        def open_room(listen=True):
            room = rooms.enter_context(closing(Room(home)))
            if listen:
                room.heard = []
                room.listen(room.heard.append)
            return room

        yield open_room
