"""The pages and routes of playing a friend, and of sharing today's deal."""

import time
from functools import partial

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import one_of
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Seat
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.presentation import friends
from fivecard.session.friends import FriendMatch, checked_invite
from fivecard.session.room import Room
from fivecard.storage.learning import PracticeRecord
from fivecard.web import account, api, guards
from fivecard.web.friend_tables import FriendTable
from fivecard.web.tables import WebTable, no_such_table
from fivecard.web.visits import Routes, Visit, json

routes = Routes()


class GameChosen(Struct):
    game: str = api.MATCHES[0]


class Inviting(account.Naming):
    game: str = ""
    preset: str = ""
    clock: int | None = None


class Remark(Struct):
    remark: str


class Muting(Struct):
    muted: bool


class ListedOrNot(account.Naming):
    listed: bool = False


@routes.post("/api/invites/{invite}")
async def accept_by_program(visit: Visit) -> Response:
    table_id = await _take_seat(visit)
    return json(await visit.at_table(lambda table: table.public_frame(), table_id))


# The routes from here on are the pages' own.


@routes.get("/friends")
async def friends_page(visit: Visit) -> Response:
    return await visit.page("friends/list.html")


@routes.get("/friends/new")
async def invite_form(visit: Visit) -> Response:
    entry = GAMES[one_of("The game", visit.query(GameChosen).game, api.MATCHES)]
    return await visit.page(
        "friends/new.html",
        entry=entry,
        games=[GAMES[name] for name in api.MATCHES],
        clocks=friends.CLOCKS,
        pictures=account.PICTURES,
        warning=friends.WHERE_LINKS_WORK[visit.site.address.reach],
    )


@routes.post("/friends/new")
async def invite(visit: Visit) -> Response:
    wanted = await visit.body(Inviting)
    presets = GAMES[one_of("The game", wanted.game, api.MATCHES)].presets
    options = presets[one_of("The length", wanted.preset, list(presets))]
    # A refusal should not leave a new player behind.
    row = checked_invite(wanted.game, options, wanted.clock)
    await account.give_name(visit, wanted.name, wanted.picture)
    await api.send_invite(visit, row)
    return visit.redirect(f"invite/{row.invite}")


@routes.get("/invite/{invite}")
async def invite_page(visit: Visit) -> Response:
    """Opening it takes no seat. Its sender sees how to share it."""
    match, site = await _invited_to(visit), visit.site
    row, place = match.state.row, visit.player and match.state.row.seat_of(visit.player.id)
    if row.second and place:
        return visit.redirect(f"table/{row.id}")
    if row.second:
        raise _seat_taken()
    return await visit.page(
        "friends/share.html" if place else "friends/invite.html",
        entry=entry_of(row.game),
        terms=friends.terms(row),
        host=friends.friend_of(site.players.database.player(row.first)),
        has_clock=bool(row.clock),
        host_is_here=Seat.USER in match.present,
        table=place and {"id": row.id, "version": match.state.version},
        link=site.address.link(f"invite/{row.invite}"),
        warning=friends.WHERE_LINKS_WORK[site.address.reach],
        pictures=account.PICTURES,
    )


@routes.post("/invite/{invite}")
async def accept_by_form(visit: Visit) -> Response:
    wanted, row = await visit.body(account.Naming), (await _invited_to(visit)).state.row
    if not (visit.player and row.seat_of(visit.player.id)):
        if row.second:
            raise _seat_taken()
        await account.give_name(visit, wanted.name, wanted.picture)
    return visit.redirect(f"table/{await _take_seat(visit)}")


@routes.post("/table/{id}/withdraw")
async def withdraw(visit: Visit) -> Response:
    matches = visit.site.players.matches
    await visit.at_table(lambda table: matches.withdraw(_with_friend(table).match))
    visit.site.waits.wake(visit.request.path_params["id"])
    return visit.redirect("")


