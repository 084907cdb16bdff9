"""Gathers the licence of everything that the app carries, and fails if something has none."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parents[2]
NOTICE = """\
fivecard is free software under the MIT licence, which is in the file LICENSE.

This app uses Qt and Qt for Python (PySide6 and Shiboken6), copyright The Qt Company Ltd. and others, under
the GNU Lesser General Public License, version 3. Copies of that licence and of the GNU General Public
License are in licences/Qt. Both libraries are unchanged, and are separate files in _internal/PySide6 and
_internal/shiboken6, so you can replace them with your own builds. Their source is at
https://download.qt.io/official_releases/, and the code of others that Qt contains is credited at
https://doc.qt.io/qt-6/licenses-used-in-qt.html.

Each folder in licences has the terms of one part of the app:

"""
_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice")


class Part(NamedTuple):
    """A library that the app carries."""

    name: str
    version: str
    texts: tuple[Path, ...]


def gather(sources: Iterable[str], folder: Path) -> None:
    """Write NOTICE.txt and the folder `licences` for the app that was made of these files."""
    parts, unlicensed = set(), []
    for source in sorted(set(sources)):
        part = _part_of(Path(source))
        if part and part.texts and all(text.is_file() for text in part.texts):
            parts.add(part)
        else:
            unlicensed.append(source)
    if unlicensed:
        sys.exit("No licence was found for these files, so the app was not built:\n" + "\n".join(unlicensed))
    for part in parts:
        (folder / "licences" / part.name).mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(part.texts, 1):
            is_unique = [each.name for each in part.texts].count(text.name) == 1
            shutil.copy(
                text, folder / "licences" / part.name / (text.name if is_unique else f"{number}-{text.name}")
            )
    lines = sorted({f"{part.name} {part.version}".rstrip() for part in parts}, key=str.lower)
    (folder / "NOTICE.txt").write_text(NOTICE + "\n".join(lines) + "\n", encoding="utf-8")


def _part_of(file: Path) -> Part | None:
    distribution = _installed_files().get(file.resolve())
    if distribution and distribution.name.lower().startswith(("pyside6", "shiboken6")):
        # These wheels have no licence texts. Only the one for Linux has ICU.
        if file.name.startswith("libicu"):
            texts = _standard_text("ICU"), *Path("/usr/share/doc").glob("libicu[0-9]*/copyright")
            return Part("ICU", file.suffix[1:], texts)
        return Part("Qt", distribution.version, (_standard_text("LGPL-3.0"), _standard_text("GPL-3.0")))
    if distribution:
        return _python_package(distribution)
    if any(map(file.resolve().is_relative_to, (CHECKOUT / "src", CHECKOUT / "scripts"))):
        return Part("fivecard", "", (CHECKOUT / "LICENSE",))
    if _is_pythons(file):
        places = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")
        return Part("Python", sys.version.split()[0], tuple(filter(Path.is_file, places)))
    return _debian_package(file)


def _is_pythons(file: Path) -> bool:
    """A Python in /usr shares that folder with the system's libraries."""
    home = sysconfig.get_path("stdlib") if sys.base_prefix.startswith("/usr") else sys.base_prefix
    is_inside = file.resolve().is_relative_to(Path(home).resolve()) and "site-packages" not in file.parts
    return is_inside or file.name.startswith(("libpython", "base_library.zip"))


@cache
def _installed_files() -> dict[Path, metadata.Distribution]:
    return {
        Path(str(file.locate())).resolve(): each
        for each in metadata.distributions()
        for file in each.files or ()
    }


@cache
def _python_package(distribution: metadata.Distribution) -> Part:
    texts = [
        Path(str(file.locate()))
        for file in distribution.files or ()
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
    ]
    return Part(distribution.name, distribution.version, tuple(texts))


def _standard_text(name: str) -> Path:
    return Path(str(metadata.distribution("spdx").locate_file(f"spdx/data/{name}.txt")))


def _debian_package(file: Path) -> Part | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg knows a file in /usr/lib by either that path or /lib.
    pattern = "*" + str(file.resolve()).removeprefix("/usr")
    found = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True).stdout
    name = found.partition(":")[0]
    terms = Path("/usr/share/doc", name, "copyright")
    if not name or not terms.is_file():
        return None
    version = subprocess.check_output(["dpkg-query", "--show", "--showformat=${Version} ", name], text=True)
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", terms.read_text("utf-8", "replace"))
    return Part(name, version.split()[0], (terms, *filter(Path.is_file, map(Path, sorted(set(cited))))))
