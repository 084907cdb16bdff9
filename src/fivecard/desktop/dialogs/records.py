"""The windows on the user's record: History, Statistics, Habits, and the calendar of daily deals."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QProgressBar, QTabWidget, QWidget

from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import (
    announce,
    button,
    column,
    label,
    named,
    page,
    row,
    scrolling,
    tight,
    write,
)
from fivecard.desktop.widgets.graph import Graph
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.engine.log import Setup
from fivecard.games.catalogue import GAMES
from fivecard.presentation import records
from fivecard.presentation.practice import PRACTISED_GAMES, SEARCHING, HabitsPage, habits_page
from fivecard.presentation.today import Day, calendar
from fivecard.session.room import Room

WithGame = Callable[[int], None]
"""Takes the id of a game."""


class HistoryDialog(Dialog):
    _lines: records.HistoryLines

    def __init__(
        self, parent: QWidget, room: Room, watch: WithGame, review: WithGame, resume: WithGame
    ) -> None:
        super().__init__(parent, "History")
        self._room, self._worker = room, self.worker()
        self.games = Listing(
            "Past games, the latest first", records.HISTORY_HEADINGS, right=(3, 4, 5), wide=1
        )
        self._watch = self.leaver("Step through", lambda: watch(self._chosen), leading=True)
        self._review = self.leaver("Review", lambda: review(self._chosen))
        self._resume = self.leaver("Play on", lambda: resume(self._chosen))
        self._total, self._report = label(tone="soft", wrap=False), label()
        recover = button(
            "Recover", lambda: self._worker.start(lambda: records.recover_games(room), self._recovered)
        )
        recover.setToolTip("Merge back what can be read of records that were set aside")
        buttons = row(self._total, recover, None, self.closer(), self._resume, self._review, self._watch)
        self.setLayout(column(self.games, self._report, buttons))
        self._report.hide()
        self.size_in_lines(60, 30)
        self.games.moved_to.connect(self._offer)
        self.games.activated.connect(self._watch.click)
        self._offer(-1)
        self._worker.start(partial(records.HistoryLines, room), self._list)

    @property
    def _chosen(self) -> int:
        return self._lines[self.games.currentIndex().row()].id

    def _list(self, lines: records.HistoryLines) -> None:
        self._lines = lines
        self._total.setText(lines.total)
        self.games.fill(len(lines), self._cells)
        self.games.selectRow(0)

    def _recovered(self, lines: list[str]) -> None:
        write(self._report, "\n".join(lines))
        announce(self, self._report.text())
        self._worker.start(partial(records.HistoryLines, self._room), self._list)

    def _cells(self, at: int) -> Cells:
        line = self._lines[at]
        started, game, result, *rest = line.cells
        return started, game, Tinted(result, getattr(scheme(), line.tone or "soft")), *rest

    def _offer(self, at: int) -> None:
        self._watch.setEnabled(at >= 0)
        self._review.setEnabled(at >= 0)
        self._resume.setEnabled(at >= 0 and self._lines[at].can_play_on)


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, room: Room, current: Setup) -> None:
        super().__init__(parent, "Statistics")
        self._room, self._pairings = room, records.pairings(room, (current.game, current.opponent))
        self.pairing, self.match = named(QComboBox(), "Game and opponent"), named(QComboBox(), "Match")
        self.pairing.addItems([each.title for each in self._pairings])
        self.results, self.dealt = (
            Listing("Results", (), right=(1, 2)),
            Listing("Hands dealt", (), right=(1, 2, 3, 4)),
        )
        self._results_note, self._dealt_note, self._reviewing = (label(tone="soft") for _ in range(3))
        self.balance, self.accuracy = Graph(), Graph()
        self.tabs = named(QTabWidget(), "Statistics")
        overview = column(self.results, self._results_note, self.match, self.balance, None)
        overview.setStretchFactor(self.balance, 100)
        self.tabs.addTab(page(overview), "Results")
        self.tabs.addTab(page(column(self.dealt, self._dealt_note, None)), "Hands dealt")
        self.tabs.addTab(page(column(self.accuracy, self._reviewing, stretch=self.accuracy)), "Accuracy")
        self.setLayout(column(self.pairing, self.tabs, row(None, self.closer())))
        self.size_in_lines(46, 38)
        self.tabs.setFocus()
        self._sums, self._reviews = self.worker(), self.worker()
        self.match.currentIndexChanged.connect(self._show_balance)
        self.pairing.currentIndexChanged.connect(self._add_up)
        self.tabs.currentChanged.connect(self._catch_up)
        self._add_up()

    @property
    def _chosen(self) -> tuple[Room, str, str | None]:
        pairing = self._pairings[self.pairing.currentIndex()]
        return self._room, pairing.game, pairing.opponent

    def _add_up(self) -> None:
        self._sums.start(partial(records.statistics, *self._chosen), self._show)

    def _show(self, found: records.Statistics) -> None:
        for figures, listing, note in (
            (found.results, self.results, self._results_note),
            (found.dealt, self.dealt, self._dealt_note),
        ):
            if figures:
                listing.show_all(figures.headings, figures.rows)
                note.setText(figures.note)
        self.match.clear()
        for game_id, name in found.matches:
            self.match.addItem(name, game_id)
        self.match.setVisible(bool(found.matches))
        self.balance.setVisible(bool(found.matches))
        self.tabs.setTabVisible(1, bool(found.dealt))
        self._catch_up()

    def _show_balance(self) -> None:
        _plot(self.balance, records.chips_graph(self._room, self.match.currentData() or 0))

    def _catch_up(self) -> None:
        """Review the games that have no accuracy, or an outdated one, but only while someone is looking."""
        self._reviews.drop()
        if self.tabs.currentWidget() is self.accuracy.parent():
            self._review_next(records.review_waiting(*self._chosen, self._reviews.report))

    def _review_next(self, waiting: Iterator[str]) -> None:
        chosen = self._chosen

        def show(found: tuple[str, records.Plot]) -> None:
            self._reviewing.setText(found[0])
            _plot(self.accuracy, found[1])
            if found[0]:
                self._review_next(waiting)

        self._reviews.start(lambda: (next(waiting, ""), records.accuracy_graph(*chosen)), show)


def _plot(graph: Graph, plot: records.Plot) -> None:
    graph.empty = plot.empty
    lines = {name: [*enumerate(values, plot.first)] for name, values in plot.series.items()}
    graph.plot(plot.title, plot.across, lines, plot.unit)


class HabitsDialog(Dialog):
    def __init__(
        self, parent: QWidget, room: Room, game: str, practise: Callable[[str, str | None], None]
    ) -> None:
        super().__init__(parent, "Habits")
        self._room, self._practise, self._worker = room, practise, self.worker()
        self.game, self._summary = named(QComboBox(), "Game"), label(tone="soft")
        for name in PRACTISED_GAMES:
            self.game.addItem(GAMES[name].title, name)
        self.game.setCurrentIndex(max(self.game.findData(game), 0))
        self._progress = named(QProgressBar(textVisible=False), "Progress of the search")
        self._list = scrolling("Your habits", column())
        parts = (self.game, self._summary, self._progress, self._list, row(None, self.closer()))
        self.setLayout(column(*parts, stretch=self._list))
        self.size_in_lines(44, 30)
        self._worker.progressed.connect(lambda done, total: self._progress.setValue(100 * done // total))
        self._worker.failed.connect(lambda error: self._summary.setText(str(error)))
        self.game.currentIndexChanged.connect(self._search)
        self._search()

    def _search(self) -> None:
        self._summary.setText(SEARCHING)
        self._list.setWidget(QWidget())
        self._progress.setValue(0)
        self._progress.show()
        self._worker.start(
            partial(habits_page, self._room, self.game.currentData(), self._worker.report), self._show
        )

    def _show(self, found: HabitsPage) -> None:
        self._progress.hide()
        self._summary.setText(found.summary)
        listed = column()
        for number, habit in enumerate(found.habits, 1):
            lines = label(f"{number}. {habit.title}", "heading"), label(habit.claim), label(habit.cure)
            words = tight(column(*lines, label(habit.cost_in_words, "soft")), 3)
            start = partial(self._practise, found.game, habit.practice.key)
            practise = self.leaver(habit.practice.label, start, leading=True)
            practise.setAccessibleName(f"{habit.practice.label} habit {number}")
            listed.addLayout(row(words, practise, stretch=words))
        listed.addStretch(1)
        listed.setSpacing(20)
        self._list.setWidget(page(listed))
        announce(self, " ".join([found.summary, *(habit.claim for habit in found.habits)]))


class CalendarDialog(Dialog):
    def __init__(
        self, parent: QWidget, room: Room, game: str, play: Callable[[str, date | None], None]
    ) -> None:
        super().__init__(parent, f"Today's Deal: {GAMES[game].title}")
        self._room, self._game = room, game
        self._title, self._streak, self._days = (
            label(tone="headline", centred=True),
            label(centred=True),
            QWidget(),
        )
        self._earlier = button("◂", lambda: self._turn_to(self._month.earlier), repeats=True)
        self._later = button("▸", lambda: self._turn_to(self._month.later), repeats=True)
        self._earlier.setAccessibleName("The month before")
        self._later.setAccessibleName("The month after")
        self._play = self.leaver("", partial(play, game, None), leading=True)
        self._finish = self.leaver("", lambda: play(game, self._month.yesterday))
        heading = row(self._earlier, self._title, self._later, stretch=self._title)
        self._column = column(
            heading, self._days, self._streak, row(None, self.closer(), self._finish, self._play)
        )
        self.setLayout(self._column)
        self._turn_to(None)
        self._play.setFocus()

    def _turn_to(self, first: date | None) -> None:
        self._month = month = calendar(self._room, self._game, first)
        self._title.setText(month.title)
        self._streak.setText(month.streak)
        self._play.setText(month.play)
        self._finish.setText(month.finish_yesterday)
        self._finish.setVisible(bool(month.yesterday))
        self._earlier.setEnabled(bool(month.earlier))
        self._later.setEnabled(bool(month.later))
        grid = QGridLayout()
        for across, name in enumerate(month.weekdays):
            grid.addWidget(label(name, "soft", centred=True), 0, across)
        for down, week in enumerate(month.weeks, 1):
            for across, day in enumerate(week):
                if day:
                    grid.addWidget(self._cell(day), down, across)
        self._column.replaceWidget(self._days, days := page(grid))
        self._days.hide()
        self._days.deleteLater()
        self._days = days

    def _cell(self, day: Day) -> QWidget:
        made, colours = label(f"{day.number}\n✓" if day.done else str(day.number), centred=True), scheme()
        made.setAccessibleName(day.name)
        made.setFixedSize(*[3 * self.fontMetrics().height()] * 2)
        paper, ink = (colours.accent, colours.on_accent) if day.done else (colours.base, colours.text)
        ink, rim = colours.faded if day.is_future else ink, colours.text if day.is_today else "transparent"
        made.setStyleSheet(f"background: {paper}; color: {ink}; border: 2px solid {rim}; border-radius: 8px")
        return made
