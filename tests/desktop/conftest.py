import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel

from fivecard.desktop.tables.headsup import KeyRouter
from fivecard.desktop.tables.table import PopUp
from fivecard.desktop.widgets import OncePerPress
from fivecard.desktop.window import MainWindow
from fivecard.desktop.workers import Worker
from fivecard.games.catalogue import GAMES
from fivecard.presentation.frame import Command
from fivecard.presentation.point_of_view import PointOfView


class Player:
    """Works the main window through its real controls."""

    def __init__(self, qtbot, room, session, serve):
        self.qtbot, self.room, self.window = qtbot, room, MainWindow(PointOfView(room, session), serve)
        self.area, self.actions = self.window.area, self.window.menus.actions
        self.window.show()
        self.window.activateWindow()
        self.wait()

    session = property(lambda self: self.area.controller.seat.session)
    table = property(lambda self: self.area.table)
    prompt = property(lambda self: self.table.prompts.current)
    pop_ups = property(
        lambda self: [each.windowTitle() for each in self.shown(PopUp) if each is not self.dialog]
    )
    board = property(lambda self: self.table.frame.board)

    @property
    def dialog(self):
        """The dialog that is open, if any."""
        return next((each for each in reversed(self.shown(QDialog)) if type(each) is not PopUp), None)

    @property
    def busy(self):
        controller = self.area.controller
        # After a fold the next round is dealt by itself, which a test may want to get ahead of.
        stepping = controller.busy and not (
            self.table.frame.next_round and Command.DEAL in self.table.frame.commands
        )
        return stepping or any(each.busy for each in self.window.findChildren(Worker))

    def wait(self, until=lambda: True):
        self.qtbot.waitUntil(lambda: not self.busy and bool(until()), timeout=60_000)
        for _ in range(3):
            QApplication.processEvents()

    def shown(self, kind, within=None):
        return [each for each in (within or self.window).findChildren(kind) if each.isVisible()]

    def text(self, within=None):
        return "\n".join(label.text() for label in self.shown(QLabel, within))

    def button(self, name):
        buttons = self.shown(QAbstractButton, self.dialog or self.area)
        (found,) = [each for each in buttons if (each.accessibleName() or each.text()).startswith(name)]
        return found

    def click(self, name, *, at_once=False):
        if not at_once:
            OncePerPress._last, OncePerPress.deaf_until = None, 0
        self.qtbot.mouseClick(self.button(name), Qt.MouseButton.LeftButton)
        self.wait()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        """Text, or keys, to whatever has the focus."""
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                self.qtbot.keyClick(QApplication.focusWidget() or self.window, each, modifier)
                self.wait()
        self.wait(lambda: not any(each.lone_h.isActive() for each in self.window.findChildren(KeyRouter)))

    def choose(self, name):
        assert self.actions[name].isEnabled()
        self.actions[name].trigger()
        self.wait()

    def help(self, name):
        """Chooses it, and agrees if it is the game's first help."""
        self.choose(name)
        if self.dialog and "assisted" in self.dialog.accessibleDescription():
            self.press(Qt.Key.Key_Return)

    def sit(self, session):
        self.area.sit(PointOfView(self.room, session))
        self.wait()

    def behind_the_table(self, action):
        """Does something to the game, and has the table show the result."""
        self.area.controller.act(lambda seat: action(seat.session))
        self.wait()


@pytest.fixture
def sit(qtbot, open_room):
    """Opens the window on a new game, or with no game named, as a plain launch does."""
    players = []

    def sit(game=None, deal=None, opponent=None, settings=None, serve=None, **options):
        room = open_room(listen=False)
        room.settings.change(
            **{"animation": "off", "muted": True, "introduced_games": tuple(GAMES), **(settings or {})}
        )
        session = (
            room.start(game, options, opponent, deal) if game else room.resume(room.last_game(), preset=True)
        )
        players.append(Player(qtbot, room, session, serve))
        return players[-1]

    yield sit
    for player in players:
        while player.dialog:
            player.dialog.reject()
        player.window.close()
        player.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
