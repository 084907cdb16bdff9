"""Writing a game into the record as it is played, with its result and all that follows from that."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from fivecard.engine.coach import GRADING
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Outcome, Tally
from fivecard.storage.database import Database
from fivecard.storage.history import LEFT, PastGame, moves_of, options_text
from fivecard.storage.learning import add_to_run, memory_of, store_memory

_LAST_TOUCH = "(SELECT max(touched) FROM games)"
_OF_ORIGIN = "deal = ? AND coalesce(origin, id) = ?"


class Progress(NamedTuple):
    """How a game stands."""

    log: GameLog
    rules_version: int
    played: bool
    outcome: Outcome | None
    score: int | None
    tallies: Sequence[Tally]
    memory: str | None
    """What a learning opponent should bring to its next game, if that may have changed."""


class Row(NamedTuple):
    """A game's place in the record, as this copy last read or wrote it."""

    id: int
    revision: int


class _Stored(NamedTuple):
    """What the record holds there now."""

    id: int
    origin: int
    revision: int
    latest_revision: int
    """Of any branch."""
    position: int
    assisted: bool
    deal_shown: bool
    outcome: str | None
    teaches: bool
    in_front: bool
    """Whether it is the game most recently on the table, and pending just if it is unfinished."""

    @property
    def stands(self) -> bool:
        return bool(self.outcome) and not self.assisted

    def matches(self, progress: Progress, moves_kept: int) -> bool:
        """Whether there is no change, as when a game is only put on the table."""
        log = progress.log
        return (
            (self.revision, moves_kept) == (self.latest_revision, len(log.moves))
            and (self.position, self.assisted, self.outcome) == (log.position, log.assisted, progress.outcome)
            and self.deal_shown >= log.deal_shown
        )


_STORED = f"""SELECT id, coalesce(origin, id), revision,
    (SELECT max(revision) FROM games b WHERE b.key = g.key), position, assisted, deal_shown, outcome, teaches,
    touched = {_LAST_TOUCH} AND pending = (outcome IS NULL)
    FROM games g WHERE id = ? AND key = ?"""


