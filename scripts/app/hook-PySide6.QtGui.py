"""Takes only the Qt plugins that the window uses. The others would bring along GTK, QML and more."""

import re

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_USED = r"q(xcb|wayland|windows|cocoa|offscreen|svg|xdgdesktopportal)|wayland-(shell|decoration)|compose|ibus"

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, folder)
    for source, folder in binaries
    if "plugins" not in folder or (re.search(_USED, source) and "integrations" not in folder)
]
