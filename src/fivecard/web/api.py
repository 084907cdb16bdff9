"""The JSON routes of tables: the public ones, and those of the table page."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import one_of
from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.session.friends import checked_invite
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.storage.friends import MatchRow
from fivecard.web import guards
from fivecard.web.names import checked_name
from fivecard.web.tables import Json, Wait, WebTable
from fivecard.web.visits import Routes, Visit, json

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, lt=2**53)]

routes = Routes()
MATCHES = [name for name, entry in GAMES.items() if entry.opponents]
_OWNERS_POLL_SECONDS = 0.5
_ROUNDS_AT_ONCE = 50
_PAGE = "x-page"


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: str | None = None


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    opponent: str | None = None
    options: dict[str, Any] | None = None
    deal: str | None = None
    clock: int | None = None


class Versioned(Struct):
    version: int


class MoveMade(Versioned):
    move: Move


class After(Struct):
    after: int | None = None
    chat: int | None = None


@routes.post("/api/players")
async def add_player(visit: Visit) -> Response:
    name = (await visit.body(NewPlayer)).name
    token = await visit.site.players.add("" if name is None else checked_name(name), visit.client)
    return json({"token": token}, 201)


@routes.post("/api/tables")
async def add_table(visit: Visit) -> Response:
    visit.signed_in()
    wanted = await visit.body(NewTable)
    game = one_of("The game", wanted.game, MATCHES)
    if wanted.opponent == "friend":
        if wanted.deal is not None:
            raise OptionError("A match against a friend has no deal number.")
        await send_invite(visit, row := checked_invite(game, wanted.options or {}, wanted.clock))
        return json(await visit.at_table(lambda table: table.public_frame(), row.id), 201)
    if wanted.clock is not None:
        raise OptionError("Only a match against a friend has a clock.")
    opponent, deal = built_in(game, wanted.opponent), deal_number(wanted.deal)

    def begin(room: Room) -> Session[View]:
        guards.check_open_tables(past.started for each in MATCHES for past in room.history.pending(each))
        return room.start(game, wanted.options, opponent, deal, beside=True)

    table_id = await seat_at(visit, begin)
    return json(await visit.at_table(lambda table: table.public_frame(), table_id), 201)


@routes.get("/api/tables/{id}")
async def get_table(visit: Visit) -> Response:
    return json(await _when_changed(visit, lambda table, after: table.public_frame()))


@routes.post("/api/tables/{id}/moves")
async def make_move(visit: Visit) -> Response:
    def play(table: WebTable, body: MoveMade) -> Json:
        table.play(body.version, body.move, for_page=False)
        return table.public_frame()

    return json(await change(visit, MoveMade, play))


@routes.get("/api/tables/{id}/review")
async def review(visit: Visit) -> Response:
    job = await visit.at_table(lambda table: table.review())
    return json(await visit.signed_in().run_slow(job))


# The routes from here on are the pages' own.


class Typing(Struct):
    text: str = ""


class Before(Struct):
    before: Count


@routes.get("/api/tables/{id}/frames")
async def frames(visit: Visit) -> Response:
    return json(await _when_changed(visit, lambda table, after: {**table.update(after), "after": after}))


@routes.post("/api/tables/{id}/play")
async def play(visit: Visit) -> Response:
    def play(table: WebTable, body: MoveMade) -> Json:
        table.play(body.version, body.move, for_page=True)
        return table.update(body.version)

    return json(await change(visit, MoveMade, play))


@routes.get("/api/tables/{id}/typed")
async def typed(visit: Visit) -> Response:
    return json(await visit.at_table(lambda table: table.seat.position.explain(visit.query(Typing).text)))


@routes.get("/api/tables/{id}/rounds")
async def rounds(visit: Visit) -> Response:
    """The log's lines for the rounds before that one, the latest first."""

    def lines(table: WebTable) -> list[Any]:
        position = table.seat.position
        last = min(visit.query(Before).before - 1, getattr(position.frame().board, "rounds", 0))
        return [position.round_line(number) for number in range(last, 0, -1)[:_ROUNDS_AT_ONCE]]

    return json(await visit.at_table(lines))


def built_in(game: str, opponent: str | None) -> str | None:
    """A request never names code."""
    entry = entry_of(game)
    if opponent is None:
        return None
    if not entry.opponents:
        raise OptionError(f"{entry.title} has no opponent to choose.")
    return one_of("The opponent", opponent, list(entry.opponents.built_in))


def deal_number(text: str | None) -> int | None:
    return None if text is None else read_deal_number(text)


async def seat_at(visit: Visit, begin: Callable[[Room], Session[View]]) -> str:
    def work(room: Room) -> str:
        with room.all_or_nothing():
            session = begin(room)
            session.play_on()
        return session.id

    return await visit.signed_in().run(work)


async def send_invite(visit: Visit, invite: MatchRow) -> None:
    player, matches = visit.signed_in(), visit.site.players.matches

    def send(room: Room) -> None:
        guards.check_open_tables(row.made for row in matches.of_player(player.id) if not row.outcome)
        matches.send(invite, player.id)

    await player.run(send)


async def change(visit: Visit, shape: type[T], work: Callable[[WebTable, T], Json]) -> Json:
    player, body = visit.signed_in(), await visit.body(shape)
    answer = await visit.at_table(lambda table: work(table, body))
    visit.site.waits.changed(answer["id"], answer["version"], player.id, visit.request.headers.get(_PAGE, ""))
    return answer


async def _when_changed(visit: Visit, answer: Callable[[WebTable, int | None], Json]) -> Json:
    """At once, or with `?after=`, when the table has a later version or the time is up."""
    player, waits, seen = visit.signed_in(), visit.site.waits, visit.query(After)
    if seen.after is None:
        return await visit.at_table(lambda table: answer(table, None))
    wait = Wait(visit.request.path_params["id"], player.id, visit.request.headers.get(_PAGE, ""), seen.after)
    deadline = time.monotonic() + guards.WAIT_SECONDS
    # Nothing tells the server of a move that the owner makes in the window.
    between_looks = _OWNERS_POLL_SECONDS if player.is_owner else guards.WAIT_SECONDS
    hung_up = asyncio.ensure_future(_hang_up(visit))
    hung_up.add_done_callback(lambda _: wait.woken.set())

    def if_due(table: WebTable) -> Json | None:
        changed = table.version > wait.after or seen.chat not in (None, table.chat_version)
        over = waits.stopping or time.monotonic() >= deadline
        return answer(table, wait.after) if changed or over else None

    try:
        with waits.during(wait):
            while (due := await visit.at_table(if_due)) is None:
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(deadline - time.monotonic(), between_looks)):
                        await wait.woken.wait()
                if hung_up.done():
                    raise ClientDisconnect
                wait.woken.clear()
                visit.look_up_again()
            return due
    finally:
        hung_up.cancel()


async def _hang_up(visit: Visit) -> None:
    while (await visit.request.receive())["type"] != "http.disconnect":
        pass
