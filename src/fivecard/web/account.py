"""A player's name, devices and data, and the owner's say over the other players."""

import io
import zipfile
from functools import partial
from typing import Annotated

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import one_of
from fivecard.session.room import Room
from fivecard.web.players import WebPlayer, checked_name
from fivecard.web.visits import STATIC, Routes, Visit

routes = Routes()
PICTURES = sorted(path.stem for path in (STATIC / "art" / "players").glob("*.webp"))


class Onward(msgspec.Struct):
    next: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-][A-Za-z0-9_/-]*\Z|\A\Z")] = ""
    """The page to go on to. It can only be one of this server's."""


class Naming(Onward):
    name: str = ""
    picture: str | None = None


@routes.get("/join/{secret}")
async def open_link(visit: Visit) -> Response:
    """A device that is already somebody else's is asked first, since it may be their only way in."""
    player = _linked_player(visit)
    if visit.player not in (None, player):
        return await visit.page("join.html", other=player)
    return await _follow_link(visit)


@routes.post("/join/{secret}")
async def confirm_link(visit: Visit) -> Response:
    return await _follow_link(visit)


@routes.post("/account/name")
async def set_name(visit: Visit) -> Response:
    wanted = await visit.body(Naming)
    await give_name(visit, wanted.name, wanted.picture)
    return visit.redirect(wanted.next or "account")


@routes.post("/account/sign-out-others")
async def sign_out_others(visit: Visit) -> Response:
    player = visit.signed_in()
    await visit.site.players.sign_out_others(player, visit.token)
    visit.site.waits.wake(player.id)
    return visit.redirect("account")


@routes.get("/account/download")
async def download(visit: Visit) -> Response:
    player = visit.signed_in()
    matches = await player.run(lambda room: visit.site.players.friends_of(player))
    data = await player.run_slow(zipped, {"name": player.name, "picture": player.picture, "friends": matches})
    headers = {"Content-Disposition": 'attachment; filename="fivecard.zip"'}
    return Response(data, headers=headers, media_type="application/zip")


@routes.post("/account/delete")
async def delete(visit: Visit) -> Response:
    await _remove(visit, visit.signed_in())
    visit.sign_in("")
    return visit.redirect("")


@routes.post("/players/{id}/remove")
async def remove(visit: Visit) -> Response:
    only_for_owner(visit)
    if not (player := visit.site.players.get(visit.request.path_params["id"])):
        raise HTTPException(404, "There is no such player.")
    await _remove(visit, player)
    return visit.redirect("players")


def only_for_owner(visit: Visit) -> None:
    if not visit.signed_in().is_owner:
        raise HTTPException(403, "Only the server's owner can do that.")


async def give_name(visit: Visit, name: str, picture: str | None = None) -> WebPlayer:
    """To the visitor, who may be new here."""
    picture = picture and one_of("The picture", picture, PICTURES)
    name = checked_name(name)
    player = await visit.join()
    await visit.site.players.rename(player, name, picture or player.picture)
    return player


def zipped(room: Room, about: dict[str, object]) -> bytes:
    """Unpacked, it is a data folder that the desktop app can open."""
    settings = room.settings.current
    kept = {**settings._asdict(), "games": {game: liked._asdict() for game, liked in settings.games.items()}}
    del kept["recent_files"]
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("player.json", msgspec.json.encode(about))
        archive.writestr("settings.json", msgspec.json.encode(kept))
        if record := room.history.export():
            archive.writestr("record.sqlite3", record)
    return data.getvalue()


def _linked_player(visit: Visit) -> WebPlayer:
    if not (player := visit.site.players.with_link(visit.request.path_params["secret"])):
        raise HTTPException(404, "This link no longer works. Get a new one where this one came from.")
    return player


async def _follow_link(visit: Visit) -> Response:
    players, player, onward = visit.site.players, _linked_player(visit), visit.query(Onward)
    if visit.player is not player:
        visit.sign_in(await players.on_thread(partial(players.database.add_token, player.id)))
    return visit.redirect(onward.next)


async def _remove(visit: Visit, player: WebPlayer) -> None:
    matches = await player.run(lambda room: visit.site.players.matches.of_player(player.id))
    await player.remove()
    for key in (player.id, *(row.id for row in matches)):
        visit.site.waits.wake(key)
