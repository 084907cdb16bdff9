"""The table's page, and its private routes for a game alone or against the computer."""

from collections.abc import Callable
from datetime import date
from typing import Any

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import one_of
from fivecard.engine.events import View
from fivecard.engine.log import Options
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Command, Notes
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.records import forfeit_warning
from fivecard.presentation.today import DayResult, day_result
from fivecard.session.daily import todays_deal, unfinished_yesterday
from fivecard.session.room import ForfeitError, Room
from fivecard.session.session import Session
from fivecard.web.api import Versioned, built_in, change, deal_number
from fivecard.web.computer_tables import alone, stored_game
from fivecard.web.shared_day import share_if_finished
from fivecard.web.tables import Json, WebTable
from fivecard.web.visits import Routes, Visit, json

routes = Routes()
_GIVES_UP = "X-Gives-Up"


@routes.get("/table/{id}")
async def table_page(visit: Visit) -> Response:
    wanted = visit.request.path_params["id"]
    if later := await visit.signed_in().run(lambda room: room.history.in_place_of(wanted)):
        return visit.redirect(f"table/{later.key}")
    page = await visit.at_table(lambda table: table.page())
    return visit.redirect(page) if isinstance(page, str) else await visit.page("table.html", **page)


@routes.get("/manifest.json")
async def manifest(visit: Visit) -> Response:
    text = visit.site.templates.get_template("manifest.json").render()
    return Response(text, media_type="application/manifest+json")


class Start(Struct):
    """With only a game, the player's unfinished one goes on."""

    game: str
    today: bool = False
    day: date | None = None
    """That of an unfinished daily deal."""
    new: bool = False
    opponent: str | None = None
    preset: str | None = None
    options: dict[str, Any] | None = None
    deal: str | None = None


class Again(Struct):
    opponent: str | None = None


class CommandSent(Versioned):
    command: Command


async def seat_at(visit: Visit, begin: Callable[[Room], Session[View]]) -> str:
    """Put a game on the table, and give its id.

    If that would give up a game or a run, the answer is a 428 with the question to ask. Its header names
    those games, and the page agrees by sending that header back.
    """

    def work(room: Room) -> str:
        room.may_give_up = visit.request.headers.get(_GIVES_UP, "").split()
        try:
            with room.all_or_nothing():
                (session := begin(room)).play_on()
        except ForfeitError as error:
            question = forfeit_warning(room, error.games[0].setup.game, error.games)
            raise HTTPException(
                428, question, {_GIVES_UP: " ".join(each.key for each in error.games)}
            ) from None
        finally:
            room.may_give_up = None
        return session.id

    return await visit.signed_in().run(work)


async def start(visit: Visit, wanted: Start) -> str:
    """Seat the visitor, who may be new here. Gives the table's id."""
    entry = entry_of(wanted.game)
    game = entry.name
    options: Options | None = wanted.options
    opponent, deal = built_in(game, wanted.opponent), deal_number(wanted.deal)
    if wanted.preset and entry.presets:
        options = entry.presets[one_of("The length", wanted.preset, list(entry.presets))]
    # A refusal should not leave a new player behind.
    entry.rules(**entry.complete(options or {}))

    def begin(room: Room) -> Session[View]:
        if wanted.today or wanted.day:
            # A page that is days old may name a date that can no longer count.
            return todays_deal(room, game, wanted.day and unfinished_yesterday(room, game))
        if not (wanted.new or opponent or deal or options is not None):
            return room.resume(game, preset=True)
        chosen = entry.first_preset if options is None else options
        return (
            room.start(game, chosen, opponent, deal) if deal else room.start_as_chosen(game, chosen, opponent)
        )

    await visit.join()
    return await seat_at(visit, begin)


@routes.post("/play")
async def start_by_form(visit: Visit) -> Response:
    return visit.redirect(f"table/{await start(visit, await visit.body(Start))}")


@routes.post("/api/play")
async def start_by_script(visit: Visit) -> Response:
    table_id = await start(visit, await visit.body(Start))
    return json(await visit.at_table(lambda table: table.update(None), table_id))


@routes.post("/api/tables/{id}/again")
async def again(visit: Visit) -> Response:
    seat, wanted = await visit.at_table(lambda table: alone(table).seat), await visit.body(Again)
    name = built_in(seat.game, wanted.opponent)
    table_id = await seat_at(visit, lambda room: (seat.against(name) if name else seat.new_deal()).session)
    return json(await visit.at_table(lambda table: table.update(None), table_id))


@routes.post("/api/tables/{id}/commands")
async def command(visit: Visit) -> Response:
    def send(table: WebTable, body: CommandSent) -> Json:
        alone(table).change(body.version, lambda seat: seat.send(body.command))
        return table.update(body.version)

    return json(await change(visit, CommandSent, send))


@routes.post("/api/tables/{id}/hint")
async def hint(visit: Visit) -> Response:
    def advise(table: WebTable, body: Versioned) -> Json:
        job = alone(table).change(body.version, PointOfView.hint)
        return {**table.update(table.version), "hint": job()}

    return json(await change(visit, Versioned, advise))


@routes.post("/api/tables/{id}/notes")
async def notes(visit: Visit) -> Response:
    def work_out(table: WebTable, body: Versioned) -> Json:
        job = alone(table).change(body.version, PointOfView.notes)
        return {**table.update(table.version), "notes": job() if job else Notes()}

    return json(await change(visit, Versioned, work_out))


@routes.get("/api/tables/{id}/day")
async def day(visit: Visit) -> Response:
    player, table_id = visit.signed_in(), await visit.at_table(lambda table: alone(table).id)
    result = await player.run_slow(day_result_of, table_id)
    await visit.at_table(lambda table: share_if_finished(visit, table))
    return json(result)


def day_result_of(room: Room, table_id: str) -> DayResult | None:
    job = day_result(PointOfView(room, stored_game(room, table_id)))
    return job() if job else None
