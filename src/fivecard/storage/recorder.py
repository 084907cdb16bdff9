"""Writing a game into the record as it is played."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fivecard.engine.log import GameLog
from fivecard.engine.review import GRADING
from fivecard.engine.rules import Outcome, Tally
from fivecard.storage.database import Database
from fivecard.storage.history import PastGame, moves_of, options_text
from fivecard.storage.results import give_up_others, store_result

_NEXT_TOUCH = "(SELECT coalesce(max(touched), 0) + 1 FROM games)"


class Progress(NamedTuple):
    """How a game stands."""

    log: GameLog
    rules_version: int
    played: bool
    outcome: Outcome | None
    score: int | None
    tallies: Sequence[Tally]
    memory: str | None
    """What a learning opponent should bring to its next game, if that has changed."""


class Row(NamedTuple):
    """A game's place in the record, as this copy last read or wrote it."""

    id: int
    revision: int
    started: float


class Recorder:
    """Commits each change to one game. After a failed write, the next one makes up for it.

    `past` is where the game already stands in the record. If the moves there are not known to be ours, as
    for a save, `in_step` is false.
    """

    def __init__(
        self,
        database: Database,
        past: PastGame | None = None,
        *,
        in_step: bool = True,
        day: str | None = None,
    ) -> None:
        self._database, self._in_step = database, in_step
        self.row = Row(past.id, past.revision, past.started) if past else None
        self.day = past.day if past else day
        self._moves_kept = self._rounds_kept = 2**62 if past and in_step else 0
        self._seated = False

    def write(self, progress: Progress, unchanged: int, *, seated: bool = False) -> bool:
        """`unchanged` moves at the start are as they were. Gives whether the game counts as assisted.

        `seated` says that the game has just been put on the table, in place of any other of its kind.
        """
        self._moves_kept = min(self._moves_kept, unchanged)
        self._rounds_kept = min(self._rounds_kept, len(progress.tallies))
        self._seated |= seated
        if not (written := self._database.write(lambda db: self._commit(db, progress), None)):
            return progress.log.assisted
        self.row, assisted = written
        self._moves_kept, self._rounds_kept = len(progress.log.moves), len(progress.tallies)
        self._in_step, self._seated = True, False
        return assisted

    def store_accuracy(self, row: Row, accuracy: float | None) -> None:
        """Of the game as it stood at that revision. If it has gone on since, nothing is stored."""
        update = "UPDATE games SET accuracy = ?, grading = ? WHERE id = ? AND revision = ? AND started = ?"
        self._database.change(update, accuracy, GRADING, *row)

    def _commit(self, db: sqlite3.Connection, progress: Progress) -> tuple[Row, bool]:
        log, row, moves_kept, rounds_kept = progress.log, self.row, self._moves_kept, self._rounds_kept
        # The row is gone if the record was set aside, or another copy dropped the deal unplayed.
        stored = (
            row
            and db.execute(
                "SELECT coalesce(origin, id), revision, outcome NOT NULL AND NOT assisted FROM games"
                " WHERE id = ? AND started = ? AND deal = ?",
                (row.id, row.started, log.setup.deal_number),
            ).fetchone()
        )
        origin, revision, stands = stored or (None, 0, False)
        fits = bool(stored)
        if not (row and stored and self._in_step and revision == row.revision):
            fits, moves_kept, rounds_kept = bool(row and stored and _follows(db, row.id, log)), 0, 0
            if stored and self._in_step and not fits:
                self._database.notify(
                    "This game also went on in another copy of fivecard. The history keeps both."
                )
        if (self._seated or not fits) and not (fits and stands) and _has_seen_more(db, log):
            progress = progress._replace(log=(log := replace(log, assisted=True)))
        if self._seated and not self.day:
            give_up_others(db, log.setup.game, origin)
        if not (row and fits) or (stands and log.assisted):
            # Whatever is undone after an unassisted result goes on in a branch, and the result stands.
            started = row.started if row and not stored else time.time()
            row, revision, moves_kept, rounds_kept = self._insert(db, progress, origin, started), 0, 0, 0
        _update(db, row, progress)
        db.execute("DELETE FROM moves WHERE game_id = ? AND ply >= ?", (row.id, moves_kept))
        moves = enumerate(log.moves[moves_kept:], moves_kept)
        db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((row.id, ply, move) for ply, move in moves))
        _write_rounds(db, row, progress, rounds_kept)
        if progress.outcome:
            store_result(db, row.id, progress.outcome, log.assisted)
        return row._replace(revision=revision + 1), log.assisted

    def _insert(self, db: sqlite3.Connection, progress: Progress, origin: int | None, started: float) -> Row:
        setup = progress.log.setup
        db.execute("UPDATE games SET pending = 0 WHERE pending AND coalesce(origin, id) = ?", (origin,))
        row_id = db.execute(
            "INSERT INTO games (origin, game, rules, options, opponent, deal, memory, day, started, touched)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            (
                *(origin, setup.game, progress.rules_version, options_text(setup), setup.opponent or ""),
                *(setup.deal_number, setup.memory, self.day, started),
            ),
        ).lastrowid
        assert row_id
        return Row(row_id, 0, started)


