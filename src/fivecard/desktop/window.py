"""The main window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from fivecard.desktop.menus import Menus
from fivecard.desktop.stage import Stage
from fivecard.desktop.theme import dress, system_scheme
from fivecard.desktop.widgets.text import label
from fivecard.games.catalogue import game_title
from fivecard.session.dealer import Dealer
from fivecard.session.room import Room
from fivecard.text import printable

_SMALLEST = QSize(800, 600)


class MainWindow(QMainWindow):
    def __init__(self, room: Room, dealer: Dealer) -> None:
        super().__init__()
        self._room = room
        dress(self, system_scheme())
        self.stage = Stage(room, dealer)
        self.setCentralWidget(self.stage)
        self.menus = Menus(self, room, self.stage)
        self.menus.paint_icons()
        self.standing = label(wrap=False)
        self.standing.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.statusBar().addPermanentWidget(self.standing)
        self._restore_size()
        self.stage.changed.connect(self._refresh)
        self.stage.asked.connect(lambda name: self.menus.actions[name].trigger())
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_scheme)
        self.stage.sit(dealer)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.shut()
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
        host, setup = self.stage.host, self.stage.table.setup
        self.menus.refresh()
        self.setWindowTitle(printable(f"{game_title(setup.game, setup.opponent)} – fivecard"))
        number = host.dealer.deal_number
        facts = ["Demo: press D to stop"] * host.in_demo + ["Assisted"] * host.dealer.assisted
        facts.append(f"Deal {number}" if number else "Deal number hidden until the end")
        self.standing.setText("A past game" if self.stage.visit else "  ·  ".join(facts))
