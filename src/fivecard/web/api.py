"""The JSON routes of tables: the public ones, and those of the table page."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Annotated, Any, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from starlette.responses import Response

from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import one_of
from fivecard.engine.rules import Move
from fivecard.errors import OptionError
from fivecard.games.catalogue import entry_of
from fivecard.presentation.friends import MATCHES
from fivecard.presentation.review import GameReview, review_document
from fivecard.session.room import Room
from fivecard.session.shared_table import SharedTable
from fivecard.web import guards
from fivecard.web.names import checked_name
from fivecard.web.shared_day import share_if_finished
from fivecard.web.shared_tables import SEATS, seat_for
from fivecard.web.tables import Json, WebTable
from fivecard.web.visits import Routes, Visit, json
from fivecard.web.waits import Wait

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, lt=2**53)]

routes = Routes()
_OWNERS_POLL_SECONDS = 0.5
_BACKGROUND_WAITS = 3
"""A browser has six connections to a host, so a hidden tab may wait only while its player has few waits."""
_ROUNDS_AT_ONCE = 50
_PAGE = "x-page"


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: str | None = None


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    opponent: str | None = None
    options: dict[str, Any] | None = None
    deal: str | None = None
    clock: int | UnsetType | None = UNSET


class Versioned(Struct):
    version: int


class MoveMade(Versioned):
    move: Move


class After(Struct):
    after: int | None = None
    status: int | None = None


@routes.post("/api/players")
async def add_player(visit: Visit) -> Response:
    name = (await visit.body(NewPlayer)).name
    token = await visit.site.players.add("" if name is None else checked_name(name), visit.client)
    return json({"token": token}, 201)


@routes.post("/api/tables")
async def add_table(visit: Visit) -> Response:
    player, wanted = visit.signed_in(), await visit.body(NewTable)
    game = one_of("The game", wanted.game, list(SEATS))
    if game in MATCHES and wanted.opponent != "friend":
        table_id = await player.run(lambda room: _against_the_computer(room, wanted))
    else:
        if wanted.deal is not None or wanted.opponent not in (None, "friend"):
            raise OptionError("A table for friends has no deal number, and no opponent to choose.")
        kind = seat_for(game).kind
        table = kind.new(
            game, wanted.options or {}, kind.default_clock if wanted.clock is UNSET else wanted.clock
        )
        await visit.site.tables.open(table, player.id)
        table_id = table.row.id
    return json(await visit.at_table(lambda table: table.public_frame(), table_id), 201)


@routes.post("/api/invites/{invite}")
async def accept_invite(visit: Visit) -> Response:
    return json(await visit.at_table(lambda table: table.public_frame(), await take_seat(visit)))


@routes.get("/api/tables/{id}")
async def get_table(visit: Visit) -> Response:
    return json(await when_changed(visit, lambda table, after: table.public_frame()))


@routes.post("/api/tables/{id}/moves")
async def make_move(visit: Visit) -> Response:
    def play(table: WebTable, body: MoveMade) -> Json:
        table.play(body.version, body.move, for_page=False)
        share_if_finished(visit, table)
        return table.public_frame()

    return json(await change(visit, MoveMade, play))


@routes.get("/api/tables/{id}/review")
async def review(visit: Visit) -> Response:
    make = await visit.at_table(lambda table: table.review())
    return json(await visit.signed_in().run_slow(_review_document, make))


def _review_document(room: Room, make: Callable[[Room], GameReview]) -> Json:
    reviewer = make(room).reviewer
    return review_document(reviewer.setup.game, reviewer.run())


# The routes from here on are the pages' own.


class Before(Struct):
    before: Count


@routes.get("/api/tables/{id}/frames")
async def frames(visit: Visit) -> Response:
    return json(await when_changed(visit, lambda table, after: {**table.update(after), "after": after}))


@routes.post("/api/tables/{id}/play")
async def play(visit: Visit) -> Response:
    def play(table: WebTable, body: MoveMade) -> Json:
        table.play(body.version, body.move, for_page=True)
        share_if_finished(visit, table)
        return table.update(body.version)

    return json(await change(visit, MoveMade, play))


@routes.get("/api/tables/{id}/rounds")
async def rounds(visit: Visit) -> Response:
    """The log's lines for the rounds before that one, the latest first."""

    def lines(table: WebTable) -> list[Any]:
        position = table.position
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


def _against_the_computer(room: Room, wanted: NewTable) -> str:
    if wanted.clock not in (UNSET, None):
        raise OptionError("Only a match against a friend has a clock.")
    opponent, deal = built_in(wanted.game, wanted.opponent), deal_number(wanted.deal)
    guards.check_open_tables(past.started for each in MATCHES for past in room.history.pending(each))
    with room.all_or_nothing():
        session = room.start(wanted.game, wanted.options, opponent, deal, beside=True)
        session.play_on()
    return session.id


async def take_seat(visit: Visit) -> str:
    """At the table of the `{invite}` in the path. Gives its id."""
    player, invite = visit.signed_in(), visit.request.path_params["invite"]
    async with visit.site.tables.invited(invite, SharedTable) as (live, table):  # type: ignore[type-abstract]
        table.sit(player.id)
    return live.id


async def change(visit: Visit, shape: type[T], work: Callable[[WebTable, T], Json]) -> Json:
    player, body = visit.signed_in(), await visit.body(shape)
    answer = await visit.at_table(lambda table: work(table, body))
    visit.site.waits.changed(answer["id"], answer["version"], player.id, visit.request.headers.get(_PAGE, ""))
    return answer


async def when_changed(
    visit: Visit, answer: Callable[[WebTable, int | None], T], *, hidden: bool = False
) -> T:
    """At once, or with `?after=`, when the table has a later version or the time is up."""
    player, site, seen = visit.signed_in(), visit.site, visit.query(After)
    if seen.after is None:
        return await visit.at_table(lambda table: answer(table, None))
    # This refuses a stranger, and finds out whether the table is shared.
    table_id = await visit.at_table(lambda table: table.id)
    live = site.tables.in_use(table_id)
    wait = Wait(table_id, player.id, seen.after, visit.request.headers.get(_PAGE, ""))
    wait.most = _BACKGROUND_WAITS if hidden else guards.WAITS
    if player.is_owner and not live:
        # Nothing tells the server of a move that the owner makes in the window, which is another program.
        wait.between_looks = _OWNERS_POLL_SECONDS

    async def look(must_answer: bool) -> T | None:
        def if_changed(table: WebTable) -> T | None:
            changed = table.version > wait.after or seen.status not in (None, table.status)
            return answer(table, wait.after) if changed or must_answer else None

        return await visit.at_table(if_changed)

    with live.watched_by(player.id) if live and not hidden else nullcontext():
        return await site.waits.until(wait, visit.request, look)
