"""The web application: its routes, and how a refusal is answered."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import jinja2
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from fivecard.errors import FivecardError
from fivecard.storage.database import StorageError
from fivecard.web import account, api, coaching, friends, learn, night_pages, pages, practice, screens
from fivecard.web.guards import Guards
from fivecard.web.visits import STATIC, Site, Visit, json

ROUTES = [
    *api.routes,
    *pages.routes,
    *account.routes,
    *friends.routes,
    *learn.routes,
    *night_pages.routes,
    *screens.routes,
    *coaching.routes,
    *practice.routes,
]

_STOCK_REFUSALS = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "This address does not take that method.",
}
_FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
"""Of every static file, since on Windows any program can put a wrong one in the registry."""
_TIDY_SECONDS = 60


def create_app(site: Site) -> Starlette:
    for ending, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, ending)

    async def keep_tidy() -> None:
        while True:
            await site.players.tidy()
            await site.tables.tidy()
            await asyncio.sleep(_TIDY_SECONDS)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(each) for each in (keep_tidy(), site.tables.resume())]
        yield
        for task in tasks:
            task.cancel()
        site.tables.stop()

    app = Starlette(
        routes=[*ROUTES, Mount("/static/{version}", StaticFiles(directory=STATIC))],
        middleware=[
            Middleware(Guards, site.address, f"/static/{site.static_version}/"),
            Middleware(GZipMiddleware, compresslevel=1),
        ],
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
            may_return = visit.site.players.database.why_revoked(visit.token) in (None, "signed out")
            response = await visit.page(
                "error.html", status, code=status, message=message, may_return=may_return
            )
    response.headers.update(error.headers or {})
    return visit.with_cookie(response)
