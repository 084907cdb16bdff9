"""What the menus do with games, files and the coach."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QStatusBar

from fivecard.desktop.dialogs import help
from fivecard.desktop.dialogs.base import tell
from fivecard.desktop.dialogs.chart import ChartDialog
from fivecard.desktop.dialogs.history import HistoryDialog
from fivecard.desktop.dialogs.new_game import NumberedDealDialog, OptionsDialog
from fivecard.desktop.dialogs.review import ReviewDialog
from fivecard.desktop.dialogs.statistics import StatisticsDialog
from fivecard.desktop.entry import add_to_applications
from fivecard.desktop.stage import Stage
from fivecard.desktop.visits import PracticeVisit, ReplayVisit
from fivecard.engine.log import GameLog, Options
from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of
from fivecard.games.headsup.opponents.registry import BUILT_IN
from fivecard.session.dealer import Dealer
from fivecard.session.review import Review
from fivecard.session.room import Room
from fivecard.storage.saves import SUFFIX, with_suffix
from fivecard.storage.settings import Preference
from fivecard.text import printable


class Commands:
    def __init__(self, room: Room, stage: Stage, status_bar: QStatusBar) -> None:
        self._room, self._stage, self._status_bar = room, stage, status_bar

    @property
    def _dealer(self) -> Dealer:
        return self._stage.host.dealer

    def switch_to(self, game: str) -> None:
        """Resume another game. Choosing the one that is on the table offers a new one."""
        if game == self._dealer.setup.game and not self._stage.visit:
            self.choose_options()
        else:
            self._stage.sit(self._room.resume(game))

    def new_deal(self, deal_number: int | None = None) -> None:
        self._stage.sit(self._room.redeal(self._dealer, deal_number))

    def choose_deal(self) -> None:
        NumberedDealDialog(self._stage, self.new_deal).open()

    def show_deal_number(self) -> None:
        self._stage.host.act(Dealer.show_deal_number)
        self._status(f"This is deal {self._dealer.deal_number}.")

    def choose_options(self) -> None:
        OptionsDialog(self._stage, self._dealer.setup, self._room.custom_bots, self._start).open()

    def choose_file_to_open(self) -> None:
        dialog = self._file_dialog("Open a Game", self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def choose_file_to_save(self) -> None:
        dialog = self._file_dialog("Save the Game As", self._save)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(self._dealer.setup.game + SUFFIX)
        dialog.open()

    def open(self, path: Path) -> None:
        with self._explained("Cannot Open the Game"):
            self._stage.sit(self._room.open(path))

    def statistics(self) -> None:
        StatisticsDialog(self._stage, self._room, self._dealer.setup).open()

    def history(self) -> None:
        HistoryDialog(self._stage, self._room.history, self._watch, self._review_past, self._play_on).open()

    def chart(self) -> None:
        self._stage.host.act(Dealer.assist)
        ChartDialog(self._stage, self._dealer.view, self._dealer.setup.opponent).open()

    def review(self) -> None:
        self._stage.host.sit(self._dealer)
        self._review_dialog(self._dealer.log, self._room.id_of(self._dealer)).begin()

    def add_entry(self) -> None:
        self._stage.notices.add(add_to_applications())

    def rules(self) -> None:
        help.show_rules(self._stage, entry_of(self._stage.table.setup.game))

    def rankings(self) -> None:
        help.show_rankings(self._stage, self._room.settings.current)

    def shortcuts(self, of_menus: dict[str, str]) -> None:
        table = self._stage.table
        sections = {
            entry_of(table.setup.game).title: {**table.keys, "Tab, Shift+Tab": "Move between the controls"},
            "Menus": of_menus,
            "Stepping through a past game": {"Left, Right, Home, End": "Step", "Esc": "Back to your game"},
            "Trying a decision again": {
                "H": "Show the answer",
                "N": "Next mistake",
                "Esc": "Back to the review",
            },
        }
        help.show_shortcuts(self._stage, sections)

    def about(self) -> None:
        help.show_about(self._stage)

    def _status(self, text: str) -> None:
        self._status_bar.showMessage(printable(text), 5000)

    @contextmanager
    def _explained(self, title: str) -> Iterator[None]:
        try:
            yield
        except FivecardError as error:
            tell(self._stage, title, str(error))

    def _start(self, options: Options, opponent: str | None) -> None:
        game, settings = self._dealer.setup.game, self._room.settings
        self._stage.sit(self._room.start(game, options, opponent))
        liked = Preference(dict(options), opponent if opponent in BUILT_IN else None)
        settings.change(games={**settings.current.games, game: liked})

    def _file_dialog(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        recent = self._room.settings.current.recent_files
        folder = str(Path(recent[0]).parent) if recent else ""
        dialog = QFileDialog(self._stage, title, folder, f"fivecard games (*{SUFFIX});;All files (*)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
        return dialog

    def _save(self, path: Path) -> None:
        with self._explained("Cannot Save the Game"):
            self._room.save(self._dealer, with_suffix(path))
            self._status(f"Saved as {with_suffix(path).name}")

    def _watch(self, game_id: int) -> None:
        with self._explained("Cannot Show the Game"):
            self._stage.lend(ReplayVisit(self._room.history.load(game_id)[1], self._stage.take_back))

    def _play_on(self, game_id: int) -> None:
        with self._explained("Cannot Play On"):
            self._stage.sit(self._room.reopen(game_id))

    def _review_past(self, game_id: int) -> None:
        with self._explained("Cannot Review the Game"):
            self._review_dialog(self._room.history.load(game_id)[1], game_id).begin()

    def _review_dialog(self, log: GameLog, game_id: int | None) -> ReviewDialog:
        def note(result: Review) -> None:
            if game_id:
                self._room.history.note_accuracy(game_id, result.accuracy)

        def back_to_review(result: Review, at: int) -> None:
            self._stage.take_back()
            again = self._review_dialog(log, game_id)
            again.show_review(result, at)
            again.open()

        def try_again(at: int) -> None:
            assert dialog.review
            self._stage.lend(
                PracticeVisit(log.setup, dialog.review, at, partial(back_to_review, dialog.review))
            )

        dialog = ReviewDialog(self._stage, log, self._room.settings.current, note, try_again)
        return dialog
