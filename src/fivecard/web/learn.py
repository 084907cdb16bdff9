"""The pages of the course, and the glossary. A lesson's place is in its address, not in memory."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.engine.rules import Move
from fivecard.presentation import glossary, home
from fivecard.presentation.learn.course import course, ending, first_step, note_step_done
from fivecard.presentation.learn.exercises import Lesson
from fivecard.presentation.learn.lessons import LESSONS
from fivecard.presentation.learn.steps import SEEDS, Reply, new_seed, step_of
from fivecard.session.room import Room
from fivecard.web.visits import Routes, Visit, json

routes = Routes()


class Place(Struct):
    step: Annotated[int, Meta(ge=1)] | None = None
    """From 1. By default it is where the player left off."""
    cards: Annotated[int, Meta(ge=SEEDS.start, lt=SEEDS.stop)] | None = None
    """The seed of the fresh spots."""


class Answer(Struct):
    step: Annotated[int, Meta(ge=1)]
    cards: Annotated[int, Meta(ge=SEEDS.start, lt=SEEDS.stop)]
    move: Move


@routes.get("/api/glossary")
async def terms(visit: Visit) -> Response:
    return json({"pattern": glossary.PATTERN, "terms": glossary.TERMS})


@routes.get("/glossary")
async def glossary_page(visit: Visit) -> Response:
    return await visit.page("learn/glossary.html", terms=glossary.glossary())


@routes.get("/learn")
async def course_page(visit: Visit) -> Response:
    shown = await visit.read(course)
    return await visit.page("learn/course.html", course=shown)


@routes.get("/learn/{lesson}")
async def lesson_page(visit: Visit) -> Response:
    lesson, place = _lesson_in(visit), visit.query(Place)

    def opening(room: Room) -> dict[str, object]:
        number = min(place.step, lesson.steps) - 1 if place.step else first_step(room, lesson)
        seed = place.cards or new_seed()
        step = step_of(lesson, number, seed, room.settings.current).step
        return {"lesson": lesson.name, "steps": lesson.steps, "cards": seed, "step": step}

    context = {"title": lesson.title, "rankings": home.rankings(), "start": await visit.read(opening)}
    return await visit.page("learn/lesson.html", **context)


@routes.get("/learn/{lesson}/done")
async def ending_page(visit: Visit) -> Response:
    shown = ending(_lesson_in(visit))
    return await visit.page("learn/ending.html", ending=shown)


@routes.get("/api/learn/{lesson}")
async def step(visit: Visit) -> Response:
    lesson, place = _lesson_in(visit), visit.query(Place)
    number, seed = (place.step or 1) - 1, place.cards or new_seed()
    return json(await visit.read(lambda room: step_of(lesson, number, seed, room.settings.current).step))


@routes.post("/api/learn/{lesson}")
async def answer(visit: Visit) -> Response:
    lesson, given = _lesson_in(visit), await visit.body(Answer)

    def judge(room: Room) -> Reply:
        return step_of(lesson, given.step - 1, given.cards, room.settings.current).reply(given.move)

    def store(room: Room) -> None:
        with room.all_or_nothing():
            note_step_done(room, lesson, given.step - 1)

    if (reply := await visit.read(judge)).right:
        await (await visit.join()).run(store)
    return json(reply)


def _lesson_in(visit: Visit) -> Lesson:
    if not (lesson := LESSONS.get(visit.request.path_params["lesson"])):
        raise HTTPException(404, "There is no such lesson.")
    return lesson
