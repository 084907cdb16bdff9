"""The pages of habits and practice."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.engine.rules import Move
from fivecard.games.catalogue import GAMES
from fivecard.presentation import practice
from fivecard.session.room import Room
from fivecard.storage.learning import PracticeRecord
from fivecard.web.screens import entry_in, in_background
from fivecard.web.visits import Routes, Visit, json

routes = Routes()
_MIXED = "mixed"
SetId = Annotated[int, Meta(ge=1, lt=2**31)]


class SetWanted(Struct):
    habit: str | None = None
    """A theme's key, a habit's, or "mixed"."""
    set: SetId | None = None


class Answered(Struct):
    set: SetId
    number: int
    move: Move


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
    if (wanted := visit.query(SetWanted)).set:
        spots = await visit.read(lambda room: _stored(room, game, wanted))
        if not spots:
            return visit.redirect(f"practice/{game}")
        if spots.is_over:
            summary = await visit.read(lambda room: spots.summary())
            return await visit.page("screens/set_summary.html", summary=summary, game=game, mixed=_MIXED)
    if wanted.set or wanted.habit:
        return await visit.page("screens/drill.html", title=menu.title, game=game, wanted=wanted)
    games = [GAMES[name] for name in practice.PRACTISED_GAMES]
    return await visit.page("screens/practice.html", menu=menu, games=games, mixed=_MIXED)


@routes.post("/api/practice/{game}")
async def ask(visit: Visit) -> Response:
    """The next question of that set, or of the theme's unfinished one, or else the first of a new one."""
    game, wanted = entry_in(visit).name, await visit.body(SetWanted)
    theme = None if wanted.habit == _MIXED else wanted.habit

    def find(room: Room) -> practice.PracticeSet | None:
        return _stored(room, game, wanted) if wanted.set else practice.PracticeSet(room, game, theme)

    # A refusal should not leave a new player behind.
    if not (spots := await visit.read(find)):
        return json(None)
    player = await visit.join()
    async with visit.site.posing:
        question = await player.run(lambda room: (stored := find(room)) and stored.ask())
    if question and question.number == 1 and not spots.theme:
        in_background(player, practice.collect_mistakes, game)
    return json(question)


@routes.post("/api/practice/{game}/answer")
async def answer(visit: Visit) -> Response:
    player, game, answered = visit.signed_in(), entry_in(visit).name, await visit.body(Answered)

    def answer(room: Room) -> practice.Answer:
        with room.all_or_nothing():
            if not (spots := _stored(room, game, answered)):
                raise HTTPException(404, "That set is no longer kept.")
            return spots.answer(answered.number, answered.move)

    return json(await player.run(answer))


def _stored(room: Room, game: str, wanted: SetWanted | Answered) -> practice.PracticeSet | None:
    stored = PracticeRecord(room.database, game).find_set(wanted.set or 0)
    return practice.PracticeSet(room, game, stored=stored) if stored else None
