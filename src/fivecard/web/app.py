"""The web application: its routes, the guards in front of them, and how a refusal is answered."""

import logging
import mimetypes
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import jinja2
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivecard.errors import FivecardError
from fivecard.storage.database import StorageError
from fivecard.web import api, limits, pages
from fivecard.web.visits import STATIC, Site, Visit, json

ROUTES = [
    *api.routes,
    *pages.routes,
]

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_STOCK_REFUSALS = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "This address does not take that method.",
}
_log = logging.getLogger("fivecard")


def create_app(site: Site) -> Starlette:
    # Windows can be set to call a script plain text, and Python 3.11 does not know the others.
    for ending, kind in {".js": "text/javascript", ".css": "text/css", ".webp": "image/webp"}.items():
        mimetypes.add_type(kind, ending)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield

    app = Starlette(
        routes=[*ROUTES, Mount("/static/{version}", StaticFiles(directory=STATIC))],
        middleware=[Middleware(_Guards, site), Middleware(GZipMiddleware, compresslevel=4)],
        exception_handlers=dict.fromkeys((HTTPException, FivecardError, StorageError), _refuse),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.site = site
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    visit: Visit = getattr(request.state, "visit", None) or Visit(request)
    if not isinstance(error, HTTPException):
        error = HTTPException(503 if isinstance(error, StorageError) else 422, str(error))
    status, message = error.status_code, _STOCK_REFUSALS.get(error.detail, error.detail)
    response = json({"error": message}, status)
    if not visit.is_api and "text/html" in request.headers.get("accept", ""):
        with suppress(jinja2.TemplateNotFound, StorageError, HTTPException):
            response = await visit.page("error.html", status, code=status, message=message)
    response.headers.update(error.headers or {})
    return visit.with_cookie(response)


class _Guards:
    """Refuses what no route should see, takes off the path's prefix, and adds protective headers."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._address, self._static = app, site.address, f"/static/{site.static_version}/"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A proxy may pass the prefix on, or take it off itself.
        if f"{scope['path']}/".startswith(root := self._address.root):
            scope["path"] = "/" + scope["path"][len(root) :]
        lasting, started = scope["path"].startswith(self._static), False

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
        except HTTPException as error:
            await json({"error": error.detail}, error.status_code)(scope, receive, send_guarded)
        except Exception as error:
            # The error's own words might name a card.
            lines = "".join(traceback.format_tb(error.__traceback__))
            _log.error("A request failed with %s:\n%s", type(error).__name__, lines.rstrip())
            if not started:
                await json({"error": "Something went wrong in the server."}, 500)(
                    scope, receive, send_guarded
                )

    def _check(self, method: str, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.answers_to(host):
            raise HTTPException(
                400, "This server does not answer to that name. Its owner can allow it with --url."
            )
        from_here = headers.get("sec-fetch-site", "none") in ("same-origin", "none") and (
            origin is None or self._address.is_own_origin(origin, host)
        )
        if not (from_here or method in ("GET", "HEAD")):
            raise HTTPException(403, "A change that comes from another site is refused.")
        if int(headers.get("content-length", 0)) > limits.BODY_BYTES:
            raise _too_large()


async def _with_whole_body(request: Request) -> Receive:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > limits.BODY_BYTES:
            raise _too_large()
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


def _too_large() -> HTTPException:
    return HTTPException(413, f"A request's body can be at most {limits.BODY_BYTES // 1024} KB.")
