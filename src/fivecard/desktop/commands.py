"""What the menus do with games, files and the coach. Each loads only the dialog that it opens."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QStatusBar

from fivecard.desktop.dialogs.base import tell
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.engine.log import Options
from fivecard.engine.replay import Replay
from fivecard.engine.review import Review
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.session.reviewing import Reviewer
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.text import printable

T = TypeVar("T")


class Commands:
    def __init__(self, room: Room, area: TableArea, status_bar: QStatusBar) -> None:
        self._room, self._area, self._status_bar = room, area, status_bar
        self._worker, self._failure = Worker(area), ""
        self._worker.failed.connect(self._explain)

    @property
    def _session(self) -> Session[View]:
        return self._area.session

    def switch_to(self, game: str) -> None:
        """Resume another game. Choosing the one that is on the table offers a new one."""
        if game == self._session.setup.game and not self._area.mode:
            self.choose_options()
        else:
            self._sit("Cannot Resume the Game", partial(self._room.resume, game, preset=True))

    def new_deal(self, deal_number: int | None = None) -> None:
        self._area.sit(self._room.redeal(self._session, deal_number))

    def next_opponent(self) -> None:
        setup, opponents = self._session.setup, self._session.entry.opponents
        following = opponents.after(setup.opponent or "") if opponents else None
        self._start(setup.game, setup.options, following.name if following else setup.opponent)

    def choose_deal(self) -> None:
        from fivecard.desktop.dialogs.new_game import NumberedDealDialog

        NumberedDealDialog(self._area, self.new_deal).open()

    def show_deal_number(self) -> None:
        self._area.controller.act(Session.show_deal_number)
        self._status(f"This is deal {self._session.deal_number}.")

    def choose_options(self) -> None:
        from fivecard.desktop.dialogs.new_game import OptionsDialog

        setup = self._session.setup
        OptionsDialog(self._area, self._room, setup, partial(self._start, setup.game)).open()

    def choose_file_to_open(self) -> None:
        from fivecard.desktop.dialogs import files

        files.choose_file_to_open(self._area, self._room.settings.current, self.open)

    def choose_file_to_save(self) -> None:
        from fivecard.desktop.dialogs import files

        files.choose_file_to_save(
            self._area, self._room.settings.current, self._session.setup.game, self._save
        )

    def open(self, path: Path) -> None:
        self._sit("Cannot Open the Game", partial(self._room.open, path))

    def home(self) -> None:
        from fivecard.desktop.modes.home import HomeMode

        self._area.enter(HomeMode(self._room, self._session.setup.game, self, self._area.take_back))

    def todays_deal(self, game: str | None = None) -> None:
        from fivecard.session.daily import todays_deal

        self._sit("Cannot Deal", partial(todays_deal, self._room, game or self._session.setup.game))

    def practise(self, game: str | None = None, habit: str | None = None) -> None:
        from fivecard.desktop.modes.home import HomeMode
        from fivecard.desktop.modes.practice import PracticeMode
        from fivecard.session.practice import Practice, Question

        def prepare() -> tuple[Practice, Question]:
            practice = Practice(self._room, game or self._session.setup.game, habit)
            return practice, practice.ask()

        leave = self.home if isinstance(self._area.mode, HomeMode) else self._area.take_back
        self._run("Cannot Practise", prepare, lambda made: self._area.enter(PracticeMode(*made, leave)))

    def habits(self) -> None:
        from fivecard.desktop.dialogs.habits import HabitsDialog

        HabitsDialog(self._area, self._room, self._session.setup.game, self.practise).open()

    def statistics(self) -> None:
        from fivecard.desktop.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._area, self._room, self._session.setup).open()

    def history(self) -> None:
        from fivecard.desktop.dialogs.history import HistoryDialog

        HistoryDialog(self._area, self._room, self._watch, self.review, self._play_on).open()

    def chart(self) -> None:
        from fivecard.desktop.dialogs.chart import ChartDialog

        dialog = ChartDialog(self._area, self._session)
        self._area.controller.take_over(self._session)
        dialog.open()

    def review(self, game_id: int | None = None) -> None:
        """Of a game in the history, or else of the one on the table."""
        if game_id is None:
            self._area.controller.take_over(self._session)
            self._show_review(self._room.reviewer(self._session))
        else:
            self._run("Cannot Review the Game", partial(self._room.reviewer, game_id), self._show_review)

    def add_entry(self) -> None:
        from fivecard.desktop.applications_menu import add_to_applications

        self._area.notices.add(add_to_applications())

    def rules(self) -> None:
        from fivecard.desktop.dialogs import help

        help.show_rules(self._area, entry_of(self._area.table.setup.game))

    def rankings(self) -> None:
        from fivecard.desktop.dialogs import help

        help.show_rankings(self._area, self._room.settings.current)

    def shortcuts(self, of_menus: dict[str, str]) -> None:
        from fivecard.desktop.dialogs import help

        table = self._area.table
        sections = {
            entry_of(table.setup.game).title: {**table.keys, "Tab, Shift+Tab": "Move between the controls"},
            "Menus": of_menus,
            "Stepping through a past game": {"Left, Right, Home, End": "Step", "Esc": "Back to your game"},
            "Practice": {"Enter": "The next spot", "G": "Your rating over time", "Esc": "Stop"},
            "Trying a decision again": {
                "H": "Show the answer",
                "N": "Next mistake",
                "Esc": "Back to the review",
            },
        }
        help.show_shortcuts(self._area, sections)

    def about(self) -> None:
        from fivecard.desktop.dialogs import help

        help.show_about(self._area)

    def _status(self, text: str) -> None:
        self._status_bar.showMessage(printable(text), 5000)

    def _run(self, failure: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Work that may be slow, since it replays a game or waits for the disk."""
        self._failure = failure
        self._area.setEnabled(True)
        self._worker.start(work, then)

    def _sit(self, failure: str, find: Callable[[], Session[View]]) -> None:
        # The game on the table must not move while another takes its place.
        self._area.controller.halt()

        def sit(session: Session[View]) -> None:
            self._area.setEnabled(True)
            self._area.sit(session)

        self._run(failure, find, sit)
        self._area.setEnabled(False)

    def _explain(self, error: Exception) -> None:
        self._area.setEnabled(True)
        if not self._area.mode:
            self._area.controller.take_over(self._session)
        if not isinstance(error, FivecardError):
            raise error
        tell(self._area, self._failure, str(error))

    def _start(self, game: str, options: Options, opponent: str | None) -> None:
        self._area.sit(self._room.start_as_chosen(game, options, opponent))

    def _save(self, path: Path) -> None:
        save = partial(self._room.save, self._session.log, path)
        self._run("Cannot Save the Game", save, lambda _: self._status(f"Saved as {path.name}"))

    def _watch(self, game_id: int) -> None:
        from fivecard.desktop.modes.replay import ReplayMode

        def load() -> Replay[View]:
            log = self._room.load(game_id)[1]
            return Replay(entry_of(log.setup.game), log)

        self._run(
            "Cannot Show the Game",
            load,
            lambda replay: self._area.enter(ReplayMode(replay, self._area.take_back)),
        )

    def _play_on(self, game_id: int) -> None:
        self._sit("Cannot Play On", partial(self._room.reopen, game_id))

    def _show_review(
        self, reviewer: Reviewer[View], done: Review[View] | None = None, at: int | None = None
    ) -> None:
        from fivecard.desktop.dialogs.review import ReviewDialog
        from fivecard.desktop.modes.retry import RetryMode

        def back_to_review(review: Review[View], at: int) -> None:
            self._area.take_back()
            self._show_review(reviewer, review, at)

        def try_again(review: Review[View], at: int) -> None:
            self._area.enter(RetryMode(reviewer, review, at, partial(back_to_review, review)))

        ReviewDialog(self._area, reviewer, self._room.settings.current, try_again).begin(done, at)
