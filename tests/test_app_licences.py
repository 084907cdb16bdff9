"""The app's build finds a licence for each file that it carries, or stops."""

import json
import runpy
from pathlib import Path

import numpy
import pytest

import fivecard

gather = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "app" / "licences.py"))["gather"]


def test_each_part_gets_its_terms(tmp_path):
    gather([json.__file__, numpy.__file__, fivecard.__file__], tmp_path)
    texts = {
        part.name: "".join(map(Path.read_text, part.iterdir())) for part in (tmp_path / "licences").iterdir()
    }
    assert texts.keys() == {"Python", "numpy", "fivecard"}
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"] and "NumPy Developers" in texts["numpy"]
    assert f"\nnumpy {numpy.__version__}\n" in (tmp_path / "NOTICE.txt").read_text()


def test_a_file_with_no_licence_stops_the_build(tmp_path):
    (stray := tmp_path / "libstray.so").touch()
    with pytest.raises(SystemExit, match=r"No licence.*\n.*libstray\.so$"):
        gather([json.__file__, str(stray)], tmp_path)
