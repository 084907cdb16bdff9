"""`fivecard serve`."""

import signal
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
    from fivecard.web.address import EVERY_INTERFACE, LOOPBACK
    from fivecard.web.server import Server

    if lan and host is not None:
        raise OptionError("Choose --lan or --host, not both.")
    if host is None:
        host = EVERY_INTERFACE if lan else LOOPBACK
    with Server(data_folder(), host, in_range("The port", port, 0, 65535), url) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(server.address.direct[0], flush=True)
        while True:
            time.sleep(3600)