class Recorder:
    """Commits each change to one game. After a failed write, the next one makes up for it.

    `past` is where the game already stands in the record. If the moves there are not known to be ours, as
    for a save, `in_step` is false. A new match `teaches` if it begins from the opponent's present memory.
    """

    def __init__(
        self,
        database: Database,
        past: PastGame | None = None,
        *,
        in_step: bool = True,
        day: str | None = None,
        teaches: bool = False,
    ) -> None:
        self._database, self._in_step = database, in_step
        self.row = Row(past.id, past.revision) if past else None
        self.key = past.key if past else os.urandom(8).hex()
        self.day = past.day if past else day
        self.today: Callable[[], date] | None = None
        """The player's date, without which no day joins the streak."""
        self.teaches = past.teaches if past else teaches
        self.unwritten = False
        """Whether the last write failed."""
        self._started = past.started if past else time.time()
        self._moves_kept = self._rounds_kept = 0
        self._seated = False

    def begin(self, moves: int, rounds: int) -> None:
        """How far the game had come when it was read."""
        self._moves_kept, self._rounds_kept = moves, rounds

    def write(self, progress: Progress, unchanged: int, *, seated: bool = False) -> bool:
        """`unchanged` moves at the start are as they were. Gives whether the game counts as assisted.

        `seated` says that the game has just been put on the table, in place of any other of its kind.
        """
        self._moves_kept = min(self._moves_kept, unchanged)
        self._rounds_kept = min(self._rounds_kept, len(progress.tallies))
        self._seated |= seated
        written = self._database.write(lambda db: self._commit(db, progress), None)
        self.unwritten = not written
        if not written:
            return progress.log.assisted
        self.row, assisted, self.teaches = written
        self.begin(len(progress.log.moves), len(progress.tallies))
        self._in_step, self._seated = True, False
        return assisted

    def store_accuracy(self, row: Row, accuracy: float | None) -> None:
        """Of the game as it stood at that revision. If it has gone on since, nothing is stored."""
        update = "UPDATE games SET accuracy = ?, grading = ? WHERE id = ? AND revision = ? AND key = ?"
        self._database.change(update, accuracy, GRADING, *row, self.key)

    def newer(self, game: str) -> int | None:
        """The row of what another copy has since played in this game's place: this game, or another."""
        query = "SELECT id, revision, key FROM games INDEXED BY games_by_game WHERE game = ? AND day IS ?"
        for *row, key in self._database.rows(f"{query} ORDER BY touched DESC LIMIT 1", game, self.day):
            if not self.unwritten and (Row(*row), key) != (self.row, self.key):
                return Row(*row).id
        return None

    def _commit(self, db: sqlite3.Connection, progress: Progress) -> tuple[Row, bool, bool]:
        """Gives the game's row, whether it is assisted, and whether it still teaches."""
        log, row = progress.log, self.row
        # The row is gone if the record was set aside, or another copy dropped the deal unplayed.
        found = row and db.execute(_STORED, (row.id, self.key)).fetchone()
        stored = _Stored(*found) if found else None
        current = bool(row and stored and self._in_step and stored.revision == row.revision)
        # The stored row, unless this log has branched from its moves.
        same = stored if stored and (current or _follows(db, stored.id, log)) else None
        if row and stored and self._in_step and not same:
            if moves_of(db, row.id)[: len(log.moves)] == list(log.moves):
                # Another copy has stored these moves and more, so all that is left to store is any help.
                self._store_help(db, stored, log)
                return row, log.assisted, self.teaches
            self._database.notify(
                "This game also went on in another copy of fivecard. The history keeps both."
            )

        teaches = self.teaches and self._may_teach(db, log, stored, same)
        if not log.assisted and self._was_helped(db, log, same):
            progress = progress._replace(log=(log := replace(log, assisted=True)))
        origin = stored.origin if stored else None
        if self._seated:
            _give_up_others(db, log.setup.game, origin, self.day)
        if log.assisted and not (same and same.assisted):
            self._end_run_for_help(db, log, origin)

        revision = stored.latest_revision if stored else row.revision if row else 0
        if same and not (same.stands and log.assisted):
            kept = (self._moves_kept, self._rounds_kept) if current else (0, 0)
            row = Row(same.id, revision if current and same.matches(progress, kept[0]) else revision + 1)
        else:
            # Whatever is undone after an unassisted result goes on in a branch, and the result stands.
            same, kept, row = None, (0, 0), Row(self._insert(db, progress, origin), revision + 1)
        _update(db, row, progress, None if self._seated else same, teaches)
        _write_moves_and_rounds(db, row.id, progress, *kept)
        if teaches and progress.memory is not None:
            store_memory(db, log.setup, progress.memory if progress.tallies else log.setup.memory, row.id)
        if progress.outcome:
            self._finish(db, row.id, log, progress.outcome)
        return row, log.assisted, teaches

    def _may_teach(
        self, db: sqlite3.Connection, log: GameLog, stored: _Stored | None, same: _Stored | None
    ) -> bool:
        if not stored:
            return memory_of(db, log.setup.game, log.setup.opponent) in (None, log.setup.memory)
        if not (same and same.teaches):
            return False
        if self._in_step:
            return True
        # A save may add to the opponent's memory only if it is this very match, and no further back.
        (memory,) = db.execute("SELECT memory FROM games WHERE id = ?", (same.id,)).fetchone()
        return bool(log.position >= same.position and log.setup.memory == memory)

    def _was_helped(self, db: sqlite3.Connection, log: GameLog, same: _Stored | None) -> bool:
        """In another copy, or by seeing these cards before."""
        if same and (same.assisted or same.stands or not self._seated):
            return bool(same.assisted)
        return _has_seen_more(db, log)

    def _store_help(self, db: sqlite3.Connection, stored: _Stored, log: GameLog) -> None:
        if log.assisted and not (stored.assisted or stored.outcome):
            update = "UPDATE games SET assisted = 1, revision = ? WHERE id = ?"
            db.execute(update, (stored.latest_revision + 1, stored.id))
            self._end_run_for_help(db, log, stored.origin)

    def _end_run_for_help(self, db: sqlite3.Connection, log: GameLog, origin: int | None) -> None:
        if not (log.setup.opponent or _result_stands(db, origin)):
            add_to_run(db, log.setup.game, self.key, won=False)

    def _insert(self, db: sqlite3.Connection, progress: Progress, origin: int | None) -> int:
        setup = progress.log.setup
        db.execute(f"UPDATE games SET pending = 0 WHERE {_OF_ORIGIN}", (setup.deal_number, origin))
        game = setup.game, options_text(setup), setup.opponent or "", setup.deal_number, setup.memory
        row_id = db.execute(
            "INSERT INTO games (game, options, opponent, deal, memory, rules, origin, key, day, started,"
            " touched, sequence) SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, coalesce(max(id), 0) + 1 FROM games",
            (
                *game,
                progress.rules_version,
                origin,
                self.key,
                self.day,
                time.time() if origin else self._started,
            ),
        ).lastrowid
        assert row_id
        return row_id

    def _finish(self, db: sqlite3.Connection, game_id: int, log: GameLog, outcome: Outcome) -> None:
        counts = store_result(db, game_id, outcome, log.assisted)
        if counts and not (log.setup.opponent or log.assisted or outcome is Outcome.TIED):
            add_to_run(db, log.setup.game, self.key, won=outcome is Outcome.WON)
        if self.day and self.today and self.day >= (self.today() - timedelta(1)).isoformat():
            db.execute("INSERT OR IGNORE INTO days VALUES (?, ?)", (log.setup.game, self.day))


