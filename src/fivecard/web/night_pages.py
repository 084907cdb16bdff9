"""Poker Night's pages, and the private routes that its table's script uses."""

import asyncio
import io
import re
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from itertools import cycle
from typing import Literal, TypeVar
from weakref import WeakKeyDictionary

import segno
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import in_range, read_number
from fivecard.games.night.evening import Phase, Stakes
from fivecard.games.night.luck import Luck, luck_of
from fivecard.presentation.friends import REMARKS, WHERE_LINKS_WORK
from fivecard.presentation.names import friend_of
from fivecard.presentation.night import words
from fivecard.presentation.night.choices import AGAIN, FILL_AND_START, SIT
from fivecard.presentation.night.evening import Address, Looking
from fivecard.presentation.night.frame import NightFrame
from fivecard.presentation.night.guide import STEPS, guide
from fivecard.presentation.night.summary import summary_of
from fivecard.presentation.night_files import ledger_csv
from fivecard.session.night import GAME, NightTable
from fivecard.storage.settings import Settings
from fivecard.web import account, api
from fivecard.web.night_tables import MOST_WATCHERS, NightSeat, names_at
from fivecard.web.shared_tables import LiveTable
from fivecard.web.visits import Routes, Visit, json
from fivecard.web.waits import Wait

T = TypeVar("T")
routes = Routes()

_FULL_TABLE = ("caller", "expert", "bluffer", "classic", "folder")
"""The order in which computer players fill the free seats."""
_LUCK: WeakKeyDictionary[NightTable, tuple[list[int], asyncio.Future[dict[int, Luck]]]] = WeakKeyDictionary()
"""With the endings that it was worked out for. Everybody asks for it at the same moment."""


class Hosting(account.Naming):
    kind: Literal["ring", "knockout"] = "ring"
    limit: str = Stakes().limit
    stack: str = ""
    small_blind: str = ""
    big_blind: str = ""
    double_every: str = ""
    clock: int | None = None
    computer: bool = False
    """Fill the seats with computer players, and deal."""


class Seen(Struct):
    """What a page has already: a version and a status, and the last of its scenes."""

    after: int | None = None
    status: str = ""
    hand: int | None = None
    step: int = -1


class Asking(Struct):
    version: int
    move: str


class Before(Struct):
    before: int = 0


class WhichAddress(Struct):
    at: int = 0


# Hosting and joining.


@routes.get("/night")
async def hosting_page(visit: Visit) -> Response:
    return await visit.page(
        "night/new.html",
        usual=Stakes(),
        words=words,
        clock=NightTable.default_clock,
        pictures=account.PICTURES,
        warning=WHERE_LINKS_WORK[visit.site.address.reach],
    )


@routes.post("/night", form=hosting_page)
async def open_table(visit: Visit) -> Response:
    wanted = await visit.body(Hosting)
    # A refusal should not leave a new player behind. Nobody waits for somebody who plays the computer.
    table = NightTable.new(GAME, _options(wanted), None if wanted.computer else wanted.clock)
    if wanted.computer and not wanted.name:
        player = await visit.join()
    else:
        player = await account.give_name(visit, wanted.name, wanted.picture)
    if wanted.computer:
        table.sit(player.id)
        _fill_and_start(table, player.id)
    await visit.site.tables.open(table, player.id)
    return visit.redirect(f"night/{table.row.id}{'#deal' if wanted.computer else ''}")


@routes.get("/night/evenings")
async def evenings_page(visit: Visit) -> Response:
    return await visit.page("night/evenings.html")


@routes.get("/night/{link:path}/qr.svg")
async def qr_code(visit: Visit) -> Response:
    """Of one of this server's own links, which the path gives."""
    path, at = visit.request.path_params["link"], visit.query(WhichAddress).at
    links = visit.site.address.links(f"night/{path}")
    if not (re.fullmatch(r"(join|screen|seat)/[A-Za-z0-9_/-]{1,100}", path) and 0 <= at < len(links)):
        raise HTTPException(404)
    svg = io.BytesIO()
    await visit.site.players.on_thread(
        lambda: segno.make_qr(links[at]).save(svg, "svg", light="white", omitsize=True)
    )
    return Response(svg.getvalue(), media_type="image/svg+xml")


@routes.get("/night/join/{invite}")
async def joining_page(visit: Visit) -> Response:
    """Opening it takes no seat. Whoever finds none free is shown the table."""
    person = visit.player.id if visit.player else None
    async with _invited_to(visit) as (live, table):
        own, free = table.evening.player_of(person), table.evening.free_seat is not None
        if person in table.members and not (free and (own is None or own.seat is None)):
            return visit.redirect(f"night/{table.row.id}")
        if not free:
            return visit.redirect(f"night/watch/{table.row.invite}")
        context = _invitation(live, table)
    return await visit.page("night/join.html", seat_of=None, **context)


