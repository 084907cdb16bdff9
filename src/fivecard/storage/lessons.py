"""How far the player has come in each lesson of the course."""

from typing import NamedTuple

from fivecard.storage.database import Database


class Progress(NamedTuple):
    steps: int = 0
    """How many are done, which is also the one to go on from."""
    finished: bool = False


def lesson_progress(database: Database) -> dict[str, Progress]:
    """By the lesson's name. One that was never begun is left out."""
    rows = database.rows("SELECT name || '', step + 0, finished + 0 FROM lessons")
    return {name: Progress(max(int(steps), 0), bool(finished)) for name, steps, finished in rows}


def store_progress(database: Database, lesson: str, progress: Progress) -> None:
    """It only ever grows, so a tab that has fallen behind takes nothing away."""
    database.change(
        "INSERT INTO lessons VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE"
        " SET step = max(step, excluded.step), finished = max(finished, excluded.finished)",
        lesson,
        *progress,
    )
