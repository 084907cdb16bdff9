"""Opening the window, or finding out why none can open. Qt is imported only once there is a display."""

import gc
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from fivecard.desktop import Serve
from fivecard.presentation.point_of_view import PointOfView

# What Qt's wheels expect of a Linux system.
_LIBRARIES = (
    "EGL.so.1 GL.so.1 glib-2.0.so.0 fontconfig.so.1 freetype.so.6 dbus-1.so.3 X11.so.6 X11-xcb.so.1"
    " xkbcommon.so.0 xkbcommon-x11.so.0 xcb-cursor.so.0 xcb-icccm.so.4 xcb-image.so.0 xcb-keysyms.so.1"
    " xcb-randr.so.0 xcb-render.so.0 xcb-render-util.so.0 xcb-shape.so.0 xcb-shm.so.0 xcb-sync.so.1"
    " xcb-util.so.1 xcb-xfixes.so.0 xcb-xkb.so.1"
)


def package_of(library: str) -> str:
    """The Debian package that holds a library."""
    name, _, version = library.lower().replace("glib-", "glib").partition(".so.")
    return f"lib{name}-{version}" if name[-1].isdigit() else f"lib{name}{version}"


def missing_packages() -> list[str]:
    import ctypes

    missing = []
    for library in _LIBRARIES.split() if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(f"lib{library}")
        except OSError:
            missing.append(package_of(library))
    return missing


def open_window(
    seat: PointOfView, serve: Serve, no_window: Callable[[str], NoReturn], *, welcome: bool
) -> None:
    """Run the app until it is closed. If it cannot start, `no_window` gets the reason and takes over.

    With `welcome`, it first asks whether the player is new to poker.
    """

    def failed(complaint: str) -> NoReturn:
        gc.enable()
        if packages := missing_packages():
            no_window(
                "No window can open, because system libraries are missing. "
                f"On Debian or Ubuntu: sudo apt install {' '.join(packages)}"
                " (other systems have packages with similar names)."
            )
        no_window(f"No window can open: {' '.join(complaint.split()).rstrip('.')}.")

    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        gc.enable()
        no_window("No window can open, because there is no display.")
    # Start-up makes many objects and little garbage, so collecting would only slow it.
    gc.disable()
    try:
        from fivecard.desktop import window
    except ImportError as error:
        failed(str(error))
    window.run(seat, serve, failed, welcome=welcome)