@routes.post("/night/join/{invite}", form=joining_page)
async def join(visit: Visit) -> Response:
    wanted = await visit.body(account.Naming)
    async with _invited_to(visit):
        pass
    player = await account.give_name(visit, wanted.name, wanted.picture)
    async with _invited_to(visit) as (_, table):
        if table.evening.free_seat is not None:
            table.sit(player.id)
        seated = player.id in table.members
    return visit.redirect(f"night/{table.row.id}" if seated else f"night/watch/{table.row.invite}")


@routes.get("/night/seat/{invite}/{key}")
async def handover_page(visit: Visit) -> Response:
    async with _invited_to(visit) as (live, table):
        row = table.offered_row(visit.request.path_params["key"])
        if row is None and visit.player and visit.player.id in table.members:
            return visit.redirect(f"night/{table.row.id}")
        if row is None:
            raise HTTPException(404, "This link has been used or withdrawn. Ask the host for a new one.")
        old = friend_of(visit.site.players.row(table.evening.players[row].person or ""))
        context = _invitation(live, table)
    visit.form = visit.form._replace(typed={"name": old.name, "picture": old.picture, **visit.form.typed})
    return await visit.page("night/join.html", seat_of=old, **context)


@routes.post("/night/seat/{invite}/{key}", form=handover_page)
async def take_over_seat(visit: Visit) -> Response:
    wanted, key = await visit.body(account.Naming), visit.request.path_params["key"]
    async with _invited_to(visit) as (_, table):
        offered = table.offered_row(key) is not None
    if not offered:
        return await handover_page(visit)
    player = await account.give_name(visit, wanted.name, wanted.picture)
    async with _invited_to(visit) as (_, table):
        table.take_seat(player.id, key)
    return visit.redirect(f"night/{table.row.id}")


# The table.


@routes.get("/night/watch/{invite}")
async def watching_page(visit: Visit) -> Response:
    return await _public_page(visit, room=False)


@routes.get("/night/screen/{invite}")
async def screen_page(visit: Visit) -> Response:
    return await _public_page(visit, room=True)


@routes.get("/night/{id}")
async def table_page(visit: Visit) -> Response:
    muted = await _at_seat(visit, lambda seat: not seat.settings.remarks)
    opening = {"source": f"api/night/{visit.request.path_params['id']}", "remarks": REMARKS, "muted": muted}
    return await visit.page("night/table.html", opening={**opening, "room": False, "guide": guide()})


@routes.get("/night/{id}/ledger.csv")
async def save_ledger(visit: Visit) -> Response:
    data = await _at_seat(visit, lambda seat: ledger_csv(seat.table.evening.players, seat.names))
    return _attachment(data, "poker-night-ledger.csv", "text/csv")


@routes.get("/night/{id}/hands.txt")
async def save_hands(visit: Visit) -> Response:
    text = await visit.site.players.on_thread(await _at_seat(visit, NightSeat.hand_histories))
    return _attachment(text.encode(), "poker-night-hands.txt", "text/plain")


@routes.get("/api/night/{id}/frame")
async def frame(visit: Visit) -> Response:
    """At once, or with `?after=`, once the table has changed."""
    return json(await api.when_changed(visit, lambda table, _: _frame_at(visit, NightSeat.of(table))))


@routes.post("/api/night/{id}/move")
async def move(visit: Visit) -> Response:
    asked = await visit.body(Asking)

    def play(seat: NightSeat) -> NightFrame:
        if asked.move == SIT and not seat.table.has_link(seat.player_id):
            raise HTTPException(403, "The link has been replaced. Ask the host for the new one.")
        if asked.move == SIT:
            seat.table.sit(seat.player_id)
        elif asked.move == FILL_AND_START:
            _fill_and_start(seat.table, seat.player_id)
        else:
            seat.play(asked.version, asked.move, for_page=True)
        return _frame_at(visit, seat)

    answer = await _at_seat(visit, play)
    if asked.move == AGAIN and answer.next_table:
        # Whoever asks for the same again, first or not, sits down there. If not, its page says why.
        with suppress(HTTPException):
            async with _invited_to(visit, answer.next_table.path.rpartition("/")[2]) as (_, table):
                table.sit(visit.signed_in().id)
    return json(answer)


@routes.get("/api/night/watch/{invite}/frame")
async def public_frame(visit: Visit) -> Response:
    """A watcher has only the invite, and is shown only what is public, whoever they may be."""
    seen = visit.query(Seen)

    async def look(must_answer: bool) -> NightFrame | None:
        async with _invited_to(visit) as (live, table):
            status = NightSeat(live, table, "", Settings()).status
            if must_answer or (table.version, str(status)) != (seen.after, seen.status):
                return _frame(visit, _looking(live, table, None, Settings()), status, live.seconds_left)
            return None

    if seen.after is None:
        return json(await look(True))
    async with _invited_to(visit) as (live, _):
        wait = Wait(live.id, f"watch/{live.id}", seen.after, most=MOST_WATCHERS)
    return json(await visit.site.waits.until(wait, visit.request, look))


@routes.get("/api/night/{id}/hands")
@routes.get("/api/night/watch/{invite}/hands")
async def hand_lines(visit: Visit) -> Response:
    return json(await _look(visit, lambda looking: looking.hand_lines(max(visit.query(Before).before, 0))))


