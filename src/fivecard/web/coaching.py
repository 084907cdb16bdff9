"""Looking back at a game: its review, Try again and its replay. The coach's chart is here too."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.engine.review import Grade
from fivecard.engine.rules import Move
from fivecard.presentation.frame import Command
from fivecard.presentation.playback import Playback
from fivecard.presentation.review import (
    ChartPage,
    GameReview,
    ReviewPage,
    ReviewRow,
    TryAgain,
    chart_page,
    chart_players,
)
from fivecard.session.room import Room
from fivecard.web.computer_tables import ComputerTable, alone, stored_game
from fivecard.web.players import Cache
from fivecard.web.screens import past_game_in
from fivecard.web.tables import WebTable
from fivecard.web.visits import Routes, Visit, json

routes = Routes()
_ROWS_A_PAGE = 100
Place = Annotated[int, Meta(ge=0, lt=2**31)]


class RowsWanted(Struct):
    start: Place = 0
    at: Place | None = None
    """The row to open, on whichever page has it."""


class RetryMove(Struct):
    at: Place
    move: Move | None = None
    """None asks for the answer."""


class ReplayWanted(Struct):
    decision: Place | None = None
    """How many moves had been made at the decision to open on."""
    at: Place | None = None
    """That decision's row in the review, to go back to."""


class Stepping(Struct):
    go: int | Literal["first", "previous", "next", "last"] = "first"
    at: int | None = None
    """The moves that the page shows as made. Another tab, or a restart, may have lost the place."""
    decision: Place | None = None


class ChartWanted(Struct):
    player: str = ""


class ChartAsked(Struct):
    version: int
    player: str = ""


class _Reviewed(NamedTuple):
    """What comes back from the process that reviews."""

    page: ReviewPage
    rows: list[ReviewRow]
    positions: list[int]


_REVIEWS: Cache[_Reviewed] = Cache()
_PLAYBACKS: Cache[Playback] = Cache()


class _Game(NamedTuple):
    """A game to review, at a table or in the history."""

    path: str
    version: int
    review: Callable[[Room], GameReview]


@routes.get("/table/{id}/review")
@routes.get("/history/{number}/review")
async def review_page(visit: Visit) -> Response:
    game = await _game(visit)
    back = game.path if "id" in visit.request.path_params else "history"
    source = f"api/{_api_path(game)}/review-page?{visit.request.url.query}"
    return await visit.page("screens/review.html", back=back, source=source)


@routes.get("/api/tables/{id}/review-page")
@routes.get("/api/history/{number}/review-page")
async def review_rows(visit: Visit) -> Response:
    game, wanted = await _game(visit), visit.query(RowsWanted)
    page, rows, _ = await _reviewed(visit, game)
    start = wanted.start if wanted.at is None else wanted.at - wanted.at % _ROWS_A_PAGE
    return await visit.fragment(
        "screens/review_rows.html",
        page=page,
        rows=rows[start : start + _ROWS_A_PAGE],
        costliest=[rows[at] for at in page.to_learn_from],
        graded=[same for grade in Grade if (same := [row for row in rows if row.grade is grade])],
        path=game.path,
        replay=_replay_path(game.path),
        at=wanted.at,
        earlier=max(start - _ROWS_A_PAGE, 0) if start else None,
        later=start + _ROWS_A_PAGE if start + _ROWS_A_PAGE < len(rows) else None,
    )


@routes.get("/table/{id}/retry")
@routes.get("/history/{number}/retry")
async def retry_page(visit: Visit) -> Response:
    game, at = await _game(visit), visit.query(RetryMove).at
    paths = {"source": f"api/{_api_path(game)}/retry", "back": f"{game.path}/review?at={at}"}
    return await visit.page("screens/retry.html", title="Try again", at=at, **paths)


@routes.get("/api/tables/{id}/retry")
@routes.get("/api/history/{number}/retry")
async def pose_again(visit: Visit) -> Response:
    posed, later = await _try_again(visit, await _game(visit), visit.query(RetryMove).at)
    return json({"frame": posed.position.frame(), "prompt": posed.prompt, "next_mistake": later})


@routes.post("/api/tables/{id}/retry")
@routes.post("/api/history/{number}/retry")
async def attempt_again(visit: Visit) -> Response:
    player, game, attempt = visit.signed_in(), await _game(visit), await visit.body(RetryMove)
    posed, _ = await _try_again(visit, game, attempt.at)
    return json(
        await player.run(lambda room: posed.answer() if attempt.move is None else posed.attempt(attempt.move))
    )


