"""The examples of this manual and of the released ones run, and its links lead somewhere."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


@pytest.mark.parametrize(
    "page",
    # The examples of these two are whole files, and are tested as such.
    [page for page in PAGES if blocks(page, "python") and page.stem not in ("bots", "adding-a-game")],
    ids=lambda page: page.name,
)
def test_the_python_examples_run(page):
    names = {"__name__": "__main__"}
    for block in blocks(page, "python"):
        exec(compile(block, str(page), "exec"), names)
    assert any("assert " in block for block in blocks(page, "python"))


def add_the_example_game(package):
    (package / "games" / "swap").mkdir()
    for block in blocks(ROOT / "docs" / "adding-a-game.md", "python"):
        (package / block.split()[1]).write_text(block, encoding="utf-8")
    for file, list_begins, with_the_game in (
        ("games/catalogue.py", "_ENTRIES = (", "from fivecard.games.swap.entry import SWAP\n{}SWAP, "),
        ("presentation/games/__init__.py", "_POSITIONS = {", '{}"swap": "swap:SwapPosition",'),
        ("desktop/table_area.py", "_TABLES = {", '{}"swap": "poker:PokerTable",'),
    ):
        source = (package / file).read_text(encoding="utf-8")
        assert list_begins in source
        (package / file).write_text(source.replace(list_begins, with_the_game.format(list_begins)), "utf-8")


def test_a_game_that_is_added_as_the_manual_says_can_be_played(tmp_path):
    add_the_example_game(shutil.copytree(ROOT / "src" / "fivecard", tmp_path / "fivecard"))
    played = subprocess.run(
        [sys.executable, "-m", "fivecard", "play", "swap", "--terminal", "--deal", "7"],
        input="hint\nswap\nreview\nundo\nkeep\n",
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (played.returncode, played.stderr) == (0, "")
    assert re.search("Hint: Keep.*You had one pair.*is a mistake.*You had two pair", played.stdout, re.DOTALL)


def test_the_documented_save_opens(run, tmp_path):
    save = tmp_path / "example.fivecard"
    save.write_text(blocks(ROOT / "docs" / "data.md", "json")[0])
    assert "Round 2" in run("play", "--terminal", "--open", save).out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r'(?:\]\(|src=")([^):#"]*)#?([^):"]*)[)"]', page.read_text("utf-8")):
        found = page.parent / target if target else page
        assert found.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", found.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-").lower() for title in titles]


@pytest.mark.parametrize("release", ["version-1", "version-2", "version-3"])
def test_the_examples_of_each_release_still_run(release):
    examples = FIXTURES / release / "examples.txt"
    exec(compile(examples.read_text(encoding="utf-8"), str(examples), "exec"), {"__name__": "__main__"})


@pytest.mark.parametrize(
    "line", sorted({line for file in FIXTURES.glob("*/flags.txt") for line in file.read_text().splitlines()})
)
def test_every_released_command_still_has_its_flags(run, line):
    command, *flags = line.split()
    assert set(flags) <= set(re.findall(r"(?m)(?:^  |, )(--[a-z-]+)", run(command, "--help").out))


@pytest.mark.parametrize(
    "command", ["games.headsup.solver.rebuild", "games.draw.solver.rebuild", "games.squares.player.learn"]
)
def test_the_released_commands_that_rebuild_data_are_still_there(command):
    assert importlib.import_module(f"fivecard.{command}").main.__module__.startswith("fivecard.games.")
