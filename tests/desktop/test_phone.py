"""The window beside a server on the same record. The server listens on loopback."""

import socket

import pytest
import segno
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit

from fivecard.errors import OptionError
from fivecard.web.server import RunningServer, Server, on_home_network


@pytest.fixture
def serve(home):
    def serve():
        serve.started.append(Server(home, port=0))
        return serve.started[-1]

    serve.started = []
    yield serve
    for server in serve.started:
        server.stop()


def is_listening(server):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", server.address.port)) == 0


def test_play_on_your_phone_shows_the_code_says_who_can_reach_it_and_stops(sit, serve):
    player = sit("poker", serve=serve)
    player.choose("phone")
    (server,) = serve.started
    assert player.dialog.findChild(QLineEdit).text() == server.owner_link
    assert server.reach in player.text(player.dialog) and is_listening(server)
    (code,) = [each.pixmap().toImage() for each in player.shown(QLabel) if "QR" in each.accessibleName()]
    wanted = [list(map(bool, line)) for line in segno.make(server.owner_link, micro=False).matrix_iter()]
    steps = range(0, code.width(), code.width() // len(wanted))
    assert [[not code.pixelColor(x, y).value() for x in steps] for y in steps] == wanted
    player.click("Keep it running")
    player.choose("phone")
    player.click("Stop the server")
    assert (serve.started, is_listening(server)) == ([server], False)
    assert not any(timer.isActive() for timer in player.window.findChildren(QTimer))


def test_play_a_friend_opens_the_browser_and_closing_the_window_stops_the_server(sit, serve, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()) or True)
    player = sit("poker", serve=serve)
    player.choose("friend")
    (server,) = serve.started
    assert opened == [f"{server.owner_link}?next=friends/new"]
    assert server.reach in player.text()
    player.window.close()
    assert not is_listening(server)


def test_the_window_uses_a_server_that_is_already_running_and_leaves_it_running(
    sit, serve, home, monkeypatch
):
    monkeypatch.setattr("fivecard.web.server.EVERY_INTERFACE", "127.0.0.1")
    first, player = serve(), sit("poker", serve=lambda: on_home_network(home))
    player.choose("phone")
    assert player.dialog.findChild(QLineEdit).text() == first.owner_link
    assert "already running" in (text := player.text(player.dialog)) and "Stop" not in text
    player.click("Close")
    player.window.close()
    assert is_listening(first)


def test_the_code_can_name_any_of_the_machines_addresses(sit):
    links = ["http://192.168.56.1:8052/join/a", "http://10.0.0.7:8052/join/a"]
    player = sit("poker", serve=lambda: RunningServer("", links, ""))
    player.choose("phone")
    (code,) = [each for each in player.shown(QLabel) if "QR" in each.accessibleName()]
    first = code.pixmap().toImage()
    player.dialog.findChild(QComboBox).setCurrentText("10.0.0.7:8052")
    assert player.dialog.findChild(QLineEdit).text() == links[1] and code.pixmap().toImage() != first


def test_a_server_that_cannot_start_is_explained(sit):
    def serve():
        raise OptionError("There is no network.")

    player = sit("poker", serve=serve)
    player.choose("phone")
    assert "There is no network." in player.text(player.dialog)


def test_the_table_follows_the_phone_while_the_server_runs(sit, serve, open_room):
    player = sit("squares", 7, serve=serve)
    player.choose("phone")
    player.click("Keep it running")
    open_room().find(player.session.id).play(12)
    player.wait(lambda: player.board.cells[12].card)
    player.click("Cell a1")
    assert (player.session.log.moves, len(list(player.room.history))) == ((12, 0), 1)


@pytest.mark.parametrize("ask", [lambda player: player.click("Cell a1"), lambda player: player.choose("new")])
def test_a_request_on_an_outdated_table_only_catches_up(sit, open_room, ask):
    player = sit("squares", 7)
    open_room().find(player.session.id).play(12)
    ask(player)
    assert (player.session.log.moves, len(list(player.room.history))) == ((12,), 1)
    assert player.board.cells[12].card


def test_the_computers_reply_is_left_to_the_device_that_is_playing(sit, open_room):
    player = sit("draw", 7, "classic")
    phone = open_room().find(player.session.id)
    phone.play("raise")
    player.area.catch_up()
    player.wait()
    assert ("another device" in player.text(), phone.is_stale) == (True, False)
    player.press(Qt.Key.Key_Return)
    assert ("another device" in player.text(), player.session.view().history) == (False, "rc/3")
