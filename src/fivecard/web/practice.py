"""The pages of habits and practice."""

import asyncio
import secrets
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.engine.rules import Move
from fivecard.errors import FivecardError
from fivecard.games.catalogue import GAMES
from fivecard.presentation import practice
from fivecard.session.room import Room
from fivecard.web.players import WebPlayer
from fivecard.web.screens import entry_in
from fivecard.web.visits import Routes, Visit, json

routes = Routes()
_MIXED = "mixed"
Place = int


class Drill(Struct):
    habit: str | None = None
    """A theme's key, a habit's, or "mixed"."""


class Answered(Struct):
    set: str
    number: Place
    move: Move


class _Drill(NamedTuple):
    """The set that is under way. An answer names its id, since another tab may have begun a new one."""

    id: str
    spots: practice.PracticeSet


@routes.get("/habits/{game}")
async def habits_page(visit: Visit) -> Response:
    entry, games = entry_in(visit), [GAMES[name] for name in practice.PRACTISED_GAMES]
    # A newcomer has no play to look over, and no process is started for one.
    page = None if visit.player else await visit.read(lambda room: practice.habits_page(room, entry.name))
    return await visit.page(
        "screens/habits.html", entry=entry, games=games, page=page, wait=practice.SEARCHING
    )


@routes.get("/api/habits/{game}")
async def habits(visit: Visit) -> Response:
    page = await visit.signed_in().run_slow(practice.habits_page, entry_in(visit).name)
    return await visit.fragment("screens/habit_list.html", page=page)


@routes.get("/practice/{game}")
async def practice_page(visit: Visit) -> Response:
    game = entry_in(visit).name
    menu = await visit.read(lambda room: practice.practice_menu(room, game))
    if habit := visit.query(Drill).habit:
        return await visit.page("screens/drill.html", title=menu.title, game=game, habit=habit)
    games = [GAMES[name] for name in practice.PRACTISED_GAMES]
    return await visit.page("screens/practice.html", menu=menu, games=games, mixed=_MIXED)


@routes.post("/api/practice/{game}")
async def ask(visit: Visit) -> Response:
    """The next question of the set that is under way, or else the first of a new one."""
    game, habit = entry_in(visit).name, (await visit.body(Drill)).habit
    theme = None if habit == _MIXED else habit
    # A refusal should not leave a new player behind.
    key = (await visit.read(lambda room: practice.PracticeSet(room, game, theme))).theme
    player = await visit.join()

    def ask(room: Room) -> tuple[str, practice.Question | None]:
        drill = _drill(visit)
        if not (drill and drill.spots.theme == key and drill.spots.ask()):
            drill = player.held["drill"] = _Drill(
                secrets.token_hex(8), practice.PracticeSet(room, game, theme)
            )
        return drill.id, drill.spots.ask()

    async with visit.site.posing:
        set_id, question = await player.run(ask)
    if question and question.number == 1 and theme is None:
        player.held["collecting"] = asyncio.create_task(_collect_mistakes(player, game))
    return json({"set": set_id, "question": question})


@routes.post("/api/practice/{game}/answer")
async def answer(visit: Visit) -> Response:
    player, answered = visit.signed_in(), await visit.body(Answered)

    def answer(room: Room) -> practice.Answer:
        drill = _drill(visit)
        if not (drill and drill.id == answered.set and 0 < answered.number <= drill.spots.asked):
            raise HTTPException(409, "That set is over.")
        with room.all_or_nothing():
            return drill.spots.answer(answered.number, answered.move)

    return json(await player.run(answer))


@routes.get("/practice/{game}/summary")
async def summary_page(visit: Visit) -> Response:
    game = entry_in(visit).name
    if not (visit.player and (drill := _drill(visit))):
        return visit.redirect(f"practice/{game}")
    summary = await visit.read(lambda room: drill.spots.summary())
    return await visit.page("screens/set_summary.html", summary=summary, game=game, mixed=_MIXED)


def _drill(visit: Visit) -> _Drill | None:
    drill: _Drill | None = visit.signed_in().held.get("drill")
    return drill if drill and drill.spots.game == entry_in(visit).name else None


async def _collect_mistakes(player: WebPlayer, game: str) -> None:
    # If the player has another slow job running, the mistakes wait for the next set.
    with suppress(HTTPException, FivecardError):
        await player.run_slow(practice.collect_mistakes, game)
