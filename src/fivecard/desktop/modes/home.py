"""The home screen, the question that a newcomer is asked, and a game's ladder of opponents."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QLabel, QPushButton

from fivecard.desktop import art
from fivecard.desktop.modes import ScreenMode, ShowTable
from fivecard.desktop.theme import card_picture
from fivecard.desktop.widgets import announce, button, column, label, page, restyle, row, tight
from fivecard.desktop.widgets.explained import Explained
from fivecard.desktop.workers import Worker
from fivecard.engine.log import Options
from fivecard.games.catalogue import entry_of
from fivecard.presentation import labels
from fivecard.presentation.home import (
    LadderEntry,
    Tile,
    home,
    ladder,
    plain_tiles,
)
from fivecard.presentation.learn.course import WELCOME, Course, course
from fivecard.session.room import Room
from fivecard.storage.settings import Settings

_FAN_DEGREES, _CHIPS = 11, 186
_REFRESH_MS = 20_000
"""Soon after midnight, or after a game on another device, the home screen says so."""


class HomeCommands(Protocol):
    def switch_to(self, game: str) -> None: ...
    def start(self, game: str, options: Options, opponent: str) -> None: ...
    def choose_options(self, game: str) -> None: ...
    def ladder(self, game: str) -> None: ...
    def forget(self, game: str, opponent: LadderEntry, then: Callable[[], None]) -> None: ...
    def calendar(self, game: str) -> None: ...
    def practice_menu(self, game: str) -> None: ...
    def learn(self) -> None: ...
    def poker_night(self) -> None: ...
    def invite_friend(self) -> None: ...
    def habits(self) -> None: ...
    def statistics(self) -> None: ...
    def history(self) -> None: ...


class ButtonPanel(QFrame):
    """A click anywhere on it presses its main button."""

    def __init__(self, play: QPushButton) -> None:
        super().__init__()
        self.setObjectName("shaded")
        self.play = play

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.play.click()


class _GamePanel(ButtonPanel):
    def __init__(self, tile: Tile, screen: ScreenMode, do: HomeCommands) -> None:
        super().__init__(button("", partial(do.switch_to, tile.game), leading=True))
        self._today, self._progress = button("", partial(do.calendar, tile.game)), label(tone="gold")
        self._buttons = [self.play, self._today]
        if tile.has_ladder:
            self._buttons.insert(1, button(labels.LADDER, partial(do.ladder, tile.game)))
        if tile.has_practice:
            self._buttons.append(button(labels.PRACTICE, partial(do.practice_menu, tile.game)))
        words = column(None, label(tile.title, "headline"), label(tile.summary), self._progress, None)
        top = row(Picture(tile.title, tile.picture, screen.settings, chips=tile.has_ladder), words)
        top.setStretch(0, 4)
        top.setStretch(1, 5)
        self.setLayout(column(top, row(*self._buttons), stretch=top))
        self.show_tile(tile)

    def show_tile(self, tile: Tile) -> None:
        self._progress.setText("\n".join(tile.progress))
        self.play.setText(tile.play)
        self._today.setText("Today's deal ✓" if tile.today_done else labels.TODAYS_DEAL)
        for each in self._buttons:
            each.setAccessibleName(f"{tile.title}: {each.text().replace(' ✓', ', done')}")


class _Emblem(QLabel):
    """One of the players' round pictures, two lines of text high."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * (2 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, art.player_picture(self._name, size, self.devicePixelRatioF()))


class _WayPanel(ButtonPanel):
    """One of the ways in above the games: Poker Night, a friend, or the course."""

    def __init__(self, title: str, picture: str, about: str, verb: str, action: Callable[[], None]) -> None:
        super().__init__(button(verb, action))
        self._title, self._about = title, label(about, "soft")
        self.play.setAccessibleName(f"{title}: {verb}")
        self.setLayout(
            tight(
                column(
                    row(_Emblem(picture), label(title, "title", wrap=False), None, self.play),
                    self._about,
                    None,
                ),
                4,
            )
        )
        self.setContentsMargins(8, 6, 6, 6)

    def show_course(self, shown: Course) -> None:
        self._about.setText(shown.summary)
        self.play.setText(verb := shown.go_on if shown.next else "Lessons")
        self.play.setAccessibleName(f"{self._title}: {verb}")
        restyle(self.play, "leading", shown.is_start)
        restyle(self, "chosen", shown.is_start)


