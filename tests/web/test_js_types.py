import runpy
from pathlib import Path


def test_the_scripts_types_are_those_of_the_structs():
    wanted = runpy.run_path(Path(__file__).parents[2] / "scripts" / "js_types.py")["wanted"]()
    stale = [path.name for path, text in wanted.items() if path.read_text(encoding="utf-8") != text]
    assert wanted and not stale, "Run `python scripts/js_types.py`."
