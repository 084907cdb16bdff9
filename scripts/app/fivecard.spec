"""The app that needs no Python, for the system that builds it: `pyinstaller scripts/app/fivecard.spec`."""

import platform
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from fivecard import __version__

HERE = Path(CONF["specpath"])

# A user's bot may import any of the standard library, but for its tools and its own windows.
NOT_FOR_BOTS = {
    *("antigravity", "curses", "distutils", "ensurepip", "idlelib", "lib2to3", "nis", "pydoc_data"),
    *("readline", "this", "tkinter", "turtle", "turtledemo", "venv"),
}
STANDARD = [name for name in sys.stdlib_module_names - NOT_FOR_BOTS if name[0] != "_" and find_spec(name)]
UNUSED = ["PySide6.QtDBus", "PySide6.QtNetwork", "numba", "numpy.f2py", "setuptools"]

found = Analysis(
    [HERE / "entry.py"],
    hiddenimports=[*collect_submodules("fivecard", on_error="ignore"), *collect_submodules("uvicorn"), *STANDARD],
    datas=collect_data_files("fivecard"),
    excludes=[*NOT_FOR_BOTS, *UNUSED],
    hookspath=[str(HERE)],
)
# The window speaks English, and draws without OpenGL.
files = [
    file
    for file in found.binaries + found.datas
    if "translations" not in file[0] and "opengl32sw" not in file[0]
]
# On Windows a double click shows only the window, and a terminal still gets the commands.
console = "hide-early" if sys.platform == "win32" else None
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name="fivecard", upx=False, hide_console=console
)
folder = Path(COLLECT(program, files, name="fivecard", upx=False).name)
shutil.copy(HERE.parents[1] / "LICENSE", folder)
# A link has no source of its own, and nor has a package without an `__init__.py`.
carried = [*files, *found.pure, *found.scripts]
sources = [source for _, source, kind in carried if kind != "SYMLINK" and source not in (None, "-")]
runpy.run_path(str(HERE / "licences.py"))["gather"](sources, folder)
if sys.platform == "linux":
    # A Python built from source is mostly debugging symbols. Stripping NumPy's libraries breaks them.
    python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *python], check=True)

name = f"fivecard-{__version__}-{platform.system()}-{platform.machine()}".lower()
kind = "zip" if sys.platform == "win32" else "xztar"
print(shutil.make_archive(str(folder.with_name(name)), kind, folder.parent, folder.name))
