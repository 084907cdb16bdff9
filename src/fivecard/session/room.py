"""The card room: where a front end starts, resumes and opens games, all of them on the record."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fivecard.engine.log import GameLog, Options
from fivecard.errors import BotError, FileError, FivecardError
from fivecard.games.catalogue import FIRST_GAME, GAMES, new_log
from fivecard.games.headsup.opponents.policy import Strategy
from fivecard.games.headsup.opponents.registry import BUILT_IN, strategy
from fivecard.session.dealer import Dealer, not_named
from fivecard.storage.database import Database
from fivecard.storage.files import cause, data_folder
from fivecard.storage.history import History, PastGame
from fivecard.storage.recorder import Row, Scribe
from fivecard.storage.settings import SettingsFile
from fivecard.storage.statistics import Statistics
from fivecard.text import printable

_RECENT_FILES = 8


class Room:
    """One run's use of the data folder. Warnings for the user go to the function given to `listen`."""

    def __init__(self) -> None:
        self._folder = data_folder()
        self._unheard: list[str] = []
        self._listener: Callable[[str], None] = self._unheard.append
        self._warned = False
        self._database = Database(self._folder / "record.sqlite3", self._notify, self._cannot_store)
        self._scribes: dict[str, Scribe] = {}
        self.custom_bots: dict[str, Strategy] = {}
        """The bots named on this run's command line. No other code is ever imported."""
        self.settings = SettingsFile(self._folder / "settings.json", self._notify, self._cannot_store)
        self.history = History(self._database)
        self.statistics = Statistics(self._database)

    def listen(self, listener: Callable[[str], None]) -> None:
        self._listener = listener
        while self._unheard:
            listener(self._unheard.pop(0))

    def close(self) -> None:
        self._database.close()

    def admit(self, opponent: str) -> None:
        """Load an opponent that the user has named."""
        if opponent not in BUILT_IN:
            self.custom_bots[opponent] = strategy(opponent)

    def last_game(self) -> str:
        return next(
            (past.setup.game for past in self.history.recent(1) if past.setup.game in GAMES), FIRST_GAME
        )

    def start(
        self,
        game: str,
        options: Options | None = None,
        opponent: str | None = None,
        deal_number: int | None = None,
    ) -> Dealer:
        """A new game. Any unfinished one stays in the history."""
        return self._seat(self._dealer(new_log(game, options, opponent, deal_number)))

    def redeal(self, dealer: Dealer, deal_number: int | None = None) -> Dealer:
        """A new game with the same options and opponent."""
        return self.start(dealer.setup.game, dealer.setup.options, dealer.setup.opponent, deal_number)

    def resume(self, game: str) -> Dealer:
        """The unfinished game where it stood, or else a new one."""
        if (scribe := self._scribes.get(game)) and not scribe.dealer.outcome:
            # From memory, so that switching games loses nothing even when the disk is full.
            scribe.touch()
            return scribe.dealer
        if dealer := self.resume_against(game, None):
            return dealer
        if liked := self.settings.current.games.get(game):
            with suppress(FivecardError):
                return self.start(game, liked.options, liked.opponent)
        return self.start(game)

    def resume_against(self, game: str, opponent: str | None) -> Dealer | None:
        """The latest game against that opponent, or against anyone, if it is unfinished."""
        for past in self.history.recent(1, game, opponent):
            try:
                return None if past.outcome else self.reopen(past.row.id)
            except BotError as error:
                self._notify(f"Your last match is kept in the history. {error}")
            except FivecardError as error:
                self._notify(f"Your last game is kept in the history, but cannot be resumed. {error}")
        return None

    def reopen(self, game_id: int) -> Dealer:
        """A game from the history, to play on."""
        past, log = self.history.load(game_id)
        return self._seat(self._dealer(log), past.row)

    def open(self, path: Path, game: str | None = None) -> Dealer:
        """The game in a save file, which must be `game` if given. However often opened, it counts once."""
        from fivecard.storage.saves import opening, read_unplayed

        log = read_unplayed(path)
        if game not in (None, log.setup.game):
            title = GAMES[log.setup.game].title
            raise FileError(f"Cannot open {printable(str(path))} as {game}: it is a game of {title}.")
        if log.setup.opponent not in (None, *BUILT_IN) and self.custom_bots:
            # The bot's file may have moved since, so the one named now stands in for it.
            log = replace(log, setup=replace(log.setup, opponent=next(iter(self.custom_bots))))
        branches = self.history.branches(log.setup)
        log = replace(log, assisted=log.assisted or any(past.assisted for past in branches))
        with opening(path):
            dealer = self._dealer(log)
        self._remember(path)
        same = next((past.row for past in branches if self._holds(past, log)), None)
        return self._seat(dealer, same, branches[0].row.origin if branches else None)

    def save(self, dealer: Dealer, path: Path) -> None:
        from fivecard.storage.saves import write_save

        write_save(path, dealer.log)
        self._remember(path)

    def id_of(self, dealer: Dealer) -> int | None:
        """The id in the history of a game that is on the table, unless it could not be stored."""
        scribe = self._scribes.get(dealer.setup.game)
        return scribe.row.id if scribe and scribe.row and scribe.dealer is dealer else None

    def _holds(self, past: PastGame, log: GameLog) -> bool:
        alike = (past.moves, past.assisted) == (log.position, log.assisted)
        return alike and list(self.history.load(past.row.id)[1].moves) == list(log.moves)

    def _dealer(self, log: GameLog) -> Dealer:
        opponent = log.setup.opponent
        if opponent is not None and opponent not in BUILT_IN and opponent not in self.custom_bots:
            raise not_named(opponent)
        return Dealer(log, self.custom_bots.get(opponent or ""))

    def _seat(self, dealer: Dealer, row: Row | None = None, origin: int | None = None) -> Dealer:
        self._scribes[dealer.setup.game] = Scribe(self._database, dealer, self._notify, row, origin)
        # The log does not say whether the next round was dealt, so a stored match goes on with it.
        if dealer.position and dealer.between_rounds:
            dealer.deal()
        return dealer

    def _remember(self, path: Path) -> None:
        name = str(path.absolute())
        others = [other for other in self.settings.current.recent_files if other != name]
        self.settings.change(recent_files=(name, *others)[:_RECENT_FILES])

    def _notify(self, message: str) -> None:
        self._listener(message)

    def _cannot_store(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            where = printable(str(self._folder))
            self._notify(
                f"Cannot use the record in {where}: {cause(error)}. You can play, but games may not be kept."
            )
