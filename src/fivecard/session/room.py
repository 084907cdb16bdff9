"""The card room: where a front end starts, resumes and opens games, all of them on the record."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from fivecard.engine.events import View
from fivecard.engine.log import GameLog, Options
from fivecard.errors import BotError, FileError, FivecardError, OptionError
from fivecard.games.catalogue import FIRST_GAME, GAMES, entry_of
from fivecard.session.session import Session
from fivecard.storage.database import Database
from fivecard.storage.files import cause
from fivecard.storage.history import History, PastGame, options_text
from fivecard.storage.learning import Memories, PracticeRecord, Runs
from fivecard.storage.recorder import Recorder
from fivecard.storage.settings import Preference, SettingsFile
from fivecard.storage.totals import Totals
from fivecard.text import printable, quoted

if TYPE_CHECKING:
    from fivecard.session.reviewing import Reviewer

_RECENT_FILES = 8
_GAMES_HELD = 12


class ForfeitError(Exception):
    """Seating a game would give up these others, which the player has not agreed to."""

    def __init__(self, games: list[PastGame]) -> None:
        self.games = games


class Room:
    """One player's data folder, which stays as it is until something is stored.

    Warnings go to the function given to `listen`, on any thread. `today` gives the player's own date.
    """

    def __init__(self, folder: Path, today: Callable[[], date] = date.today) -> None:
        self._folder, self.today = folder, today
        self._unheard: list[str] = []
        self._listener: Callable[[str], None] = self._unheard.append
        self._warned = False
        self.may_give_up: Collection[str] | None = None
        """The keys of the games at stake that `seat` may give up, or None for any."""
        self._sessions: dict[str, Session[View]] = {}
        """By id, the most recently used last."""
        self.custom_bots: dict[str, str] = {}
        """The bots named on this run's command line, and the game of each. No other code is ever run."""
        self.database = Database(self._folder / "record.sqlite3", self._notify, self._cannot_store)
        self.settings = SettingsFile(self._folder / "settings.json", self._notify, self.database.report)
        self.history, self.totals = History(self.database), Totals(self.database)
        self.memories, self.runs = Memories(self.database), Runs(self.database)

    def listen(self, listener: Callable[[str], None]) -> None:
        self._listener = listener
        while self._unheard:
            listener(self._unheard.pop(0))

    def close(self) -> None:
        with self.database.lock:
            for session in self._sessions.values():
                # Another copy may have set the record aside since this game's last move.
                if _unwritten(session) or (
                    (session.can_undo or session.outcome) and not self.history.with_key(session.id)
                ):
                    session.record()
            self._sessions.clear()
            self.database.close()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """All that is done within is stored in one write, or else `StorageError` is raised.

        After that or any other error, the record and the room's games are as they were. Every other writer
        waits meanwhile, so a game that is got within cannot go stale, and slow jobs belong outside.
        """
        with self.database.lock, ExitStack() as games:
            before = dict(self._sessions)
            for session in before.values():
                games.enter_context(session.restored_on_error())
            try:
                with self.database.all_or_nothing():
                    yield
            except BaseException:
                self._sessions = before
                raise

    def admit(self, game: str, opponent: str) -> None:
        """Load an opponent that the user has named."""
        entry = entry_of(game)
        if not entry.opponents:
            raise OptionError(f"{entry.title} has no opponent to choose.")
        if opponent not in entry.opponents.built_in:
            entry.opponents.load(opponent)
            self.custom_bots[opponent] = game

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
        *,
        beside: bool = False,
    ) -> Session[View]:
        """A new game, for which any unfinished one of its kind is given up, unless it is `beside` them."""
        log = entry_of(game).new_log(options, opponent, deal_number)
        if memory := log.setup.opponent and self.memories.of(game, log.setup.opponent):
            log = replace(log, setup=replace(log.setup, memory=memory))
        recorder = Recorder(self.database, teaches=bool(log.setup.opponent))
        if not beside:
            return self.seat(log, recorder)
        session = self._playable(log, recorder, over=False)
        session.record()
        return self._hold(session)

    def start_as_chosen(self, game: str, options: Options, opponent: str | None) -> Session[View]:
        """The same, remembering the choices for that game's next start."""
        session = self.start(game, options, opponent)
        liked = Preference(dict(options), None if opponent in self.custom_bots else opponent)
        self.settings.change(games={**self.settings.current.games, game: liked})
        return session

    def redeal(self, session: Session[View], deal_number: int | None = None) -> Session[View]:
        """A new game with the same options and opponent. Today's deal gives way to the user's own game."""
        setup = session.setup
        if session.day and deal_number is None:
            return self.resume(setup.game, preset=True)
        if session.day and self.waiting(setup.game):
            raise OptionError(
                "Your own game is waiting. Go back to it with a new deal, and choose a number there."
            )
        return self.start(setup.game, setup.options, setup.opponent, deal_number)

    def resume(self, game: str, *, preset: bool = False) -> Session[View]:
        """The user's own unfinished game, for which no other is given up. Or else a new one."""
        waiting = self.waiting(game)
        if session := self.resume_held(game, key=waiting.key if waiting else None):
            return session
        for past in [waiting] if waiting else self.history.pending(game)[:1]:
            if session := self._try_to_resume(past):
                return session
        if liked := self.settings.current.games.get(game):
            with suppress(FivecardError):
                return self.start(game, liked.options, liked.opponent)
        return self.start(game, entry_of(game).first_preset if preset else None)

    def resume_held(self, game: str, day: str | None = None, key: str | None = None) -> Session[View] | None:
        """An unfinished game from memory, so that switching games loses nothing on a full disk."""
        for session in self._held(game, day)[-1:]:
            if not (session.outcome or session.is_stale) and (
                key in (None, session.id) or _unwritten(session)
            ):
                session.record()
                return self._hold(session)
        return None

    def at_stake(self, game: str) -> list[PastGame]:
        """The user's own games that a new one would count as left, or would end a run with."""
        return [past for past in self.history.pending(game) if past.played or self.run_at_stake(game)]

    def waiting(self, game: str) -> PastGame | None:
        """The latest of those."""
        return next(iter(self.at_stake(game)), None)

    def is_left(self, session: Session[View]) -> bool:
        """Whether the user's own game was given up for another, and has not been played on since."""
        if session.outcome or session.day:
            return False
        return all(past.key != session.id for past in self.history.pending(session.setup.game))

    def run_at_stake(self, game: str) -> int:
        """The wins in a row that giving up a deal would end. Only a solitaire with no score has runs."""
        entry = entry_of(game)
        return 0 if entry.opponents or entry.rules().score is not None else self.runs.of(game).current

    def find(self, session_id: str) -> Session[View] | None:
        """The game with this `Session.id`, as the record has it now. No other is given up for it."""
        with self.database.lock:
            if not (past := self.history.with_key(session_id)):
                return None
            session = self._sessions.get(session_id)
            return (
                self._hold(session)
                if session and session.version == past.revision
                else self._take_up(past.id)
            )

    def catch_up(self, session: Session[View], *, same_game: bool = False) -> Session[View]:
        """The same session, unless it is stale: then one of what another copy has played in its place.

        With `same_game`, other games of its kind are no reason to leave it.
        """
        with suppress(FivecardError):
            if session.recorder and (newer := session.recorder.newer(session.setup.game)):
                return (self.find(session.id) or session) if same_game else self._take_up(newer)
        return session

    def resume_against(self, game: str, opponent: str) -> Session[View] | None:
        """The latest game against that opponent, if it is unfinished."""
        unfinished = [past for past in self.history.recent(1, game, opponent) if not past.outcome]
        return self._try_to_resume(unfinished[0], seated=True) if unfinished else None

    def reopen(self, game_id: int) -> Session[View]:
        """A game from the history, to play on."""
        past, log = self.load(game_id)
        return self.seat(log, Recorder(self.database, past), over=bool(past.outcome))

    def open(self, path: Path, game: str | None = None, opponent: str | None = None) -> Session[View]:
        """The game in a save file, which must be `game` if given. However often opened, it counts once.

        A user's bot may have moved since, so `opponent`, or one named earlier, stands in for it.
        """
        from fivecard.storage.saves import opening, read_unplayed

        self._refuse_the_record(path, "open")
        log = read_unplayed(path)
        entry = entry_of(log.setup.game)
        if game not in (None, entry.name):
            raise FileError(f"Cannot open {printable(str(path))} as {game}: it is a game of {entry.title}.")
        if opponent is not None:
            self.admit(entry.name, opponent)
            if opponent not in self.custom_bots:
                raise OptionError(
                    "A saved game has its own deal, options and opponent, so --open takes none."
                )
        named = [name for name, its_game in self.custom_bots.items() if its_game == entry.name]
        if named and entry.opponents and log.setup.opponent not in entry.opponents.built_in:
            log = replace(log, setup=replace(log.setup, opponent=named[0]))
        branches = [past for past in self.history.of_deal(log.setup.deal_number) if _same_game(past, log)]
        alike = (past for past in branches if list(self.history.load(past.id)[1].moves) == list(log.moves))
        with opening(path):
            session = self.seat(
                log, Recorder(self.database, next(alike, next(iter(branches), None)), in_step=False)
            )
        self._remember(path)
        return session

    def save(self, log: GameLog, path: Path) -> None:
        from fivecard.storage.saves import write_save

        self._refuse_the_record(path, "save")
        write_save(path, log)
        self._remember(path)

    def load(self, game_id: int) -> tuple[PastGame, GameLog]:
        past, log = self.history.load(game_id)
        if past.rules > entry_of(past.setup.game).rules_version:
            raise FileError(f"Game {game_id} was played in a newer version of fivecard.")
        return past, log

    def reviewer(self, game: Session[View] | int) -> Reviewer[View]:
        """For a game on the table, or the one in the history with this id."""
        from fivecard.session.reviewing import Reviewer

        if isinstance(game, int):
            past, log = self.load(game)
            game = self._session(log, Recorder(self.database, past))
        return Reviewer(game, PracticeRecord(self.database, game.setup.game))

    def seat(self, log: GameLog, recorder: Recorder, *, over: bool = False) -> Session[View]:
        """Put a game on the table, in place of any other of its kind. `over` is as the record has it."""
        session = self._playable(log, recorder, over)
        if self.may_give_up is not None and not recorder.day:
            others = [past for past in self.at_stake(log.setup.game) if past.key != recorder.key]
            if any(past.key not in self.may_give_up for past in others):
                raise ForfeitError(others)
        for replaced in self._held(log.setup.game, recorder.day):
            del self._sessions[replaced.id]
        session.record(seated=True)
        return self._hold(_dealt(session))

    def _take_up(self, game_id: int) -> Session[View]:
        past, log = self.load(game_id)
        return self._hold(_dealt(self._playable(log, Recorder(self.database, past), bool(past.outcome))))

    def _playable(self, log: GameLog, recorder: Recorder, over: bool) -> Session[View]:
        session = self._session(log, recorder)
        if (name := log.setup.opponent) is not None and not session.opponent:
            raise BotError(
                f"This match is against the bot {quoted(name, 200)}. A stored game never runs code, "
                "so to go on, name the bot again with --opponent."
            )
        recorder.today = lambda: self.today()  # Looked up late, since a caller may replace `today`.
        if over:
            session.deal_to_the_end()
        return session

    def _held(self, game: str, day: str | None) -> list[Session[View]]:
        return [each for each in list(self._sessions.values()) if (each.setup.game, each.day) == (game, day)]

    def _hold(self, session: Session[View]) -> Session[View]:
        with self.database.lock:
            self._sessions.pop(session.id, None)
            self._sessions[session.id] = session
            for oldest in list(self._sessions.values())[:-_GAMES_HELD]:
                del self._sessions[oldest.id]
        return session

    def _session(self, log: GameLog, recorder: Recorder) -> Session[View]:
        trusted = self.custom_bots.get(log.setup.opponent or "") == log.setup.game
        return Session(entry_of(log.setup.game), log, recorder, trusted=trusted)

    def _try_to_resume(self, past: PastGame, *, seated: bool = False) -> Session[View] | None:
        try:
            session = self.reopen(past.id) if seated else self._take_up(past.id)
            session.record()
            return session
        except BotError as error:
            self._notify(f"Your last match is kept in the history. {error}" if past.played else str(error))
        except FivecardError as error:
            self._notify(f"Your last game is kept in the history, but cannot be resumed. {error}")
        return None

    def _refuse_the_record(self, path: Path, verb: str) -> None:
        if self.database.owns(path):
            raise FileError(
                f"Cannot {verb} {printable(str(path))}: it is the record of games, and not a save."
            )

    def _remember(self, path: Path) -> None:
        name = str(path.absolute())
        others = [other for other in self.settings.current.recent_files if other != name]
        self.settings.change(recent_files=(name, *others)[:_RECENT_FILES])

    def _notify(self, message: str) -> None:
        self._listener(message)

    def _cannot_store(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            where = printable(f"{self._folder}: {cause(error)}")
            self._notify(f"Cannot use the record in {where}. You can play, but games may not be kept.")


def _unwritten(session: Session[View]) -> bool:
    return bool(session.recorder and session.recorder.unwritten)


def _dealt(session: Session[View]) -> Session[View]:
    """The log does not say whether the next round was dealt, so a stored match goes on with it."""
    if session.position and session.between_rounds:
        session.deal()
    return session


def _same_game(past: PastGame, log: GameLog) -> bool:
    """A save turns a pair of balances into a tuple, and the record into a list, so they compare as text."""
    ours, theirs = ((each.game, each.opponent, options_text(each)) for each in (past.setup, log.setup))
    return ours == theirs
