"""Choosing the game to play, and the front end to play it in."""

import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from fivecard.cli.ending import exit_at_once
from fivecard.engine.log import Options
from fivecard.errors import OptionError
from fivecard.games.catalogue import FIRST_GAME, GAMES, entry_of
from fivecard.session.dealer import Dealer
from fivecard.session.room import Room


def sit_down(
    game: str | None = None,
    options: Options | None = None,
    opponent: str | None = None,
    deal: int | None = None,
    file: Path | None = None,
    *,
    terminal: bool = False,
) -> None:
    with closing(Room()) as room:
        if opponent is not None:
            room.admit(opponent)
        if file is None:
            dealer = _start_or_resume(room, game, options or {}, opponent, deal)
        elif options or deal is not None or (opponent and not room.custom_bots):
            raise OptionError("A saved game has its own deal, options and opponent, so --open takes none.")
        else:
            dealer = room.open(file, entry_of(game).name if game else None)
        if terminal:
            _in_terminal(room, dealer)
        else:
            _in_window(room, dealer)


def _start_or_resume(
    room: Room, game: str | None, options: Options, opponent: str | None, deal: int | None
) -> Dealer:
    if not options and deal is None and opponent is None:
        return room.resume(room.last_game() if game is None else entry_of(game).name)
    owners = [
        (entry, option) for entry in GAMES.values() for option in entry.options if option.name in options
    ]
    if game is None:
        game = owners[0][0].name if owners else FIRST_GAME
    chosen = entry_of(game)
    for entry, option in owners:
        if option.name not in chosen.complete({}):
            raise OptionError(f"{option.flag} belongs to {entry.title}, not {chosen.title}.")
    # Naming a custom bot is the only way back to a match against it, so that alone starts no new one.
    if room.custom_bots and not options and deal is None and (dealer := room.resume_against(game, opponent)):
        return dealer
    return room.start(game, options, opponent, deal)


def _in_terminal(room: Room, dealer: Dealer) -> None:
    from fivecard.terminal.commands import Session

    Session(room, dealer).run()


def _in_window(room: Room, dealer: Dealer) -> None:
    from fivecard.desktop.launch import launch

    def no_window(reason: str) -> NoReturn:
        def instead() -> None:
            print(f"fivecard: {reason} Playing in the terminal.", file=sys.stderr)
            with closing(room):
                _in_terminal(room, dealer)

        exit_at_once(instead)

    launch(room, dealer, no_window)
