import subprocess
import sys

import pytest

from fivecard.bots import Spot, strategy
from fivecard.engine.agents import profile_of
from fivecard.errors import BotError
from fivecard.games.headsup.opponents import registry

SOURCE = """
from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from fivecard.bots import Policy, from_function


@dataclass
class Bettor:
    size: int = 7

    def policy(self, spot):
        return Policy([self.size], np.ones((7462, 1)))


class Needy(Bettor):
    def __init__(self, size):
        pass


nine = Bettor(9)


def plain(hand, spot):
    return 11


eleven = from_function(plain)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A current folder with a bot in it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(SOURCE)
    return tmp_path


def bet(name):
    return strategy(name).policy(Spot(10, 200, 190)).amounts[0]


def test_a_class_an_instance_or_a_wrapped_function(folder):
    assert [bet(f"{folder / 'bot.py'}:{name}") for name in ("Bettor", "nine", "eleven")] == [7, 9, 11]


def test_a_module_in_the_current_folder(folder):
    (folder / "stable").mkdir()
    (folder / "stable" / "mine.py").write_text(SOURCE)
    assert bet("stable.mine:nine") == 9


def test_a_file_may_import_its_neighbours_and_displaces_no_module(folder, monkeypatch):
    (folder / "random.py").write_text("from bot import nine")
    monkeypatch.chdir(folder.parent)
    before = sys.modules["random"]
    assert bet(f"{folder / 'random.py'}:nine") == 9
    assert sys.modules["random"] is before


def test_a_drive_letter_is_part_of_the_path():
    with pytest.raises(BotError, match=r"there is no file .*C:\\bots\\mine\.py"):
        strategy(r"C:\bots\mine.py:Mine")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("bot.py:Nobody", "bot.py defines no Nobody"),
        ("bot.py:plain", "from_function"),
        ("bot.py:Needy", "TypeError"),
        ("no_such_package.bot:Mine", "No module named 'no_such_package'$"),
        ("missing.py:Mine", "there is no file"),
    ],
)
def test_a_bot_that_cannot_be_loaded(name, complaint):
    with pytest.raises(BotError, match=complaint) as caught:
        strategy(name)
    assert name in str(caught.value)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [("def (", "SyntaxError"), ("\nraise SystemExit(1)", r"SystemExit: 1 \(broken.py, line 2\)")],
)
def test_a_file_that_fails_as_it_loads(folder, source, complaint):
    (folder / "broken.py").write_text(source)
    with pytest.raises(BotError, match=complaint):
        strategy("broken.py:Mine")


@pytest.mark.parametrize("name", ["clasic", "", "bot.py:", ":Mine", r"C:\bot", None])
def test_an_unknown_name_lists_the_known_ones(name):
    with pytest.raises(BotError, match="classic, expert, shark, always-call"):
        strategy(name)


def test_titles_import_nothing():
    titles = [
        profile_of(name, registry.LADDER).title
        for name in (*("classic", "expert"), r"C:\missing\bot.py:Mine")
    ]
    assert titles == ["Classic", "the Expert", "Mine"]


def test_classic_does_not_load_the_expert():
    script = "import sys, fivecard.bots; fivecard.bots.strategy('classic'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "fivecard.games.headsup.opponents.simple" in modules
    assert not [name for name in modules if "headsup" in name and ("expert" in name or "solver" in name)]
