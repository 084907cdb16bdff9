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


MAY_NAME_GAMES = {
    "fivecard.games.catalogue": GAMES.keys(),
    "fivecard.presentation.games": GAMES.keys(),
    # The public names.
    "fivecard": {"headsup"},
    "fivecard.games": GAMES.keys(),
    "fivecard.bots": {"headsup", "draw", "night"},
    # The commands that exist for one game alone.
    "fivecard.cli.odds": {"poker"},
    "fivecard.cli.demo": {"squares"},
}


def test_a_game_is_imported_only_by_the_lists_of_games_and_the_files_named_for_it():
    strays = [
        (name, imported)
        for name, path in FILES.items()
        for imported in imports_of(path)
        for game in GAMES.keys() - {*name.split("."), *MAY_NAME_GAMES.get(name, ())}
        if imported.startswith((f"fivecard.games.{game}", f"fivecard.presentation.games.{game}"))
    ]
    assert strays == []
