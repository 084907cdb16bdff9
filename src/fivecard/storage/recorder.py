"""Writing a game into the record as it is played."""

import json
import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

from fivecard.engine.log import Setup
from fivecard.session.dealer import Dealer
from fivecard.storage.database import Database
from fivecard.storage.schema import transaction

_NEXT_TOUCH = "(SELECT coalesce(max(touched), 0) + 1 FROM games)"


class Row(NamedTuple):
    """A game's place in the record, as it was last read or written."""

    id: int
    origin: int
    revision: int


def options_text(setup: Setup) -> str:
    return json.dumps(dict(setup.options), sort_keys=True)


class Scribe:
    """Commits each change to a dealer's game. After a failed write, the next one makes up for it.

    `row` is where the game already stands in the record. Without one it gets a new row, as a branch of
    `origin` if that is given.
    """

    def __init__(
        self,
        database: Database,
        dealer: Dealer,
        notify: Callable[[str], None],
        row: Row | None = None,
        origin: int | None = None,
    ) -> None:
        self.dealer, self.row = dealer, row
        self._database, self._notify, self._origin = database, notify, origin
        self._generation = database.generation
        self._moves_kept = dealer.length if row else 0
        self._rounds_kept = len(dealer.tallies) if row else 0
        dealer.on_change = self._write
        self.touch()

    def touch(self) -> None:
        """Make this the game to resume."""
        if row := self.row:
            update = f"UPDATE games SET touched = {_NEXT_TOUCH} WHERE id = ?"
            self._database.run(lambda db: db.execute(update, (row.id,)).rowcount, 0)
        else:
            self._write(0)

    def _write(self, unchanged: int) -> None:
        self._moves_kept = min(self._moves_kept, unchanged)
        self._rounds_kept = min(self._rounds_kept, len(self.dealer.tallies))
        if row := self._database.run(self._commit, None):
            if self.row and self.row.id != row.id:
                self._notify("This game also went on in another copy of fivecard. The history keeps both.")
            self.row = row
            self._moves_kept, self._rounds_kept = self.dealer.length, len(self.dealer.tallies)

    def _commit(self, db: sqlite3.Connection) -> Row:
        if self._generation != self._database.generation:
            self._generation, self.row, self._origin = self._database.generation, None, None
        with transaction(db):
            row, moves_kept, rounds_kept = self.row, self._moves_kept, self._rounds_kept
            if row is None or not self._update(db, row):
                row, moves_kept, rounds_kept = self._insert(db, row.origin if row else self._origin), 0, 0
                self._update(db, row)
            db.execute("DELETE FROM moves WHERE game_id = ? AND ply >= ?", (row.id, moves_kept))
            moves = enumerate(self.dealer.moves_from(moves_kept), moves_kept)
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((row.id, ply, move) for ply, move in moves))
            self._write_rounds(db, row, rounds_kept)
            self._write_result(db, row)
        return row._replace(revision=row.revision + 1)

    def _insert(self, db: sqlite3.Connection, origin: int | None) -> Row:
        setup = self.dealer.setup
        row_id = db.execute(
            "INSERT INTO games (origin, game, rules, options, opponent, deal, started, touched)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
            (
                *(origin, setup.game, self.dealer.entry.rules_version, options_text(setup)),
                *(setup.opponent or "", setup.deal_number, time.time()),
            ),
        ).lastrowid
        assert row_id
        return Row(row_id, origin or row_id, 0)

    def _update(self, db: sqlite3.Connection, row: Row) -> bool:
        """False if another copy has written to the row since this one did."""
        dealer = self.dealer
        changed = db.execute(
            f"UPDATE games SET revision = revision + 1, touched = {_NEXT_TOUCH},"
            " accuracy = CASE position WHEN ? THEN accuracy END,"
            " position = ?, assisted = ?, deal_shown = ?, outcome = ?"
            " WHERE id = ? AND revision = ? AND deal = ?",
            (
                *(dealer.position, dealer.position, dealer.assisted, dealer.deal_shown, dealer.outcome),
                *(row.id, row.revision, dealer.setup.deal_number),
            ),
        )
        return changed.rowcount == 1

    def _write_rounds(self, db: sqlite3.Connection, row: Row, kept: int) -> None:
        setup = self.dealer.setup
        key = (setup.game, setup.opponent or "", setup.deal_number)
        tallies = list(enumerate(self.dealer.tallies[kept:], kept + 1))
        db.executemany(
            "INSERT OR IGNORE INTO dealt VALUES (?, ?, ?, ?, ?, ?)",
            ((*key, number, int(tally.user), int(tally.computer)) for number, tally in tallies),
        )
        db.execute("DELETE FROM balances WHERE game_id = ? AND round > ?", (row.id, kept))
        db.executemany(
            "INSERT INTO balances VALUES (?, ?, ?)",
            ((row.id, number, tally.balance) for number, tally in tallies if tally.balance is not None),
        )

    def _write_result(self, db: sqlite3.Connection, row: Row) -> None:
        dealer = self.dealer
        if dealer.outcome:
            # Only an assisted game may change its result, so an earlier save cannot wipe out a loss.
            db.execute(
                "INSERT INTO results (origin, game, opponent, outcome, assisted) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (origin) DO UPDATE SET outcome = excluded.outcome WHERE excluded.assisted",
                (row.origin, dealer.setup.game, dealer.setup.opponent or "", dealer.outcome, dealer.assisted),
            )
        if dealer.assisted:
            db.execute("UPDATE results SET assisted = 1 WHERE origin = ? AND NOT assisted", (row.origin,))
