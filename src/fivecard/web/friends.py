"""The pages and routes of playing a friend, and of sharing today's deal."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import one_of
from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.presentation import friends
from fivecard.presentation.friends import MATCHES
from fivecard.presentation.names import friend_of
from fivecard.session.friends import DECLINE, SEAT_TAKEN, WITHDRAW, FriendsTable, OwnSide
from fivecard.session.room import Room
from fivecard.session.shared_table import REMARK, TooLateError
from fivecard.storage.tables import TableRow
from fivecard.web import account, api, guards
from fivecard.web.friend_tables import FriendSeat
from fivecard.web.players import Cache
from fivecard.web.tables import Json, WebTable
from fivecard.web.visits import Routes, Visit, json

T = TypeVar("T")
routes = Routes()
_TOTALS: Cache[tuple[friends.PlayerTotals, ...] | None] = Cache()


class GameChosen(Struct):
    game: str = MATCHES[0]


class Inviting(account.Naming):
    game: str = ""
    preset: str = ""
    clock: int | None = None


class Remark(Struct):
    remark: str


class RematchWanted(Struct):
    wanted: bool = True


class ListedOrNot(account.Onward):
    listed: bool = False


@routes.get("/friends")
async def friends_page(visit: Visit) -> Response:
    return await visit.page("friends/list.html")


@routes.get("/friends/new")
async def invite_form(visit: Visit) -> Response:
    if (game := visit.query(GameChosen).game) not in MATCHES:
        raise HTTPException(404, "That game cannot be played against a friend.")
    return await visit.page(
        "friends/new.html",
        entry=GAMES[game],
        games=[GAMES[name] for name in MATCHES],
        clocks=friends.CLOCKS,
        pictures=account.PICTURES,
        warning=friends.WHERE_LINKS_WORK[visit.site.address.reach],
    )


@routes.post("/friends/new", form=invite_form)
async def invite(visit: Visit) -> Response:
    wanted = await visit.body(Inviting)
    presets = GAMES[one_of("The game", wanted.game, MATCHES)].presets
    options = presets[one_of("The length", wanted.preset, list(presets))]
    # A refusal should not leave a new player behind.
    table = FriendsTable.new(wanted.game, options, wanted.clock)
    player = await account.give_name(visit, wanted.name, wanted.picture)
    await visit.site.tables.open(table, player.id)
    return visit.redirect(f"invite/{table.row.invite}")


@routes.get("/invite/{invite}")
async def invite_page(visit: Visit) -> Response:
    """Opening it takes no seat. Its sender sees how to share it."""
    site, (row, players) = visit.site, await _invitation(visit)
    if (own := bool(visit.player and visit.player.id in players)) and len(players) > 1:
        return visit.redirect(f"table/{row.id}")
    return await visit.page(
        "friends/share.html" if own else "friends/invite.html",
        entry=entry_of(row.game),
        terms=friends.terms(row),
        host=friend_of(site.players.row(players[0])),
        table_id=row.id,
        invite=row.invite,
        link=site.address.link(f"invite/{row.invite}"),
        warning=friends.WHERE_LINKS_WORK[site.address.reach],
        pictures=account.PICTURES,
    )


@routes.post("/invite/{invite}", form=invite_page)
async def accept_by_form(visit: Visit) -> Response:
    wanted, (_, players) = await visit.body(account.Naming), await _invitation(visit)
    if not (visit.player and visit.player.id in players):
        await account.give_name(visit, wanted.name, wanted.picture)
    return visit.redirect(f"table/{await api.take_seat(visit)}")


@routes.post("/table/{id}/withdraw")
async def withdraw(visit: Visit) -> Response:
    """If another tab has withdrawn it already, that is as good. If it has been accepted, the match is on."""
    try:
        await _at_match(visit, lambda seat: seat.table.add(seat.player_id, WITHDRAW))
    except HTTPException as refusal:
        if refusal.status_code == 409:
            return visit.redirect(f"table/{visit.request.path_params['id']}")
        if refusal.status_code != 404:
            raise
    return visit.redirect("")


@routes.post("/api/tables/{id}/remark")
async def remark(visit: Visit) -> Response:
    said = one_of("A remark", (await visit.body(Remark)).remark, friends.REMARKS)

    def say(seat: FriendSeat) -> None:
        last = seat.table.remarks.get(seat.player_id)
        if last and 0 <= time.time() - last.at < guards.REMARK_SECONDS:
            raise guards.too_many("One remark at a time, please.", guards.REMARK_SECONDS)
        seat.table.add(seat.player_id, REMARK, said)

    await _at_match(visit, say)
    return json({})


@routes.post("/api/tables/{id}/rematch")
async def rematch(visit: Visit) -> Response:
    wanted = (await visit.body(RematchWanted)).wanted

    def answer(seat: FriendSeat) -> str | None:
        if wanted:
            seat.table.want_rematch(seat.player_id, time.time())
        elif seat.table.standing.offer:
            seat.table.add(seat.player_id, DECLINE)
        return seat.table.standing.rematch

    return json({"next_table": await _at_match(visit, answer)})


@routes.get("/api/tables/{id}/call")
async def call(visit: Visit) -> Response:
    """What a tab waits for in place of frames, while it is hidden or shows an invite."""

    def news(table: WebTable, after: int | None) -> Json:
        seat = FriendSeat.of(table)
        words = friends.call_to_table(seat.table.standing, seat.player_id)
        return {"call": words, "version": seat.version, "begun": seat.table.begun}

    return json(await api.when_changed(visit, news, hidden=True))


@routes.get("/api/tables/{id}/verdict")
async def verdict(visit: Visit) -> Response:
    player, key = visit.signed_in(), visit.request.path_params["id"]
    side, friend, forfeit = await _at_match(
        visit, lambda seat: (seat.finished_side(), seat.friend, seat.table.standing.forfeit)
    )
    totals = _TOTALS.get(player, key) or _TOTALS.put(player, key, await player.run_slow(totals_of, side))
    return json(friends.verdict(totals, friend, resigned=bool(forfeit)))


@routes.post("/account/listed")
async def set_listed(visit: Visit) -> Response:
    player, wanted, players = visit.signed_in(), await visit.body(ListedOrNot), visit.site.players
    if wanted.listed and not player.name:
        raise OptionError("To be listed, first give a name.")
    await players.on_thread(partial(players.days.set_listed, player.id, wanted.listed))
    return visit.redirect(wanted.next or "account")


def totals_of(room: Room, side: OwnSide) -> tuple[friends.PlayerTotals, ...] | None:
    return friends.totals_of(side, room)


async def _at_match(visit: Visit, work: Callable[[FriendSeat], T]) -> T:
    return await visit.at_table(lambda table: work(FriendSeat.of(table)))


async def _invitation(visit: Visit) -> tuple[TableRow, list[str]]:
    """The table of the `{invite}` in the path, and its players, unless it has no seat for the visitor."""
    async with visit.site.tables.invited(visit.request.path_params["invite"], FriendsTable) as (_, table):
        if table.begun and not (visit.player and visit.player.id in table.members):
            raise TooLateError(SEAT_TAKEN)
        return table.row, list(table.standing.players)