@routes.get("/api/night/{id}/hands/{number}")
@routes.get("/api/night/watch/{invite}/hands/{number}")
async def replay(visit: Visit) -> Response:
    number = read_number(visit.request.path_params["number"]) or 0
    return json(await _look(visit, lambda looking: looking.replay(number)))


@routes.get("/api/night/{id}/summary")
@routes.get("/api/night/watch/{invite}/summary")
async def summary(visit: Visit) -> Response:
    on_thread = visit.site.players.on_thread

    def begin(
        looking: Looking,
    ) -> tuple[Callable[[dict[int, Luck]], object], asyncio.Future[dict[int, Luck]] | None]:
        table, evening = looking.table, looking.table.evening
        hands, endings = evening.hands[: len(evening.hands) - bool(evening.deal)], evening.endings.copy()
        if table.ended and (table not in _LUCK or _LUCK[table][0] != endings):
            _LUCK[table] = endings, asyncio.ensure_future(on_thread(partial(luck_of, hands, endings)))
        return partial(summary_of, looking, hands), _LUCK[table][1] if table.ended else None

    summarise, luck = await _look(visit, begin)
    return json(await on_thread(partial(summarise, await asyncio.shield(luck) if luck else {})))


def _options(wanted: Hosting) -> dict[str, object]:
    """What is no number is passed on as it was typed, for the refusal to quote."""

    def number(text: str, usual: int) -> object:
        read = read_number(text.strip()) if text.strip() else usual
        return text if read is None else read

    usual, doubling = Stakes(), number(wanted.double_every, words.DOUBLE_EVERY)
    knockout = wanted.kind == "knockout"
    return {
        "stack": number(wanted.stack, usual.stack),
        "blinds": [number(wanted.small_blind, usual.blinds[0]), number(wanted.big_blind, usual.blinds[1])],
        "limit": wanted.limit,
        "double_every": in_range("The hands before the blinds double", doubling, 1, 1000) if knockout else 0,
    }


def _fill_and_start(table: NightTable, host: str) -> None:
    names = cycle(_FULL_TABLE)
    while table.evening.phase is Phase.LOBBY and table.evening.free_seat is not None:
        table.play(host, table.version, f"add {next(names)}")
    table.play(host, table.version, "start")


def _invitation(live: LiveTable, table: NightTable) -> dict[str, object]:
    looking, host = _looking(live, table, None, Settings()), table.evening.host
    seated = [(looking.names[each.row], looking.pictures[each.row]) for each in table.evening.seats if each]
    return {
        "host": looking.names[host.row] if host else "",
        "seated": seated,
        "terms": words.terms(table.evening.stakes, table.row.clock),
        "steps": STEPS,
        "pictures": account.PICTURES,
    }


def _invited_to(visit: Visit, invite: str = "") -> AbstractAsyncContextManager[tuple[LiveTable, NightTable]]:
    """A turn at the table of that invite, by default the `{invite}` in the path."""
    return visit.site.tables.invited(invite or visit.request.path_params["invite"], NightTable)


async def _public_page(visit: Visit, *, room: bool) -> Response:
    async with _invited_to(visit) as (_, table):
        opening = {"source": f"api/night/watch/{table.row.invite}", "remarks": (), "muted": False}
    return await visit.page("night/table.html", opening={**opening, "room": room, "guide": guide()})


async def _at_seat(visit: Visit, work: Callable[[NightSeat], T]) -> T:
    return await visit.at_table(lambda table: work(NightSeat.of(table)))


async def _look(visit: Visit, work: Callable[[Looking], T]) -> T:
    """As a member, or if the path has an invite, as a watcher."""
    if "invite" not in visit.request.path_params:
        return await _at_seat(
            visit, lambda seat: work(_looking(seat.live, seat.table, seat.player_id, seat.settings))
        )
    async with _invited_to(visit) as (live, table):
        return work(_looking(live, table, None, Settings()))


def _looking(live: LiveTable, table: NightTable, person: str | None, settings: Settings) -> Looking:
    chosen = (friend_of(live.players.row(each.person or "")).picture for each in table.evening.players)
    pictures = list(map(words.picture_of, table.evening.players, chosen))
    return Looking(table, person, names_at(table, live.players), pictures, live.present, settings)


def _frame_at(visit: Visit, seat: NightSeat) -> NightFrame:
    looking = _looking(seat.live, seat.table, seat.player_id, seat.settings)
    return _frame(visit, looking, seat.status, seat.live.seconds_left)


def _frame(visit: Visit, looking: Looking, status: int, seconds_left: float | None) -> NightFrame:
    seen, address = visit.query(Seen), visit.site.address
    place = None if seen.hand is None else (seen.hand, seen.step)
    return looking.frame(place, Address(address.links, WHERE_LINKS_WORK[address.reach]), status, seconds_left)


def _attachment(data: bytes, name: str, kind: str) -> Response:
    return Response(data, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=kind)