def _follows(db: sqlite3.Connection, game_id: int, log: GameLog) -> bool:
    """Whether the log has all the moves of a stored game, and perhaps more."""
    stored = moves_of(db, game_id)
    return list(log.moves[: len(stored)]) == stored


def _has_seen_more(db: sqlite3.Connection, log: GameLog) -> bool:
    """Whether these cards have been seen further than the log goes, in another game, or with help."""
    setup = log.setup
    others = db.execute(
        "SELECT id, assisted OR (game, options, opponent) != (?, ?, ?) FROM games WHERE deal = ?",
        (setup.game, options_text(setup), setup.opponent or "", setup.deal_number),
    ).fetchall()
    dropped = db.execute("SELECT 1 FROM assisted_deals WHERE deal = ?", (setup.deal_number,)).fetchone()
    return bool(dropped) or any(helped or not _follows(db, game_id, log) for game_id, helped in others)


def _update(db: sqlite3.Connection, row: Row, progress: Progress) -> None:
    log = progress.log
    db.execute(
        f"UPDATE games SET revision = revision + 1, touched = {_NEXT_TOUCH},"
        " accuracy = CASE position WHEN :position THEN accuracy END,"
        " grading = CASE position WHEN :position THEN grading ELSE 0 END,"
        " position = :position, assisted = :assisted, deal_shown = :deal_shown, outcome = :outcome,"
        " played = played OR :played, score = :score WHERE id = :id",
        {**vars(log), **progress._asdict(), "id": row.id},
    )
    # Apart, since setting it on every move would write its index on every move.
    db.execute(
        "UPDATE games SET pending = NOT pending WHERE id = ? AND pending = ?",
        (row.id, bool(progress.outcome)),
    )
    if progress.memory is not None:
        db.execute(
            "INSERT INTO memories VALUES (?, ?, ?, ?) ON CONFLICT (game, opponent) DO UPDATE"
            " SET memory = excluded.memory, since = excluded.since WHERE since <= excluded.since",
            (log.setup.game, log.setup.opponent, progress.memory, row.started),
        )


def _write_rounds(db: sqlite3.Connection, row: Row, progress: Progress, kept: int) -> None:
    setup = progress.log.setup
    key = (setup.game, setup.opponent or "", setup.deal_number)
    tallies = list(enumerate(progress.tallies[kept:], kept + 1))
    db.executemany(
        "INSERT OR IGNORE INTO dealt VALUES (?, ?, ?, ?, ?, ?)",
        ((*key, number, int(tally.user), int(tally.computer)) for number, tally in tallies),
    )
    db.execute("DELETE FROM balances WHERE game_id = ? AND round > ?", (row.id, kept))
    db.executemany(
        "INSERT INTO balances VALUES (?, ?, ?)",
        ((row.id, number, tally.balance) for number, tally in tallies if tally.balance is not None),
    )
