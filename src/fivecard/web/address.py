"""Where the server listens, the names that it answers to, and who can reach it."""

import errno
import ipaddress
import os
import re
import socket
from contextlib import suppress
from functools import cached_property
from typing import Literal
from urllib.parse import urlsplit

import ifaddr

from fivecard.errors import OptionError
from fivecard.storage.files import cause
from fivecard.text import quoted

LOOPBACK, EVERY_INTERFACE, PORT = "127.0.0.1", "0.0.0.0", 8052

Reach = Literal["machine", "network", "anyone"]
_WHO_CAN_REACH: dict[Reach, str] = {
    "machine": "Only this computer can reach it.",
    "network": "Anyone on the same network as this computer can reach it.",
    "anyone": "Anyone who can reach that address can play.",
}
_URL = re.compile(
    r"https?://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w~-][\w.~-]*)*/?", re.ASCII | re.IGNORECASE
)
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(:\d*)?")
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|wg|tailscale)|virtual|vpn", re.IGNORECASE
)


def resolved(host: str) -> str:
    """The IP address that a host's name stands for."""
    with suppress(socket.gaierror, ValueError):
        if host:
            return str(socket.getaddrinfo(host, 0, _family(host), socket.SOCK_STREAM)[0][4][0])
    raise OptionError(f"There is no address {quoted(host)} to listen on.")


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def listen(host: str, port: int) -> socket.socket:
    try:
        made = socket.create_server(
            (host, port), family=_family(host), backlog=socket.SOMAXCONN, dualstack_ipv6=host == "::"
        )
        # A phone that walks out of range never hangs up.
        made.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
        # Unless the protocol is named, asyncio leaves Nagle's algorithm on, and each answer is 40 ms late.
        return socket.socket(made.family, socket.SOCK_STREAM, socket.IPPROTO_TCP, made.detach())
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OptionError(f"Port {port} is in use, perhaps by another fivecard server.") from None
        why = os.strerror(error.errno) if error.errno else cause(error)
        raise OptionError(f"Cannot listen on {quoted(host)}, port {port}: {why}.") from None


def public_url(text: str) -> str:
    """As a browser would write it, and ending in a slash."""
    if not (match := _URL.fullmatch(text.strip())) or int((match[2] or ":0")[1:]) > 65535:
        raise OptionError(f"--url must be an address such as https://example.org/poker/, not {quoted(text)}.")
    scheme, host, path, *_ = urlsplit(match[0])
    host = host.lower().removesuffix(":443" if scheme == "https" else ":80")
    return f"{scheme}://{host}{path.rstrip('/')}/"


class Address:
    """`host` is the IP address that the server listens on, and `url` its public address behind a proxy."""

    def __init__(self, host: str, port: int, url: str | None = None) -> None:
        self._listening, self.port, self.url = ipaddress.ip_address(host), port, url
        parts = urlsplit(url or "/")
        self.root, self.secure = parts.path, parts.scheme == "https"
        """The path that all others begin with. It ends in a slash."""
        self._origin = url and f"{parts.scheme}://{parts.netloc}"
        own = socket.gethostname().lower()
        short = own.partition(".")[0]
        self._names = {"localhost", own, short, f"{short}.local", parts.hostname}

    @cached_property
    def direct(self) -> list[str]:
        """The addresses that need no proxy, the likeliest first."""
        hosts = _interfaces() if self._listening.is_unspecified else [str(self._listening)]
        return [
            f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"
            for host in hosts
        ]

    def links(self, path: str = "") -> list[str]:
        """The whole addresses of a path, for another device. Which of them it can reach is only a guess."""
        return [each + path.removeprefix("/") for each in ([self.url] if self.url else self.direct)]

    def link(self, path: str = "") -> str:
        return self.links(path)[0]

    @property
    def reach(self) -> Reach:
        """Where a link can work."""
        host = urlsplit(self.link()).hostname or ""
        if not (number := _ip_address(host)):
            return "machine" if host == "localhost" else "network" if host.endswith(".local") else "anyone"
        return "machine" if number.is_loopback else "anyone" if number.is_global else "network"

    @property
    def who_can_reach(self) -> str:
        return _WHO_CAN_REACH[self.reach]

    def answers_to(self, host_header: str) -> bool:
        """Any other name may be a stranger's, pointed here to get past a browser's guard."""
        if not (match := _HOST.fullmatch(host_header.lower())):
            return False
        host = match["ipv6"] or match["name"].removesuffix(".")
        return host in self._names or bool(_ip_address(host))

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        return origin == self._origin or origin.partition("://")[2] == host_header.lower()


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _interfaces() -> list[str]:
    """This machine's IPv4 addresses, a home network's first, or with no network its loopback."""
    found = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return [host for *_, host in sorted(found)] or [LOOPBACK]
