"""The table's page, the manifest, and the small routes that only the table's menu needs."""

from typing import Any

from msgspec import Struct
from starlette.responses import Response

from fivecard.games.catalogue import entry_of
from fivecard.presentation import friends
from fivecard.presentation.frame import HELP
from fivecard.presentation.home import forfeit_warning
from fivecard.presentation.today import WORKING
from fivecard.web.tables import WebTable
from fivecard.web.visits import Routes, Visit, json

routes = Routes()


class Muting(Struct):
    muted: bool


@routes.get("/table/{id}")
async def table_page(visit: Visit) -> Response:
    if invite := await visit.at_table(lambda table: table.invite):
        return visit.redirect(f"invite/{invite}")
    return await visit.page("table.html", **await visit.at_table(table_context))


def table_context(table: WebTable) -> dict[str, Any]:
    """The page holds its first frames, so that the cards are dealt without another request."""
    opening: dict[str, object] = {
        "answer": table.update(None),
        "help": sorted(HELP),
        "odds_line": table.seat.room.settings.current.odds_line,
        "working": WORKING,
    }
    if table.seat.session.between_people:
        words = {"remarks": friends.REMARKS, "resign": friends.RESIGN_QUESTION}
        opening |= {"odds_line": False, "working": friends.WORKING, "friends": words}
    return {"title": table.seat.position.title, "opening": opening}


@routes.get("/manifest.json")
async def manifest(visit: Visit) -> Response:
    text = visit.site.templates.get_template("manifest.json").render()
    return Response(text, media_type="application/manifest+json")


@routes.get("/api/forfeit/{game}")
async def forfeit(visit: Visit) -> Response:
    game = entry_of(visit.request.path_params["game"]).name
    return json({"warning": await visit.signed_in().run(lambda room: forfeit_warning(room, game))})


@routes.post("/api/sound")
async def sound(visit: Visit) -> Response:
    player, wanted = visit.signed_in(), await visit.body(Muting)
    await player.run(lambda room: room.settings.change(muted=wanted.muted))
    return json(wanted)
