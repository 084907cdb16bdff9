"""The windows on the user's record: History, Statistics, Habits, and the calendar of daily deals."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import (
    announce,
    button,
    choices,
    column,
    label,
    named,
    page,
    row,
    scrolling,
    tight,
    write,
)
from fivecard.desktop.widgets.explained import Explained
from fivecard.desktop.widgets.graph import Graph
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.engine.log import Setup
from fivecard.games.catalogue import GAMES
from fivecard.presentation import labels, records
from fivecard.presentation.practice import PRACTISED_GAMES, SEARCHING, HabitsPage, habits_page
from fivecard.presentation.sections import Section
from fivecard.presentation.today import Day, calendar
from fivecard.session.room import Room

WithGame = Callable[[int], None]
"""Takes the id of a game."""


class HistoryDialog(Dialog):
    _lines: records.HistoryLines

    def __init__(
        self, parent: QWidget, room: Room, watch: WithGame, review: WithGame, resume: WithGame
    ) -> None:
        super().__init__(parent, labels.HISTORY)
        self._room, self._worker, self._grader = room, self.worker(), self.worker()
        self.games = Listing(
            "Past games, the latest first", records.HISTORY_HEADINGS, right=(3, 4, 5), wide=1
        )
        self._watch = self.leaver(labels.STEP_THROUGH, lambda: watch(self._chosen), leading=True)
        self._review = self.leaver(labels.REVIEW, lambda: review(self._chosen))
        self._resume = self.leaver(labels.PLAY_ON, lambda: resume(self._chosen))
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
        if outdated := self._room.history.unreviewed():
            self._grader.start(
                partial(records.review_games, self._room, outdated, self._grader.report), self._regraded
            )

    def _regraded(self, _: None) -> None:
        at = self.games.currentIndex().row()
        self.games.fill(len(self._lines), self._cells)
        self.games.selectRow(at)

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


def _laid_out(section: Section, choose: Callable[[Any], object]) -> QWidget:
    """`choose` is given the match that is chosen, or the theme to practise."""
    parts: list[Any] = [Graph().draw(section.plot) if section.plot else label(section.title, "heading")]
    parts += [label(section.alert, "bad")] if section.alert else []
    parts += [Explained(section.text)] if section.text else []
    if section.table:
        parts.append(listing := Listing(section.title, (), right=range(1, len(section.table[0]))))
        listing.show_all(section.table[0], section.table[1:])
    if section.matches:
        parts.append(matches := choices(labels.MATCH, dict(section.matches), section.match))
        matches.activated.connect(lambda: choose(matches.currentData()))
    parts += [Explained(section.note, "soft")] if section.note else []
    words = column(*parts, stretch=parts[0]) if section.plot else column(*parts, None)
    if not section.practice:
        return page(words)
    text, theme = section.practice
    return page(row(tight(words, 3), button(text, partial(choose, theme), leading=True), stretch=words))


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, room: Room, current: Setup) -> None:
        super().__init__(parent, labels.STATISTICS)
        self._room, self._pairings = room, records.pairings(room, (current.game, current.opponent))
        self.pairing = choices(labels.PAIRING, dict(enumerate(self._pairings.values())))
        self._area = scrolling(labels.STATISTICS, column())
        self.setLayout(column(self.pairing, self._area, row(None, self.closer()), stretch=self._area))
        self.size_in_lines(62, 41)
        self._sums, self._reviews = self.worker(), self.worker()
        self.pairing.currentIndexChanged.connect(lambda: self._add_up())
        self._add_up()

    @property
    def _chosen(self) -> tuple[str, str | None]:
        return [*self._pairings][self.pairing.currentIndex()]

    def _add_up(self, match: int | None = None) -> None:
        self._reviews.drop()
        self._sums.start(partial(records.statistics, self._room, *self._chosen, match), self._show)

    def _show(self, sections: list[Section]) -> None:
        self._grid = QGridLayout()
        for at, section in enumerate(sections):
            self._grid.addWidget(_laid_out(section, self._add_up), *divmod(at, 2))
        self._area.setWidget(page(self._grid))
        self._review(self._room.history.unreviewed(*self._chosen))

    def _review(self, waiting: list[int]) -> None:
        """One game at a time, so that the accuracy fills in while somebody is looking."""
        room, chosen = self._room, self._chosen

        def review() -> Section:
            records.review_games(room, waiting[-1:], self._reviews.report)
            return records.accuracy(room, *chosen)

        def show(section: Section) -> None:
            old = self._area.findChildren(Graph)[-1].parent()
            assert isinstance(old, QWidget)
            self._grid.replaceWidget(old, _laid_out(section, self._add_up))
            old.setParent(None)
            self._review(waiting[:-1])

        if waiting:
            self._reviews.start(review, show)


class HabitsDialog(Dialog):
    def __init__(
        self, parent: QWidget, room: Room, game: str, practise: Callable[[str, str | None], None]
    ) -> None:
        super().__init__(parent, labels.HABITS)
        self._room, self._practise, self._worker = room, practise, self.worker()
        self.game = choices(labels.GAME, {name: GAMES[name].title for name in PRACTISED_GAMES}, game)
        self._summary = label(tone="soft")
        self._progress = named(QProgressBar(textVisible=False), "Progress of the search")
        self._list = scrolling("Your habits", column())
        parts = (self.game, self._summary, self._progress, self._list, row(None, self.closer()))
        self.setLayout(column(*parts, stretch=self._list))
        self.size_in_lines(52, 38)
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

        def practise(theme: str | None) -> None:
            self.leave(partial(self._practise, found.game, theme))

        self._list.setWidget(page(column(*(_laid_out(each, practise) for each in found.sections), None)))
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
        self._earlier.setAccessibleName(labels.MONTH_BEFORE)
        self._later.setAccessibleName(labels.MONTH_AFTER)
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