@routes.post("/api/tables/{id}/remark")
async def remark(visit: Visit) -> Response:
    table = await visit.at_table(_with_friend)
    said, match = one_of("A remark", (await visit.body(Remark)).remark, friends.REMARKS), table.match
    last, now = match.remarks.get(table.place, (0.0, ""))[0], time.time()
    if 0 <= now - last < guards.REMARK_SECONDS:
        raise guards.too_many("One remark at a time, please.", guards.REMARK_SECONDS)
    match.remarks[table.place] = now, said
    _tell_both(visit, match)
    return json({})


@routes.post("/api/tables/{id}/mute")
async def mute(visit: Visit) -> Response:
    table, muted = await visit.at_table(_with_friend), (await visit.body(Muting)).muted
    await visit.signed_in().run(lambda room: room.settings.change(remarks=not muted))
    table.match.remarks.pop(table.place.opponent, None)
    _tell_both(visit, table.match)
    return json({})


@routes.post("/api/tables/{id}/rematch")
async def rematch(visit: Visit) -> Response:
    players, table = visit.site.players, await visit.at_table(_with_friend)
    await players.on_thread(partial(players.matches.want_rematch, table.match, table.place))
    _tell_both(visit, table.match)
    return json({"next_table": table.match.state.row.rematch})


@routes.get("/api/tables/{id}/call")
async def call(visit: Visit) -> Response:
    table = await visit.at_table(_with_friend)
    state = table.match.state
    return json({"call": friends.call_to_table(state.row, table.place), "version": state.version})


@routes.get("/api/tables/{id}/verdict")
async def verdict(visit: Visit) -> Response:
    player, table = visit.signed_in(), await visit.at_table(_with_friend)
    log, key = table.finished_log(), table.id
    if (held := player.held.get("totals", (None,)))[0] != key:
        held = player.held["totals"] = key, await player.run_slow(totals_of, log, table.place)
    return json(friends.verdict(held[1], table.friend, resigned=table.match.state.row.resigned))


@routes.post("/account/listed")
async def set_listed(visit: Visit) -> Response:
    player, wanted, players = visit.signed_in(), await visit.body(ListedOrNot), visit.site.players
    if wanted.listed and not player.name:
        await account.give_name(visit, wanted.name)
    await players.on_thread(partial(players.days.set_listed, player.id, wanted.listed))
    return visit.redirect(wanted.next or "account")


def totals_of(room: Room, log: GameLog, seat: Seat) -> tuple[friends.PlayerTotals, ...] | None:
    return friends.totals_of(log, seat, PracticeRecord(room.database, log.setup.game))


def _with_friend(table: WebTable) -> FriendTable:
    if not isinstance(table, FriendTable):
        raise no_such_table()
    return table


def _tell_both(visit: Visit, match: FriendMatch) -> None:
    match.chat_version += 1
    visit.site.waits.wake(match.state.row.id)


async def _invited_to(visit: Visit) -> FriendMatch:
    players = visit.site.players
    match = await players.on_thread(partial(players.matches.with_invite, visit.request.path_params["invite"]))
    if not match:
        raise _no_such_invite()
    return match


async def _take_seat(visit: Visit) -> str:
    """Gives the table's id. Whoever has the seat already may ask again."""
    player, match = visit.signed_in(), await _invited_to(visit)

    def sit(room: Room) -> str:
        with match.lock:
            row = match.state.row
            if match.withdrawn:
                raise _no_such_invite()
            if not row.second:
                match.accept(player.id)
            elif not row.seat_of(player.id):
                raise _seat_taken()
            return row.id

    visit.site.waits.wake(table_id := await player.run(sit))
    return table_id


def _no_such_invite() -> HTTPException:
    return HTTPException(404, "This invite has lapsed or been withdrawn. Ask your friend for a new one.")


def _seat_taken() -> HTTPException:
    return HTTPException(409, "Somebody has taken this seat already. Ask your friend for a new invite.")
