"""`fivecard serve`."""

import gc
import io
import os
import signal
import sys
import time
from typing import Annotated

import typer

from fivecard.checks import in_range
from fivecard.errors import OptionError
from fivecard.storage.files import data_folder


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Open the room to the home network.")] = False,
    host: Annotated[
        str | None, typer.Option("--host", metavar="HOST", help="Listen here, and not on 127.0.0.1.")
    ] = None,
    port: Annotated[int, typer.Option("--port", metavar="N", help="0 takes any free port.")] = 8052,
    url: Annotated[
        str | None, typer.Option("--url", metavar="ADDRESS", help="The public address, behind a proxy.")
    ] = None,
) -> None:
    """Open the room to browsers and phones.

    Example: fivecard serve --lan
    """
    # NumPy's own threads would spin between moves, and double what the Shark costs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from fivecard.web.address import EVERY_INTERFACE, LOOPBACK
    from fivecard.web.server import Server

    if lan and host is not None:
        raise OptionError("Choose --lan or --host, not both.")
    if host is None:
        host = EVERY_INTERFACE if lan else LOOPBACK
    with Server(data_folder(), host, in_range("The port", port, 0, 65535), url) as server:
        # The collector pauses everybody. So it passes over what is loaded by now, takes new objects a few at
        # a time, and seldom looks through all the rooms.
        gc.freeze()
        gc.set_threshold(2000, 2, 300)
        # A shell starts a background job with Ctrl+C ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        address = server.address
        lines = ["The room is open at", *address.direct]
        if address.url:
            lines += ["and through the proxy at", address.url]
        advice = " For a phone, start it with --lan." if host == LOOPBACK and not url else ""
        private = "The owner's link opens your own games, so keep it to yourself."
        lines += [
            address.who_can_reach + advice,
            "",
            private,
            server.owner_link,
            *_qr_code(server.owner_link),
        ]
        for link in server.owner_links[1:]:
            lines += ["", "If a phone cannot reach that address, it may reach this one:", link]
        print("\n".join([*lines, "Ctrl+C stops the server."]), flush=True)
        while True:
            time.sleep(3600)


def _qr_code(link: str) -> list[str]:
    """Light on dark, whatever the terminal's own colours. There is none where blocks cannot be shown."""
    import segno

    if not "▀".encode(sys.stdout.encoding, "ignore"):
        return []
    segno.make_qr(link).terminal(drawing := io.StringIO(), border=2, compact=True)
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return [f"\x1b[97;40m{line}\x1b[0m" if coloured else line for line in drawing.getvalue().splitlines()]
