"""A player's name, devices and data, and the owner's say over the other players."""

from datetime import datetime
from functools import partial
from typing import Annotated

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import one_of
from fivecard.presentation.names import distinct_names
from fivecard.storage.players import OWNER, Reason
from fivecard.web import guards
from fivecard.web.download import archive
from fivecard.web.names import checked_name
from fivecard.web.players import SignInLink, WebPlayer
from fivecard.web.visits import STATIC, Routes, Visit

routes = Routes()
PICTURES = sorted(path.stem for path in (STATIC / "art" / "players").glob("*.webp"))


class Onward(msgspec.Struct):
    next: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-][A-Za-z0-9_/-]*\Z|\A\Z")] = ""
    """The page to go on to. It can only be one of this server's."""


class Naming(Onward):
    name: str = ""
    picture: str | None = None


class Ending(msgspec.Struct):
    tables: str = ""
    """The ids of the running tables that whoever asks has been warned of."""


@routes.get("/join/{secret}")
async def open_link(visit: Visit) -> Response:
    """Opening a link signs nobody in, since a chat app opens every link to show a preview."""
    link, player = _linked_player(visit)
    onward = visit.query(Onward).next
    if visit.player is player and not link.replaces:
        return visit.redirect(onward)
    return await visit.page("join.html", other=player, replaces=link.replaces)


@routes.post("/join/{secret}")
async def follow_link(visit: Visit) -> Response:
    players, (link, player), onward = visit.site.players, _linked_player(visit), visit.query(Onward)
    if visit.player is not player:
        visit.sign_in(await players.on_thread(partial(players.database.add_token, player.id)))
    if link.replaces:
        await sign_out_others(visit)
    return visit.redirect(onward.next)


@routes.get("/account")
async def account_page(visit: Visit) -> Response:
    devices = visit.player and len(visit.site.players.database.tokens_of(visit.player.id))
    return await visit.page("screens/account.html", pictures=PICTURES, devices=devices)


@routes.post("/account/name", form=account_page)
async def set_name(visit: Visit) -> Response:
    wanted = await visit.body(Naming)
    await give_name(visit, wanted.name, wanted.picture)
    return visit.redirect(wanted.next or "account")


@routes.post("/account/device")
async def add_device(visit: Visit) -> Response:
    return await _link_page(visit, visit.site.players.new_link(visit.signed_in().id, guards.LINK_SECONDS))


@routes.post("/account/sign-out-others")
async def sign_out_others(visit: Visit) -> Response:
    players, player = visit.site.players, visit.signed_in()
    await players.on_thread(partial(players.database.revoke_other_tokens, player.id, visit.token))
    # Nor may a link that they hold, or a request that is waiting, let them back in.
    players.end_links(player.id)
    visit.site.waits.wake(player.id)
    return visit.redirect("account")


@routes.get("/account/download")
async def download(visit: Visit) -> Response:
    player = visit.signed_in()
    tables = await visit.site.tables.download(player.id)
    data = await player.run_slow(archive, {"name": player.name, "picture": player.picture}, tables)
    headers = {"Content-Disposition": 'attachment; filename="fivecard.zip"'}
    return Response(data, headers=headers, media_type="application/zip")


@routes.post("/account/delete")
async def delete(visit: Visit) -> Response:
    return await _remove(visit, visit.signed_in(), "deleted") or visit.redirect("")


@routes.get("/players")
async def players_page(visit: Visit) -> Response:
    _only_for_owner(visit)
    rows = [row for row in visit.site.players.listed() if row.id != OWNER]
    oldest_first = sorted(rows, key=lambda row: row.joined)
    names = dict(zip(oldest_first, distinct_names(row.name or "Guest" for row in oldest_first), strict=True))
    listed = [(row, names[row], datetime.fromtimestamp(row.seen, visit.zone).date()) for row in rows]
    return await visit.page("screens/players.html", listed=listed)


@routes.post("/players/{id}/link")
async def bring_back(visit: Visit) -> Response:
    players, player = visit.site.players, _player_in(visit)
    return await _link_page(visit, players.new_link(player.id, guards.RETURN_SECONDS, replaces=True), player)


@routes.post("/players/{id}/remove")
async def remove(visit: Visit) -> Response:
    return await _remove(visit, _player_in(visit), "removed") or visit.redirect("players")


async def give_name(visit: Visit, name: str, picture: str | None = None) -> WebPlayer:
    """Name the visitor, who becomes a player if they are new here."""
    picture = picture and one_of("The picture", picture, PICTURES)
    name = checked_name(name)
    player = await visit.join()
    await visit.site.players.rename(player, name, picture or player.picture)
    return player


def _only_for_owner(visit: Visit) -> None:
    if not visit.signed_in().is_owner:
        raise HTTPException(403, "Only the server's owner can do that.")


def _player_in(visit: Visit) -> WebPlayer:
    """The `{id}` in the path, for the owner."""
    _only_for_owner(visit)
    if not (player := visit.site.players.get(visit.request.path_params["id"])):
        raise HTTPException(404, "There is no such player.")
    return player


def _linked_player(visit: Visit) -> tuple[SignInLink, WebPlayer]:
    link = visit.site.players.link(visit.request.path_params["secret"])
    if not (link and (player := visit.site.players.get(link.player_id))):
        raise HTTPException(404, "This link no longer works. Get a new one where this one came from.")
    return link, player


async def _link_page(visit: Visit, path: str, other: WebPlayer | None = None) -> Response:
    reach = visit.site.address.who_can_reach
    return await visit.page("screens/device.html", path=path, reach=reach, other=other)


async def _remove(visit: Visit, player: WebPlayer, reason: Reason) -> Response | None:
    """Remove the player, or else give a page that asks first, since others are playing with them now."""
    agreed, tables = (await visit.body(Ending)).tables.split(), await visit.site.tables.of_player(player.id)
    running = [row for row in tables if not row.ended and row.lapses is None]
    if not (player.is_owner or all(row.id in agreed for row in running)):
        return await visit.page("screens/ending.html", 409, other=player, running=running)
    await visit.site.players.remove(player, reason)
    visit.site.waits.wake(player.id)
    await visit.site.tables.drop_removed()
    return None
