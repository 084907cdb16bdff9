"""Choosing the game to play, and the front end to play it in."""

import gc
import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from fivecard.cli.ending import exit_at_once
from fivecard.engine.events import View
from fivecard.engine.log import Options
from fivecard.errors import OptionError
from fivecard.games.catalogue import FIRST_GAME, GAMES, entry_of
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.storage.files import data_folder


def launch(
    game: str | None = None,
    options: Options | None = None,
    opponent: str | None = None,
    deal: int | None = None,
    file: Path | None = None,
    *,
    terminal: bool = False,
    today: bool = False,
) -> None:
    # Replaying a long match makes no garbage, and at the usual threshold the collector takes half its time.
    gc.set_threshold(20_000)
    game, sets_up = None if game is None else entry_of(game).name, bool(options) or deal is not None
    with closing(Room(data_folder())) as room:
        chosen = bool(game or today or file or sets_up) or opponent is not None
        welcome = not (chosen or room.settings.current.welcomed or room.database.path.exists())
        if today:
            if sets_up or opponent is not None or file:
                raise OptionError("Today's deal is the same for everyone, so --today takes only a game.")
            from fivecard.session.daily import todays_deal

            session = todays_deal(room, game or room.last_game())
        elif file:
            if sets_up:
                raise OptionError(
                    "A saved game has its own deal, options and opponent, so --open takes none."
                )
            session = room.open(file, game, opponent)
        elif sets_up or opponent is not None:
            session = _start(room, game, options or {}, opponent, deal)
        else:
            session = room.resume(game or room.last_game(), preset=not terminal)
        if terminal:
            _in_terminal(room, session)
        else:
            _in_window(room, session, welcome=welcome)


def _start(
    room: Room, game: str | None, options: Options, opponent: str | None, deal: int | None
) -> Session[View]:
    owners = [
        (entry, option) for entry in GAMES.values() for option in entry.options if option.name in options
    ]
    chosen = entry_of(game or (owners[0][0].name if owners else FIRST_GAME))
    for entry, option in owners:
        if option.name not in chosen.complete({}):
            raise OptionError(f"{option.flag} belongs to {entry.title}, not {chosen.title}.")
    if opponent is not None:
        room.admit(chosen.name, opponent)
    # Naming a custom bot is the only way back to a match against it, so that alone starts no new one.
    resumes = opponent in room.custom_bots and not options and deal is None
    session = room.resume_against(chosen.name, opponent) if opponent and resumes else None
    return session or room.start(chosen.name, options, opponent, deal)


def _in_terminal(room: Room, session: Session[View]) -> None:
    from fivecard.terminal.commands import Terminal

    Terminal(room, session).run()


def _in_window(room: Room, session: Session[View], *, welcome: bool) -> None:
    from fivecard.desktop import Server
    from fivecard.desktop.launch import open_window
    from fivecard.presentation.point_of_view import PointOfView

    def no_window(reason: str) -> NoReturn:
        def instead() -> None:
            print(f"fivecard: {reason} Playing in the terminal.", file=sys.stderr)
            with closing(room):
                _in_terminal(room, session)

        exit_at_once(instead)

    def serve() -> Server:
        from fivecard.web.server import on_home_network

        return on_home_network(data_folder())

    open_window(PointOfView(room, session), serve, no_window, welcome=welcome)
