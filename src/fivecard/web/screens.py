"""The pages that lead to a table or look back on one: home, the ladder, the record and the settings."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, defstruct, structs
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fivecard.checks import one_of, read_number
from fivecard.engine.entry import Entry, Option
from fivecard.engine.events import View
from fivecard.errors import FivecardError
from fivecard.games.catalogue import GAMES
from fivecard.presentation import home, records, today
from fivecard.presentation.labels import OF_SETTINGS
from fivecard.presentation.learn.course import WELCOME, course
from fivecard.presentation.point_of_view import ODDS_WARNING
from fivecard.presentation.sections import Section
from fivecard.session.room import Room
from fivecard.storage.history import PastGame
from fivecard.web import pages
from fivecard.web.players import WebPlayer
from fivecard.web.shared_day import todays_list
from fivecard.web.visits import CHOICES, Routes, Visit

routes = Routes()
_GAMES_A_PAGE = 30
_background: set[asyncio.Task[None]] = set()
_OPTIONS = sorted({option.name for entry in GAMES.values() for option in entry.options})
_Typed = defstruct("Typed", [(name, str, "") for name in ("opponent", "deal", *_OPTIONS)])
"""The fields of any game's form of options."""
_Changed = defstruct("Changed", [(name, str if name in CHOICES else bool, None) for name in OF_SETTINGS])
"""A page sends only the setting that was changed on it, so it undoes nothing that was changed elsewhere."""


class MonthWanted(Struct):
    month: date | None = None


class Forgetting(Struct):
    opponent: str


class PageWanted(Struct):
    page: Annotated[int, Meta(ge=1, lt=2**31)] = 1


class PairingWanted(Struct):
    pairing: str = ""
    """A game and its opponent, with a space between. By default it is the latest played."""
    match: int | None = None

    @property
    def key(self) -> tuple[str, str | None]:
        game, _, opponent = self.pairing.partition(" ")
        return game, opponent or None


def entry_in(visit: Visit) -> Entry[View]:
    """The `{game}` in the path."""
    if not (entry := GAMES.get(visit.request.path_params["game"])):
        raise HTTPException(404, "There is no such game.")
    return entry


async def past_game_in(visit: Visit) -> PastGame:
    """The `{number}` in the path."""
    player, number = visit.signed_in(), visit.request.path_params["number"]
    is_number = re.fullmatch(r"[0-9]{1,15}", number)
    if is_number and (past := await player.run(lambda room: room.history.find(int(number)))):
        return past
    raise HTTPException(404, "The history has no such game.")


@routes.get("/")
async def home_page(visit: Visit) -> Response:
    tiles, learning = await visit.read(lambda room: (home.home(room), course(room)))
    # Every page's script gives the browser's zone, so without one this is the first page that it has seen.
    welcome = None if visit.player or visit.zone else WELCOME
    return await visit.page("screens/home.html", tiles=tiles, course=learning, welcome=welcome)


@routes.get("/ladder/{game}")
async def ladder(visit: Visit) -> Response:
    game = entry_in(visit).name
    return await visit.page(
        "screens/ladder.html", ladder=await visit.read(lambda room: home.ladder(room, game))
    )


@routes.post("/ladder/{game}/forget")
async def forget(visit: Visit) -> Response:
    game, name = entry_in(visit).name, (await visit.body(Forgetting)).opponent

    def forget(room: Room) -> None:
        one_of("The opponent", name, [each.name for each in home.ladder(room, game).opponents])
        with room.all_or_nothing():
            room.memories.forget(game, name)

    await visit.signed_in().run(forget)
    return visit.redirect(f"ladder/{game}")


@routes.get("/new/{game}")
async def new_game(visit: Visit) -> Response:
    entry = entry_in(visit)
    liked = await visit.read(lambda room: room.settings.current.games.get(entry.name))
    options = {**entry.complete(entry.first_preset), **(liked.options if liked else {})}
    opponent = (liked and liked.opponent) or (entry.opponents and entry.opponents.default)
    values = {**options, "opponent": opponent}
    return await visit.page("screens/new.html", entry=entry, values=values, note=home.NUMBERED_DEAL)


@routes.post("/new/{game}")
async def start_with_options(visit: Visit) -> Response:
    entry, typed = entry_in(visit), structs.asdict(await visit.body(_Typed))
    options = {option.name: _option_value(option, typed[option.name]) for option in entry.options}
    wanted = pages.Start(
        entry.name, opponent=typed["opponent"] or None, options=options, deal=typed["deal"] or None
    )
    return visit.redirect(f"table/{await pages.start(visit, wanted)}")


