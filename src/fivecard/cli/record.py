"""`fivecard stats` and `fivecard history`."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from typing import Annotated, Any

import typer

from fivecard.cli.output import JsonFlag, print_csv, print_json
from fivecard.errors import OptionError
from fivecard.session.room import Room
from fivecard.session.statistics import accuracies_of, summary_of
from fivecard.storage.files import data_folder
from fivecard.storage.history import PastGame

_FIELDS = (
    *("id", "started", "game", "opponent", "options", "deal", "moves", "outcome", "assisted", "accuracy"),
    *("deal_text", "left"),
)


@contextmanager
def open_room() -> Iterator[Room]:
    """The room, with its warnings on standard error."""
    with closing(Room(data_folder())) as room:
        room.listen(lambda warning: print(f"fivecard: {warning}", file=sys.stderr))
        yield room


def stats(as_json: JsonFlag = False) -> None:
    """Show your results, and the hands dealt beside their odds.

    Example: fivecard stats --json
    """
    from fivecard.presentation.records import NO_GAMES
    from fivecard.terminal.records import print_statistics
    from fivecard.terminal.screen import Screen

    with open_room() as room:
        pairings = room.totals.pairings()
        if not pairings and not as_json:
            print(NO_GAMES)
        for game, opponent in pairings:
            if as_json:
                print_json(_summary_fields(room, game, opponent))
            else:
                print_statistics(Screen(room.settings.current), room, game, opponent)


def history(
    game_id: Annotated[int | None, typer.Argument(metavar="ID", help="Print this game move by move.")] = None,
    as_json: JsonFlag = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for spreadsheets.")] = False,
    recover: Annotated[
        bool,
        typer.Option("--recover", help="First merge back what can be read of records that were set aside."),
    ] = False,
) -> None:
    """List your games, the oldest first, unfinished ones too.

    Example: fivecard history --csv > games.csv
    """
    from fivecard.presentation.records import HISTORY_HEADINGS, NO_GAMES, history_line, recover_games
    from fivecard.terminal.records import history_row, print_replay
    from fivecard.terminal.screen import Screen

    if as_json and as_csv:
        raise OptionError("Choose --json or --csv, not both.")
    with open_room() as room:
        if recover:
            # A program that asked for JSON or CSV gets only that on standard output.
            print(*recover_games(room), sep="\n", file=sys.stderr if as_json or as_csv else sys.stdout)
        chosen, log = (None, None) if game_id is None else room.load(game_id)
        games = [chosen] if chosen else room.history
        if as_json:
            for past in games:
                print_json(_game_fields(past))
        elif as_csv:
            print_csv(_FIELDS, map(_csv_row, games))
        elif log:
            print_replay(Screen(room.settings.current), log)
        else:
            print(history_row("Id", HISTORY_HEADINGS) if room.history.ids() else NO_GAMES)
            for past in filter(lambda past: past.played, games):
                print(history_row(past.id, history_line(past).cells))


def _summary_fields(room: Room, game: str, opponent: str | None) -> dict[str, Any]:
    summary, latest = summary_of(room.totals, game, opponent), room.history.recent(1, game, opponent)
    dealt = [{**line._asdict(), "category": str(line.category)} for line in summary.dealt]
    return {
        **asdict(summary),
        "dealt": dealt,
        "balances": room.totals.balances(latest[0].id) if latest else [],
        "accuracy": accuracies_of(room.totals, game, opponent)._asdict(),
    }


def _game_fields(past: PastGame) -> dict[str, Any]:
    setup, started = past.setup, past.start_time.isoformat(timespec="seconds")
    values = (past.id, started, setup.game, setup.opponent, setup.options, past.deal_number, past.moves)
    text = None if past.deal_number is None else str(past.deal_number)
    return dict(
        zip(_FIELDS, (*values, past.outcome, past.assisted, past.accuracy, text, past.left), strict=True)
    )


def _csv_row(past: PastGame) -> list[object]:
    fields = _game_fields(past)
    # A spreadsheet takes bare digits for a number, however they are quoted, and rounds them.
    fields["deal_text"] = past.deal_number and f"#{past.deal_number}"
    return [json.dumps(value) if isinstance(value, bool | dict) else value for value in fields.values()]
