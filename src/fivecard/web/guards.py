"""What the server refuses before any route sees it, and its limits. The manual states each."""

import asyncio
import ipaddress
import logging
import time
import traceback
from collections import Counter, deque
from collections.abc import Iterable
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivecard.web.address import Address

BODY_BYTES, BODY_SECONDS = 16 * 1024, 30.0
NEW_PLAYERS = 300
"""In an hour from one address, which a whole class may share."""
OPEN_TABLES = 50
"""That a program has begun in the last hour. Older ones do not count, so that nobody is shut out for good."""
WAITS, WAIT_SECONDS = 20, 25.0
SLOW_JOB_SECONDS = 120.0
LINK_SECONDS, RETURN_SECONDS = 600.0, 24 * 3600.0
"""How long a link works: one that adds a device, and the owner's that brings a player back."""
REMARK_SECONDS = 2.0
HOUR = 3600.0

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

log = logging.getLogger("fivecard")


def too_many(sentence: str, seconds: float) -> HTTPException:
    return HTTPException(429, sentence, {"Retry-After": str(max(1, round(seconds)))})


def check_open_tables(starts: Iterable[float]) -> None:
    since = time.time() - HOUR
    if len(recent := [start for start in starts if start > since]) >= OPEN_TABLES:
        raise too_many(f"You have {len(recent)} new tables open. Finish one first.", min(recent) - since)


def logged_failure(error: Exception) -> HTTPException:
    """Log where it happened, but not its words, which might name a card."""
    log.error("%s in:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())
    return HTTPException(500, "Something went wrong in the server.")


class Arrivals:
    """The new players of the last hour, by where they came from."""

    def __init__(self) -> None:
        self._latest: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()

    def add(self, address: str) -> None:
        now, source = time.monotonic(), _household(address)
        while self._latest and self._latest[0][0] <= now - HOUR:
            self._counts -= {self._latest.popleft()[1]: 1}
        if self._counts[source] >= NEW_PLAYERS:
            first = next(when for when, each in self._latest if each == source)
            raise too_many("Too many new players have come from this address. Try later.", first + HOUR - now)
        self._latest.append((now, source))
        self._counts[source] += 1


def _household(address: str) -> str:
    """With IPv6, one customer has a whole network of addresses."""
    with suppress(ValueError):
        number = ipaddress.IPv6Address(address)
        return str(number.ipv4_mapped or int(number) >> 64)
    return address


class Guards:
    """The middleware. It also takes off the path's prefix, and lets browsers keep what is under `lasting`."""

    def __init__(self, app: ASGIApp, address: Address, lasting: str) -> None:
        self._app, self._address, self._lasting = app, address, lasting

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A proxy may pass the prefix on, or take it off itself.
        if f"{scope['path']}/".startswith(root := self._address.root):
            scope["path"] = "/" + scope["path"][len(root) :]
        lasting, started = scope["path"].startswith(self._lasting), False

        async def send_guarded(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, MutableHeaders(scope=message)
                headers.update(_HEADERS)
                kept = lasting and message["status"] < 400
                headers.setdefault("Cache-Control", "max-age=31536000, immutable" if kept else "no-store")
            await send(message)

        try:
            self._check(scope["method"], Headers(scope=scope))
            await self._app(scope, await _with_whole_body(Request(scope, receive)), send_guarded)
        except ClientDisconnect:
            pass
        except Exception as error:
            refusal = error if isinstance(error, HTTPException) else logged_failure(error)
            if not started:
                await JSONResponse({"error": refusal.detail}, refusal.status_code)(
                    scope, receive, send_guarded
                )

    def _check(self, method: str, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.answers_to(host):
            raise HTTPException(
                400, "This server does not answer to that name. Its owner can give it with --url."
            )
        from_here = headers.get("sec-fetch-site", "none") in ("same-origin", "none") and (
            origin is None or self._address.is_own_origin(origin, host)
        )
        if not (from_here or method in ("GET", "HEAD")):
            raise HTTPException(403, "A change that comes from another site is refused.")
        _check_size(int(headers.get("content-length", 0)))


async def _with_whole_body(request: Request) -> Receive:
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                _check_size(len(body := body + chunk))
    except TimeoutError:
        raise HTTPException(408, "The request's body took too long to arrive.") from None
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


def _check_size(size: int) -> None:
    if size > BODY_BYTES:
        raise HTTPException(413, f"A request's body can be at most {BODY_BYTES // 1024} KB.")