@routes.get("/calendar/{game}")
async def calendar(visit: Visit) -> Response:
    entry, month = entry_in(visit), visit.query(MonthWanted).month
    shown = await visit.read(lambda room: today.calendar(room, entry.name, month))
    shared = await todays_list(visit, entry.name)
    context = {"month": shown, "entry": entry, "games": GAMES.values(), "shared": shared}
    return await visit.page("screens/calendar.html", **context)


@routes.get("/rules/{game}")
async def rules(visit: Visit) -> Response:
    notes = {"rankings": home.rankings(), "note": home.RANKINGS_NOTE, "fair_play": home.FAIR_PLAY}
    return await visit.page("screens/rules.html", entry=entry_in(visit), games=GAMES.values(), **notes)


@routes.get("/history")
async def history(visit: Visit) -> Response:
    page = visit.query(PageWanted).page

    def read(room: Room) -> dict[str, object]:
        lines, first = records.HistoryLines(room, visit.zone), (page - 1) * _GAMES_A_PAGE
        shown = [lines[at] for at in range(len(lines))[first : first + _GAMES_A_PAGE]]
        return {"lines": shown, "more": len(lines) > first + _GAMES_A_PAGE}

    if visit.player and (outdated := await visit.read(lambda room: room.history.unreviewed())):
        in_background(visit.player, records.review_games, outdated[-_GAMES_A_PAGE:])
    return await visit.page(
        "screens/history.html", games=GAMES, page=page, empty=records.NO_GAMES, **await visit.read(read)
    )


@routes.post("/history/{number}/play")
async def play_on(visit: Visit) -> Response:
    past = await past_game_in(visit)
    # It may have been finished since the page was made.
    table_id = past.key if past.outcome else await pages.seat_at(visit, lambda room: room.reopen(past.id))
    return visit.redirect(f"table/{table_id}")


@routes.get("/statistics")
async def statistics(visit: Visit) -> Response:
    wanted = visit.query(PairingWanted)

    def read(room: Room) -> dict[str, object]:
        if not (pairings := records.pairings(room)):
            return {"pairings": {}}
        latest = [(past.setup.game, past.setup.opponent) for past in room.history.recent(1, played=True)]
        chosen = next(each for each in (wanted.key, *latest, *pairings) if each in pairings)
        sections = records.statistics(room, *chosen, wanted.match, visit.zone)
        return {"pairings": pairings, "chosen": chosen, "sections": sections}

    return await visit.page("screens/statistics.html", empty=records.NO_GAMES, **await visit.read(read))


@routes.get("/api/accuracy")
async def accuracy(visit: Visit) -> Response:
    section = await visit.signed_in().run_slow(accuracy_of, *visit.query(PairingWanted).key)
    return await visit.fragment("screens/sections.html", sections=[section])


@routes.get("/settings")
async def settings(visit: Visit) -> Response:
    return await visit.page("screens/settings.html", choices=CHOICES, odds_warning=ODDS_WARNING)


@routes.post("/settings")
async def change_settings(visit: Visit) -> Response:
    sent = structs.asdict(await visit.body(_Changed))
    changes = {name: value for name, value in sent.items() if value is not None}
    for name in changes.keys() & CHOICES:
        one_of(f"The {name}", changes[name], CHOICES[name])

    def change(room: Room) -> None:
        with room.all_or_nothing():
            room.settings.change(**changes)

    await (await visit.join()).run(change)
    return visit.redirect("settings")


def accuracy_of(room: Room, game: str, opponent: str | None) -> Section:
    records.review_games(room, room.history.unreviewed(game, opponent))
    return replace(records.accuracy(room, game, opponent), note="")


def in_background(player: WebPlayer, job: Callable[..., object], *arguments: object) -> None:
    """Start a slow job that nobody waits for. If the player has one running, it is left for another time."""

    async def run() -> None:
        with suppress(HTTPException, FivecardError):
            await player.run_slow(job, *arguments)

    _background.add(task := asyncio.create_task(run()))
    task.add_done_callback(_background.discard)


def _option_value(option: Option, text: str) -> object:
    """Text that is no number is passed on as it is, for the rules to refuse by name."""
    if isinstance(option.default, bool):
        return bool(text)
    number = read_number(text)
    return text if option.words or number is None else number
