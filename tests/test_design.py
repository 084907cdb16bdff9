"""The rules of the design that import-linter does not check."""

import ast
import graphlib
from pathlib import Path

import fivecard
from fivecard.games.catalogue import GAMES

ROOT = Path(fivecard.__file__).parent
FILES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}


def imports_of(path):
    """Every module of ours that the file names, also inside a function or for type checking."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module in FILES:
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in FILES else node.module


def test_no_file_imports_itself_through_others():
    order = graphlib.TopologicalSorter({name: set(imports_of(path)) for name, path in FILES.items()})
    assert len(list(order.static_order())) == len(FILES)


def test_the_core_and_the_shared_parts_of_the_front_ends_name_no_game():
    for name, path in FILES.items():
        floor = name.split(".")[1:2]
        if floor in (["engine"], ["storage"], ["session"], ["terminal"], ["desktop"]):
            for game in GAMES.keys() - set(name.split(".")):
                assert not [each for each in imports_of(path) if each.startswith(f"fivecard.games.{game}")], (
                    name
                )
