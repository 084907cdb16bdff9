"""What a route is given: the request, who sent it, and the ways to answer."""

import asyncio
import hashlib
import re
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import timedelta, timezone
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl

import jinja2
import msgspec
import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from fivecard.errors import FivecardError
from fivecard.presentation import labels
from fivecard.session.room import Room
from fivecard.storage.settings import SPEEDS, Settings
from fivecard.text import printable
from fivecard.web.address import Address
from fivecard.web.computer_tables import ComputerTable
from fivecard.web.friend_tables import friends_of
from fivecard.web.names import BadNameError
from fivecard.web.night_tables import evenings_of
from fivecard.web.players import WHY_SIGNED_OUT, Players, WebPlayer, date_at, not_signed_in
from fivecard.web.shared_tables import SharedTables
from fivecard.web.tables import WebTable
from fivecard.web.waits import Waits

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
CHOICES = {
    "felt": re.findall(r'data-felt="?(\w+)', (STATIC / "art" / "felts.css").read_text(encoding="utf-8")),
    "back": sorted(path.stem for path in (STATIC / "art" / "backs").glob("*.webp")),
    "animation": list(SPEEDS),
}
"""What each setting that is a word may be."""
_COOKIE_PREFIX = "fivecard"
_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""
_UTC_OFFSETS = range(-12 * 60, 14 * 60 + 1)


class Site:
    """All that one server's requests share."""

    def __init__(self, folder: Path, address: Address) -> None:
        self.address, self.players, self.waits = address, Players(folder), Waits()
        self.tables = SharedTables(self.players, self.waits)
        identity = hashlib.sha256(self.players.database.id.encode() + bytes(folder.resolve())).hexdigest()
        self.cookie = f"{_COOKIE_PREFIX}-{identity[:8]}"
        """A browser keeps one set of cookies for all the ports of a host, so each folder names its own."""
        self.posing = asyncio.Lock()
        """Posing a spot can take half a second, so players take turns, and leave the threads to moves."""
        files = sorted((str(path), path.stat().st_mtime_ns) for path in STATIC.rglob("*"))
        self.static_version = hashlib.sha256(repr(files).encode()).hexdigest()[:10]
        self.templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(STATIC.with_name("templates")),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.globals.update(
            root=address.root,
            static=f"{address.root}static/{self.static_version}/",
            links_to=address.links,
            qr_code=_qr_code,
            labels=labels,
            friends_of=partial(friends_of, self.tables),
            evenings_of=partial(evenings_of, self.tables),
            days=self.players.days,
        )
        self.templates.policies["json.dumps_function"] = _json_text


class Form(NamedTuple):
    """What a refused form held, and why it was refused. It is empty when a page is first shown."""

    typed: dict[str, str]
    error: str = ""
    name_error: str = ""


