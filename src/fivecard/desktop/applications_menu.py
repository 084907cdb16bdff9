"""The desktop entry that lists fivecard among a Linux user's applications."""

import re
import sys

import platformdirs

from fivecard.desktop.art import ICON_FILE
from fivecard.storage.files import cause, write_atomically
from fivecard.text import printable

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=fivecard
Comment=A five-card poker room
Exec="{python}"{arguments}
Icon=fivecard
Terminal=false
Categories=Game;CardGame;
Keywords=poker;solitaire;cards;
StartupWMClass=fivecard
"""


def add_to_applications() -> str:
    """Write the entry and the icon, and say how it went."""
    share = platformdirs.user_data_path()
    entry = share / "applications" / "fivecard.desktop"
    # The format escapes twice: once for the quotes, and once as any string.
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    # With -P, a file such as random.py in the folder that it starts in displaces nothing.
    arguments = "" if getattr(sys, "frozen", False) else " -P -m fivecard"
    try:
        for path, data in (
            (share / "icons" / "hicolor" / "scalable" / "apps" / "fivecard.svg", ICON_FILE.read_bytes()),
            (entry, _ENTRY.format(python=python, arguments=arguments).encode(errors="surrogateescape")),
        ):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
    except OSError as error:
        return printable(f"Cannot write {entry}: {cause(error)}.")
    return printable(f"fivecard is now in your applications menu. To take it out, delete {entry}")
