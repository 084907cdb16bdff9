"""The history and its recovery, in words that both front ends use."""

from fivecard.games.catalogue import game_title
from fivecard.session.room import Room
from fivecard.storage.history import LEFT, PastGame
from fivecard.storage.recovery import recover
from fivecard.text import count, printable

HISTORY_HEADINGS = ("Started", "Game", "Result", "Moves", "Accuracy", "Deal")


def result_of(past: PastGame) -> str:
    return (past.outcome or (LEFT if past.left else "unfinished")).capitalize() + ", assisted" * past.assisted


def history_cells(past: PastGame) -> tuple[str, ...]:
    """The fields under `HISTORY_HEADINGS`."""
    return (
        f"{past.start_time:%Y-%m-%d %H:%M}",
        printable(game_title(past.setup.game, past.setup.opponent)),
        result_of(past),
        f"{past.moves:,}",
        "" if past.accuracy is None else f"{past.accuracy:.0%}",
        str(past.deal_number or "hidden"),
    )


def recover_games(room: Room) -> list[str]:
    """Merge back what can be read of the set-aside records, and say how it went with each."""
    lines = [
        f"Cannot recover {path.name}: {fault}."
        if fault
        else f"Recovered {count(added, 'game')} from {path.name}."
        + f" The history already had {known:,}." * bool(known)
        for path, added, known, fault in recover(room.database)
    ]
    return [printable(line) for line in lines] or [
        "No record has been set aside, so there is nothing to recover."
    ]
