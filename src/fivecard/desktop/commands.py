"""What the menus and screens do with games, files and the coach. The coach's screens load on first use."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QStatusBar

from fivecard.desktop import Serve
from fivecard.desktop.dialogs import check_first, confirm, help, tell
from fivecard.desktop.dialogs.new_game import (
    NumberedDealDialog,
    OptionsDialog,
    choose_file_to_open,
    choose_file_to_save,
)
from fivecard.desktop.modes.home import HomeScreen, LadderScreen, welcome_screen
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.workers import Worker, message_of
from fivecard.engine.log import Options
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.presentation import labels
from fivecard.presentation.frame import Command, Offer
from fivecard.presentation.home import LadderEntry
from fivecard.presentation.learn.course import WELCOME
from fivecard.presentation.point_of_view import ODDS_WARNING, PointOfView
from fivecard.presentation.records import forfeit_warning
from fivecard.session.daily import todays_deal
from fivecard.text import printable

if TYPE_CHECKING:
    from fivecard.desktop.dialogs.phone import Phone
    from fivecard.presentation.learn.exercises import Lead
    from fivecard.presentation.review import GameReview

T = TypeVar("T")


class Commands:
    def __init__(self, area: TableArea, status_bar: QStatusBar, serve: Serve | None) -> None:
        self._room, self._area, self._controller = area.room, area, area.controller
        self._status_bar, self._serve = status_bar, serve
        self._worker, self._failure = Worker(area), ""
        self._worker.failed.connect(self._explain)

    @property
    def _seat(self) -> PointOfView:
        return self._controller.seat

    @cached_property
    def phone(self) -> Phone:
        from fivecard.desktop.dialogs.phone import Phone

        assert self._serve
        return Phone(self._area, self._status_bar, self._serve)

    def send(self, command: Command, verb: str) -> None:
        self._unless_first_help(command, verb, partial(self._controller.send, command))

    def hint(self) -> None:
        self._unless_first_help(Command.HINT, "Show the hint", self._controller.hint)

    def switch_demo(self) -> None:
        running = Command.STOP_DEMO in self._controller.at_rest.commands
        # The menu's tick follows the game, and the user may yet decline.
        self._area.changed.emit()
        self.send(Command.STOP_DEMO if running else Command.DEMO, "Start the demo")

    def switch_odds_on(self, switch: Callable[[], object]) -> None:
        check_first(self._area, ODDS_WARNING, "Show the odds", switch)

    def chart(self) -> None:
        from fivecard.desktop.dialogs.chart import ChartDialog

        def show(seat: PointOfView) -> None:
            self._controller.halt()
            ChartDialog(self._area, seat).open()

        self._unless_first_help(Command.CHART, "Show the chart", partial(self._controller.act, show))

    def take_offer(self, offer: Offer) -> None:
        actions: dict[str, Callable[[], object]] = {
            "new": self.new_deal,
            "opponent": partial(self._redeal, lambda: self._seat.against(offer.argument)),
            "review": self.review,
            "home": self.home,
            "practice": partial(self.practise, self._seat.game, offer.argument),
        }
        actions[offer.action]()

    def switch_to(self, game: str) -> None:
        """Resume the user's own game. Choosing the one that is on the table offers a new one."""
        if self._is_in_sight(game):
            self.choose_options()
        else:
            room = self._room
            self._sit("Cannot Resume the Game", lambda: PointOfView(room, room.resume(game, preset=True)))

    def new_deal(self, deal_number: int | None = None) -> None:
        deal = partial(self._redeal, lambda: self._seat.new_deal(deal_number))
        if self._controller.at_rest.today:
            deal()
        else:
            self._unless_forfeit(self._seat.game, deal)

    def start(self, game: str, options: Options, opponent: str | None) -> None:
        room = self._room
        self._unless_forfeit(
            game, lambda: self._area.sit(PointOfView(room, room.start_as_chosen(game, options, opponent)))
        )

    def todays_deal(self, game: str | None = None, day: date | None = None) -> None:
        self._sit(
            "Cannot Deal",
            lambda: PointOfView(self._room, todays_deal(self._room, game or self._seat.game, day)),
        )

    def choose_deal(self) -> None:
        NumberedDealDialog(self._area, self.new_deal).open()

    def choose_options(self, game: str | None = None) -> None:
        setup = self._seat.position.setup
        if game not in (None, setup.game):
            setup = replace((entry := entry_of(game)).new_log().setup, options=entry.first_preset)
        bots = [name for name, its_game in self._room.custom_bots.items() if its_game == setup.game]
        OptionsDialog(self._area, setup, bots, partial(self.start, setup.game)).open()

    def choose_file_to_open(self) -> None:
        choose_file_to_open(self._area, self.open)

    def choose_file_to_save(self) -> None:
        choose_file_to_save(self._area, self._seat.game, self._save)

    def open(self, path: Path) -> None:
        self._sit("Cannot Open the Game", lambda: PointOfView(self._room, self._room.open(path)))

    def home(self) -> None:
        self._area.enter(HomeScreen(self._room, self._seat.game, self, self._area.take_back))

    def poker_night(self) -> None:
        if self._serve:
            self.phone.open_in_browser("night")

    def invite_friend(self) -> None:
        if self._serve:
            self.phone.invite()

    def welcome(self) -> None:
        """Ask a newcomer the one question. Even if it goes unanswered, it is never asked again."""
        self._room.settings.change(welcomed=True)
        learn = partial(self.lesson, WELCOME.first_lesson)
        self._area.enter(welcome_screen(self._room.settings.current, learn, self._area.take_back))

    def learn(self) -> None:
        from fivecard.desktop.modes.learn import CourseScreen

        self._area.enter(CourseScreen(self._room, self))

    def lesson(self, name: str) -> None:
        from fivecard.desktop.modes.learn import LessonMode, ending_screen
        from fivecard.presentation.learn.lessons import LESSONS

        def finish() -> None:
            self._area.enter(ending_screen(LESSONS[name], self._room.settings.current, self))

        self._area.enter(LessonMode(self._room, LESSONS[name], self, finish))

    def follow(self, lead: Lead) -> None:
        """Go where a lesson leads."""
        actions: dict[str, Callable[[], None]] = {
            "play": partial(self.switch_to, lead.game),
            "opponent": lambda: self.start(lead.game, entry_of(lead.game).first_preset, lead.argument),
            "practice": partial(self.practise, lead.game, lead.argument, self.learn),
            "night": self.poker_night,
        }
        actions[lead.action]()

    def ladder(self, game: str | None = None) -> None:
        self._area.enter(LadderScreen(self._room, game or self._seat.game, self, self._way_back(game)))

    def forget(self, game: str, opponent: LadderEntry, then: Callable[[], None]) -> None:
        def forget() -> None:
            self._room.memories.forget(game, opponent.name)
            then()

        confirm(self._area, "Start Afresh?", opponent.forget_warning, opponent.forget, forget)

    def calendar(self, game: str | None = None) -> None:
        from fivecard.desktop.dialogs.records import CalendarDialog

        CalendarDialog(self._area, self._room, game or self._seat.game, self.todays_deal).open()

    def practice_menu(self, game: str | None = None) -> None:
        from fivecard.desktop.modes.practice import ThemesScreen
        from fivecard.presentation.practice import practice_menu

        leave, settings = self._way_back(game), self._room.settings.current
        practise = partial(self.practise, game or self._seat.game, leave=leave)
        find = partial(practice_menu, self._room, game or self._seat.game)
        self._run(
            "Cannot Practise",
            find,
            lambda menu: self._area.enter(ThemesScreen(menu, settings, practise, leave)),
        )

    def practise(self, game: str, theme: str | None, leave: Callable[[], None] | None = None) -> None:
        from fivecard.desktop.modes.practice import PracticeMode, SummaryScreen
        from fivecard.presentation.practice import PracticeSet

        room, enter, done = self._room, self._area.enter, leave or self._area.take_back

        def prepare() -> PracticeSet:
            (drill := PracticeSet(room, game, theme)).ask()
            return drill

        def sum_up(drill: PracticeSet) -> None:
            if (summary := drill.summary()).spots:
                again = partial(self.practise, game, leave=done)
                enter(SummaryScreen(summary, room.settings.current, again, done))
            else:
                done()

        self._run(
            "Cannot Practise", prepare, lambda drill: enter(PracticeMode(room, drill, partial(sum_up, drill)))
        )

    def habits(self) -> None:
        from fivecard.desktop.dialogs.records import HabitsDialog

        HabitsDialog(self._area, self._room, self._seat.game, self.practise).open()

    def statistics(self) -> None:
        from fivecard.desktop.dialogs.records import StatisticsDialog

        StatisticsDialog(self._area, self._room, self._seat.position.setup).open()

    def history(self) -> None:
        from fivecard.desktop.dialogs.records import HistoryDialog

        HistoryDialog(self._area, self._room, self._watch, self.review, self._play_on).open()

    def review(self, game_id: int | None = None) -> None:
        """Of a game in the history, or else of the one on the table."""
        from fivecard.presentation.review import GameReview

        def prepare() -> GameReview:
            return GameReview(self._room.reviewer(game_id or self._seat.session), self._room.settings.current)

        if game_id:
            self._run("Cannot Review the Game", prepare, self._show_review)
        else:
            self._controller.take_over(self._seat.caught_up())
            self._show_review(prepare())

    def add_entry(self) -> None:
        from fivecard.desktop.applications_menu import add_to_applications

        self._area.notices.add(add_to_applications())

    def rules(self) -> None:
        help.show_rules(self._area, entry_of(self._area.game_in_sight))

    def rankings(self) -> None:
        help.show_rankings(self._area, self._room.settings.current)

    def glossary(self) -> None:
        help.show_glossary(self._area)

    def shortcuts(self, of_menus: dict[str, str]) -> None:
        table = self._area.table
        help.show_shortcuts(self._area, entry_of(table.frame.game).title, table.keys, of_menus)

    def about(self) -> None:
        help.show_about(self._area)

    def _redeal(self, deal: Callable[[], PointOfView]) -> None:
        """A game that has gone on elsewhere is shown instead, and not given up unseen."""
        if not self._controller.catch_up():
            try:
                self._area.sit(deal())
            except FivecardError as error:
                self._tell("Cannot Deal", error)

    def _way_back(self, game: str | None) -> Callable[[], None]:
        """A screen for a named game was opened from the home screen, and any other from the menus."""
        return self.home if game else self._area.take_back

    def _is_in_sight(self, game: str) -> bool:
        """Whether the user's own game of this kind is on the table."""
        return game == self._seat.game and not (self._area.mode or self._controller.at_rest.today)

    def _unless_first_help(self, command: Command, verb: str, action: Callable[[], object]) -> None:
        if command in (frame := self._controller.at_rest).asks_first:
            check_first(self._area, frame.warning, verb, action)
        else:
            action()

    def _unless_forfeit(self, game: str, action: Callable[[], object], *, keeping: str = "") -> None:
        """It is plain that the game in sight is being left, but not that another is, or that a run ends."""
        room = self._room
        plain = self._seat.session.id if self._is_in_sight(game) and not room.run_at_stake(game) else ""
        games = [past for past in room.at_stake(game) if past.key not in (plain, keeping)]
        if warning := forfeit_warning(room, game, games):
            confirm(self._area, labels.LEAVE_YOUR_GAME, warning, labels.LEAVE_IT, action)
        else:
            action()

    def _run(self, failure: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Work that may be slow, since it replays a game or waits for the disk. Later work replaces it."""
        self._failure = failure
        self._area.setEnabled(True)
        self._worker.start(work, then)

    def _sit(self, failure: str, find: Callable[[], PointOfView]) -> None:
        # The game on the table must not move while another takes its place.
        self._controller.halt()

        def sit(seat: PointOfView) -> None:
            self._area.setEnabled(True)
            self._area.sit(seat)

        self._run(failure, find, sit)
        self._area.setEnabled(False)

    def _explain(self, error: Exception) -> None:
        self._area.setEnabled(True)
        if not self._area.mode:
            self._controller.take_over(self._seat)
        self._tell(self._failure, error)

    def _tell(self, title: str, error: Exception) -> None:
        tell(self._area, title, message_of(error))

    def _save(self, path: Path) -> None:
        self._controller.catch_up()
        # It has a worker of its own, so that no later command can drop its failure.
        worker, saved = Worker(self._area), printable(f"Saved as {path.name}")
        worker.failed.connect(partial(self._tell, "Cannot Save the Game"))
        worker.start(self._seat.save(path), lambda _: self._status_bar.showMessage(saved, 5000))

    def _watch(self, game_id: int) -> None:
        from fivecard.desktop.modes.past_game import ReplayMode
        from fivecard.presentation.playback import Playback

        self._run(
            "Cannot Show the Game",
            lambda: Playback(self._room.load(game_id)[1], self._room.settings.current),
            lambda playback: self._area.enter(ReplayMode(playback, self._area.take_back)),
        )

    def _play_on(self, game_id: int) -> None:
        room, past = self._room, self._room.history.find(game_id)
        play = partial(self._sit, "Cannot Play On", lambda: PointOfView(room, room.reopen(game_id)))
        if past and not past.day:
            self._unless_forfeit(past.setup.game, play, keeping=past.key)
        else:
            play()

    def _show_review(self, review: GameReview) -> None:
        from fivecard.desktop.dialogs.review import ReviewDialog

        ReviewDialog(self._area, review).begin()
