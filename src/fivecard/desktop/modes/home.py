"""The home screen: each game, and the user's progress in it."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from fivecard.desktop import art
from fivecard.desktop.modes.base import LayTable, Mode
from fivecard.desktop.theme import DARK
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.picture import Picture
from fivecard.desktop.widgets.text import label
from fivecard.desktop.workers import Worker
from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.games.catalogue import GAMES
from fivecard.session.room import Room
from fivecard.session.standing import Standing, standing
from fivecard.storage.settings import Settings

# The felt is dark in either scheme.
_STYLE = """
* {{ font-size: {size}px; }}
#tile {{ background: rgba(0, 0, 0, 95); border: 1px solid rgba(255, 255, 255, 30); border-radius: {size}px; }}
#tile:hover {{ border-color: {accent}; }}
QLabel {{ color: {text}; }}
QLabel[tone="heading"] {{ font-size: {large}px; }}
QLabel[tone="soft"] {{ color: {accent}; }}
QPushButton {{ background: rgba(0, 0, 0, 80); color: {text}; border: 1px solid {faded}; }}
QPushButton:hover {{ border-color: {accent}; }}
QPushButton[leading="true"] {{ background: {accent}; color: {on_accent}; font-weight: bold; }}
QPushButton:focus {{ border: 2px solid white; }}
"""


class HomeCommands(Protocol):
    def switch_to(self, game: str) -> None: ...
    def todays_deal(self, game: str) -> None: ...
    def practise(self, game: str) -> None: ...
    def habits(self) -> None: ...
    def statistics(self) -> None: ...
    def history(self) -> None: ...


class _Tile(QFrame):
    def __init__(self, entry: Entry[View], settings: Settings, do: HomeCommands) -> None:
        super().__init__()
        self.setObjectName("tile")
        self._title = entry.title
        self.play = button("Play", partial(do.switch_to, entry.name), leading=True)
        self._buttons = [self.play, button("Today's deal", partial(do.todays_deal, entry.name))]
        if entry.trainer:
            self._buttons.append(button("Practice", partial(do.practise, entry.name)))
        self._progress = label(tone="soft")
        words = column(None, label(entry.title, "heading"), label(entry.summary), self._progress, None)
        top = row(Picture(entry, settings), words)
        top.setStretch(0, 4)
        top.setStretch(1, 5)
        self.setLayout(column(top, row(*self._buttons), stretch=top))
        self.show_standing(Standing([], under_way=False, today_done=False))

    def show_standing(self, now: Standing) -> None:
        self._progress.setText("\n".join(now.lines))
        self.play.setText("Continue" if now.under_way else "Play")
        self._buttons[1].setText("Today's deal" + " ✓" * now.today_done)
        for each in self._buttons:
            each.setAccessibleName(f"{self._title}: {each.text().replace(' ✓', ', done')}")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.play.click()


class HomeMode(Mode):
    name = "Home"
    hides_table = True

    def __init__(self, room: Room, current: str, do: HomeCommands, leave: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("home")
        self._room, self._current, self._size = room, current, 0
        self._tiles = {name: _Tile(entry, room.settings.current, do) for name, entry in GAMES.items()}
        grid = QGridLayout()
        for place, tile in enumerate(self._tiles.values()):
            grid.addWidget(tile, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
            grid.setRowStretch(place // 2, 1)
        back = button("Back to the table", leave)
        self.bind(Qt.Key.Key_Escape, back)
        records = (
            button("Habits", do.habits),
            button("Statistics", do.statistics),
            button("History", do.history),
        )
        self._layout = column(grid, row(*records, None, back), stretch=grid)
        self.setLayout(self._layout)

    def begin(self, lay_table: LayTable) -> None:
        self._tiles[self._current].play.setFocus()
        Worker(self).start(lambda: [standing(self._room, entry) for entry in GAMES.values()], self._show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = max(12, round(min(self.width() / 72, self.height() / 42)))
        if size != self._size:
            self._size = size
            self.setStyleSheet(_STYLE.format(size=size, large=round(1.6 * size), **DARK._asdict()))
            self._layout.setContentsMargins(*[2 * size - 12] * 4)
            self._layout.setSpacing(size - 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        felt = self._room.settings.current.felt
        with QPainter(self) as painter:
            name = felt if felt in art.FELTS else Settings().felt
            painter.drawPixmap(0, 0, art.felt(name, self.size(), self.devicePixelRatioF()))

    def _show(self, standings: list[Standing]) -> None:
        for tile, now in zip(self._tiles.values(), standings, strict=True):
            tile.show_standing(now)
