"""The main window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from fivecard.desktop.menus import Menus
from fivecard.desktop.sound import Sounds
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.theme import dress, system_scheme
from fivecard.desktop.widgets.introduction import Introduction
from fivecard.desktop.widgets.text import label
from fivecard.desktop.workers import Worker, wait_for_workers
from fivecard.engine.events import View
from fivecard.games.catalogue import game_title
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.text import printable

_SMALLEST = QSize(800, 600)
_CLOSING_SECONDS = 0.3


class MainWindow(QMainWindow):
    def __init__(self, room: Room, session: Session[View]) -> None:
        super().__init__()
        self._room = room
        dress(self, system_scheme())
        self.area = TableArea(room, session)
        self.setCentralWidget(self.area)
        self.menus = Menus(self, room, self.area)
        self.menus.paint_icons()
        self.standing = label(wrap=False)
        self.standing.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.statusBar().addPermanentWidget(self.standing)
        self._sounds = Sounds()
        self._has_daily_banner = False
        if not (room.settings.current.introduced or any(past.played for past in room.history.recent(2))):
            self.area.add_banner(Introduction(room))
        self._restore_size()
        self.area.changed.connect(self._refresh)
        self.area.asked.connect(self.menus.obey)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_scheme)
        self.area.sit(session)
        # Not before, so that the window does not wait for the sound device.
        self.area.happened.connect(self._sounds.play)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.area.halt()
        self._sounds.close()
        for worker in self.findChildren(Worker):
            worker.drop()
        wait_for_workers(_CLOSING_SECONDS)
        size = self.normalGeometry().size() if self.isMaximized() or self.isFullScreen() else self.size()
        self._room.settings.change(window_size=(size.width(), size.height()), maximized=self.isMaximized())

    def _restore_size(self) -> None:
        settings, room = self._room.settings.current, self.screen().availableSize()
        width, height = settings.window_size
        self.setMinimumSize(_SMALLEST)
        self.resize(max(0, min(width, room.width())), max(0, min(height, room.height())))
        if settings.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _follow_scheme(self) -> None:
        dress(self, system_scheme())
        self.menus.paint_icons()

    def _refresh(self) -> None:
        session, mode, setup = self.area.session, self.area.mode, self.area.table.setup
        self.menus.refresh()
        self._sounds.muted = self._room.settings.current.muted
        if session.outcome and not mode and self.area.table.revealing:
            return
        if session.day and not self._has_daily_banner:
            from fivecard.desktop.widgets.daily_banner import DailyBanner

            self._has_daily_banner = True
            self.area.add_banner(DailyBanner(self._room))
        for banner in self.area.banners:
            banner.follow(None if mode else session)
        title = mode.name if mode and mode.hides_table else game_title(setup.game, setup.opponent)
        self.setWindowTitle(printable(f"{title} – fivecard"))
        facts = ["Demo: press F9 to stop"] * session.in_demo + ["Assisted"] * session.assisted
        facts.append(
            f"Deal {session.deal_number}" if session.deal_number else "Deal number hidden until the end"
        )
        self.standing.setText(mode.name if mode else "  ·  ".join(facts))