class Visit:
    """One request. A route refuses it by raising `HTTPException(status, sentence)` or a `FivecardError`."""

    def __init__(self, request: Request) -> None:
        self.request, self.form = request, Form({})
        self.site: Site = request.app.state.site
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        self._by_cookie, self._sends_cookie = scheme.lower() != "bearer", False
        self._settings: Settings | None = None
        self.token = self._token_in_cookies() if self._by_cookie else bearer.strip()

    def _token_in_cookies(self) -> str:
        """An earlier version, or this folder in another place, gave the cookie another name."""
        cookies, database = self.request.cookies, self.site.players.database
        tokens = (token for name, token in cookies.items() if name.startswith(_COOKIE_PREFIX))
        known = (token for token in tokens if database.holder_of(token) or database.why_revoked(token))
        return cookies.get(self.site.cookie) or next(known, "")

    @property
    def player(self) -> WebPlayer | None:
        """None for somebody who has played nothing here, or whose token has been revoked."""
        player = self.site.players.with_token(self.token)
        if player and self._utc_offset is not None:
            player.utc_offset = self._utc_offset
        return player

    def signed_in(self) -> WebPlayer:
        if not (player := self.player):
            raise not_signed_in(self.site.players.database.why_revoked(self.token))
        return player

    async def join(self) -> WebPlayer:
        """The player, who is made now if need be. Only for a request that is about to store something."""
        if not self.player:
            self.sign_in(await self.site.players.add("", self.client))
        return self.signed_in()

    def sign_in(self, token: str) -> None:
        self.token, self._sends_cookie = token, True

    @property
    def client(self) -> str:
        return self.request.client.host if self.request.client else ""

    async def read(self, work: Callable[[Room], T]) -> T:
        """Quick work that stores nothing, in the player's room, or for a newcomer an empty one."""
        if self.player:
            return await self.player.run(work)

        def as_newcomer() -> T:
            nowhere = self.site.players.folder / "server" / "nobody"
            with closing(Room(nowhere, partial(date_at, self._utc_offset))) as room:
                return work(room)

        return await self.site.players.on_thread(as_newcomer)

    async def at_table(self, work: Callable[[WebTable], T], table_id: str | None = None) -> T:
        """Quick work at the player's table, by default the `{id}` in the path.

        It runs on a thread in the player's room, or at a shared table, on the loop in that table's queue.
        """
        player, wanted = self.signed_in(), table_id or self.request.path_params["id"]

        def in_room(room: Room) -> list[T]:
            return [work(table)] if (table := ComputerTable.find(player, wanted)) else []

        if not self.site.tables.in_use(wanted) and (done := await player.run(in_room)):
            return done[0]
        self._settings = self._settings or await player.run(lambda room: room.settings.current)
        async with self.site.tables.seat(wanted, player.id, self._settings) as seat:
            return work(seat)

    async def body(self, shape: type[T]) -> T:
        """The JSON as a `msgspec.Struct`, or outside `/api/` a form's fields."""
        data = await self.request.body()
        if not self.is_api:
            return _from_fields(data.decode(errors="replace"), shape)
        try:
            return msgspec.json.decode(data.decode("utf-8-sig") or "{}", type=shape)
        except msgspec.ValidationError as error:
            raise _wrong_shape(error) from None
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise HTTPException(400, "The body is not JSON.") from None

    def query(self, shape: type[T]) -> T:
        return _from_fields(self.request.scope["query_string"].decode(errors="replace"), shape)

    @property
    def is_api(self) -> bool:
        return bool(self.request.scope["path"].startswith("/api/"))

    async def page(self, template: str, status: int = 200, /, **context: Any) -> Response:
        """A template also has `root`, `static`, `settings`, `player`, `signed_out` and `form`."""
        player = self.player
        settings = await player.run(lambda room: room.settings.current) if player else Settings()
        if player and player.notice and self.request.method == "GET" and not self.is_api:
            # What the page would show may have been read before the record was recovered.
            template, context = "error.html", {"code": status, "message": player.notice}
            player.notice = ""
        render = self.site.templates.get_template(template).render
        # A later version, or a hand, may have written a look that this one lacks.
        unknown = [name for name, offered in CHOICES.items() if getattr(settings, name) not in offered]
        settings = settings._replace(**{name: getattr(Settings(), name) for name in unknown})
        reason = self.site.players.database.why_revoked(self.token)
        who = {"player": player, "signed_out": reason and WHY_SIGNED_OUT[reason]}
        work = partial(render, {"settings": settings, "form": self.form, **who, **context})
        return HTMLResponse(await self.site.players.on_thread(work), status)

    async def fragment(self, template: str, **context: Any) -> Response:
        """The slow part of a page, for its script to put in place."""
        return json({"html": bytes((await self.page(template, **context)).body).decode()})

    def redirect(self, path: str) -> Response:
        return RedirectResponse(self.site.address.root + path.lstrip("/"), 303)

    def with_cookie(self, response: Response) -> Response:
        # Each page renews it, so that it outlasts any break of under 400 days.
        if self._sends_cookie or (isinstance(response, HTMLResponse) and self._by_cookie and self.player):
            name, address = self.site.cookie, self.site.address
            response.set_cookie(
                name, self.token, _COOKIE_SECONDS, path=address.root, secure=address.secure, httponly=True
            )
        return response

    @property
    def zone(self) -> timezone | None:
        """The visitor's, if their browser has said."""
        return None if self._utc_offset is None else timezone(timedelta(minutes=self._utc_offset))

    @cached_property
    def _utc_offset(self) -> int | None:
        """In minutes, as the pages' script put it in a cookie."""
        text = self.request.cookies.get("utc_offset", "")
        return int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) and int(text) in _UTC_OFFSETS else None


Handler = Callable[[Visit], Awaitable[Response]]


class Routes(list[Route]):
    """A module's routes: `@routes.get("/table/{id}")` on a coroutine that takes a `Visit`."""

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return partial(self._add, "GET", path, None)

    def post(self, path: str, *, form: Handler | None = None) -> Callable[[Handler], Handler]:
        """`form` shows the form's page. A `FivecardError` has it shown again, filled in as it was."""
        return partial(self._add, "POST", path, form)

    def _add(self, method: str, path: str, form: Handler | None, handler: Handler) -> Handler:
        async def endpoint(request: Request) -> Response:
            visit = request.state.visit = Visit(request)
            try:
                response = await handler(visit)
            except FivecardError as error:
                if not form:
                    raise
                typed = dict(
                    parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True)
                )
                in_name = isinstance(error, BadNameError)
                visit.form = Form(typed, name_error=str(error)) if in_name else Form(typed, str(error))
                response = await form(visit)
                if response.status_code == 200:
                    response.status_code = 422
            return visit.with_cookie(response)

        self.append(Route(path, endpoint, methods=[method], name=handler.__name__))
        return handler


def json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _json_text(value: object, **_: object) -> str:
    return msgspec.json.encode(value).decode()


def _qr_code(link: str) -> str:
    """The link as a QR code, in a form that an image's `src` takes."""
    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True)


def _from_fields(text: str, shape: type[T]) -> T:
    """An empty field counts as left out."""
    try:
        return msgspec.convert(dict(parse_qsl(text)), shape, strict=False)
    except msgspec.ValidationError as error:
        raise _wrong_shape(error) from None


def _wrong_shape(error: msgspec.ValidationError) -> HTTPException:
    return HTTPException(422, f"The request is not as it should be: {printable(str(error))[:200]}.")