@routes.get("/table/{id}/replay")
@routes.get("/history/{number}")
async def replay_page(visit: Visit) -> Response:
    game, wanted = await _game(visit), visit.query(ReplayWanted)
    title = await visit.signed_in().run(lambda room: _playback(visit, game, room, afresh=True).position.title)
    back = "history" if wanted.at is None else f"{game.path}/review?at={wanted.at}"
    source = _replay_path(f"api/{_api_path(game)}")
    return await visit.page("screens/playback.html", title=title, source=source, back=back, wanted=wanted)


@routes.get("/api/tables/{id}/replay")
@routes.get("/api/history/{number}")
async def step(visit: Visit) -> Response:
    game, wanted = await _game(visit), visit.query(Stepping)

    def go(room: Room) -> dict[str, object]:
        playback = _playback(visit, game, room)
        if wanted.at is not None and wanted.at != playback.moves_made:
            playback.go(wanted.at)
        frames = (
            playback.go(wanted.go) if wanted.decision is None else playback.go_to_decision(wanted.decision)
        )
        facts = ("place", "moves_made", "length", "at_start", "at_end")
        return {"frames": frames, **{name: getattr(playback, name) for name in facts}}

    return json(await visit.signed_in().run(go))


@routes.get("/table/{id}/chart")
async def chart(visit: Visit) -> Response:
    def read(table: WebTable) -> dict[str, object] | None:
        if not isinstance(table, ComputerTable) or Command.CHART not in table.seat.frame().commands:
            return None
        return {"table": table.id, "version": table.version, "players": chart_players(table.seat)}

    # The browser's Back can lead here once there is nothing to decide.
    if not (context := await visit.at_table(read)):
        return visit.redirect(f"table/{visit.request.path_params['id']}")
    return await visit.page("screens/chart.html", chosen=visit.query(ChartWanted).player, **context)


@routes.post("/api/tables/{id}/chart")
async def chart_bars(visit: Visit) -> Response:
    await visit.at_table(lambda table: alone(table).seat.check(Command.CHART))
    table_id = visit.request.path_params["id"]
    chart = await visit.signed_in().run_slow(chart_of, table_id, await visit.body(ChartAsked))
    visit.site.waits.wake(table_id)
    return await visit.fragment("screens/chart_bars.html", chart=chart)


def chart_of(room: Room, table_id: str, asked: ChartAsked) -> ChartPage:
    with room.all_or_nothing():
        table = ComputerTable(room, stored_game(room, table_id))
        table.check_version(asked.version)
        job = chart_page(table.seat, asked.player)
    return job()


def _api_path(game: _Game) -> str:
    return game.path.replace("table/", "tables/", 1)


def _replay_path(path: str) -> str:
    """A past game's own address is its replay."""
    return path if "history/" in path else f"{path}/replay"


def _playback(visit: Visit, game: _Game, room: Room, *, afresh: bool = False) -> Playback:
    player, key = visit.signed_in(), (game.path, game.version)
    kept = None if afresh else _PLAYBACKS.get(player, key)
    return kept or _PLAYBACKS.put(player, key, game.review(room).replay())


async def _game(visit: Visit) -> _Game:
    if "id" in visit.request.path_params:
        return await visit.at_table(lambda table: _Game(f"table/{table.id}", table.version, table.review()))
    past = await past_game_in(visit)
    return _Game(f"history/{past.id}", past.revision, partial(_of_past_game, past.id))


def _of_past_game(number: int, room: Room) -> GameReview:
    return GameReview(room.reviewer(number), room.settings.current)


def run_review(room: Room, make: Callable[[Room], GameReview]) -> _Reviewed:
    review = make(room)
    return _Reviewed(review.run(), review.rows(), review.reviewer.positions)


async def _reviewed(visit: Visit, game: _Game) -> _Reviewed:
    """The latest review is kept, for paging and for trying its decisions again."""
    player, key = visit.signed_in(), (game.path, game.version)
    known = _REVIEWS.get(player, key)
    return known or _REVIEWS.put(player, key, await player.run_slow(run_review, game.review))


async def _try_again(visit: Visit, game: _Game, at: int) -> tuple[TryAgain, int | None]:
    """Also the place of the next costliest mistake."""
    page, _, positions = await _reviewed(visit, game)
    if at >= len(positions):
        raise HTTPException(404, "The review has no such decision.")

    def pose(room: Room) -> TryAgain:
        review = game.review(room)
        review.reviewer.judge_only(positions[at])
        return TryAgain(review, 0)

    later = page.mistakes[page.mistakes.index(at) + 1 :] if at in page.mistakes else page.mistakes
    async with visit.site.posing:
        return await visit.signed_in().run(pose), next(iter(later), None)