class HomeScreen(ScreenMode):
    name = labels.HOME

    def __init__(self, room: Room, current: str, do: HomeCommands, leave: Callable[[], None]) -> None:
        super().__init__(room.settings.current)
        self._current, worker = current, Worker(self)
        self._panels = {tile.game: _GamePanel(tile, self, do) for tile in plain_tiles()}
        grid = QGridLayout()
        for place, panel in enumerate(self._panels.values()):
            grid.addWidget(panel, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
            grid.setRowStretch(place // 2, 1)
        back = self.bind(Qt.Key.Key_Escape, button("Back to the table", leave))
        records = (
            button(labels.HABITS, do.habits),
            button(labels.STATISTICS, do.statistics),
            button(labels.HISTORY, do.history),
        )
        self._learn = _WayPanel(labels.LEARN, "spade", "", labels.START, do.learn)
        ways = row(
            _WayPanel(labels.POKER_NIGHT, "crown", labels.ABOUT_POKER_NIGHT, "Host", do.poker_night),
            _WayPanel(labels.PLAY_A_FRIEND, "heart", labels.ABOUT_A_FRIEND, "Invite", do.invite_friend),
            self._learn,
        )
        for place in range(ways.count()):
            ways.setStretch(place, 1)
        self.fill(column(ways, grid, row(*records, None, back), stretch=grid))
        self.timer = QTimer(self, interval=_REFRESH_MS)
        self._refresh = partial(worker.start, lambda: (home(room), course(room)), self._show)
        self.timer.timeout.connect(self._refresh)

    def begin(self, show_table: ShowTable) -> None:
        self._panels[self._current].play.setFocus()
        self._refresh()
        self.timer.start()

    def _show(self, found: tuple[list[Tile], Course]) -> None:
        for tile in found[0]:
            self._panels[tile.game].show_tile(tile)
        self._learn.show_course(found[1])


class CardScreen(ScreenMode):
    """One panel in the middle of the felt: some cards, a headline, a few words, and the ways on."""

    def __init__(self, headline: str, words: str, cards: str, settings: Settings, *ways: QPushButton) -> None:
        """The first way is the main one, and Esc takes the last."""
        super().__init__(settings)
        self.name, self._main = headline, ways[0]
        self._main.setProperty("leading", True)
        self.bind(Qt.Key.Key_Escape, ways[-1])
        picture, text = Picture(headline, [cards], settings), Explained(words, "large")
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        inside = column(picture, label(headline, "headline", centred=True), text, *ways, stretch=picture)
        inside.setSpacing(12)
        grid = QGridLayout()
        grid.addWidget(page(inside, "won"), 1, 1)
        for at, (across, down) in enumerate(((1, 1), (2, 7), (1, 1))):
            grid.setColumnStretch(at, across)
            grid.setRowStretch(at, down)
        self.fill(grid)
        self.setAccessibleName(f"{headline} {words}")

    def begin(self, show_table: ShowTable) -> None:
        self._main.setFocus()
        announce(self, self.accessibleName())


def welcome_screen(settings: Settings, learn: Callable[[], None], play: Callable[[], None]) -> CardScreen:
    ways = button(WELCOME.yes, learn), button(WELCOME.no, play)
    return CardScreen(WELCOME.question, WELCOME.note, WELCOME.cards, settings, *ways)


class _Portrait(QLabel):
    """As large as fits, with a trophy if the opponent is beaten."""

    def __init__(self, opponent: LadderEntry) -> None:
        super().__init__()
        self.setAccessibleName(
            f"{opponent.title}, with a trophy" if opponent.state == "beaten" else opponent.title
        )
        self._opponent = opponent

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio = min(self.width(), self.height()), self.devicePixelRatioF()
        left, cup = (self.width() - size) // 2, size // 2
        with QPainter(self) as painter:
            painter.drawPixmap(left, 0, art.portrait(self._opponent.name, size, ratio))
            if self._opponent.state == "beaten":
                painter.drawPixmap(left + size - cup * 9 // 10, size - cup, art.trophy(cup, ratio))


class LadderScreen(ScreenMode):
    """The opponents stand on steps, the easiest lowest."""

    def __init__(self, room: Room, game: str, do: HomeCommands, leave: Callable[[], None]) -> None:
        super().__init__(room.settings.current)
        self._game, self._do = game, do
        page = ladder(room, game)
        self.name, self._presets = page.title, QButtonGroup(self)
        for name in page.presets:
            self._presets.addButton(preset := button(name, lambda: None))
            preset.setCheckable(True)
            preset.setChecked(name == page.preset)
        self._steps = [self._step(each) for each in page.opponents]
        grid, height = QGridLayout(), len(self._steps)
        grid.setVerticalSpacing(0)
        for place, step in enumerate(self._steps):
            grid.addWidget(step, height - 1 - place, place, place + 1, 1)
            grid.setColumnStretch(place, 1)
            grid.setRowStretch(place, 1 if place < height - 1 else 2 * height + 2)
        heading = tight(column(label(page.title, "headline"), label(f"{page.summary} {page.note}")), 2)
        options = button(f"{labels.OTHER_OPTIONS}…", partial(do.choose_options, game))
        back = self.bind(Qt.Key.Key_Escape, button(labels.BACK, leave))
        self.fill(column(heading, grid, row(*self._presets.buttons(), options, None, back), stretch=grid))

    def begin(self, show_table: ShowTable) -> None:
        next((step for step in self._steps if step.property("chosen")), self._steps[-1]).play.setFocus()

    def adopt(self, settings: Settings) -> None:
        super().adopt(settings)
        for portrait in self.findChildren(_Portrait):
            portrait.setFixedHeight(min(self.width() // len(self._steps) * 3 // 4, self.height() // 5))

    def _step(self, opponent: LadderEntry) -> ButtonPanel:
        step = ButtonPanel(
            button("Play", partial(self._play, opponent.name), leading=opponent.state == "next")
        )
        step.play.setAccessibleName(f"Play {opponent.title}")
        step.play.setAccessibleDescription(f"{opponent.badge} {opponent.style} {opponent.record}")
        step.setProperty("chosen", opponent.state == "next")
        words = (opponent.title, "title"), (opponent.badge, "gold"), (opponent.style, "soft")
        layout = column(_Portrait(opponent), *(label(*each, centred=True) for each in words if each[0]), None)
        if opponent.remembers:
            forget = button("Forget me", lambda: self._do.forget(self._game, opponent, forget.hide))
            layout.addWidget(forget)
        layout.addWidget(label(opponent.record, centred=True))
        layout.addWidget(step.play)
        layout.setContentsMargins(5, 8, 5, 6)
        layout.setSpacing(4)
        step.setLayout(layout)
        step.setMinimumWidth(1)
        return step

    def _play(self, opponent: str) -> None:
        preset = next(each.text() for each in self._presets.buttons() if each.isChecked())
        self._do.start(self._game, entry_of(self._game).presets[preset], opponent)


class Picture(QLabel):
    """One or two rows of cards are fanned, and more lie in a grid. A game for chips has some."""

    def __init__(self, title: str, rows: Sequence[str], settings: Settings, *, chips: bool = False) -> None:
        super().__init__()
        self._rows, self._chips, self._settings = [row.split() for row in rows], chips, settings
        self.setAccessibleName(f"Cards of {title}")

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(QRectF(self.rect()).center())
            if len(self._rows) > 2:
                self._paint_grid(painter, side / 6)
                return
            *behind, front = self._rows
            if not (behind or self._chips):
                self._paint_fan(painter, front, min(0.5 * self.height(), 0.4 * self.width()), 0)
                return
            for cards in behind:
                self._paint_fan(painter, cards, 0.26 * side, -0.28 * side)
            self._paint_fan(painter, front, 0.35 * side, (0.12 if behind else -0.1) * side)
            if self._chips:
                chips = art.chip_stacks(_CHIPS, round(0.42 * side), self.devicePixelRatioF())
                painter.drawPixmap(QPointF(-0.21 * side, 0.2 * side), chips)

    def _paint_grid(self, painter: QPainter, width: float) -> None:
        for down, cards in enumerate(self._rows):
            for across, card in enumerate(cards):
                x, y = across - (len(cards) - 1) / 2, down - (len(self._rows) - 1) / 2
                self._paint_card(painter, card, width, QPointF(1.1 * x * width, 1.5 * y * width))

    def _paint_fan(self, painter: QPainter, cards: list[str], width: float, y: float) -> None:
        reach = 1.65 * width
        for place, card in enumerate(cards):
            painter.save()
            painter.translate(0, y + reach)
            painter.rotate(_FAN_DEGREES * (place - (len(cards) - 1) / 2))
            self._paint_card(painter, card, width, QPointF(0, -reach))
            painter.restore()

    def _paint_card(self, painter: QPainter, card: str, width: float, centre: QPointF) -> None:
        pixels, ratio = round(width), self.devicePixelRatioF()
        if card == "..":
            layers = [art.empty_place(pixels, ratio)]
        else:
            face = card_picture(None if card == "??" else card, pixels, ratio, self._settings)
            layers = [art.card_shadow(pixels, ratio), face]
        for pixmap in layers:
            size = pixmap.deviceIndependentSize()
            painter.drawPixmap(centre - QPointF(size.width(), size.height()) / 2, pixmap)
