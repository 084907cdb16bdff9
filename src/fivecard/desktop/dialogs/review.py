"""The Review window. It opens on the few decisions that matter, and has the rest a tab away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QTabWidget, QWidget

from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.modes import Mode
from fivecard.desktop.modes.past_game import ReplayMode, RetryMode
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import announce, button, column, label, named, page, row, tight
from fivecard.desktop.widgets.cards import Grid, Strip
from fivecard.desktop.widgets.explained import Explained
from fivecard.desktop.widgets.graph import Graph
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.presentation import labels
from fivecard.presentation.review import (
    EVERY_DECISION,
    LEARN_FROM,
    LUCK_AND_COSTS,
    MOST_TO_LEARN_FROM,
    SHOW_IN_REPLAY,
    GameReview,
    ReviewPage,
    ReviewRow,
    Score,
)
from fivecard.storage.settings import Settings

_LEARN, _EVERY, _LUCK = range(3)
_TILE = "QPushButton:checked {{ border: 2px solid {accent}; }} QLabel#grade {{ color: {grade}; }}"


class _Tile(QPushButton):
    """One of the decisions to learn from."""

    def __init__(self, line: ReviewRow, settings: Settings, choose: Callable[[], None]) -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(True)
        self.setAccessibleName(f"{line.title}: {line.played}. {line.grade_label}, {line.cost}")
        self.setStyleSheet(_TILE.format(accent=scheme().accent, grade=getattr(scheme(), line.tone)))
        self.clicked.connect(choose)
        cards = Strip(line.holding, 3).hold(line.cards, settings)
        cards.setFixedWidth(cards.sizeHint().width() * len(line.cards) // 5)
        words = ((line.title, "soft"), (line.played, "headline"), (line.holding, ""))
        play = column(None, *(label(text, tone, wrap=False) for text, tone in words), None)
        grade = label(line.grade_label, "heading", centred=True, wrap=False)
        grade.setObjectName("grade")
        cost = column(None, grade, label(line.cost, "soft", centred=True, wrap=False), None)
        self._parts = tight(row(column(None, cards, None), tight(play, 2), tight(cost, 2), stretch=play), 24)
        self._parts.setContentsMargins(16, 4, 24, 4)
        self.setLayout(self._parts)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._parts.sizeHint()


def _large(score: Score) -> QWidget:
    name, figure = Explained(score.name, "soft"), label(score.figure, "headline", wrap=False)
    name.setWordWrap(False)
    return page(tight(column(figure, name), 0))


class ReviewDialog(Dialog):
    def __init__(self, area: TableArea, review: GameReview) -> None:
        self.review, self.page, self._area = review, review.page(), area
        super().__init__(area, self.page.title)
        self.summary, self._scores = label(self.page.summary, "headline"), tight(row(), 28)
        self._progress = named(QProgressBar(), "Progress of the review")

        self._tiles: dict[int, _Tile] = {}
        self._tile_list = column()
        self.decisions = Listing("Your decisions", self.page.headings, right=[4], wide=1, spacing=1.6)
        self.decisions.moved_to.connect(self._select)
        self.graph, self._luck = Graph(), Explained()
        self.tabs = QTabWidget()
        self.tabs.addTab(page(self._tile_list), LEARN_FROM)
        self.tabs.addTab(page(column(self.decisions)), EVERY_DECISION)
        self.tabs.addTab(page(column(self.graph, self._luck, stretch=self.graph)), LUCK_AND_COSTS)
        for later in (_LEARN, _LUCK):
            self.tabs.setTabVisible(later, False)
        self.tabs.currentChanged.connect(self._show_tab)

        self._hand, self.grid = Strip("Your hand", 2.2), Grid(review.settings)
        self.action, self.answer = Explained(tone="soft"), Explained()
        self.answer.setMinimumHeight(5 * self.fontMetrics().height())
        self.answer.setAlignment(Qt.AlignmentFlag.AlignTop)
        words = tight(column(self.action, self.answer, stretch=self.answer), 8)
        self._spot = page(tight(row(column(self._hand, None), words, stretch=words), 16))
        self._worse = button(labels.NEXT_MISTAKE, self._go_to_next_mistake)
        self._reveal = button(labels.SHOW_THE_ANSWER, lambda: self._select(self._at, answered=True))
        self._replay = button(SHOW_IN_REPLAY, partial(self._leave_for, self._replay_mode))
        self._retry = button(labels.TRY_AGAIN, partial(self._leave_for, self._retry_mode), leading=True)
        self.decisions.activated.connect(self._retry.click)
        for control in (self._worse, self._reveal, self._replay, self._retry):
            control.setEnabled(False)

        heading = row(self.summary, self._scores, stretch=self.summary)
        heading.setSpacing(28)
        middle = row(self.tabs, self.grid, stretch=self.tabs)
        buttons = row(self._worse, self._replay, None, self.closer(), self._reveal, self._retry)
        layout = column(heading, self._progress, middle, self._spot, buttons, stretch=middle)
        layout.setContentsMargins(20, 18, 20, 14)
        layout.setSpacing(14)
        self.setLayout(layout)
        self.grid.hide()
        self.size_in_lines(62, 37)
        self._worker = self.worker()
        self._worker.progressed.connect(self._advance)
        self._worker.failed.connect(self._fail)

    @property
    def _at(self) -> int:
        return self.decisions.currentIndex().row()

    def begin(self, at: int | None = None) -> None:
        """Open at that decision, or else at the first to learn from."""
        self.open()
        self._worker.start(lambda: self.review.run(self._worker.report), partial(self._show_page, at))

    def _show_page(self, at: int | None, shown: ReviewPage) -> None:
        self.page = shown
        self._progress.hide()
        self.summary.setText(shown.summary)
        for score in shown.scores:
            self._scores.addWidget(_large(score), alignment=Qt.AlignmentFlag.AlignVCenter)
        for each in shown.to_learn_from:
            self._tiles[each] = _Tile(self.review.row(each), self.review.settings, partial(self._go_to, each))
            self._tile_list.addWidget(self._tiles[each], 1)
        self._tile_list.addStretch(MOST_TO_LEARN_FROM - len(self._tiles))
        if shown.graph:
            self.graph.draw(shown.graph)
        self._luck.setText(f"{shown.luck} {shown.basis}")
        self.tabs.setTabVisible(_LEARN, bool(shown.to_learn_from))
        self.tabs.setTabVisible(_LUCK, bool(shown.graph))
        self._worse.setEnabled(len(shown.mistakes) > 1)
        # The user may already be reading a decision.
        reading = self._at if self.decisions.selectedIndexes() else None
        self.decisions.grow(shown.decisions, self._cells)
        at = next(each for each in (at, reading, *shown.to_learn_from, 0) if each is not None)
        self.tabs.setCurrentIndex(_LEARN if at in self._tiles and reading is None else _EVERY)
        self._go_to(at)
        announce(self, shown.summary)

    def _cells(self, at: int) -> Cells:
        line = self.review.row(at)
        grade = Tinted(line.grade_label, getattr(scheme(), line.tone))
        return line.title, line.holding, line.played, grade, line.cost

    def _show_tab(self, tab: int) -> None:
        self._spot.setVisible(tab != _LUCK)
        if tab == _LEARN and self._at not in self._tiles:
            self._go_to(next(iter(self._tiles), 0))
        elif tab != _LUCK:
            self._go_to(self._at)

    def _go_to_next_mistake(self) -> None:
        at = self.review.next_mistake(self._at, wrap=True) or 0
        if at not in self._tiles or self.tabs.currentIndex() == _LUCK:
            self.tabs.setCurrentIndex(_EVERY)
        self._go_to(at)

    def _go_to(self, at: int) -> None:
        self.decisions.selectRow(at)
        self._select(self._at)
        # The new text changes the list's height, and only then can it be scrolled rightly.
        if layout := self.layout():
            layout.activate()
        self.decisions.scrollTo(self.decisions.currentIndex(), Listing.ScrollHint.PositionAtCenter)
        (self.decisions if self.tabs.currentIndex() == _EVERY else self._retry).setFocus()

    def _advance(self, done: int, total: int) -> None:
        if not self.page.done:
            self._progress.setRange(0, total)
            self._progress.setValue(done)
            self.decisions.grow(self.review.page().decisions, self._cells)

    def _fail(self, error: Exception) -> None:
        self._progress.hide()
        self.summary.setText(f"This game cannot be reviewed. {error}")

    def _select(self, at: int, *, answered: bool = False) -> None:
        if at < 0:
            return
        line = self.review.row(at)
        for place, tile in self._tiles.items():
            tile.setChecked(place == at)
        listing = self.tabs.currentIndex() == _EVERY
        self._hand.hold(line.cards, self.review.settings).setVisible(listing and len(line.cards) == 5)
        self.action.setText("\n".join(line.action))
        self.answer.setText(line.answer if answered else line.question or line.answer)
        self._retry.setEnabled(self.page.done)
        self._replay.setEnabled(self.page.done)
        self._reveal.setEnabled(bool(line.question))
        self.grid.setVisible(bool(line.grid))
        if line.played_cell is not None and line.best_cell is not None:
            better = {line.best_cell: scheme().good} if answered else {}
            self.grid.hold(line.grid, {**better, line.played_cell: getattr(scheme(), line.tone)})
        if answered:
            announce(self, line.answer)

    def _retry_mode(self, at: int, come_back: Callable[[int], None]) -> Mode:
        return RetryMode(self.review, at, come_back)

    def _replay_mode(self, at: int, come_back: Callable[[int], None]) -> Mode:
        return ReplayMode(self.review.replay(at), partial(come_back, at), "Back to review")

    def _leave_for(self, mode: Callable[[int, Callable[[int], None]], Mode]) -> None:
        made = mode(self._at, partial(_come_back, self._area, self.review))
        self.leave(partial(self._area.enter, made))


def _come_back(area: TableArea, review: GameReview, at: int) -> None:
    area.take_back()
    ReviewDialog(area, review).begin(at)