def store_result(
    db: sqlite3.Connection, game_id: int, outcome: str, assisted: bool, place: int | None = None
) -> bool:
    """Gives whether it counts: a game has one result, however many branches it has.

    An unassisted result stands. An assisted one gives way to a later one, and "left" to any other.
    """
    return bool(
        db.execute(
            "INSERT INTO results (origin, game, opponent, outcome, assisted, game_id, ended)"
            " SELECT coalesce(origin, id), game, opponent, ?, ?, id,"
            " coalesce(?, (SELECT max(id) + 1 FROM results), 1) FROM games WHERE id = ?"
            " ON CONFLICT (origin) DO UPDATE"
            " SET outcome = excluded.outcome, assisted = excluded.assisted, game_id = excluded.game_id"
            f" WHERE excluded.outcome != '{LEFT}' AND (assisted OR outcome = '{LEFT}')",
            (outcome, assisted, place, game_id),
        ).rowcount
    )


def _give_up_others(db: sqlite3.Connection, game: str, origin: int | None, day: str | None) -> None:
    """Each other pending game of this kind is left, or dropped if the user never moved in it.

    A day's deal and the user's own game wait for each other. A day's deal gives way only to one so much
    later that it can no longer join the streak.
    """
    pending = db.execute(
        "SELECT id, key, opponent, deal, coalesce(origin, id) FROM games INDEXED BY games_pending"
        " WHERE pending AND game = :game AND (coalesce(day, :day) IS NULL OR day < date(:day, '-1 day'))",
        {"game": game, "day": day},
    )
    for game_id, key, opponent, *branches in pending.fetchall():
        db.execute("UPDATE games SET pending = 0 WHERE id = ?", (game_id,))
        if branches[1] == origin:
            continue
        if not (opponent or _result_stands(db, branches[1])):
            add_to_run(db, game, key, won=False)
        played, assisted = db.execute(
            f"SELECT max(played), max(assisted) FROM games WHERE {_OF_ORIGIN}", branches
        ).fetchone()
        if played:
            store_result(db, game_id, LEFT, assisted)
            continue
        db.execute("INSERT OR IGNORE INTO replaced_deals VALUES (?, ?)", (key, game))
        if assisted:
            db.execute("INSERT OR IGNORE INTO assisted_deals VALUES (?)", branches[:1])
        for table in ("moves", "balances"):
            db.execute(
                f"DELETE FROM {table} WHERE game_id IN (SELECT id FROM games WHERE {_OF_ORIGIN})", branches
            )
        db.execute(f"DELETE FROM games WHERE {_OF_ORIGIN}", branches)


def _result_stands(db: sqlite3.Connection, origin: int | None) -> bool:
    query = f"SELECT 1 FROM results WHERE origin = ? AND outcome != '{LEFT}' AND NOT assisted"
    return bool(db.execute(query, (origin,)).fetchone())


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


def _update(
    db: sqlite3.Connection, row: Row, progress: Progress, before: _Stored | None, teaches: bool
) -> None:
    db.execute(
        "UPDATE games SET accuracy = CASE position WHEN :position THEN accuracy END,"
        " grading = CASE position WHEN :position THEN grading ELSE 0 END, position = :position,"
        " assisted = :assisted, deal_shown = deal_shown OR :deal_shown, outcome = :outcome,"
        " played = played OR :played, score = :score, revision = :revision WHERE id = :id",
        {**vars(progress.log), **progress._asdict(), **row._asdict()},
    )
    # These are indexed, so setting them on every move would write five more pages.
    if not (before and before.in_front and (before.outcome, before.teaches) == (progress.outcome, teaches)):
        db.execute(
            f"UPDATE games SET touched = {_LAST_TOUCH} + 1, pending = outcome IS NULL, teaches = ?"
            " WHERE id = ?",
            (teaches, row.id),
        )


def _write_moves_and_rounds(
    db: sqlite3.Connection, game_id: int, progress: Progress, moves_kept: int, rounds_kept: int
) -> None:
    setup = progress.log.setup
    deal = setup.game, setup.opponent or "", setup.deal_number
    db.execute("DELETE FROM moves WHERE game_id = ? AND ply >= ?", (game_id, moves_kept))
    moves = enumerate(progress.log.moves[moves_kept:], moves_kept)
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((game_id, ply, move) for ply, move in moves))
    db.execute("DELETE FROM balances WHERE game_id = ? AND round > ?", (game_id, rounds_kept))
    for number, tally in enumerate(progress.tallies[rounds_kept:], rounds_kept + 1):
        dealt = (*deal, number, int(tally.user), int(tally.computer))
        db.execute("INSERT OR IGNORE INTO dealt VALUES (?, ?, ?, ?, ?, ?)", dealt)
        if tally.balance is not None:
            db.execute("INSERT INTO balances VALUES (?, ?, ?)", (game_id, number, tally.balance))
